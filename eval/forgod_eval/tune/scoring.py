"""How a ruleset stands on each claim, by a trial's few games, and one number for how far it is from the intent.

These figures only steer the search. Picking the best of many flatters it, which is why a fresh audit follows.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np

from forgod_core.validation import Model
from forgod_eval.audit.claims.claim import Claim, is_named
from forgod_eval.audit.claims.severity import is_low, severity, threshold
from forgod_eval.audit.document import Kind, Unit
from forgod_eval.sequential import Sums

#: An audit clears a claim once it is this many standard errors inside its threshold, at about that many games.
_AUDIT_ERRORS, _AUDIT_GAMES = 4.7, 10_000
#: Other players give other figures. This is the room for that, as a share of the threshold's distance from 0 or 1.
_ROOM = 0.1
#: A fault that was not known counts from this many standard errors past its threshold.
_DOUBT = 1.5
#: A cure should not break what was sound, so a new fault costs this much more, however mild. The cost sets in steeply.
_NEW_FAULT, _STEEPNESS = 0.15, 10
#: The weight of every harm but the worst. A grave fault may hide many mild ones, which must not bar its cure.
_LESSER = 0.1
#: The weight of a harm that stays milder than the targets were. To trade a grave fault for it is still a gain.
_MILDER = 0.25
#: The weight of a claim that `--fix` does not name. A cure may uncover graver faults, and later steps take those on.
_UNASKED = 1 / 3
#: How far a fault's severity drifts under the same rules, as the players go on adapting.
_DRIFT = 0.1


class Gauge(Model):
    """One of a claim's conditions."""

    label: str
    unit: Unit
    above: float | None
    below: float | None
    effect: float
    standard_error: float


class ClaimScore(Model):
    kind: str
    subject: str
    aspect: str | None
    gauges: tuple[Gauge, ...]
    #: The number of the gauge that is furthest from showing a fault, and whether its fault would be a value too low.
    deciding: int
    is_low: bool
    #: Three severities, none under 0: of the fault at the least; the same with room for other players; and of all that
    #: keeps an audit from clearing the claim.
    fault: float
    risk: float
    shortfall: float

    @property
    def rank(self) -> float:
        """The severity that an audit would give the claim as a confirmed fault: that of its first condition."""
        first = self.gauges[0]
        return severity(self.kind, first, first.effect, -_DOUBT * first.standard_error)


ClaimScores = dict[str, ClaimScore]


def scores(claims: Mapping[str, Claim], sums: Mapping[str, Sequence[Sums]]) -> ClaimScores:
    """The score of each claim whose conditions all have games. `sums` begins with those of the conditions."""
    own = {name: sums[name][: len(claim.conditions)] for name, claim in claims.items() if name in sums}
    return {name: _score(claims[name], each) for name, each in own.items() if all(one.games for one in each)}


@dataclass(frozen=True)
class Aim:
    """What a step's trials are scored by."""

    #: The severity that each target may keep.
    targets: Mapping[str, float]
    before: ClaimScores
    #: The severity that the targets have had, and the claims whose harm always counts in full.
    severity: float = 0
    guarded: Collection[str] = ()
    #: What the user asked to have cleared.
    fix: Sequence[str] = ()

    def loss(self, now: ClaimScores) -> float:
        """What is still wrong with the targets, and all that has clearly become worse elsewhere.

        A target that can no longer be measured, as when no game finishes, is not cured.
        """
        known = self.before | now
        left = {name: max(0, known[name].shortfall - kept) for name, kept in self.targets.items() if name in known}
        asked = sum(left[name] for name in left if is_asked(name, self.fix))
        side_effects = (_UNASKED * left[name] for name in left if not is_asked(name, self.fix))
        harms = (
            _harm(each, self.before.get(name)) * self._weight(name, each)
            for name, each in now.items()
            if name not in self.targets
        )
        *lesser, worst = sorted([0.0, *side_effects, *harms])
        return asked + worst + _LESSER * sum(lesser)

    def _weight(self, name: str, now: ClaimScore) -> float:
        if name in self.guarded:
            return 1
        return (1 if now.risk > self.severity else _MILDER) * (1 if is_asked(name, self.fix) else _UNASKED)


def is_asked(name: str, fix: Sequence[str]) -> bool:
    """Whether `fix` asks for that claim to be cleared. With no names, it asks for all."""
    return not fix or is_named(name, fix)


def outgrown(now: ClaimScores, before: ClaimScores, limit: float) -> list[str]:
    """The faults that have surely grown, and that an audit would rank above that limit."""
    grown = (name for name in now if now[name].fault > (before[name].shortfall if name in before else 0) + _DRIFT)
    return [name for name in grown if now[name].rank > limit]


def _harm(now: ClaimScore, before: ClaimScore | None) -> float:
    if before is None and now.kind != Kind.DEAD_CONTENT:
        return 0  # It could not be measured before, as when no game finished, so it may have been there all along.
    if before and before.shortfall:
        # Severity levels off, so a grave fault gains little of it by growing. One that clearly grows counts in full.
        return min(now.risk, _STEEPNESS * max(0, now.risk - before.shortfall))
    return now.risk + min(_NEW_FAULT, _STEEPNESS * now.risk)


def _score(claim: Claim, sums: Sequence[Sums]) -> ClaimScore:
    gauges, severities = [], []
    for measure, own in zip(claim.conditions, sums, strict=True):
        effect, error = measure.estimate(own)
        limit = threshold(measure, effect)
        room, margin = _ROOM * min(limit, abs(1 - limit)), _AUDIT_ERRORS * error * sqrt(own.games / _AUDIT_GAMES)
        shifts = -_DOUBT * error, room - _DOUBT * error, room + margin
        severities.append([severity(claim.kind, measure, effect, shift * (not measure.is_exact)) for shift in shifts])
        scale = {name: getattr(measure, name) for name in ("label", "unit", "above", "below")}
        gauges.append(Gauge(**scale, effect=effect, standard_error=error))
    deciding = int(np.argsort(severities, axis=0, kind="stable")[-claim.needed, -1])
    fault, risk, shortfall = np.sort(severities, axis=0)[-claim.needed].clip(min=0).tolist()
    return ClaimScore(
        kind=claim.kind,
        subject=claim.subject,
        aspect=claim.aspect,
        gauges=tuple(gauges),
        deciding=deciding,
        is_low=is_low(claim.conditions[deciding], gauges[deciding].effect),
        fault=fault,
        risk=risk,
        shortfall=shortfall,
    )
