"""The games that a learner plays, as its vector environment."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import copy_records, record_bytes, take_records
from forgod_core.seeds import SeedOffset, mix, seeds_from
from forgod_core.tensor_files import Arrays
from forgod_core.threads import share_out, split
from forgod_cult.agents import Steward, find_agent
from forgod_cult.batch import Batch, Indices, Seeds
from forgod_cult.curriculum import start_late
from forgod_cult.engine.state import State
from forgod_cult.names import Outcome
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


class TrainingGames:
    heads: Sequence[int] = (ACTIONS,)

    def __init__(self, settings: CultSettings, columns: Indices, threads: int = 1) -> None:
        """`columns` are those of the observation that the network reads."""
        count, self._settings, self._columns = settings.games, settings, columns
        self._seeds = seeds_from(mix(np.uint64(settings.seed), SeedOffset.TRAINING), np.arange(count))
        self._episodes, self._results = np.zeros(count, np.int64), [np.zeros((len(_METRICS), 0))]
        self._batch = Batch.new(settings.ruleset, self._seeds_of(np.arange(count)))
        named = settings.teacher
        #: The agent that the settings name, if they do not give the steward's tactics.
        self.teacher = find_named("teacher", named, find_agent) if isinstance(named, str) else None
        self._steward = Steward() if isinstance(named, str) else Steward("teacher", named)
        self._minds = self._steward.minds(settings.ruleset)
        self._parts = split(count, max(1, min(threads, count // _GAMES_A_THREAD)))
        inputs, masks = np.empty((count, len(columns)), np.float32), np.empty((count, ACTIONS), np.bool_)
        self._seen = Observed(inputs, masks, np.zeros(count, np.int64))
        if settings.imitation_steps or settings.start:
            # Else all of a rollout would be of the same few days.
            start_late(self._batch, self._steward, (Fraction(row, count) for row in range(count)))

    def observe(self) -> Observed:
        share_out(self._observe_part, self._parts, len(self._parts))
        return self._seen

    def advice(self) -> Actions:
        if self.teacher is not None:
            return np.asarray(self.teacher.act(self._batch)[:, None])
        advised = np.empty((len(self._batch), 1), np.int64)

        def advise(part: slice) -> None:
            advised[part, 0] = self._view(part).play(copy_records(self._minds), 0)

        share_out(advise, self._parts, len(self._parts))
        return advised

    def step(self, actions: Actions) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        batch, settings, chosen = self._batch, self._settings, actions.ravel()
        before = values(batch.states, batch.ruleset)
        achieved, outcomes = np.empty(len(batch)), np.empty(len(batch), np.int64)

        def advance(part: slice) -> None:
            achieved[part], outcomes[part] = self._view(part).step(chosen[part])

        share_out(advance, self._parts, len(self._parts))
        gained, ended = values(batch.states, batch.ruleset) - before, outcomes != Outcome.UNDER_WAY
        if ended.any():
            self._restart(np.flatnonzero(ended))
        return (settings.achievement_reward * achieved + settings.value_reward * gained).astype(np.float32), ended

    def take_metrics(self) -> Metrics:
        results, self._results = np.hstack(self._results), self._results[:1]
        means = (float(row.mean()) if len(row) else None for row in results)
        return {"games": results.shape[1], **dict(zip(_METRICS, means, strict=True))}

    def snapshot(self) -> Arrays:
        return {"layout": _LAYOUT, "states": record_bytes(self._batch.states).copy(), "episodes": self._episodes.copy()}

    def restore(self, snapshot: Arrays) -> None:
        self._episodes[:] = snapshot["episodes"]
        if np.array_equal(snapshot["layout"], _LAYOUT):
            record_bytes(self._batch.states)[:] = snapshot["states"]

    def _seeds_of(self, rows: Indices) -> Seeds:
        return seeds_from(self._seeds[rows], self._episodes[rows])

    def _view(self, part: slice) -> Batch:
        return Batch(self._batch.ruleset, self._batch.states[part])

    def _observe_part(self, part: slice) -> None:
        observations, self._seen.masks[part] = self._view(part).observe()
        observations.take(self._columns, axis=1, out=self._seen.inputs[part], mode="clip")

    def _restart(self, rows: Indices) -> None:
        last = take_records(self._batch.states, rows)
        won, value = last["outcome"] == Outcome.WON, values(last, self._batch.ruleset)
        self._results.append(np.array([won, value, last["bosses_slain"], last["day"], unlocked(last).sum(axis=1)]))
        self._episodes[rows] += 1
        self._batch.restart(rows, self._seeds_of(rows))
