"""A ruleset's entries in words. All of it is made from their data, so a designer's own read as well as ours."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from forgod_cult.names import GOODS, RESOURCES, Quantity, Verb
from forgod_cult.ruleset import Ruleset
from forgod_cult.ruleset.catalogue import HOME_LISTS, Item
from forgod_cult.ruleset.checks import BED
from forgod_cult.ruleset.schema import Effect

GOOD_NAMES = Quantity.words()[:GOODS]
_UNITS = {"hp": "HP", "max_hp": "max HP", "age": "days of age", "hunger": "missed meals", "sickness": "days sick"}
_SINGULARS = {"bones": "bone", "meals": "meal", "age": "day of age", "hunger": "missed meal", "sickness": "day sick"}
_STATS = {
    "harm": "damage taken",
    **{good: f"{good} {'income' if number < RESOURCES else 'decay'}" for number, good in enumerate(GOOD_NAMES)},
}
_WHEN = {"dawn": "each dawn, ", "room": "in each room, ", "strike": "on each strike, ", "kill": "on each kill, "}
_CHOSEN = {"follower": "a follower", "adult": "an adult", "elder": "an elder"}


def title(item: Item) -> str:
    return spelled(item.name)


def spelled(name: str) -> str:
    words = name.replace("_", " ").strip() or name
    return words[0].upper() + words[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = [*words] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def amounts(given: Mapping[str, int], sign: str = "") -> str:
    """Such as `12 wood, 1 bone`. With the `sign` "+", each has its sign."""
    return ", ".join(f"{amount:{sign}} {_unit(key, amount)}" for key, amount in given.items() if amount)


def goods(row: Iterable[int]) -> dict[str, int]:
    return dict(zip(GOOD_NAMES, map(int, row), strict=True))


def asks_for_follower(item: Item) -> bool:
    return getattr(item.entry, "target", None) in _CHOSEN


def cost(item: Item) -> str:
    return amounts(getattr(item.entry, "cost", {}))


def describe(item: Item, ruleset: Ruleset, counts: Mapping[str, int] | None = None) -> str:
    """What an entry does, apart from its cost. `counts` has what each `per` would now multiply by."""
    entry = item.entry
    effects = (_effect(effect, item, counts or {}) for effect in getattr(entry, "effects", ()))
    text = "; ".join(filter(None, [*_traits(item, ruleset), *effects, *_consequences(item, ruleset)])) or "no effect"
    choosing = f"choose {_CHOSEN[entry.target]}: " if asks_for_follower(item) else ""
    return f"{choosing}{text}{' (cruel)' if 'cruel' in entry.tags else ''}"


def _unit(key: str, amount: int) -> str:
    return _SINGULARS[key] if abs(amount) == 1 and key in _SINGULARS else _UNITS.get(key, key)


def _traits(item: Item, ruleset: Ruleset) -> Iterator[str]:
    entry = item.entry
    match item.section:
        case "buildings":
            for place, count in entry.slots.items():
                if count:
                    yield counted(count, "bed" if place == BED else f"{spelled(place)} place")
        case "weapons":
            yield f"{entry.damage} damage in {counted(entry.beats, 'beat')}"
        case "regions":
            yield f"enemies have x{entry.scale:g} HP and damage"
        case "enemies" | "bosses":
            blows = listed(map(str, sorted(set(getattr(entry, "blows", None) or [entry.damage]))), "or")
            yield f"{entry.hp} HP, and blows of {blows} every {entry.windup[0]} to {entry.windup[1]} beats"
            yield amounts(entry.loot) and f"leaves {amounts(entry.loot)}"
        case "rooms":
            yield f"{entry.kind} room"
            yield listed(map(spelled, entry.enemies))
            offers = [each for each in ruleset.catalogue.of("options") if ruleset.catalogue.room_of(each) is item]
            yield f"offers {listed(map(title, offers))}" if offers else ""


def _consequences(item: Item, ruleset: Ruleset) -> Iterator[str]:
    if item.section not in HOME_LISTS:
        return
    others = [each for each in ruleset.catalogue.of(*HOME_LISTS) if each is not item]
    if item.section not in ("deeds", "rituals") and (led := [each for each in others if item.name in each.entry.needs]):
        yield f"leads to {listed(map(title, led))}"
    if item.section == "doctrines":
        rivals = (each for each in others if each.section == "doctrines" and each.entry.pair == item.entry.pair)
        yield from (f"rules out {title(rival)}" for rival in rivals)
    if days := getattr(item.entry, "cooldown", 0):
        yield "once a day" if days == 1 else f"once in {days} days"


def _effect(effect: Effect, item: Item, counts: Mapping[str, int]) -> str:
    is_aimed = asks_for_follower(item) or item.section == "jobs"
    text = ", ".join(_part(effect, item, is_aimed, *part) for part in effect.parts() if part[2])
    if not text:
        return ""
    if effect.per == "loyalty" and is_aimed:
        text += " per point of its loyalty"
    elif effect.per:
        text += f" per {'point of loyalty' if effect.per == 'loyalty' else effect.per}"
        text += f" (x{counts[effect.per]} now)" if effect.per in counts else ""
    when = _WHEN.get("dawn" if item.section == "jobs" else effect.when, "")
    return f"{when}{f'{effect.chance}% chance: ' if effect.chance < 100 else ''}{text}"


def _part(effect: Effect, item: Item, is_aimed: bool, verb: Verb, key: str, amount: int) -> str:
    match verb:
        case Verb.ADD:
            is_for_all = Quantity.of(key) >= Quantity.AGE and not is_aimed
            return amounts({key: amount}, "+") + (" for everybody" if is_for_all else "")
        case Verb.BOOST:
            lasting = f" for {counted(effect.days, 'day')}" if effect.days else ""
            return f"{amount:+}% {_STATS.get(key, key)}{lasting}"
        case Verb.DAMAGE:
            return f"{amount} damage{' to all enemies' if hits_all(item.entry, effect) else ''}"
        case Verb.DRAW:
            return f"draw {counted(amount, 'card')}"
        case Verb.RECRUIT:
            return f"+{counted(amount, 'follower')}"
        case Verb.KILL:
            return "it dies" if is_aimed else "the oldest dies" if amount == 1 else f"the {amount} oldest die"
        case Verb.REVIVE:
            return "revives the latest dead" if amount == 1 else f"revives the {amount} latest dead"
        case Verb.CURE:
            return "it is cured" if is_aimed else f"cures up to {amount} of the sick"


def hits_all(entry: Any, effect: Effect) -> bool:
    target = getattr(entry, "target", None)
    is_aimed = effect.when == "strike" or (effect.when == "now" and target == "enemy")
    return target == "all_enemies" or not is_aimed
