"""A boss file's patterns and enemies, by name, as each phase has them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from forgod_core.errors import BadInputError
from forgod_core.rules.overrides import Data, merged
from forgod_core.validation import Model, validate
from forgod_raid.names import Response
from forgod_raid.ruleset.schema import SHAPES, Add, BossEntity, BossFile, Pattern, Swarm

REACTION = "reaction"
Kind = BossEntity | Add | Swarm


class Listed(NamedTuple):
    """A pattern or a kind of enemy, where the file has it."""

    name: str
    path: str
    entry: Any
    #: The add or swarm whose own pattern it is.
    owner: str | None = None

    @property
    def is_major(self) -> bool:
        return self.path.startswith(("signature.", "burst."))


def responses(pattern: Pattern) -> list[Response]:
    """What a pattern asks of the party."""
    asked = {
        Response.SOAK: pattern.soak,
        Response.SPLIT: pattern.split,
        Response.KILL: pattern.spawn,
        Response.CLEANSE: pattern.debuff,
        Response.SEPARATE: pattern.heal or pattern.guard,
    }
    if found := [response for response, is_asked in asked.items() if is_asked]:
        return found
    if pattern.arena or not pattern.shapes:
        return [Response.ENDURE]
    if pattern.follow:
        return [Response.FACE if pattern.cone or pattern.line else Response.SPREAD]
    return [Response.AVOID]


def overlay(base: Data, overrides: Data) -> Data:
    """`merged`, in which a pattern's new shape takes the place of its old one."""

    def shapes(keys: Data) -> list[str]:
        """A map under a shape's name is a pattern that is named so."""
        return [
            shape
            for shape in SHAPES
            if isinstance(keys.get(shape), int | float | list | tuple) and keys[shape] is not False
        ]

    def inherit(_key: object, old: Data, new: Data) -> Data:
        return {key: value for key, value in old.items() if not (shapes(new) and key in shapes(old))}

    return merged({"": base}, {"": overrides}, inherit)[""]  # type: ignore[no-any-return]


@dataclass(frozen=True)
class PhaseContent:
    """One phase's patterns and kinds of enemy, with all that it and the phases before it vary."""

    patterns: Mapping[str, Pattern]
    kinds: Mapping[str, Kind]

    def brought(self, names: Iterable[str]) -> list[str]:
        """Those patterns, and all the patterns and adds that they lead to."""
        found = list(dict.fromkeys(names))
        for name in found:
            pattern, kind = self.patterns.get(name), self.kinds.get(name)
            more = [pattern.then, pattern.spawn] if pattern else list(getattr(kind, "patterns", ()))
            found += [each for each in dict.fromkeys(more) if each and each not in found]
        return found


@dataclass(frozen=True)
class Encounter:
    file: BossFile

    @cached_property
    def listed_kinds(self) -> list[Listed]:
        """The bosses come first."""
        groups = {group: getattr(self.file.entities, group) for group in ("bosses", "swarm", "adds")}
        return [Listed(n, f"entities.{group}.{n}", kind) for group in groups for n, kind in groups[group].items()]

    @cached_property
    def listed_patterns(self) -> list[Listed]:
        file = self.file
        sections = {
            "signature.patterns": file.signature.patterns,
            "sustain.passive": file.sustain.passive,
            "sustain.movement": file.sustain.movement,
            "burst.majors": file.burst.majors,
            "revive": {REACTION: file.revive.reaction} if file.revive.reaction else {},
        }
        found = [Listed(name, f"{path}.{name}", each) for path in sections for name, each in sections[path].items()]
        for owner, path, kind, _ in self.listed_kinds:
            own = getattr(kind, "patterns", {})
            found += [Listed(name, f"{path}.patterns.{name}", each, owner) for name, each in own.items()]
        return found

    @cached_property
    def listed(self) -> dict[str, Listed]:
        return {each.name: each for each in (*self.listed_patterns, *self.listed_kinds)}

    @cached_property
    def patterns(self) -> list[str]:
        """The names in the order in which the engine counts them. So are `kinds`."""
        return [each.name for each in self.listed_patterns]

    @cached_property
    def kinds(self) -> list[str]:
        return [each.name for each in self.listed_kinds]

    @cached_property
    def contents(self) -> list[PhaseContent]:
        now, contents = {name: each.entry for name, each in self.listed.items()}, []
        for title, phase in self.file.phases.items():
            for name, changes in phase.vary.items():
                now[name] = _varied(now[name], changes, f"phases.{title}.vary.{name}")
            contents.append(
                PhaseContent({name: now[name] for name in self.patterns}, {name: now[name] for name in self.kinds})
            )
        return contents

    @cached_property
    def starts(self) -> dict[str, tuple[int, float]]:
        """The phase and the delay of each pattern that some phase has as `new`."""
        phases = enumerate(self.file.phases.values())
        return {name: (number, delay) for number, phase in phases for name, delay in phase.new.items()}

    @cached_property
    def causes(self) -> list[str]:
        """The patterns that nothing else brings. Whatever one leads to is put down to it."""
        entities = self.file.entities
        timed = (each for each in self.listed_patterns if each.entry.every or each.path == f"revive.{REACTION}")
        return [each.name for each in timed if each.owner not in entities.adds]

    def cause_of(self, name: str) -> str | None:
        """The first cause that is that pattern or add, or that leads to it."""
        leading = (cause for cause in self.causes if any(name in content.brought([cause]) for content in self.contents))
        return name if name in self.causes else next(leading, None)

    def running(self, phase: int) -> list[str]:
        """The patterns and adds of a phase, which is counted from 0."""

        def has_begun(name: str) -> bool:
            return self.starts.get(name, (0, 0))[0] <= phase

        return [name for name in self.contents[phase].brought(filter(has_begun, self.causes)) if has_begun(name)]

    @cached_property
    def signature(self) -> list[str]:
        """The signature's patterns, with all that they lead to in any phase."""
        own = list(self.file.signature.patterns)
        return list(dict.fromkeys(name for content in self.contents for name in content.brought(own)))


def _varied(entry: Model, changes: Data, path: str) -> Any:
    try:
        return validate(type(entry), overlay(entry.model_dump(exclude_defaults=True), changes), path)
    except BadInputError as error:
        raise BadInputError(*(line.replace(f"{path}: ", f"{path}.", 1) for line in error.args)) from None
