"""The fights that a learner plays, as its vector environment."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import record_bytes
from forgod_core.seeds import SeedOffset, mix, seeds_from
from forgod_core.tensor_files import Arrays
from forgod_core.threads import share_out, split
from forgod_raid.adapters.streams import FightStreams
from forgod_raid.agents import Agent, Bot, crew_of
from forgod_raid.bots.tactics import FLAWLESS, Tactics
from forgod_raid.engine.actions import STAY, USES
from forgod_raid.engine.state import Fight
from forgod_raid.fights import CALLERS
from forgod_raid.limits import PLAYERS
from forgod_raid.loop.entries import choose_actions
from forgod_raid.loop.tally import SPOT
from forgod_raid.names import Outcome
from forgod_raid.opening import Opening
from forgod_raid.policy import GOALS, HEADS, Goal, head_masks, joined
from forgod_raid.sight.layout import BRIEF
from forgod_train.curves import Metrics
from forgod_train.vector import Actions, Observed
from forgod_train.vector_runs import layout_of

#: What the goals add to the reward: for a step's move or a metre from the others, a hit taken, and a revival.
_STRAYING, _HIT, _REVIVAL = 1e-3, 0.005, 0.1
_LAYOUT = layout_of(Fight.dtype)


class Task(NamedTuple):
    opening: Opening
    teacher: Tactics
    goal: Goal = "clear"
    dodger: Bot | None = None


class TrainingFights:
    """Each episode is one of the tasks, at random."""

    heads: Sequence[int] = HEADS

    def __init__(
        self, tasks: Sequence[Task], fights: int, seed: int, threads: int = 1, teacher: Agent | None = None
    ) -> None:
        """A `teacher` replaces those of the tasks."""
        self._teacher = teacher
        seeds = seeds_from(mix(np.uint64(seed), SeedOffset.TRAINING), np.arange(fights))
        self._tasks, self._streams = tasks, FightStreams([task.opening for task in tasks], seeds, BRIEF, False)
        numbers, teachers = (
            self._streams.numbers,
            [[Bot("teacher", FLAWLESS, task.teacher)] * PLAYERS for task in tasks],
        )
        self._teachers = crew_of(teachers, numbers)
        self._reflexes = crew_of([CALLERS] * len(tasks), numbers, [task.dodger for task in tasks])
        self._goals, self._parts = (
            np.array([GOALS.index(task.goal) for task in tasks]),
            split(fights, min(threads, fights)),
        )
        self._results: dict[str, list[float]] = defaultdict(list)
        #: The metric that each task's fights bear on.
        self._names = [_metric(task.opening) for task in tasks]

    def observe(self) -> Observed:
        streams = self._streams
        inputs, roles = streams.observations.reshape(-1, BRIEF), self._goals[streams.numbers].repeat(PLAYERS)
        return Observed(inputs, head_masks(streams.masks), roles)

    def advice(self) -> Actions:
        if self._teacher is None:
            choose_actions(self._streams.fights, self._teachers, advised := np.empty_like(self._streams.actions))
        else:
            advised = self._teacher.act(self._streams)
        return np.stack(np.divmod(advised.ravel(), USES), axis=1)

    def step(self, actions: Actions) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        streams = self._streams
        streams.actions[:] = joined(*actions.T).reshape(-1, PLAYERS)
        choose_actions(streams.fights, self._reflexes, streams.actions)
        numbers, before = (
            streams.numbers.copy(),
            {key: streams.fights[key].copy() for key in ("threat_hits", "revivals")},
        )
        share_out(streams.advance, self._parts, len(self._parts))
        for row in np.flatnonzero(streams.ended):
            self._results[self._names[numbers[row]]].append(streams.finals[row].outcome == Outcome.CLEAR)
        rewards = streams.rewards[:, None] * np.ones(PLAYERS, np.float32)
        if (goals := self._goals[numbers]).any():
            rewards += self._shaping(before)[goals, np.arange(len(goals))] * ~streams.ended[:, None]
        return rewards.ravel(), streams.ended.repeat(PLAYERS)

    def take_metrics(self) -> Metrics:
        results, self._results = self._results, defaultdict(list)
        means = {name: float(np.mean(results[name])) if results[name] else None for name in dict.fromkeys(self._names)}
        return {"games": sum(map(len, results.values())), **means}

    def snapshot(self) -> Arrays:
        streams = self._streams
        kept: Arrays = {
            "fights": record_bytes(streams.fights),
            "episodes": streams.episodes,
            "numbers": streams.numbers,
        }
        return {"layout": _LAYOUT, **{name: each.copy() for name, each in kept.items()}}

    def restore(self, snapshot: Arrays) -> None:
        streams = self._streams
        streams.episodes[:] = snapshot["episodes"]
        if np.array_equal(snapshot["layout"], _LAYOUT):
            record_bytes(streams.fights)[:], streams.numbers[:] = snapshot["fights"], snapshot["numbers"]
            streams.observe(slice(None))

    def _shaping(self, before: dict[str, NDArray[Any]]) -> NDArray[np.float64]:
        """What the last step earned towards each goal, (goals, fights, players)."""
        fights = self._streams.fights
        players, ones = fights["players"], np.ones(PLAYERS)
        apart = np.hypot(*(players[axis] - players[axis].mean(axis=1, keepdims=True) for axis in "xy"))
        straying = (self._streams.actions // USES != STAY) + (apart - SPOT / 2).clip(0, 2 * SPOT)
        hits, revivals = ((fights[key] - before[key])[:, None] * ones for key in ("threat_hits", "revivals"))
        return np.stack([0 * hits, -_STRAYING * straying, -_HIT * hits, _REVIVAL * revivals])


def _metric(opening: Opening) -> str:
    return f"{'phases' if opening.phase else 'clears'}/{opening.boss.file.id}"
