"""A checked ruleset."""

import json
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml
from forgod_core.rules.overrides import Data, difference, merged
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.validation import plain, validate
from forgod_cult.limits import SLOTS
from forgod_cult.ruleset.catalogue import Catalogue
from forgod_cult.ruleset.checks import find_mistakes
from forgod_cult.ruleset.schema import Intent, RulesFile

DEFAULT_FILE = Path(__file__).with_name("default.yaml")


class Ruleset(BaseRuleset):
    """`file` has the keys as attributes, and `catalogue` the entries by number."""

    def __init__(self, file: RulesFile) -> None:
        self.file = file

    @classmethod
    def of(cls, data: Data, source: str, other_keys: Iterable[str] = ()) -> Self:
        file = validate(RulesFile, data, source, other_keys=other_keys)
        if mistakes := find_mistakes(file):
            raise BadInputError(*(f"{source}: {mistake}" for mistake in mistakes))
        return cls(file)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.file)

    @cached_property
    def _text(self) -> str:
        """The order of the entries is part of the rules."""
        return json.dumps(self.file.model_dump(mode="json"))

    def to_dict(self) -> dict[str, Any]:
        return dict(json.loads(self._text))

    def overrides(self) -> dict[str, Any]:
        return difference(default_ruleset().to_dict(), self.to_dict())

    def overlaid(self, overrides: Data, source: str, other_keys: Iterable[str] = ()) -> Self:
        overrides = plain(overrides, source)
        data = merged(self.to_dict(), overrides)
        for section in SLOTS:
            _empty_slots(data[section], overrides.get(section))
        return self.of(data, source, other_keys)

    def restricted(self, **keys: object) -> Self:
        """The ruleset with those keys of `restriction`."""
        return self.overlaid({"restriction": keys}, "restriction")

    @property
    def intent(self) -> Intent:
        return self.file.intent

    @property
    def fixed_players(self) -> int:
        return 1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.file,)


def _empty_slots(entries: Data, overrides: object) -> None:
    """To `merged`, a null in place of a map is a heading with no lines. In place of an entry it empties the slot."""
    for name, entry in overrides.items() if isinstance(overrides, dict) else ():
        if entry is None:
            entries[name] = None
        elif isinstance(entry, dict) and "options" in entry:
            _empty_slots(entries[name]["options"], entry["options"])


@cache
def default_ruleset() -> Ruleset:
    return Ruleset.of(read_yaml(DEFAULT_FILE), str(DEFAULT_FILE))
