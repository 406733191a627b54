"""How a ruleset stands on each claim, by a trial's few games, and one number for how far it is from the intent.

These figures only steer the search. Picking the best of many flatters it, which is why a fresh audit follows.
"""

from collections.abc import Collection, Mapping, Sequence
from math import sqrt

from forgod_env.validation import Model
from forgod_eval.audit.claims import Claim, Measure
from forgod_eval.audit.document import Kind, Unit
from forgod_eval.audit.gravity import gravity, is_low, threshold
from forgod_eval.sequential import Sums

#: An audit clears a claim once it is this many standard errors inside its threshold, at about that many games.
_AUDIT_ERRORS, _AUDIT_GAMES = 4.7, 10_000
#: Other players give other figures. This is the room for that, as a share of the threshold's distance from 0 or 1.
_ROOM = 0.1
#: A fault that was not known counts from this many standard errors past its threshold.
_DOUBT = 1.5
#: A cure should not break what was sound, so a new fault costs this much more, however mild. The cost sets in steeply.
_NEW_FAULT, _STEEPNESS = 0.15, 10


class Standing(Model):
    """On the one of a claim's conditions that is furthest from showing a fault."""

    kind: Kind
    subject: str
    aspect: str | None
    label: str
    unit: Unit
    above: float | None
    below: float | None
    effect: float
    standard_error: float
    is_low: bool
    #: Gravities, none under 0: of the fault at the least; the same with room for other players; and of all that keeps
    #: an audit from clearing the claim.
    fault: float
    risk: float
    shortfall: float


Standings = dict[str, Standing]


def standings(claims: Mapping[str, Claim], sums: Mapping[str, Sequence[Sums]]) -> Standings:
    """For the claims on whose conditions there are games. `sums` begins with those of the conditions."""
    found = {}
    for name in (name for name in claims if name in sums):
        conditions = list(zip(claims[name].conditions, sums[name], strict=False))
        if all(own.games for _, own in conditions):
            each = [_standing(claims[name], measure, own) for measure, own in conditions]
            least = {key: min(getattr(standing, key) for standing in each) for key in ("fault", "risk")}
            found[name] = min(each, key=lambda standing: standing.shortfall).model_copy(update=least)
    return found


def loss(now: Standings, targets: Collection[str], before: Standings) -> float:
    """What is still wrong with the targets, and all that has clearly become worse elsewhere."""
    return sum(now[name].shortfall if name in targets else _harm(now[name], before.get(name)) for name in now)


def _harm(now: Standing, before: Standing | None) -> float:
    if before and before.shortfall:
        return max(0, now.risk - before.shortfall)
    return now.risk + min(_NEW_FAULT, _STEEPNESS * now.risk)


def _standing(claim: Claim, measure: Measure, sums: Sums) -> Standing:
    effect, error = measure.estimate(sums)
    limit = threshold(measure, effect)
    room, margin = _ROOM * min(limit, abs(1 - limit)), _AUDIT_ERRORS * error * sqrt(sums.games / _AUDIT_GAMES)
    return Standing(
        kind=claim.kind,
        subject=claim.subject,
        aspect=claim.aspect,
        label=measure.label,
        unit=measure.unit,
        above=measure.above,
        below=measure.below,
        effect=effect,
        standard_error=error,
        is_low=is_low(measure, effect),
        fault=max(0.0, gravity(claim.kind, measure, effect, -_DOUBT * error)),
        risk=max(0.0, gravity(claim.kind, measure, effect, room - _DOUBT * error)),
        shortfall=max(0.0, gravity(claim.kind, measure, effect, room + margin)),
    )
