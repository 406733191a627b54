"""The mistakes that no single key shows: bad references, cycles, and keys that need each other."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise

from forgod_core.mistakes import did_you_mean
from forgod_raid import limits
from forgod_raid.names import ROLES
from forgod_raid.ruleset.encounter import REACTION, Encounter, Listed, PhaseContent
from forgod_raid.ruleset.schema import Add, Pattern

#: What a phase cannot vary, since it says who and what the fight has.
_LASTING = ("by", "role", "patterns")


def mistakes(encounter: Encounter) -> list[str]:
    """A line for each, which begins with its key. Each check may rely on those before it."""
    for check in (_sizes, _entities, _phases, _contents, _uses):
        if found := list(dict.fromkeys(check(encounter))):
            return found
    return []


def _unknown(path: str, name: str | None, known: Collection[str], what: str) -> Iterator[str]:
    if name is not None and name not in known:
        choice = f"they are {', '.join(known)}" if known else "the file has none"
        yield f"{path}: {name!r} is not one of the {what}{did_you_mean(name, known)}; {choice}"


def _sizes(encounter: Encounter) -> Iterator[str]:
    file, every = encounter.file, (*encounter.listed_patterns, *encounter.listed_kinds)
    counts = [
        ("signature.patterns", len(file.signature.patterns), 1, limits.MAX_PATTERNS, "patterns"),
        ("sustain", len(encounter.patterns), 0, limits.MAX_PATTERNS, "patterns with those of the other sections"),
        ("phases", len(file.phases), 1, limits.MAX_PHASES, "phases"),
        ("entities", len(encounter.kinds), 1, limits.MAX_KINDS, "kinds of enemy"),
        ("entities.bosses", len(file.entities.bosses), 0, limits.MAX_BOSSES, "bosses"),
        *(
            (f"{path}.patterns", len(getattr(kind, "patterns", ())), 0, limits.MAX_OWN_PATTERNS, "patterns")
            for _, path, kind, _ in encounter.listed_kinds
        ),
    ]
    for path, count, least, most, what in counts:
        if not least <= count <= most:
            yield f"{path}: must have {f'{least} to' if least else 'at most'} {most} {what}, not {count}"
    for name, count in Counter(each.name for each in every).items():
        if count > 1:
            first, second, *_ = (each.path for each in every if each.name == name)
            yield f"{second}: has the name of {first}; every pattern and enemy needs its own"


def _entities(encounter: Encounter) -> Iterator[str]:
    entities = encounter.file.entities
    if not entities.bosses and not entities.swarm:
        yield "entities: must have bosses or a swarm"
    if entities.swarm and entities.pool is None:
        yield "entities.pool: is missing; a swarm's members share this health"
    for name, boss in entities.bosses.items():
        if boss.hp is None and entities.pool is None:
            yield f"entities.bosses.{name}.hp: is missing; give it, or give entities.pool for all to share"
        elif boss.hp is not None and entities.pool is not None:
            yield f"entities.bosses.{name}.hp: must be left out, since the bosses share entities.pool"
    present = len(entities.bosses) + sum(each.count for each in entities.swarm.values())
    if present + bool(entities.adds) > limits.MAX_ENEMIES:
        yield f"entities: its {present} bosses and members leave no room; the limit is {limits.MAX_ENEMIES} enemies"


def _phases(encounter: Encounter) -> Iterator[str]:
    phases, introduced = encounter.file.phases, dict[str, str]()
    timed = [each.name for each in encounter.listed_patterns if each.entry.every]
    if phases[first := next(iter(phases))].below != 100:
        yield f"phases.{first}.below: must be left out, since the first phase begins at full health"
    for (before, earlier), (title, phase) in pairwise(phases.items()):
        if phase.below >= earlier.below:
            yield f"phases.{title}.below: must be a health percentage under the {earlier.below:g} of {before}"
    for title, phase in phases.items():
        for name in phase.new:
            yield from _unknown(f"phases.{title}.new", name, timed, "patterns that have `every`")
            if introduced.setdefault(name, title) != title:
                yield f"phases.{title}.new.{name}: is new in {introduced[name]} already; use `vary` to change it"
        for name, changes in phase.vary.items():
            yield from _unknown(f"phases.{title}.vary", name, encounter.listed, "patterns and enemies")
            fixed = [*_LASTING, *(["hp"] if name in encounter.file.entities.bosses else [])]
            fixed += ["count"] if name in encounter.file.entities.swarm else []
            yield from (f"phases.{title}.vary.{name}.{key}: cannot be varied" for key in fixed if key in changes)


def _contents(encounter: Encounter) -> Iterator[str]:
    """What is listed is checked first, so that a phase is blamed only for what it varies."""
    entries = {name: each.entry for name, each in encounter.listed.items()}
    plain = PhaseContent(*({name: entries[name] for name in each} for each in (encounter.patterns, encounter.kinds)))
    paths = {name: each.path for name, each in encounter.listed.items()}
    if found := list(_content(encounter, plain, paths)):
        yield from found
        return
    for (title, phase), content in zip(encounter.file.phases.items(), encounter.contents, strict=True):
        yield from _content(encounter, content, {name: f"phases.{title}.vary.{name}" for name in phase.vary})


def _content(encounter: Encounter, content: PhaseContent, paths: dict[str, str]) -> Iterator[str]:
    for name, path in paths.items():
        if pattern := content.patterns.get(name):
            yield from _keys(pattern, path)
            yield from _links(encounter, content, encounter.listed[name]._replace(path=path))
        elif isinstance(add := content.kinds[name], Add) and (add.fuse is None) != (add.fail is None):
            yield f"{path}.{'fail' if add.fuse else 'fuse'}: is missing; `fail` is what happens when the `fuse` ends"


def _keys(pattern: Pattern, path: str) -> Iterator[str]:
    if len(pattern.shapes) > 1:
        yield f"{path}: has the shapes {' and '.join(pattern.shapes)}; it may have one"
    if pattern.ring and pattern.ring[0] >= pattern.ring[1]:
        yield f"{path}.ring: must be the inner radius and then a larger outer one"
    if (pattern.soak is None) != (pattern.fail is None):
        yield f"{path}.{'fail' if pattern.soak else 'soak'}: is missing; `fail` is what happens if too few `soak`"
    for key in ("soak", "split", "heal", "guard"):
        if getattr(pattern, key) and not pattern.shapes:
            yield f"{path}.{key}: needs a shape: circle, ring, cone, line or arena"


def _links(encounter: Encounter, content: PhaseContent, listed: Listed) -> Iterator[str]:
    pattern, path = content.patterns[listed.name], listed.path
    yield from _unknown(f"{path}.spawn", pattern.spawn, encounter.file.entities.adds, "adds")
    yield from _unknown(f"{path}.then", pattern.then, content.patterns, "patterns")
    yield from _unknown(f"{path}.by", pattern.by, content.kinds, "enemies")
    if pattern.by and listed.owner:
        yield f"{path}.by: must be left out, since each {listed.owner} casts its own patterns"
    if pattern.every and encounter.listed[listed.name].path == f"revive.{REACTION}":
        yield f"{path}.every: must be left out, since the reaction fires as each revive begins"
    if (pattern.every is None) != (listed.entry.every is None):
        yield f"{path}.every: can be changed, but not added or taken away"
    if listed.name in content.brought(filter(None, (pattern.then, pattern.spawn))):
        yield f"{path}.{'then' if pattern.then else 'spawn'}: leads back to {listed.name}, which is a cycle"


def _uses(encounter: Encounter) -> Iterator[str]:
    file = encounter.file
    followers = {pattern.then for content in encounter.contents for pattern in content.patterns.values()}
    for name, path, pattern, _ in encounter.listed_patterns:
        if not (pattern.every or name in followers or path == f"revive.{REACTION}"):
            yield f"{path}.every: is missing; a pattern needs it unless it is another's `then`"
    for role in ROLES:
        for name in getattr(file.roles, role).patterns:
            yield from _unknown(f"roles.{role}.patterns", name, encounter.patterns, "patterns")
    known = [name for name in encounter.listed if encounter.cause_of(name)]
    for key in ("primary_failure", "secondary_failure"):
        yield from _unknown(f"intent.{key}", getattr(file.intent, key), known, "patterns and adds that the fight uses")
