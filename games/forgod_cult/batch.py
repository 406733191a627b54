"""Many games under one ruleset, stepped in compiled code."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import copy_records, record_bytes
from forgod_cult.engine.state import State
from forgod_cult.engine.tables import tabulate
from forgod_cult.loop.entries import begin_games, observe_games, play_games, resample_games, step_games
from forgod_cult.ruleset import Ruleset
from forgod_cult.sight.layout import OBSERVATIONS, View
from forgod_cult.slots import ACTIONS

Indices = NDArray[np.int64]
Seeds = NDArray[np.uint64]
_VIEW = View.dtype


class Batch:
    """`states` is an array of `engine.state.State`, and `rules` one of a single `engine.rules.Rules`."""

    def __init__(self, ruleset: Ruleset, states: NDArray[Any]) -> None:
        self.ruleset, self.rules, self.states = ruleset, tabulate(ruleset), states

    @classmethod
    def new(cls, ruleset: Ruleset, seeds: Seeds) -> Self:
        batch = cls(ruleset, State.zeros(len(seeds)))
        begin_games(batch.states, batch.rules, np.arange(len(seeds)), np.array(seeds, np.uint64))
        return batch

    def __len__(self) -> int:
        return len(self.states)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.ruleset, record_bytes(self.states).tobytes())

    def copy(self, rows: slice = slice(None)) -> Self:
        return type(self)(self.ruleset, copy_records(self.states[rows]))

    def restart(self, rows: Indices, seeds: Seeds) -> None:
        record_bytes(self.states)[rows] = 0
        begin_games(self.states, self.rules, rows, seeds)

    def step(self, actions: Indices, pays_wins: bool = False) -> tuple[NDArray[np.float64], Indices]:
        """Each game's reward and `Outcome`. An illegal action forfeits, and a game that is over stays as it is."""
        rewards, outcomes = np.empty(len(self.states)), np.empty(len(self.states), np.int64)
        step_games(self.states, self.rules, actions, pays_wins, rewards, outcomes)
        return rewards, outcomes

    def observe(self, full: bool = False) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """Observations, (games, OBSERVATIONS), and masks, (games, ACTIONS)."""
        count = len(self.states)
        floats, masks = np.empty((count, OBSERVATIONS), np.float32), np.empty((count, ACTIONS), np.int8)
        observe_games(self.states, self.rules, full, floats, np.ndarray(count, _VIEW, floats), masks)
        return floats, masks

    def resample(self, seeds: Seeds) -> None:
        resample_games(self.states, self.rules, seeds)

    def play(self, minds: NDArray[Any], decisions: int) -> Indices:
        """See `play_games`."""
        actions = np.empty(len(self.states), np.int64)
        play_games(self.states, self.rules, minds, decisions, actions)
        return actions


def _restore(ruleset: Ruleset, states: bytes) -> Batch:
    return Batch(ruleset, np.frombuffer(bytearray(states), State.dtype))
