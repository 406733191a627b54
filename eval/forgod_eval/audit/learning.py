"""What an audit keeps of its training run."""

from typing import Self

import numpy as np

from forgod_agents.teaching import Taught
from forgod_env.threads import split
from forgod_env.validation import Model
from forgod_train import Metrics, Run

#: One update ends too few games to show a trend, so updates are pooled: into at most this many points, with at least
#: this many games to a point on average.
MAX_POINTS, POINT_GAMES = 40, 250


class Point(Model):
    """The training games that ended in the stretch of training up to `steps`."""

    steps: int
    angel: float  # The share of them with this ending.
    demon: float
    rounds: float  # The mean.


class Learning(Model):
    steps: int
    seconds: float
    taught: Taught
    curve: tuple[Point, ...]

    @classmethod
    def of(cls, run: Run) -> Self:
        updates = [update for update in run.curve if update.get("games")]
        games = sum(int(update["games"] or 0) for update in updates)
        points = min(MAX_POINTS, len(updates), max(1, games // POINT_GAMES))
        curve = tuple(_pool(updates[part]) for part in split(len(updates), points)) if points else ()
        return cls(steps=run.steps, seconds=run.seconds, taught=run.taught, curve=curve)


def _pool(updates: list[Metrics]) -> Point:
    def column(name: str) -> list[float]:
        return [update[name] or 0 for update in updates]

    means = {name: float(np.average(column(name), weights=column("games"))) for name in ("angel", "demon", "rounds")}
    return Point(steps=int(column("steps")[-1]), **means)
