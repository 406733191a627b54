"""Any game's episodes. They are noted during play, since a user's game may not play the same a second time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.recorders import Episode, Recorder, by_seat, only_observation
from forgod_core.simulators import Indices
from forgod_generic.playing import Pending
from forgod_generic.ruleset import GenericRuleset


def recorder(ruleset: GenericRuleset, observation: object) -> Recorder:
    info = ruleset.traits.info
    return Recorder(only_observation("flat", observation), (info.observations,), -np.inf, np.inf, info.actions, list)


class Notes:
    def __init__(self) -> None:
        self._steps: list[tuple[NDArray[Any], ...]] = []

    def add(self, pending: Pending, actions: Indices) -> None:
        so_far = pending.simulator.returns[pending.games, pending.seats]
        self._steps.append((pending.games, pending.seats, pending.observations, pending.masks, actions, so_far))

    def episodes(self, returns: NDArray[np.float64]) -> list[list[Episode]]:
        """Those of each game. A simulator has no observation of a game that is over, so the last is zeros."""
        found: list[list[Episode]] = [[] for _ in returns]
        if not self._steps:
            return found
        games, seats, observations, masks, actions, so_far = map(np.concatenate, zip(*self._steps, strict=True))
        for number, rows in by_seat(games * returns.shape[1] + seats):
            game, seat = divmod(number, returns.shape[1])
            rewards = np.diff([0, *so_far[rows[1:]], returns[game, seat]])
            seen = np.pad(observations[rows], ((0, 1), (0, 0)))
            found[game].append(Episode(seat, seen, masks[rows], actions[rows], rewards))
        return found
