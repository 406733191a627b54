"""A policy of the cult as a torch module."""

from typing import Any

from torch import Tensor
from torch.nn.functional import pad

from forgod_core.networks import forward
from forgod_cult.agents import Learned
from forgod_cult.policy.restriction import RESTRICTION_NAMES
from forgod_train.modules import PolicyModule
from forgod_train.plugin import trained_policy


class Module(PolicyModule):
    def __init__(self, agent: object) -> None:
        policy = trained_policy(agent, Learned).policy
        super().__init__(policy.weights)
        self._columns = policy.columns

    def forward(self, observations: Any, masks: Any = None) -> tuple[Tensor, Tensor]:
        unrestricted = pad(self.tensor(observations), (0, len(RESTRICTION_NAMES)))
        logits, values = forward(dict(self.weights), unrestricted[:, self._columns], 0)
        return self.masked(logits, masks), values
