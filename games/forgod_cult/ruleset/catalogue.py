"""A ruleset's entries by number, and the selectors that pick some of them."""

from functools import cached_property
from typing import Any, NamedTuple

from forgod_cult import slots
from forgod_cult.limits import CHOICES, SLOTS
from forgod_cult.ruleset.schema import RulesFile

#: The lists whose entries last once they are had, and so can be named by `needs`.
LASTING = ("doctrines", "buildings", "techs", "upgrades")
HOME_LISTS = ("deeds", "rituals", *LASTING)
_BANNABLE_VERBS = (slots.ASSIGN, slots.COOK, slots.DODGE, slots.GO_HOME, slots.PRESS_ON)


class Item(NamedTuple):
    number: int
    #: The list that it is in, or "options".
    section: str
    name: str
    #: Its dotted key, such as `buildings.hut` or `rooms.cage.options.free`.
    key: str
    entry: Any


class Catalogue(dict[int, Item]):
    def __init__(self, file: RulesFile) -> None:
        for section in SLOTS:
            self._add(getattr(file, section), section, section, slots.FIRST[section])
        for room in self.of("rooms"):
            first = slots.ROOM_OPTION + (room.number - slots.ROOM) * CHOICES
            self._add(room.entry.options, "options", f"{room.key}.options", first)

    def _add(self, entries: dict[str, Any], section: str, heading: str, first: int) -> None:
        for number, (name, entry) in enumerate(entries.items(), first):
            if entry is not None:
                self[number] = Item(number, section, name, f"{heading}.{name}", entry)

    def of(self, *sections: str) -> list[Item]:
        return [item for item in self.values() if item.section in sections]

    def numbers(self, *sections: str) -> dict[str, int]:
        return {item.name: item.number for item in self.of(*sections)}

    def room_of(self, option: Item) -> Item:
        return self[slots.ROOM + (option.number - slots.ROOM_OPTION) // CHOICES]

    @cached_property
    def selectors(self) -> dict[str, list[int]]:
        """What a restriction can name, with the numbers that each stands for: verbs, lists, entries and tags."""
        found = {slots.VERB_NAMES[verb]: [verb] for verb in _BANNABLE_VERBS}
        found["curse"] = list(range(slots.CAST, slots.CAST + CHOICES))
        sections = ("jobs", "regions", *HOME_LISTS, "weapons", "curses", "tarot", "options")
        found |= {name: [] for name in (*sections, "tag:cruel", "tag:sermon", "tag:clean")}
        for item in self.of(*sections):
            for selector in (item.section, item.key, *(f"tag:{tag}" for tag in item.entry.tags)):
                found.setdefault(selector, []).append(item.number)
        return found
