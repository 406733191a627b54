"""The checks that need no fight. A boss that fails one can still be played and audited."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from forgod_core.rules.overrides import changed_keys
from forgod_raid.names import ROLES, Response
from forgod_raid.ruleset.encounter import Encounter, PhaseContent, responses
from forgod_raid.ruleset.schema import Add, Effects

LEAST_PHASES = 3
#: Every phase needs passive damage this often, in seconds, and a major or signature worth this much damage.
PASSIVE_SECONDS, MAJOR_DAMAGE = 15, 800


class Flaw(NamedTuple):
    key: str
    words: str

    def __str__(self) -> str:
        return f"{self.key}: {self.words}"


def _entity_type(encounter: Encounter) -> Iterator[Flaw]:
    """A bomb is a DPS check, which a single boss needs too. It makes a fight one with adds only as the signature."""
    file, entities = encounter.file, encounter.file.entities
    if entities.swarm or len(entities.bosses) > 1:
        fitting = ["swarm" if entities.swarm else "multi_boss"]
    else:
        is_single = all(add.role == "bomb" and name not in encounter.signature for name, add in entities.adds.items())
        fitting = ["single"] * is_single + ["boss_adds"] * bool(entities.adds)
    if file.entity_type not in fitting:
        yield Flaw("entity_type", f"is {file.entity_type}, but the entities make it {' or '.join(fitting)}")


def _dps_check(encounter: Encounter) -> Iterator[Flaw]:
    kinds = (content.kinds.get(name) for n, content in enumerate(encounter.contents) for name in encounter.running(n))
    if (has_fuse := any(isinstance(kind, Add) and kind.fuse for kind in kinds)) != encounter.file.burst.dps_check:
        words = "is false, but an add has a fuse" if has_fuse else "is true, but no add that is spawned has a fuse"
        yield Flaw("burst.dps_check", words)


def _roles(encounter: Encounter) -> Iterator[Flaw]:
    for role in ROLES:
        own = set(getattr(encounter.file.roles, role).patterns)
        if idle := [title for n, title in enumerate(encounter.file.phases) if own.isdisjoint(encounter.running(n))]:
            yield Flaw(f"roles.{role}.patterns", f"none of them runs in the phase {' or '.join(idle)}")


def _phases(encounter: Encounter) -> Iterator[Flaw]:
    if (count := len(encounter.file.phases)) < LEAST_PHASES:
        yield Flaw("phases", f"has {count}, and a long fight needs {LEAST_PHASES} or more")


def _variation(encounter: Encounter) -> Iterator[Flaw]:
    def signature(content: PhaseContent) -> dict[str, object]:
        return {name: {**content.patterns, **content.kinds}[name].model_dump() for name in encounter.signature}

    contents, titles = encounter.contents, list(encounter.file.phases)
    later = range(max(1, len(contents) // 2), len(contents))
    keys = (key for n in later for key in changed_keys(signature(contents[n - 1]), signature(contents[n])))
    if all(key.endswith((".damage", ".dot")) for key in keys):
        words = "no phase of the later half varies the signature in more than damage"
        yield Flaw(f"phases.{titles[len(titles) // 2]}.vary", words)


def _pressure(encounter: Encounter) -> Iterator[Flaw]:
    file = encounter.file
    for number, (title, content) in enumerate(zip(file.phases, encounter.contents, strict=True)):
        timed = {name: content.patterns[name] for name in encounter.running(number) if name in encounter.causes}
        passive = [pattern.every for name, pattern in timed.items() if name in file.sustain.passive and _worth(pattern)]
        if not any(every and every <= PASSIVE_SECONDS for every in passive):
            yield Flaw("sustain.passive", f"none does damage at least every {PASSIVE_SECONDS} s in the phase {title}")
        majors = (content.brought([name]) for name in timed if encounter.listed[name].is_major)
        if max((_whole_worth(content, each) for each in majors), default=0) * file.scale.damage < 100 * MAJOR_DAMAGE:
            yield Flaw("burst.majors", f"no major or signature is worth {MAJOR_DAMAGE} damage in the phase {title}")


def _worth(effects: Effects | None) -> float:
    return effects.damage + (effects.debuff.dot * effects.debuff.seconds if effects.debuff else 0) if effects else 0


def _whole_worth(content: PhaseContent, names: list[str]) -> float:
    """The damage to one player of those patterns and adds, if all goes wrong."""
    entries = [{**content.patterns, **content.kinds}[name] for name in names]
    hits = (_worth(each) if isinstance(each, Effects) else 0 for each in entries)
    return sum(max(hit, _worth(getattr(each, "fail", None))) for hit, each in zip(hits, entries, strict=True))


def _escalation(encounter: Encounter) -> Iterator[Flaw]:
    enrage = encounter.file.enrage
    if not (enrage.damage or enrage.speed or enrage.density):
        yield Flaw("enrage", "adds no damage, speed or density, so time does not press")


def _adds(encounter: Encounter) -> Iterator[Flaw]:
    used = {name for number in range(len(encounter.contents)) for name in encounter.running(number)}
    for name, add in encounter.file.entities.adds.items():
        own = [each.entry for each in encounter.listed_patterns if name in (each.owner, each.entry.by)]
        needs = {
            "bomb": ("a fuse", add.fuse),
            "chaser": ("speed, and a pattern that does damage", add.speed and any(map(_worth, own))),
            "healer": ("a pattern that heals", any(pattern.heal for pattern in own)),
            "guard": ("a pattern that guards", any(pattern.guard for pattern in own)),
        }
        if name not in used:
            yield Flaw(f"entities.adds.{name}", "is never spawned")
        elif not needs[add.role][1]:
            yield Flaw(f"entities.adds.{name}.role", f"is {add.role}, which needs {needs[add.role][0]}")


def _signature(encounter: Encounter) -> Iterator[Flaw]:
    """The patterns of its adds do not count: to kill the adds answers them all."""
    declared = Response.of(encounter.file.signature.solution.response)
    for name in encounter.signature:
        if name in encounter.patterns and not (listed := encounter.listed[name]).owner:
            asked = dict.fromkeys(each for content in encounter.contents for each in responses(content.patterns[name]))
            if others := [response.word for response in asked if response != declared]:
                yield Flaw(
                    listed.path, f"asks the party to {' and '.join(others)}, but the solution is {declared.word}"
                )


#: Each check, by the kind of the finding that it is part of.
CHECKS: dict[str, Callable[[Encounter], Iterator[Flaw]]] = {
    "entity_type": _entity_type,
    "dps_check": _dps_check,
    "roles": _roles,
    "phases": _phases,
    "variation": _variation,
    "pressure": _pressure,
    "escalation": _escalation,
    "entities": _adds,
    "vague_signature": _signature,
}
