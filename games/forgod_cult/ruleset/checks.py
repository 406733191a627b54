"""The mistakes that no single key shows: overflow, references, and effects that have no meaning where they stand."""

from collections import Counter
from collections.abc import Collection, Iterator

from forgod_core.mistakes import did_you_mean
from forgod_cult import slots
from forgod_cult.limits import CHOICES, MAX_EFFECTS, SLOTS
from forgod_cult.names import GOODS, Quantity, Verb
from forgod_cult.ruleset.catalogue import HOME_LISTS, LASTING, Catalogue, Item
from forgod_cult.ruleset.schema import Effect, RulesFile

Mistakes = Iterator[str]
BED = "bed"
_GOODS, _FOLLOWERS_NUMBERS = Quantity.words()[:GOODS], Quantity.words()[Quantity.AGE :]
_FOLLOWER_TARGETS, _ENEMY_TARGETS = ("follower", "adult", "elder", "all_followers"), ("enemy", "all_enemies")
#: The verbs and the keys of `add` that mean something in each setting. Neither loop can touch the other unseen.
_CULT_VERBS = ("recruit", "kill", "revive", "cure")
_ALLOWED = {
    "at home": (("add", "boost", *_CULT_VERBS), (*_GOODS, "max_hp", *_FOLLOWERS_NUMBERS)),
    "at dawn": (("add", *_CULT_VERBS), (*_GOODS, *_FOLLOWERS_NUMBERS)),
    "on a crusade": (("add", "boost", "damage", "draw", "recruit"), (*_GOODS, "hp", "fervor", "max_hp")),
}


def find_mistakes(file: RulesFile) -> list[str]:
    """Each as `dotted.key: what is wrong`."""
    if overflow := list(_overflow(file)):
        return overflow
    catalogue = Catalogue(file)
    found = [*_numbers(file), *_essentials(catalogue), *_references(catalogue), *_restriction(file, catalogue)]
    return [*found, *(mistake for item in catalogue.values() for mistake in _effects(item))] or list(_cycles(catalogue))


def _overflow(file: RulesFile) -> Mistakes:
    lists = [(section, getattr(file, section), most) for section, most in SLOTS.items()]
    lists += [(f"rooms.{name}.options", room.options, CHOICES) for name, room in file.rooms.items() if room]
    for key, entries, most in lists:
        if len(entries) > most:
            yield f"{key}: has {len(entries)} entries, counting emptied ones, and there are slots for {most}"


def _numbers(file: RulesFile) -> Mistakes:
    for section, lower, upper in (
        ("followers", "youngest", "oldest"),
        ("followers", "oldest", "dies_at"),
        ("followers", "revived_at", "dies_at"),
        ("faith", "low", "restored"),
        ("crusade", "doors", "width"),
    ):
        low, high = (getattr(getattr(file, section), key) for key in (lower, upper))
        if low > high:
            yield f"{section}.{lower}: must be at most {section}.{upper}, which is {high}, not {low}"
    for meter in ("faith", "hygiene"):
        if (level := file.start.stock.get(meter, 0)) > 100:
            yield f"start.stock.{meter}: must be a whole number from 0 to 100, not {level}"


def _essentials(catalogue: Catalogue) -> Mistakes:
    yield from (f"{name}: needs at least one entry" for name in ("regions", "weapons") if not catalogue.of(name))
    if not any(room.entry.kind == "combat" and room.entry.weight for room in catalogue.of("rooms")):
        yield "rooms: needs a combat room with a weight over 0, for the first floor"
    guarded = {boss.entry.region for boss in catalogue.of("bosses")}
    yield from (f"{each.key}: needs at least one boss" for each in catalogue.of("regions") if each.name not in guarded)
    for room in catalogue.of("rooms"):
        if (room.entry.kind == "combat") != bool(room.entry.enemies):
            yield f"{room.key}.enemies: a combat room must have some, and no other room may"
        if room.entry.kind in ("combat", "resource") and any(room.entry.options.values()):
            yield f"{room.key}.options: only a shop or an event has options"
    for pair, sides in Counter(each.entry.pair for each in catalogue.of("doctrines")).items():
        if sides > 2:
            yield f"doctrines: {sides} have the pair '{pair}', and a pair has at most 2"


def _unknown(key: str, names: Collection[str | None], known: Collection[str]) -> Mistakes:
    for name in names:
        if name is not None and name not in known:
            yield f"{key}: there is no '{name}'{did_you_mean(name, known)}; it must be one of {', '.join(known)}"


def _references(catalogue: Catalogue) -> Mistakes:
    lasting = Counter(item.name for item in catalogue.of(*LASTING))
    for item in catalogue.of(*HOME_LISTS):
        yield from _unknown(f"{item.key}.needs", item.entry.needs, lasting)
        for name in (name for name in item.entry.needs if lasting[name] > 1):
            yield f"{item.key}.needs: '{name}' is in more than one of {', '.join(LASTING)}; rename one"
    if BED in (jobs := catalogue.numbers("jobs")):
        yield f"jobs.{BED}: is the name of a building's beds; choose another"
    for item in catalogue.of("buildings"):
        used = [name for name, count in item.entry.slots.items() if count]
        yield from _unknown(f"{item.key}.slots", used, [BED, *jobs])
    for item in catalogue.of("rooms"):
        yield from _unknown(f"{item.key}.enemies", item.entry.enemies, catalogue.numbers("enemies"))
    for item in catalogue.of("bosses"):
        yield from _unknown(f"{item.key}.region", [item.entry.region], catalogue.numbers("regions"))


def _cycles(catalogue: Catalogue) -> Mistakes:
    waiting = catalogue.of(*LASTING)
    while ready := [item for item in waiting if not {other.name for other in waiting} & set(item.entry.needs)]:
        waiting = [item for item in waiting if item not in ready]
    if waiting:
        yield f"{waiting[0].key}.needs: leads to a cycle, so {', '.join(item.name for item in waiting)} cannot be had"


def _restriction(file: RulesFile, catalogue: Catalogue) -> Mistakes:
    restriction, selectors = file.restriction, catalogue.selectors
    for key in ("bans", "forced"):
        yield from _unknown(f"restriction.{key}", getattr(restriction, key), selectors)
    for key, section in (("weapon", "weapons"), ("reroll_for", "weapons"), ("curse", "curses"), ("card", "tarot")):
        yield from _unknown(f"restriction.{key}", [getattr(restriction, key)], catalogue.numbers(section))
    banned = {number for selector in restriction.bans for number in selectors.get(selector, ())}
    if (weapons := catalogue.numbers("weapons").values()) and banned.issuperset(weapons):
        yield "restriction.bans: must leave a weapon"
    if banned.issuperset((slots.GO_HOME, slots.PRESS_ON)):
        yield "restriction.bans: must leave go_home or press_on"


def _effects(item: Item) -> Mistakes:
    targets = _FOLLOWER_TARGETS if item.section in HOME_LISTS else _ENEMY_TARGETS
    yield from _unknown(f"{item.key}.target", [getattr(item.entry, "target", None)], targets)
    if item.section in ("curses", "options"):
        for meter in (meter for meter in ("faith", "hygiene") if item.entry.cost.get(meter)):
            yield f"{item.key}.cost.{meter}: a crusade pays in resources, hp or fervor; use an effect that adds less"
    effects = getattr(item.entry, "effects", ())
    if (parts := sum(len(effect.parts()) for effect in effects)) > MAX_EFFECTS:
        yield f"{item.key}.effects: do {parts} things, and the limit is {MAX_EFFECTS}"
    for index, effect in enumerate(effects):
        yield from (f"{item.key}.effects.{index}{mistake}" for mistake in _effect(effect, item.section))


def _effect(effect: Effect, section: str) -> Mistakes:
    whens = ("now", "dawn") if section == "jobs" else ("now",)
    if section not in (*LASTING, "tarot") and effect.when not in whens:
        yield f".when: must be {' or '.join(whens)}; only {', '.join(LASTING)} and tarot last"
        return
    if section == "tarot" and effect.when == "dawn":
        yield ".when: must be now, room, strike or kill; a card is away from the cult's dawn"
        return
    at_home = effect.when == "now" and section in HOME_LISTS
    setting = "at dawn" if section == "jobs" or effect.when == "dawn" else "at home" if at_home else "on a crusade"
    verbs, quantities = _ALLOWED[setting]
    for verb, key, _ in effect.parts():
        if verb.word not in verbs:
            yield f".{verb.word}: cannot happen {setting}, where the verbs are {', '.join(verbs)}"
        elif verb == Verb.ADD and key not in quantities:
            yield f".add.{key}: cannot be added {setting}, where the keys are {', '.join(quantities)}"
        elif verb == Verb.BOOST and not effect.days and section in ("deeds", "rituals"):
            yield f".days: is missing; a boost of one of the {section} must say how long it lasts"
