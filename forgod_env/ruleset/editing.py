"""The ways in which one layer of a ruleset adds, copies, renames, moves and removes cards and monsters."""

from copy import deepcopy
from typing import Any

from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean, show
from forgod_core.rules.overrides import Data, merged
from forgod_env.limits import MAX_MONSTERS
from forgod_env.names import MONSTERS, Card
from forgod_env.ruleset.board import with_lair, without_lair
from forgod_env.ruleset.content import REMOVED, is_removed
from forgod_env.ruleset.monsters import MonsterKeys

#: For each section: what one entry is, and the key without which a new one is taken for a slip.
_SECTIONS = {"cards": ("card", "side"), "monsters": ("monster", "dice")}
#: The keys that a copy does not take over.
_OWN = "name", "was", "lair"
_MONSTER_KEYS = *MonsterKeys.model_fields, "at", "like", "was"


class Edit:
    """`overrides` is the layer with `like`, `was` and `at` spelt out. `finish` does what needs the merged keys."""

    def __init__(self, base: Data, overrides: Data, source: str) -> None:
        self.overrides, self._base, self._source = deepcopy(overrides), base, source
        self._spots: dict[str, Any] = {}
        self._renamed: dict[str, str] = {}
        self._begun: set[tuple[str, str]] = set()
        for section in _SECTIONS:
            if isinstance(given := self.overrides.get(section), dict):
                for word in list(given):
                    self._spell_out(section, given, word)

    def finish(self, data: Data) -> Data:
        monsters, cards = (_present(data[section]) for section in ("monsters", "cards"))
        if not isinstance(data["monsters"], dict):
            return data
        for card in cards.values():
            if isinstance(old := card.get("monster"), str) and old in self._renamed:
                card["monster"] = self._renamed[old]
        if len(monsters) > MAX_MONSTERS:
            problem = f"has {len(monsters)} monsters, and the limit is {MAX_MONSTERS}; mark some as `removed`"
            raise self._mistake("monsters", problem)
        digits = *range(MONSTERS + 1, MAX_MONSTERS + 1), *range(1, MONSTERS + 1)
        for monster in monsters.values():
            taken = [each.get("lair") for each in monsters.values()]
            monster.setdefault("lair", next((digit for digit in digits if digit not in taken), None))
        if isinstance(data["board"], dict) and isinstance(data["board"]["map"], str):
            data["board"]["map"] = self._redrawn(data["board"]["map"], monsters)
        return data

    def _spell_out(self, section: str, given: Data, word: str) -> None:
        if (section, word) in self._begun:
            return
        self._begun.add((section, word))
        keys, known, path = given[word], _present(self._base[section]), f"{section}.{word}"
        noun, needed = _SECTIONS[section]
        if word not in self._base[section] and not (isinstance(keys, dict) and keys.keys() & {needed, "like", "was"}):
            problem = f"unknown key{did_you_mean(word, known)}; the keys here are {', '.join(known)}"
            raise self._mistake(path, f"{problem}. A new {noun} needs `{needed}`, or `like` and a {noun} to copy")
        if not isinstance(keys, dict):
            if keys is not None and not is_removed(keys):
                raise self._mistake(path, f"must be a map of `key: value`, or `{REMOVED}`, not {show(keys)}")
            return
        if section == "monsters":
            self._take_spot(word, keys)
        if "like" in keys and "was" in keys:
            raise self._mistake(path, "takes `like` or `was`, not both")
        if "like" in keys:
            given[word] = self._copy(section, given, word, known)
        elif "was" in keys and not (section == "cards" and needed in keys and self._is_gone(given, keys["was"], word)):
            given[word] = self._rename(section, given, word, known)

    def _take_spot(self, word: str, keys: Data) -> None:
        """Unknown keys are refused here, since the schema's list of keys lacks those of editing."""
        for key in keys:
            if key not in _MONSTER_KEYS:
                problem = f"unknown key{did_you_mean(key, _MONSTER_KEYS)}; the keys here are {', '.join(_MONSTER_KEYS)}"
                raise self._mistake(f"monsters.{word}.{key}", problem)
        if "at" in keys:
            self._spots[word] = keys.pop("at")

    def _is_gone(self, given: Data, old: object, word: str) -> bool:
        """Whether the renaming is done already, as in a ruleset that was printed in full."""
        return isinstance(old, str) and (old == word or is_removed(given.get(old, self._base["cards"].get(old))))

    def _copy(self, section: str, given: Data, word: str, known: Data) -> Data:
        """The original is taken with this layer's changes to it, wherever in the layer those stand."""
        if isinstance(like := given[word]["like"], str) and like.lower() in given:
            self._spell_out(section, given, like.lower())
        others = {key: keys for key, keys in _present(given).items() if "like" not in keys}
        originals = merged(known, others)
        original = originals[self._named(section, word, "like", given[word].pop("like"), originals)]
        if word in known:
            raise self._mistake(f"{section}.{word}.like", f"{word} exists; give the copy a key of its own")
        return merged({key: value for key, value in deepcopy(original).items() if key not in _OWN}, given[word])

    def _rename(self, section: str, given: Data, word: str, known: Data) -> Data:
        old = self._named(section, word, "was", given[word].pop("was"), known)
        if word in known:
            raise self._mistake(f"{section}.{word}.was", f"{word} exists; rename {old} to a key of its own")
        if isinstance(given.get(old), dict):
            raise self._mistake(f"{section}.{old}", f"is renamed {word}, so give its keys there")
        keys = {key: value for key, value in deepcopy(known[old]).items() if key != "name"}
        if section == "monsters":
            self._renamed[old] = word
        elif old in Card.words():
            keys["was"] = old
        given[old] = REMOVED
        return merged(keys, given[word])

    def _named(self, section: str, word: str, key: str, value: object, known: Data) -> str:
        if not isinstance(value, str) or value.lower() not in known:
            problem = f"must be one of {', '.join(map(str, known))}, not {show(value)}"
            raise self._mistake(f"{section}.{word}.{key}", problem + did_you_mean(value, map(str, known)))
        return value.lower()

    def _redrawn(self, text: str, monsters: Data) -> str:
        lairs = [monster["lair"] for monster in monsters.values()]
        for word, monster in _present(self._base["monsters"]).items():
            if word not in monsters and monster["lair"] not in lairs:
                text = without_lair(text, monster["lair"])
        for word, spot in self._spots.items():
            if not (isinstance(spot, list) and [type(number) for number in spot] == [int, int]):
                raise self._mistake(f"monsters.{word}.at", f"must be a tile such as [3, 0], not {show(spot)}")
            try:
                if monsters[word]["lair"] in range(1, MAX_MONSTERS + 1):
                    text = with_lair(text, monsters[word]["lair"], (spot[0], spot[1]))
            except ValueError as error:
                raise self._mistake(f"monsters.{word}.at", str(error)) from None
        return text

    def _mistake(self, path: str, problem: str) -> BadInputError:
        return BadInputError(f"{self._source}: {path}: {problem}")


def _present(section: object) -> Data:
    return {word: keys for word, keys in section.items() if isinstance(keys, dict)} if isinstance(section, dict) else {}
