"""A model of Stable-Baselines3 as an agent."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib.common.recurrent.policies import RecurrentActorCriticPolicy
from torch import Tensor

from forgod_core.errors import BadInputError
from forgod_core.games import GameLike, load_agent
from forgod_core.memory import Context
from forgod_core.seeds import draw

#: The keys of PettingZoo's masked observations.
_OBSERVATION, _MASK = "observation", "action_mask"


def sb3_agent(
    model: Any,
    env: GameLike = None,
    rules: object = None,
    *,
    name: str | None = None,
    deterministic: bool = False,
    encoder: object = None,
) -> Any:
    """A PPO, A2C, MaskablePPO or RecurrentPPO as an agent of that game. It never picks an illegal action.

    It draws by the game's luck, or if `deterministic` takes its likeliest action. `encoder` is For God's, and by
    default the built-in one of the model's shape.
    """
    return load_agent(_Model(model, name or type(model).__name__, deterministic, encoder), env, rules)


class _Model:
    def __init__(self, model: Any, name: str, deterministic: bool, encoder: object) -> None:
        policy: Any = getattr(model, "policy", None)
        if not hasattr(policy, "get_distribution") or not isinstance(policy.action_space, spaces.Discrete):
            raise BadInputError(
                f"sb3_agent takes a PPO, A2C, MaskablePPO or RecurrentPPO with discrete actions, not a "
                f"{type(model).__name__}. For a file that you trust, pass what the model's class gives with `load`"
            )
        space = policy.observation_space
        self._keys = set(space.spaces) if isinstance(space, spaces.Dict) else None
        if self._keys is not None and self._keys - {_MASK} != {_OBSERVATION}:
            raise BadInputError(f"a model's observation must be an array, or a dict of {_OBSERVATION} and {_MASK}")
        self.name, self.encoder, self.has_memory = name, encoder, isinstance(policy, RecurrentActorCriticPolicy)
        self.observation_shape = (space[_OBSERVATION] if self._keys else space).shape
        self._policy, self._normalizer, self._deterministic = policy, model.get_vec_normalize_env(), deterministic

    def decide(
        self,
        observations: NDArray[np.float32],
        masks: NDArray[np.int8],
        luck: NDArray[np.float64],
        contexts: Sequence[Context] = (),
    ) -> NDArray[np.int64]:
        own, given = (self.observation_shape, self._policy.action_space.n), (observations.shape[1:], masks.shape[1])
        if own != given:
            raise ValueError(
                "it has observations of {} and {} actions, but this game has {} and {}".format(*own, *given)
            )
        logits = np.where(masks, self._logits(observations, masks, contexts), -np.inf)
        if self._deterministic:
            return np.asarray(logits.argmax(axis=1))
        return draw(np.exp(logits - logits.max(axis=1, keepdims=True)), luck)

    @torch.no_grad()
    def _logits(
        self, observations: NDArray[np.float32], masks: NDArray[np.int8], contexts: Sequence[Context]
    ) -> NDArray[np.float32]:
        policy, parts = self._policy, {_OBSERVATION: observations, _MASK: masks}
        seen = {key: parts[key] for key in self._keys} if self._keys else observations
        inputs, _ = policy.obs_to_tensor(self._normalizer.normalize_obs(seen) if self._normalizer else seen)
        policy.set_training_mode(False)
        distribution = self._recur(inputs, contexts) if self.has_memory else policy.get_distribution(inputs)
        return np.asarray(distribution.distribution.logits.numpy(force=True))

    def _recur(self, inputs: Any, contexts: Sequence[Context]) -> Any:
        """Each context keeps the LSTM's hidden and cell states, (2, layers, width)."""
        lstm, device = self._policy.lstm_actor, self._policy.device
        blank = torch.zeros(2, lstm.num_layers, lstm.hidden_size, device=device)
        before: Tensor = torch.stack([blank if each.memory is None else each.memory for each in contexts], 2)
        starts = torch.zeros(len(contexts), device=device)
        distribution, after = self._policy.get_distribution(inputs, tuple(before), starts)
        for context, memory in zip(contexts, torch.stack(after).unbind(2), strict=True):
            context.memory = memory.clone()  # A view would keep the whole batch's alive.
        return distribution
