"""What the core needs of a game's ruleset."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Self

from forgod_core.rules.overrides import Data, parse_settings
from forgod_core.rules.printing import format_yaml


class BaseRuleset(ABC):
    """Every number and switch of a game, and under `intent` what its designer wants. Immutable, and equal by value."""

    __slots__ = ()

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """Every key, as plain data that loads back equal, also by way of JSON."""

    @abstractmethod
    def overrides(self) -> dict[str, Any]:
        """The keys that differ from the default ruleset, as plain data."""

    @abstractmethod
    def overlaid(self, overrides: Data, source: str, other_keys: Iterable[str] = ()) -> Self:
        """The ruleset with those keys changed. `source` and `other_keys` are as for `validate`."""

    def identity(self) -> dict[str, Any]:
        """What a job's default folder is named after. A key that a later release adds must not rename the folder."""
        return self.to_dict()

    def changed(self, settings: Iterable[str]) -> Self:
        """The ruleset with `--set` settings. They are one layer, so two that need each other may come in any order."""
        overrides = parse_settings(settings)
        return self.overlaid(overrides, "--set") if overrides else self

    def with_intent_of(self, other: Self) -> Self:
        return self.overlaid({"intent": other.to_dict()["intent"]}, "intent")

    @property
    def fixed_players(self) -> int | None:
        """The number of players, if the rules decide it."""
        return None

    def to_yaml(self) -> str:
        """Every key, as the text of a ruleset file."""
        return format_yaml(self.to_dict())
