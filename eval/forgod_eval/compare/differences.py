"""From the adaptations of two rulesets to what changed between them.

Another adaptation finds other players, and so other figures, however many games it plays. So the sample is the
adaptations and not the games: a difference has Welch's interval over them.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Literal, NamedTuple

import numpy as np
from scipy.stats import t as student

from forgod_core.rules.ruleset import BaseRuleset
from forgod_eval.audit.claims.claim import NO_MARGIN, Claim, Margin
from forgod_eval.audit.claims.severity import half_grave, severity
from forgod_eval.audit.document import Interval, Verdict
from forgod_eval.audit.proof.findings import worded
from forgod_eval.compare.document import Change, SideResult, Status
from forgod_eval.compare.plugin import Adapted, ComparePlugin
from forgod_eval.sequential import Sums
from forgod_eval.stratified import Stratified

MIN_ADAPTATIONS = 3


class Estimates(NamedTuple):
    """One measure's value and standard error in each adaptation."""

    values: Sequence[float]
    standard_errors: Sequence[float]

    @property
    def variance(self) -> float:
        """The variance of the values' mean: at least that of their games' luck, even if a few happen to agree."""
        return float(max(np.var(self.values, ddof=1), np.mean(np.square(self.standard_errors)))) / len(self.values)


def welch(a: Estimates, b: Estimates, error: float) -> tuple[float, Interval]:
    """The mean of b less that of a, and an interval that misses the truth with that chance."""
    difference, variance = float(np.mean(b.values) - np.mean(a.values)), a.variance + b.variance
    freedom = variance**2 / sum(side.variance**2 / (len(side.values) - 1) for side in (a, b))
    reach = float(student.isf(error / 2, freedom)) * variance**0.5
    return difference, (difference - reach, difference + reach)


@dataclass(frozen=True)
class SideEvidence:
    """One claim on one side: as each adaptation made it, and the sums of its measures there."""

    claims: Sequence[Claim]
    sums: Sequence[Sequence[Sums]]
    #: The side's margin, or None for scripted players, whose games count as one population's.
    margin: Margin | None = NO_MARGIN

    @cached_property
    def claim(self) -> Claim:
        """The commonest of the adaptations' claims, which differ only in which players their labels name."""
        labels = [tuple(measure.label for measure in claim.measures) for claim in self.claims]
        return self.claims[labels.index(Counter(labels).most_common(1)[0][0])]

    @cached_property
    def samples(self) -> list[Stratified]:
        columns = zip(self.claim.measures, zip(*self.sums, strict=True), strict=True)
        if self.margin is None:
            return [Stratified([reduce(Sums.joined, column)]) for _, column in columns]
        return [measure.stratified(column, self.margin) for measure, column in columns]

    def settle(self, error: float) -> tuple[Verdict, int]:
        """The verdict, and the number of the measure that settles it."""
        verdict, measure = self.claim.settle(self.samples, error)
        return verdict, self.claim.measures.index(measure)

    def estimates(self, number: int) -> Estimates:
        measure = self.claim.measures[number]
        return Estimates(*zip(*(measure.estimate(sums[number]) for sums in self.sums), strict=True))

    def side(self, number: int, error: float) -> SideResult:
        reading = self.claim.measures[number].read(self.samples[number], error, decides=True)
        return SideResult(verdict=self.settle(error)[0], reading=reading, values=tuple(self.estimates(number).values))


def records(
    plugin: ComparePlugin, ruleset: BaseRuleset, players: int, adaptations: Sequence[Adapted], margin: Margin | None
) -> dict[str, SideEvidence | None]:
    """The evidence on each claim on something in the game, by id. It is None if too few adaptations have any."""
    claims = plugin.claims(ruleset, players, adaptations)

    def record(name: str) -> SideEvidence | None:
        pairs = [(own.get(name), adapted.sums.get(name)) for own, adapted in zip(claims, adaptations, strict=True)]
        whole = [(claim, sums) for claim, sums in pairs if claim and sums and all(each.games for each in sums)]
        if len(whole) < MIN_ADAPTATIONS:
            return None
        return SideEvidence([claim for claim, _ in whole], [sums for _, sums in whole], margin)

    return {name: record(name) for name in dict.fromkeys(name for own in (*claims, plugin.by_chance) for name in own)}


def _telling(sides: Sequence[SideEvidence], error: float) -> list[int]:
    """The number of the measure that tells what changed, on each side.

    Where a fault takes all the conditions, it is the one that keeps a side from being confirmed. Where a quorum is
    enough, it is the one that confirms a side, and the sides may have different conditions.
    """
    settled, labels = [side.settle(error) for side in sides], [_labels(side) for side in sides]
    if not sides[0].claim.quorum:
        number = max(settled, key=lambda each: each[0] != Verdict.CONFIRMED)[1]
        return [number if len(set(map(len, labels))) == 1 else 0] * len(sides)
    gravest = min(range(len(sides)), key=lambda side: list(Verdict).index(settled[side][0]))
    wanted = labels[gravest][settled[gravest][1]]
    return [own.index(wanted) if wanted in own else number for own, (_, number) in zip(labels, settled, strict=True)]


def _labels(side: SideEvidence) -> list[str]:
    return [measure.label for measure in side.claim.measures]


def _is_alike(a: SideEvidence, b: SideEvidence, numbers: Sequence[int]) -> bool:
    return _labels(a)[numbers[0]] == _labels(b)[numbers[1]]


def change(a: SideEvidence | None, b: SideEvidence | None, error: float) -> Change:
    """How a claim changed from A to B. A side that lacks its subject is None. `error` is for each interval."""
    present = [record for record in (a, b) if record]
    numbers = _telling(present, error)
    before, after = (record.side(numbers[end], error) if record else None for end, record in ((0, a), (-1, b)))
    claim, difference, interval = present[0].claim, None, None
    trend: Literal["better", "worse"] | None = None
    if a and b and before and after and (not claim.quorum or _is_alike(a, b, numbers)):
        difference, interval = welch(a.estimates(numbers[0]), b.estimates(numbers[1]), error)
        if not interval[0] <= 0 <= interval[1]:
            old, new = (severity(claim.kind, side.reading, float(np.mean(side.values))) for side in (before, after))
            trend = "better" if new < old else "worse"
    sides = [side for side in (before, after) if side]
    return Change(
        id=claim.id,
        kind=claim.kind,
        subject=claim.subject,
        aspect=claim.aspect,
        claim=worded(
            claim, max(sides, key=lambda side: severity(claim.kind, side.reading, side.reading.effect)).reading
        ),
        status=_status(before.verdict if before else None, after.verdict if after else None, trend),
        a=before,
        b=after,
        difference=difference,
        interval=interval,
        trend=trend,
    )


def in_order(changes: Sequence[Change]) -> tuple[Change, ...]:
    def gravest(each: Change) -> float:
        return max(severity(each.kind, side.reading, side.reading.effect) for side in (each.a, each.b) if side)

    return tuple(sorted(changes, key=lambda each: (list(Status).index(each.status), -gravest(each))))


def would_show(each: Change) -> bool:
    """Whether its interval is narrow enough to show a gross difference."""
    return bool(each.a and each.interval and np.ptp(each.interval) / 2 < half_grave(each.a.reading))


def _status(a: Verdict | None, b: Verdict | None, trend: str | None) -> Status:
    if a == b == Verdict.CONFIRMED:
        return Status.STAYED
    if a == Verdict.CONFIRMED:
        return Status.GONE if b is None or (b == Verdict.CLEARED and trend == "better") else Status.UNSETTLED
    if b == Verdict.CONFIRMED:
        return Status.NEW if a is None or trend == "worse" else Status.UNSETTLED
    return Status.NEITHER
