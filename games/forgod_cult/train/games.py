"""The games that a learner plays, as its vector environment."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import copy_records, record_bytes, take_records
from forgod_core.seeds import SeedOffset, mix, seeds_from
from forgod_core.tensor_files import Arrays
from forgod_core.threads import share_out, split
from forgod_cult.agents import Steward, find_agent
from forgod_cult.batch import Batch, Indices
from forgod_cult.curriculum import start_late
from forgod_cult.engine.state import State
from forgod_cult.names import Outcome
from forgod_cult.policy.inputs import read
from forgod_cult.restrictions import CLOSE, restrictions
from forgod_cult.ruleset import Ruleset
from forgod_cult.scoring import unlocked, values
from forgod_cult.slots import ACTIONS
from forgod_cult.train.settings import CultSettings
from forgod_train.casting import find_named
from forgod_train.curves import Metrics
from forgod_train.vector import Actions, Observed
from forgod_train.vector_runs import layout_of

_LAYOUT = layout_of(State.dtype)
_METRICS = "wins", "value", "bosses", "days", "achievements"
#: With fewer games than this, a thread costs more than it saves.
_GAMES_A_THREAD = 256
#: These restrictions get so many times the games of another. A frozen cult asks for a wholly other style.
_WEIGHTS = dict.fromkeys(CLOSE, 8) | {"frozen": 24}


class _Part(NamedTuple):
    """Games under one ruleset."""

    rows: slice
    batch: Batch


class TrainingGames:
    heads: Sequence[int] = (ACTIONS,)

    def __init__(self, settings: CultSettings, columns: Indices, threads: int = 1) -> None:
        """`columns` are those that the network reads."""
        count, self._settings, self._columns = settings.games, settings, columns
        self._seeds = seeds_from(mix(np.uint64(settings.seed), SeedOffset.TRAINING), np.arange(count))
        self._episodes, self._results = np.zeros(count, np.int64), [np.zeros((len(_METRICS), 0))]
        self._states, self._threads = State.zeros(count), max(1, min(threads, count // _GAMES_A_THREAD))
        #: The games with no restriction come first.
        self._groups = [self._part(rows, rules) for rows, rules in _shares(settings) if rows.start < rows.stop]
        usual = split(len(self._groups[0].batch), self._threads)
        #: The groups again, with the first split among the threads.
        self._parts = [*(self._part(rows, settings.ruleset) for rows in usual), *self._groups[1:]]
        named = settings.teacher
        #: The agent that the settings name, if they do not give the steward's tactics.
        self.teacher = find_named("teacher", named, find_agent) if isinstance(named, str) else None
        steward = Steward() if isinstance(named, str) else Steward("teacher", named)
        self._minds = steward.minds(settings.ruleset)
        inputs, masks = np.empty((count, len(columns)), np.float32), np.empty((count, ACTIONS), np.bool_)
        self._seen = Observed(inputs, masks, np.zeros(count, np.int64))
        for group in self._groups:
            self._begin(group, np.arange(size := len(group.batch)))
            if settings.imitation_steps or settings.start:
                # Else all of a rollout would be of the same few days.
                start_late(group.batch, steward, (Fraction(row, size) for row in range(size)))

    def observe(self) -> Observed:
        share_out(self._observe_part, self._parts, self._threads)
        return self._seen

    def advice(self) -> Actions:
        if self.teacher is not None:
            return np.concatenate([self.teacher.act(group.batch) for group in self._groups])[:, None]
        advised = np.empty((len(self._states), 1), np.int64)

        def advise(part: _Part) -> None:
            advised[part.rows, 0] = part.batch.play(copy_records(self._minds), 0)

        share_out(advise, self._parts, self._threads)
        return advised

    def step(self, actions: Actions) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        states, settings, chosen = self._states, self._settings, actions.ravel()
        before = values(states, settings.ruleset)
        achieved, outcomes = np.empty(len(states)), np.empty(len(states), np.int64)

        def advance(part: _Part) -> None:
            achieved[part.rows], outcomes[part.rows] = part.batch.step(chosen[part.rows])

        share_out(advance, self._parts, self._threads)
        gained, ended = values(states, settings.ruleset) - before, outcomes != Outcome.UNDER_WAY
        if ended.any():
            self._restart(ended)
        return (settings.achievement_reward * achieved + settings.value_reward * gained).astype(np.float32), ended

    def take_metrics(self) -> Metrics:
        results, self._results = np.hstack(self._results), self._results[:1]
        means = (float(row.mean()) if len(row) else None for row in results)
        return {"games": results.shape[1], **dict(zip(_METRICS, means, strict=True))}

    def snapshot(self) -> Arrays:
        return {"layout": _LAYOUT, "states": record_bytes(self._states).copy(), "episodes": self._episodes.copy()}

    def restore(self, snapshot: Arrays) -> None:
        self._episodes[:] = snapshot["episodes"]
        if np.array_equal(snapshot["layout"], _LAYOUT):
            record_bytes(self._states)[:] = snapshot["states"]

    def _part(self, rows: slice, ruleset: Ruleset) -> _Part:
        return _Part(rows, Batch(ruleset, self._states[rows]))

    def _observe_part(self, part: _Part) -> None:
        observations, self._seen.masks[part.rows] = part.batch.observe()
        read(observations, self._columns, part.batch.ruleset, self._seen.inputs[part.rows])

    def _begin(self, group: _Part, rows: Indices) -> None:
        group.batch.restart(rows, seeds_from(self._seeds[group.rows][rows], self._episodes[group.rows][rows]))

    def _restart(self, ended: NDArray[np.bool_]) -> None:
        last = take_records(self._states, np.flatnonzero(ended[self._groups[0].rows]))
        won, value = last["outcome"] == Outcome.WON, values(last, self._settings.ruleset)
        self._results.append(np.array([won, value, last["bosses_slain"], last["day"], unlocked(last).sum(axis=1)]))
        self._episodes[ended] += 1
        for group in self._groups:
            if len(rows := np.flatnonzero(ended[group.rows])):
                self._begin(group, rows)


def _shares(settings: CultSettings) -> Iterator[tuple[slice, Ruleset]]:
    """The rows of the run's own rules, and then those of each restriction."""
    count, under = int(settings.games * settings.restrictions), restrictions(settings.ruleset)
    ends = np.cumsum([0, *(_WEIGHTS.get(name, 1) for name in under)])
    bounds = [0, *(settings.games - count + count * ends // ends[-1]).tolist()]
    return zip(starmap(slice, pairwise(bounds)), (settings.ruleset, *under.values()), strict=True)
