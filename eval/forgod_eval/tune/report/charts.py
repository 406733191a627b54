"""Where things go in a sweep's charts, in percentages from the top left. The template draws them."""

from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from forgod_eval.audit.report.plots import Axis
from forgod_eval.changes import value_text
from forgod_eval.tune.document import Curve, Sweep

#: An error bar reaches this many standard errors each way.
REACH = 2
#: The characters that fit in a row under a chart on a phone, and in one label.
_ROOM, _LONGEST = 38, 10
#: The least gap between two labels up the side.
_GAP = 11


class Ticks(NamedTuple):
    labels: list[str]
    rows: int  # Crowded labels take turns in two.
    #: The full text of each value that its label does not spell out, by label.
    legend: dict[str, str]


class ChartPoint(NamedTuple):
    place: int
    x: float
    y: float
    top: float
    bottom: float


class Chart(NamedTuple):
    points: list[ChartPoint]
    joins: list[tuple[ChartPoint, ChartPoint]]
    #: The top and the height of each part that is outside the intent.
    faults: list[tuple[float, float]]
    #: The heights of the values that are written up the side.
    levels: dict[float, float]


def across(sweep: Sweep, place: int) -> float:
    """The x of a sweep's value. Values are evenly spaced, since they need not be numbers."""
    return round(100 * (place + 0.5) / len(sweep.values), 2)


def ticks(sweep: Sweep) -> Ticks:
    """An HP table goes by its first figure, and values too long to fit by letters."""
    whole = [value_text(value) for value in sweep.values]
    short = [text.partition("/")[0] for text in whole]

    def rows(labels: list[str]) -> int:
        return 1 + (len(labels) * (max(map(len, labels)) + 1) - 1) // _ROOM

    fit = len(set(short)) == len(short) and rows(short) <= 2 and max(map(len, short)) <= _LONGEST
    labels = short if fit else list(ascii_lowercase[: len(whole)])
    return Ticks(labels, rows(labels), {} if labels == whole else dict(zip(labels, whole, strict=True)))


def chart(sweep: Sweep, curve: Curve) -> Chart:
    bars = {
        place: (effect, effect + REACH * error, effect - REACH * error)
        for place, (effect, error) in enumerate(zip(curve.effects, curve.standard_errors, strict=True))
        if effect is not None and error is not None
    }
    axis = Axis.around((curve.below, curve.above, *(mark for bar in bars.values() for mark in bar)), curve.unit)

    def down(value: float) -> float:
        return round(100 - axis.place(value), 2)

    points = [ChartPoint(place, across(sweep, place), *map(down, bar)) for place, bar in bars.items()]
    # Nothing lies between two words, and nothing is known across a gap.
    is_scale = all(type(value) in (int, dict) for value in sweep.values)
    joins = [(left, right) for left, right in pairwise(points) if is_scale and right.place == left.place + 1]
    faults = [] if curve.above is None else [(0.0, down(curve.above))]
    faults += [] if curve.below is None else [(down(curve.below), axis.place(curve.below))]
    effects, levels = [bar[0] for bar in bars.values()], dict[float, float]()
    for value in (curve.above, curve.below, 0, max(effects, default=None), min(effects, default=None)):
        if value is not None and all(abs(down(value) - other) >= _GAP for other in levels.values()):
            levels[value] = down(value)
    return Chart(points, joins, faults, levels)
