"""The network that is trained: one ReLU trunk under the policy's head and the critic's."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor, nn

from forgod_agents.policy import Layer, draw

#: The logit of an illegal action. It is finite, so that its part in the entropy is 0 and not NaN.
_ILLEGAL = -1e8


class Trunk(BaseFeaturesExtractor):
    def __init__(self, observation_space: spaces.Box, hidden: Sequence[int]) -> None:
        super().__init__(observation_space, hidden[-1])
        widths = spaces.flatdim(observation_space), *hidden
        self.layers = nn.ModuleList(nn.Linear(*pair) for pair in pairwise(widths))

    def forward(self, observations: Tensor) -> Tensor:
        signal = observations.flatten(1)
        for layer in self.layers:
            signal = layer(signal).relu()
        return signal


class Network(MaskableActorCriticPolicy):
    """Its parent builds a distribution three times a call and samples from torch's global generator. This does not."""

    features_extractor: Trunk

    def __init__(
        self, observation_space: spaces.Box, action_space: spaces.Space[Any], schedule: Schedule, hidden: Sequence[int]
    ) -> None:
        super().__init__(
            observation_space,
            action_space,
            schedule,
            net_arch=[],
            features_extractor_class=Trunk,
            features_extractor_kwargs={"hidden": hidden},
        )
        #: Picks the actions.
        self.rng = np.random.default_rng(0)

    def forward(
        self, obs: Tensor, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        values, log_probs = self._judge(obs, action_masks)
        if deterministic:
            actions = log_probs.argmax(1)
        else:
            actions = torch.from_numpy(draw(log_probs.detach().exp().numpy(), self.rng.random(len(obs))))
        return actions, values, log_probs.gather(1, actions[:, None])[:, 0]

    def evaluate_actions(
        self, obs: Tensor, actions: Tensor, action_masks: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        values, log_probs = self._judge(obs, action_masks)
        return values, log_probs.gather(1, actions[:, None])[:, 0], -(log_probs.exp() * log_probs).sum(1)

    def layers(self) -> tuple[Layer, ...]:
        """A copy of what a `Policy` needs: all but the critic's head."""
        return tuple(
            Layer(*(parameter.detach().numpy().copy() for parameter in layer.parameters()))
            for layer in (*self.features_extractor.layers, self.action_net)
        )

    def _judge(self, observations: Tensor, masks: Any) -> tuple[Tensor, Tensor]:
        """The values (rows, 1) and the log-probabilities (rows, actions)."""
        features = self.features_extractor(observations)
        logits = self.action_net(features).masked_fill(torch.as_tensor(masks) == 0, _ILLEGAL)
        return self.value_net(features), logits.log_softmax(1)
