"""A policy of any game as a torch module."""

from typing import Any

import torch
from torch import Tensor

from forgod_core.networks import forward
from forgod_generic.policy import GenericPolicy
from forgod_train.modules import PolicyModule
from forgod_train.plugin import trained_policy


class Module(PolicyModule):
    """The network reads the masks and the seats too, so both must be given."""

    def __init__(self, agent: object) -> None:
        policy = trained_policy(agent, GenericPolicy)
        super().__init__(policy.weights)
        self._scale, self._players = policy.scale, policy.header.players

    def forward(self, observations: Any, masks: Any, seats: Any) -> tuple[Tensor, Tensor]:
        seated = torch.nn.functional.one_hot(torch.as_tensor(seats).long(), self._players)
        parts = self.tensor(observations) / self.tensor(self._scale), self.tensor(masks), self.tensor(seated)
        logits, values = forward(dict(self.weights), torch.cat(parts, 1), 0)
        return self.masked(logits, masks), values
