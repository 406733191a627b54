"""A policy of For God as a torch module."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from forgod_agents.policy import Policy
from forgod_env.engine.actions import ACTIONS, ALL_ACTIONS
from forgod_plugin.train.on_device import Judge
from forgod_train.modules import PolicyModule
from forgod_train.plugin import trained_policy


class Module(PolicyModule):
    """It reads what its `encoder` gives, under a plain ruleset or an extended one."""

    def __init__(self, agent: object) -> None:
        policy = trained_policy(agent, Policy)
        super().__init__(policy.weights)
        self.encoder, self._judge = policy.encoder, Judge(policy.encoder)
        #: By the size of each form of the observation: its column for each input, counted from 1, with 0 for none.
        self._columns = {
            size: torch.tensor(policy.as_read(np.arange(1, size + 1, dtype=np.float32), 1)[0]).long()
            for size in (len(form.names) for form in (self.encoder, self.encoder.extended) if form)
        }

    def forward(self, observations: Any, masks: Any = None) -> tuple[Tensor, Tensor]:
        flat = self.tensor(observations).flatten(1)
        if flat.shape[1] not in self._columns:
            raise ValueError(f"observations must be those of the encoder {self.encoder.name!r}, with a row for each")
        inputs = torch.nn.functional.pad(flat, (1, 0))[:, self._columns[flat.shape[1]].to(flat.device)]
        values, logits, _ = self._judge(self.weights, inputs)
        actions = ACTIONS if flat.shape[1] == len(self.encoder.names) else ALL_ACTIONS
        return self.masked(logits[:, : actions if masks is None else masks.shape[1]], masks), values[:, 0]
