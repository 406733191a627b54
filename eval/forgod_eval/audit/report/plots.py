"""Where things go in the plots. The templates draw them.

Places are percentages of a plot's width, so that it stretches to any screen and its text does not.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from forgod_eval.audit.document import Reading, Unit, Wins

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
