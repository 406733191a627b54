"""All of an audit's claims, each with what to revise if it holds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from forgod_eval.audit.claims.claim import Claim, Measure
from forgod_eval.audit.claims.severity import is_low
from forgod_eval.audit.document import Reading, Verdict
from forgod_raid.audit.hunters import BEATABLE, REFERENCE
from forgod_raid.audit.intent import intent
from forgod_raid.audit.levers import levers
from forgod_raid.audit.population import Cast
from forgod_raid.audit.scenes import FAILS
from forgod_raid.audit.seating import Seating, clears
from forgod_raid.audit.signs import signs
from forgod_raid.audit.statics import pace, statics
from forgod_raid.ruleset import Boss, Ruleset

UNBEATABLE = "unbeatable"
#: What is tested of a boss that the reference cannot beat, besides the file.
_ALWAYS = ("attempts",)
#: Where to look if a boss has none of the numbers that would cure a sign.
_ADVICE = {
    "dodge_only": "Give a warned pattern `pierce`, `soak` or `split`.",
    "tank_optional": "Add a heavy pattern with `target: threat`.",
    "support_optional": "Add passive damage that pierces.",
    "no_burst": "Give the boss an add with a `fuse`, which only a burst can kill in time.",
    "free_revive": "Add `revive.reaction`.",
    "safe_spot": "Add a pattern under `sustain.movement` that lingers.",
}


def all_claims(cast: Cast) -> list[Claim]:
    seating, ruleset = Seating(cast), cast.ruleset
    rate = clears("the reference party of experts", seating.reference, below=BEATABLE, scenes=FAILS)
    claims = [Claim(UNBEATABLE, REFERENCE, "Even experts seldom win", [rate])]
    if isinstance(ruleset, Boss):
        played = [*signs(ruleset, seating), *intent(ruleset, seating), *pace(ruleset, seating.reference)]
        claims += [claim for claim in played if cast.is_beatable or claim.kind in _ALWAYS]
        claims += statics(ruleset, seating.reference)
    return [replace(claim, notes=partial(_notes, ruleset, claim)) for claim in claims]


def claim_ids(ruleset: Ruleset) -> list[str]:
    return [claim.id for claim in all_claims(Cast(ruleset, {}))]


def keys_to_revise(ruleset: Ruleset, kind: str, subject: str, reading: Reading) -> list[str]:
    flaws = ruleset.flaws.get(kind, ()) if isinstance(ruleset, Boss) and subject != "length" else ()
    found = levers(ruleset, kind, subject, is_low(reading, reading.effect))
    return [*(flaw.key for flaw in flaws), *(lever.path for lever in found)]


def _notes(ruleset: Ruleset, claim: Claim, readings: dict[Measure, Reading]) -> Iterator[str]:
    faulty = [
        readings[each] for each in claim.conditions if each in readings and readings[each].verdict != Verdict.CLEARED
    ]
    if len(faulty) < claim.needed:
        return
    if isinstance(ruleset, Boss) and any(each.is_exact for each in claim.conditions):
        yield from (f"{flaw}." for flaw in ruleset.flaws[claim.kind])
    if keys := keys_to_revise(ruleset, claim.kind, claim.subject, faulty[0]):
        yield f"Keys to revise: {', '.join(keys)}."
    elif claim.kind in _ADVICE:
        yield _ADVICE[claim.kind]
