"""The eight signs of a bad boss, and degenerate play. Each is proved by any one party that does it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from forgod_core.amounts import capital
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_raid.audit.measuring import DEGENERATE, Values
from forgod_raid.audit.scenes import Cue, first_cast, first_death, last_phase, overtime
from forgod_raid.audit.seating import Seating, cleared, clears, passes, risk
from forgod_raid.audit.statics import flaws
from forgod_raid.opening import Restriction
from forgod_raid.ruleset import Boss
from forgod_raid.ruleset.encounter import Encounter
from forgod_raid.ruleset.schema import Effects
from forgod_raid.tables import Played, RaidTable

#: A revive is free under this risk, and a boss is idle if it does under this share of the damage.
FREE, IDLE = 0.1, 0.1
#: For each cast, the kills, and the damage that a whole guard turns aside, at which a fight counts in full.
_MANY_KILLS, _MUCH_GUARDING = 1.0, 1000.0


def signs(boss: Boss, seating: Seating) -> Iterator[Claim]:
    passing = partial(_passing, boss.encounter, seating)
    yield passing("dodge_only", "dodging", "Dodging at one lead time answers everything", "dodge_only")
    for role in ("tank", "support"):
        yield passing(f"{role}_optional", role, f"The {role} is optional", f"no_{role}")
        yield _phases_without(role, boss, seating)
    yield passing("no_burst", "burst", "Steady damage alone is enough", "no_burst")
    rescue = risk(seating.who("rescue"), seating.tables("rescue")[0], below=FREE)
    yield Claim("free_revive", "revive", "A revive is almost free of risk", [rescue])
    yield passing("stall", "enrage", "Dragging the fight out wins it", "stall")
    for name in boss.file.entities.adds:
        yield passing("idle_adds", name, f"The add {name} can be ignored", f"blind_{name}")
    for name in boss.file.entities.bosses if len(boss.file.entities.bosses) > 1 else ():
        yield _silenced(name, boss.encounter, seating)
    yield _signature(boss, seating)
    for kind, (nearness, subject, words) in DEGENERATE.items():
        yield passing(kind, subject, f"A party wins that {words}", kind, partial(_showing, nearness))


def _showing(nearness: Callable[[Played], Values], played: Played) -> Values:
    return np.where(nearness(played) == 1, cleared(played), 0)


def _cue(encounter: Encounter, kind: str, subject: str) -> Cue:
    """When that which should stop the party first comes. Where that is no one thing, it is the last phase."""
    patterns = {each.name: each.entry for each in encounter.listed_patterns}
    match kind:
        case "dodge_only":
            return first_cast(name for name, each in patterns.items() if each.warn)
        case "tank_optional" | "kiting":
            return first_cast(name for name, each in patterns.items() if each.target == "threat")
        case "no_burst":
            adds = encounter.file.entities.adds
            return first_cast(name for name, each in patterns.items() if each.spawn in adds and adds[each.spawn].fuse)
        case "idle_adds":
            own = (each.name for each in encounter.listed_patterns if subject in (each.owner, each.entry.by))
            return first_cast([*own, *(name for name, each in patterns.items() if each.spawn == subject)])
    return {"stall": overtime, "revive_chain": first_death}.get(kind, last_phase)


def _passing(
    encounter: Encounter,
    seating: Seating,
    kind: str,
    subject: str,
    words: str,
    hunter: str,
    counted: Callable[[Played], Values] = cleared,
) -> Claim:
    who, table = seating.who(hunter), seating.tables(hunter)[0]
    context = [clears("that party", table, counted), clears("the reference", seating.reference)]
    passed = passes(who, table, seating.reference, _cue(encounter, kind, subject), counted)
    return Claim(kind, subject, words, [passed], context=context)


def _phases_without(role: str, boss: Boss, seating: Seating) -> Claim:
    tables = zip(boss.file.phases, seating.tables(f"no_{role}_phases"), seating.reference_phases, strict=True)
    each = [
        passes(f"a party with no {role} in the phase {title}", own, usual, last_phase) for title, own, usual in tables
    ]
    words = f"The {role} is optional in half of the phases or more"
    return Claim(f"{role}_optional", role, words, each, aspect="phases", quorum=(len(each) + 1) // 2)


def _silenced(name: str, encounter: Encounter, seating: Seating) -> Claim:
    """A fight that is cut short takes less damage for that, so only those count that both clear, or neither."""

    def sample(silenced: Played, usual: Played) -> Sample:
        less, whole = (each.summaries["taken"] / np.maximum(each.progress, 0.01) for each in (silenced, usual))
        return Sample((1 - less / np.maximum(whole, 1e-9)).clip(-1, 1), silenced.cleared == usual.cleared)

    tables = replace(seating.reference, restriction=Restriction(silenced=(name,)), memory=None), seating.reference
    label = f"the share of the damage taken that goes if {name} is silenced"
    words = f"The party takes hardly more damage than it would with {name} silenced"
    scene = Scene(words, _cue(encounter, "idle_adds", name), table=1)
    measure = Measure(label, tables, sample, span=(-1, 1), below=IDLE, scenes=[scene])
    return Claim("idle_adds", name, f"{capital(name)} adds too little to the fight", [measure])


def _signature(boss: Boss, seating: Seating) -> Claim:
    blind, reference = seating.tables("signature_blind")[0], seating.reference
    conditions = [
        passes("a party that is blind to the signature", blind, reference, first_cast(boss.encounter.signature)),
        *_per_cast(boss.encounter, blind, reference),
        flaws("vague_signature", boss, reference),
    ]
    context = [clears(seating.who("signature_blind"), blind), clears("the reference", reference)]
    words = "The signature is vague: it asks for something else, or reading it gains little"
    return Claim("vague_signature", "signature", words, conditions, context=context, quorum=1)


def _per_cast(encounter: Encounter, blind: RaidTable, reference: RaidTable) -> Iterator[Measure]:
    """What the signature does to each party, if it can kill, or else heal or guard."""
    entries = [{**each.patterns, **each.kinds}[name] for each in encounter.contents for name in encounter.signature]
    effects = [own for each in entries for own in (each, getattr(each, "fail", None)) if isinstance(own, Effects)]
    causes = [encounter.patterns.index(name) for name in encounter.signature if name in encounter.causes]
    if any(each.damage or (each.debuff and each.debuff.dot) for each in effects):
        column, what, much = "kills", "kills", _MANY_KILLS
    else:
        column, what = "mended", "healing and guarding"
        much = max(each.heal or _MUCH_GUARDING * getattr(each, "guard", 0) for each in effects)

    def sample(unseen: Played, usual: Played) -> Sample:
        """Weighed so, the mean is the reference's sum over both parties' sum. A fight with `much` counts in full."""
        theirs, ours = (
            each.summaries[column][:, causes].sum(axis=1) / each.summaries["casts"][:, causes].sum(axis=1).clip(min=1)
            for each in (unseen, usual)
        )
        return Sample(ours / np.maximum(ours + theirs, 1e-12), ((ours + theirs) / much).clip(max=1))

    label = (
        f"the reference's part of the signature's {what} per cast, beside the blind party's (a third is half as many)"
    )
    if causes and much:
        words = "The party reads the signature, and fares little better against it than one that is blind to it"
        scene = Scene(words, first_cast(encounter.signature), table=1)
        yield Measure(label, (blind, reference), sample, above=1 / 3, scenes=[scene])
