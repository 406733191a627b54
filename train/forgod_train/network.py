"""Any function of some named arrays, as a policy that MaskablePPO can train."""

from collections.abc import Callable, Mapping
from typing import Any

import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor, nn

from forgod_core.tensor_files import Arrays
from forgod_train.buffer import Minibatch
from forgod_train.optimizer import MuonAndAdam

#: From the weights, a minibatch and its actions: each step's value, log-probability, entropy and activity, (steps, 4).
Evaluate = Callable[[Mapping[str, Tensor], Minibatch, Tensor], Tensor]


class ActorCritic(MaskableActorCriticPolicy):
    """Only what MaskablePPO's update calls is implemented. To play, export its weights."""

    def __init__(
        self,
        observation_space: spaces.Box,
        action_space: spaces.Space[Any],
        schedule: Schedule,
        weights: Arrays,
        evaluate: Evaluate,
        sparsity: float,
        optimizer_kwargs: dict[str, Any],
    ) -> None:
        self._first_weights, self._evaluate, self._sparsity = weights, evaluate, sparsity
        super().__init__(observation_space, action_space, schedule, optimizer_kwargs=optimizer_kwargs)

    def _build(self, lr_schedule: Schedule) -> None:
        self.weights = {
            name: nn.Parameter(torch.tensor(self._first_weights[name])) for name in sorted(self._first_weights)
        }
        for name, parameter in self.weights.items():
            self.register_parameter(name, parameter)
        self.optimizer = MuonAndAdam(self.weights, lr_schedule(1), **self.optimizer_kwargs)

    def evaluate_actions(self, obs: Any, actions: Tensor, action_masks: Any = None) -> tuple[Tensor, Tensor, Tensor]:
        """The penalty on the trunk's activity goes with the entropy's gradient, so it is weighed and cooled alike."""
        values, log_probs, entropy, activity = self._evaluate(self.weights, obs, actions).unbind(1)
        return values, log_probs, entropy - self._sparsity * (activity - activity.detach())

    def arrays(self) -> Arrays:
        """A copy of the weights."""
        return {name: parameter.numpy(force=True).copy() for name, parameter in self.weights.items()}
