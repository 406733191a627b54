"""Cards and monsters as plain data: with the keys that they use, and whatever undoes the game as written."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from forgod_core.files import read_yaml
from forgod_core.rules.overrides import Data
from forgod_env.ruleset.cards import CardKeys, CardKind
from forgod_env.ruleset.content import REMOVED, Content, Sheet
from forgod_env.ruleset.monsters import MonsterKeys, MonsterKind

DEFAULT_FILE = Path(__file__).with_name("default.yaml")

#: The keys that are given even at their defaults, so that a designer or a search finds them.
_ALWAYS = {"copies", "faith", "demon", "die_gain", "die_at_least", "draw", "offerings", "effect"}


@cache
def written() -> Data:
    return read_yaml(DEFAULT_FILE)


def cards_data(cards: Content[CardKind]) -> Data:
    return _section({word: _card(word, sheet) for word, sheet in cards}, written()["cards"])


def monsters_data(monsters: Content[MonsterKind]) -> Data:
    return _section({word: _monster(word, sheet) for word, sheet in monsters}, written()["monsters"])


def _section(present: Data, original: Mapping[str, Any]) -> Data:
    return present | {word: REMOVED for word in original if word not in present}


def _card(word: str, sheet: CardKeys) -> Data:
    return _used(sheet, {*_ALWAYS - {"offerings"}, *written()["cards"].get(word, ())})


def _monster(word: str, sheet: MonsterKeys) -> Data:
    original = written()["monsters"].get(word, {})
    data = _used(sheet, {*_ALWAYS, *original})
    if "abilities" in data:
        uses = {ability: use.model_dump(exclude_none=True) for ability, use in sheet.abilities if use is not None}
        data["abilities"] = _section(uses, original.get("abilities", {}))
    return data


def _used(sheet: Sheet, kept: set[str]) -> Data:
    fields = type(sheet).model_fields
    return sheet.model_dump(mode="json", include=kept | {key for key, value in sheet if value != fields[key].default})
