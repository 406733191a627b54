"""Steps a batch of one game. It keeps its arrays, since making them anew would cost more than the play."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_cult.adapters.episodes import Episodes
from forgod_cult.loop.entries import observe_games, step_games
from forgod_cult.sight.layout import OBSERVATIONS, unflatten
from forgod_cult.slots import ACTIONS


class Stepper:
    def __init__(self, episodes: Episodes) -> None:
        self._episodes, batch = episodes, episodes.batch
        self._action, self._reward, self._outcome = np.zeros(1, np.int64), np.zeros(1), np.zeros(1, np.int64)
        floats, masks = np.zeros((1, OBSERVATIONS), np.float32), np.zeros((1, ACTIONS), np.int8)
        self._observation, self._mask = floats[0], masks[0]
        self._stepping = batch.states, batch.rules, self._action, episodes.pays_wins, self._reward, self._outcome
        self._observing = batch.states, batch.rules, episodes.is_full, floats, unflatten(floats), masks

    def __reduce__(self) -> tuple[Any, ...]:
        """Copies of its arrays would no longer share their memory."""
        return type(self), (self._episodes,)

    def step(self, action: int) -> tuple[NDArray[np.float32], NDArray[np.int8], float, int]:
        """The observation, the mask, the reward and the `Outcome`."""
        self._action[0] = action
        step_games(*self._stepping)
        observe_games(*self._observing)
        return self._observation.copy(), self._mask.copy(), self._reward.item(), self._outcome.item()
