"""The shades of the board and the matchups, and the histogram of lengths."""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from forgod_env.ruleset.intent import Length
from forgod_eval.audit.report.plots import Axis

#: Where each darker shade starts. Those of tiles double, since a few tiles see most of the play.
TILE_SHADES = (0.0025, 0.005, 0.01, 0.02, 0.04)
WINS_SHADES = (0.5, 0.8, 1.25, 1.75, 2.5)

_MAX_BARS = 60


def shade(value: float, shades: Sequence[float]) -> int:
    """The shade of a value, from 0, the lightest, to the number of `shades`."""
    return bisect_right(shades, value)


class Bar(NamedTuple):
    first: int  # Rounds.
    last: int
    games: int


class Lengths(NamedTuple):
    """A histogram of the last round for each ending, all on the same axes."""

    axis: Axis
    bars: dict[str, list[Bar]]
    tallest: int
    median: int | None  # Of the games that ended.


def lengths(endings: Mapping[str, Sequence[int]], intended: Length) -> Lengths:
    ended = sorted(
        last for counts in endings.values() for last, games in enumerate(counts, start=1) for _ in range(games)
    )
    rounds = max([intended.max, *ended[-1:]])
    step = math.ceil(rounds / _MAX_BARS)
    bars = {
        ending: [Bar(start + 1, start + step, sum(counts[start : start + step])) for start in range(0, rounds, step)]
        for ending, counts in endings.items()
    }
    return Lengths(
        axis=Axis(0.5, (rounds + step) * 1.03),
        bars=bars,
        tallest=max((bar.games for row in bars.values() for bar in row), default=0),
        median=ended[(len(ended) - 1) // 2] if ended else None,
    )
