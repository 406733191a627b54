"""How far a value lies past its thresholds, on one scale for all kinds of fault."""

from typing import Protocol

from forgod_eval.audit.claims.claim import weight_of
from forgod_eval.audit.document import Finding, Unit, Verdict

_HALF_GRAVE = {Unit.FAIR_SHARES: 0.75, Unit.SHARE: 0.25}


class Limits(Protocol):
    """Anything that has a unit and thresholds, such as a measure or a reading of it."""

    @property
    def unit(self) -> Unit: ...
    @property
    def above(self) -> float | None: ...
    @property
    def below(self) -> float | None: ...


def is_low(limits: Limits, value: float) -> bool:
    """Whether the fault would be that the value is too low. Of two thresholds, the nearer one tells."""
    return limits.below is not None and (limits.above is None or 2 * value < limits.above + limits.below)


def threshold(limits: Limits, value: float) -> float:
    """The threshold that is nearer to the value."""
    nearer = limits.below if is_low(limits, value) else limits.above
    assert nearer is not None, "a measure that decides a verdict has a threshold"
    return nearer


def half_grave(limits: Limits) -> float:
    """How far over its threshold an effect is half as grave as it can be. Under one, that is half of the threshold."""
    return _HALF_GRAVE.get(limits.unit) or 3 * abs(threshold(limits, 0))


def severity(kind: str, limits: Limits, value: float, worse_by: float = 0) -> float:
    """How far a value is past its threshold: above 0 for a fault, else under 0, and within its kind's weight of 0."""
    limit = threshold(limits, value)
    if is_low(limits, value):
        excess, half = limit - value + worse_by, limit / 2
    else:
        excess, half = value - limit + worse_by, half_grave(limits)
    return weight_of(kind) * excess / (abs(excess) + half) if excess else 0.0


def severity_of(finding: Finding) -> float:
    """A finding's severity. For a confirmed one, it is the least that its interval allows."""
    reading, (low, high) = finding.readings[0], finding.interval
    doubt = high - finding.effect if is_low(reading, finding.effect) else finding.effect - low
    return severity(finding.kind, reading, finding.effect, -doubt if finding.verdict == Verdict.CONFIRMED else 0)
