"""The two kinds of ruleset: one boss, and a run of several."""

import json
from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from forgod_core.errors import BadInputError
from forgod_core.mistakes import MAX_LINES
from forgod_core.rules.overrides import Data
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.validation import Model, plain, validate
from forgod_raid.limits import MAX_STAGE, PLAYERS
from forgod_raid.ruleset.checks import CHECKS, Flaw
from forgod_raid.ruleset.encounter import Encounter, overlay
from forgod_raid.ruleset.references import mistakes
from forgod_raid.ruleset.schema import FORMAT, BossFile, Named, PartyRatios, Ratios, Word

FEWEST_BOSSES = 3
#: The sections whose keys are written out even where they have their defaults.
_IN_FULL = {"format", "stage", "duration", "arena", "enrage", "demand", "scale"}


class Ruleset(BaseRuleset):
    """The order of a file's phases and patterns is part of it, so rulesets are compared as text."""

    @property
    @abstractmethod
    def bosses(self) -> tuple["Boss", ...]: ...

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    @abstractmethod
    def party(self) -> tuple[Ratios, ...] | None:
        """The ratios that the file gives its players, if any."""

    @property
    def fixed_players(self) -> int:
        return PLAYERS

    @property
    def intent(self) -> list[Data]:
        return [boss.stated for boss in self.bosses]

    def overrides(self) -> dict[str, Any]:
        """A file stands alone, and has no default to differ from."""
        return self.to_dict()

    @cached_property
    def _text(self) -> str:
        return json.dumps(self.to_dict())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)


@dataclass(frozen=True, eq=False, repr=False)
class Boss(Ruleset):
    encounter: Encounter

    @classmethod
    def of(cls, data: Data, source: str, other_keys: Iterable[str] = ()) -> Self:
        encounter = Encounter(validate(BossFile, data, source, other_keys=other_keys))
        try:
            lines = mistakes(encounter)
        except BadInputError as error:
            lines = list(error.args)
        if lines:
            raise BadInputError(*(f"{source}: {line}" for line in lines[:MAX_LINES]))
        return cls(encounter)

    @property
    def file(self) -> BossFile:
        return self.encounter.file

    @property
    def bosses(self) -> tuple["Boss", ...]:
        return (self,)

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def party(self) -> tuple[Ratios, ...] | None:
        return self.file.party

    @cached_property
    def flaws(self) -> dict[str, list[Flaw]]:
        """What each static check finds."""
        return {kind: list(check(self.encounter)) for kind, check in CHECKS.items()}

    @property
    def stated(self) -> Data:
        """What the designer wants of the fight, as the keys that say so."""
        whole = self.file.model_dump(mode="json", include={"duration", "demand", "intent"})
        return whole | {"revive": {"risk": self.file.revive.risk}}

    def to_dict(self) -> dict[str, Any]:
        file = self.file
        full = file.model_dump(include=_IN_FULL) | {"intent": file.intent.model_dump(exclude_none=True)}
        data = file.model_dump(exclude_defaults=True) | full
        data["revive"] = {"risk": file.revive.risk, **data.get("revive", {})}
        return plain({key: data[key] for key in BossFile.model_fields if key in data}, "boss")  # type: ignore[no-any-return]

    def overlaid(self, overrides: Data, source: str, other_keys: Iterable[str] = ()) -> Self:
        return self.of(overlay(self.to_dict(), overrides), source, other_keys)

    def with_intent_of(self, other: Ruleset) -> Self:
        """A cause of failure that this boss lacks is left as it is."""
        if not isinstance(other, Boss):
            raise BadInputError("a boss can be compared only with a boss, and a run with a run")
        stated = other.stated
        known = [None, *filter(self.encounter.cause_of, self.encounter.listed)]
        stated["intent"] = {
            key: value for key, value in stated["intent"].items() if key == "attempts" or value in known
        }
        return self.overlaid(stated, "intent")

    def __repr__(self) -> str:
        return f"<Boss {self.file.id}>"


class RunFile(Model):
    format: Literal[1] = FORMAT
    name: Annotated[str, Field(min_length=1, max_length=100)]
    id: Word
    bosses: Named[dict[str, Any]]
    party: PartyRatios | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Run(Ruleset):
    """Bosses in the order of their stages, with shops and rewards between them."""

    file: RunFile
    stages: tuple[Boss, ...]

    @classmethod
    def of(cls, data: Data, source: str, other_keys: Iterable[str] = ()) -> Self:
        """`bosses` is a map of whole bosses."""
        file = validate(RunFile, data, source, other_keys=other_keys)
        check_length(len(file.bosses), source)
        return cls(file, tuple(Boss.of(each, f"{source}: bosses.{name}") for name, each in file.bosses.items()))

    @property
    def bosses(self) -> tuple[Boss, ...]:
        return self.stages

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def party(self) -> tuple[Ratios, ...] | None:
        return self.file.party

    def to_dict(self) -> dict[str, Any]:
        bosses = {name: boss.to_dict() for name, boss in zip(self.file.bosses, self.stages, strict=True)}
        return plain(self.file.model_dump(exclude_none=True) | {"bosses": bosses}, "run")  # type: ignore[no-any-return]

    def overlaid(self, overrides: Data, source: str, other_keys: Iterable[str] = ()) -> Self:
        return self.of(overlay(self.to_dict(), overrides), source, other_keys)

    def with_intent_of(self, other: Ruleset) -> Self:
        if not isinstance(other, Run):
            raise BadInputError("a boss can be compared only with a boss, and a run with a run")
        return self

    def __repr__(self) -> str:
        return f"<Run {self.file.id}>"


def check_length(bosses: int, source: str) -> None:
    if not FEWEST_BOSSES <= bosses <= MAX_STAGE:
        raise BadInputError(f"{source}: bosses: a run has {FEWEST_BOSSES} or {MAX_STAGE}, not {bosses}")
