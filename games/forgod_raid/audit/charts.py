"""Where things go in the chart of deaths over time. The template draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from forgod_raid.audit.survey import BINS, SkillSurvey

#: The causes that have a row of their own.
_MOST_CAUSES = 8


class Row(NamedTuple):
    cause: str
    #: The deaths a fight, in all and in each bin as a share of the chart's tallest.
    total: float
    heights: list[float]


class Chart(NamedTuple):
    rows: list[Row]
    bins: int
    #: The seconds that the chart spans, and each phase's median start as a percentage of those.
    seconds: float
    phases: dict[str, float]


def deaths_chart(own: SkillSurvey, every: Sequence[SkillSurvey], duration: float) -> Chart:
    """A row for each cause, the deadliest first. All the skills have one axis of time."""
    bins = max([BINS, *(len(counts) for each in every for counts in each.deaths.values())])
    ranked = sorted(own.deaths.items(), key=lambda item: -sum(item[1]))
    if others := [counts for _, counts in ranked[_MOST_CAUSES:]]:
        ranked[_MOST_CAUSES:] = [("the others", tuple(map(sum, zip(*others, strict=True))))]
    tallest, seconds = max((max(counts) for _, counts in ranked), default=1), duration * bins / BINS
    phases, start = {}, 0.0
    for title, length in own.phases.items():
        phases[title] = round(100 * start / seconds, 2)
        if length is None or (start := start + length) >= seconds:
            break
    return Chart(
        [Row(cause, sum(counts), [each / tallest for each in counts]) for cause, counts in ranked],
        bins,
        seconds,
        phases,
    )
