"""The keys to revise for each kind of fault. The report names them, and `tune` searches those that are numbers."""

from collections.abc import Iterable, Iterator

from forgod_core.rules.overrides import flattened
from forgod_eval.levers import DOWN, EITHER, UP, Lever
from forgod_raid.ruleset import Boss, Ruleset, Run
from forgod_raid.ruleset.encounter import REACTION

_HARM = ("damage", "fail.damage", "debuff.dot", "heal", "guard")


def levers(ruleset: Ruleset, kind: str, subject: str, is_low: bool) -> list[Lever]:
    """`is_low` is whether the fault is that its measure is too low."""
    if isinstance(ruleset, Run):
        return [Lever(f"bosses.{name}.scale.damage", DOWN) for name in ruleset.file.bosses]
    keys = flattened(ruleset.to_dict())
    return [lever for lever in dict.fromkeys(_levers(ruleset.bosses[0], kind, subject, is_low)) if lever.path in keys]


def _levers(boss: Boss, kind: str, subject: str, is_low: bool) -> Iterator[Lever]:
    file, encounter, listed = boss.file, boss.encounter, boss.encounter.listed
    patterns = {each.name: each.entry for each in encounter.listed_patterns}
    bombs, easier = [name for name, add in file.entities.adds.items() if add.fuse], DOWN if is_low else UP

    def of(names: Iterable[str], keys: Iterable[str] = _HARM, way: int = UP, is_broad: bool = False) -> list[Lever]:
        return [Lever(f"{listed[name].path}.{key}", way, is_broad) for name in names if name in listed for key in keys]

    match kind:
        case "unbeatable" | "attempts":
            yield from (Lever("scale.damage", easier), *of(bombs, ["hp"], easier, is_broad=True))
        case "duration":
            yield Lever("scale.health", DOWN if subject == "long" else UP)
        case "dodge_only":
            yield from of(name for name, each in patterns.items() if each.warn and (each.pierce or each.soak))
        case "tank_optional":
            yield from of(name for name, each in patterns.items() if each.target == "threat")
        case "support_optional" | "burn":
            yield from of(file.sustain.passive)
        case "no_burst" | "demand":
            yield from (*of(bombs, ["hp", "fail.damage"]), *of(bombs, ["fuse"], DOWN))
        case "free_revive" | "revive_chain" | "risk":
            yield from of([REACTION], way=UP if is_low or kind == "revive_chain" else DOWN)
        case "stall":
            yield from (Lever(f"enrage.{key}", UP) for key in ("damage", "density"))
        case "idle_adds":
            own = (each.name for each in encounter.listed_patterns if subject in (each.owner, each.entry.by))
            yield from of([subject, *own])
        case "vague_signature":
            yield from of(encounter.signature)
        case "failure_causes":
            yield from of(encounter.contents[0].brought([getattr(file.intent, f"{subject}_failure")]))
        case "safe_spot":
            yield from of(file.sustain.movement, [*_HARM, "linger"])
        case "kiting":
            yield from of([*file.entities.bosses, *file.entities.swarm], ["speed"])
        case "novelty":
            yield from (
                Lever(f"phases.{title}.new.{name}", EITHER) for title in file.phases for name in file.phases[title].new
            )
        case "phases" if subject == "length":
            yield from (Lever(f"phases.{title}.below", EITHER) for title in file.phases)
        case "luck":
            yield from of(name for name, each in patterns.items() if each.warn)
