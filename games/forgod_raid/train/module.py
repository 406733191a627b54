"""A policy of the raid as a torch module."""

from typing import Any

import torch
from torch import Tensor

from forgod_core.networks import forward
from forgod_raid.policy import GOALS, Policy, head_masks
from forgod_raid.sight.layout import BRIEF
from forgod_train.modules import PolicyModule
from forgod_train.plugin import trained_policy


class Module(PolicyModule):
    """Its logits are those of the moves and then of the uses, which it picks apart. Its masks are of whole actions."""

    def __init__(self, agent: object) -> None:
        policy = trained_policy(agent, Policy)
        super().__init__(policy.weights)
        self._role = GOALS.index(policy.header.goal)

    def forward(self, observations: Any, masks: Any = None) -> tuple[Tensor, Tensor]:
        logits, values = forward(dict(self.weights), self.tensor(observations)[:, :BRIEF], self._role)
        allowed = None if masks is None else head_masks(torch.as_tensor(masks).numpy(force=True))
        return self.masked(logits, allowed), values
