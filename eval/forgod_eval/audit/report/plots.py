"""Where things go in the plots. The templates draw them.

Places are percentages of a plot's width, so that it stretches to any screen and its text does not.
"""

import math
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from forgod_env.ruleset.intent import Length
from forgod_eval.audit.document import Reading, Unit, Wins

#: Where each darker shade starts. Those of tiles double, since a few tiles see most of the play.
TILE_SHADES = (0.0025, 0.005, 0.01, 0.02, 0.04)
WINS_SHADES = (0.5, 0.8, 1.25, 1.75, 2.5)

_MAX_BARS = 60
_MAX_TICKS = 7
#: The room beyond a plot's outermost value, as a part of its range.
_MARGIN = 0.15


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    @classmethod
    def of_reading(cls, reading: Reading, beside: Iterable[Reading] = ()) -> Self:
        """One axis for a reading and those beside it that have its unit."""
        alike = [reading, *(other for other in beside if other.unit == reading.unit)]
        return cls.around((mark for each in alike for mark in (*each.interval, each.below, each.above)), reading.unit)

    @classmethod
    def around(cls, marks: Iterable[float | None], unit: Unit) -> Self:
        """An axis around the marks, with zero to keep sizes honest, and room past each to show the faulty side."""
        values = [0, *(mark for mark in marks if mark is not None)]
        low, high = min(values), max(values)
        margin = _MARGIN * (high - low or 1)
        if low < 0:
            low -= margin
        return cls(low, min(high + margin, max(high, 1)) if unit == Unit.SHARE else high + margin)

    @classmethod
    def of_wins(cls, wins: Iterable[Wins]) -> Self:
        """One axis for the rows of a table. The intervals of rare cases may run off it."""
        return cls(0, max([1.0, *(each.effect for each in wins)]) * (1 + _MARGIN))

    def place(self, value: float) -> float:
        return round(100 * min(max((value - self.low) / (self.high - self.low), 0), 1), 2)

    def width(self, start: float, end: float) -> float:
        return round(self.place(end) - self.place(start), 2)

    def ticks(self) -> list[int]:
        steps = (digit * 10**power for power in range(4) for digit in (1, 2, 5))
        step = next(step for step in steps if self.high / step <= _MAX_TICKS)
        return list(range(step, math.floor(self.high) + 1, step))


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
    early: int  # Games that ended before, within and after the intended rounds.
    in_time: int
    late: int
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
    early, late = sum(last < intended.min for last in ended), sum(last > intended.max for last in ended)
    return Lengths(
        axis=Axis(0.5, (rounds + step) * 1.03),
        bars=bars,
        tallest=max((bar.games for row in bars.values() for bar in row), default=0),
        early=early,
        in_time=len(ended) - early - late,
        late=late,
        median=ended[(len(ended) - 1) // 2] if ended else None,
    )
