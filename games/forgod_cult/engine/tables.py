"""From a ruleset to its record."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from statistics import fmean
from typing import Any

from numpy.typing import NDArray

from forgod_cult import slots
from forgod_cult.engine.rules import Rules
from forgod_cult.limits import MAX_FOLLOWERS
from forgod_cult.names import NONE, PAYABLE, STAT_NAMES, Account, Per, Quantity, RoomKind, Tag, Target, Verb, When
from forgod_cult.ruleset import Ruleset
from forgod_cult.ruleset.catalogue import HOME_LISTS, LASTING, Catalogue, Item
from forgod_cult.ruleset.checks import BED

_SECTIONS = (
    *("clock", "start", "followers", "cooking", "hunger", "hygiene", "faith", "collapse"),
    *("crusade", "defeat", "combat", "achievements"),
)


@lru_cache(maxsize=64)
def tabulate(ruleset: Ruleset) -> NDArray[Any]:
    """An array of one `Rules`. It is shared, and must not be changed."""
    file, catalogue, table = ruleset.file, ruleset.catalogue, Rules.zeros()
    rules = table[0]
    for section in _SECTIONS:
        for key in rules[section].dtype.names:
            rules[section][key] = getattr(getattr(file, section), key)
    _fill_goods(rules.start_stock, file.start.stock)
    _fill_cost(rules.entries[slots.COOK], file.cooking.cost)
    rules.entries[slots.COOK].account = Account.COOKING
    rules.entries["rival"], rules.entries["banned"][slots.JOB :] = NONE, True
    for item in catalogue.values():
        _fill_entry(rules.entries[item.number], item, catalogue)
    _fill_restriction(rules, ruleset)
    _fill_groups(rules, catalogue)
    _fill_average_loadout(rules, catalogue)
    return table


def _fill_goods(row: Any, amounts: Mapping[str, int]) -> None:
    for name, amount in amounts.items():
        row[Quantity.of(name)] = amount


def _fill_list(row: Any, values: Iterable[Any]) -> int:
    listed = list(values)
    for index, value in enumerate(listed):
        row[index] = value
    return len(listed)


def _fill_cost(record: Any, cost: Mapping[str, int]) -> None:
    record.cost_count = _fill_list(record.costs, ((Quantity.of(name), n) for name, n in cost.items() if n))
    _fill_goods(record.price, cost)


def _fill_entry(record: Any, item: Item, catalogue: Catalogue) -> None:
    keys = dict(item.entry)
    record.banned, record.account = False, _account(item, catalogue)
    record.tags = sum(tag for tag in Tag if tag.name.lower() in item.entry.tags)
    record.target = Target.of(keys.get("target") or "nobody")
    record.limit = keys.get("limit", item.section in LASTING)
    for key in keys.keys() & {"cooldown", "beats", "damage", "hp", "weight", "scale"}:
        record[key] = keys[key]
    _fill_cost(record, keys.get("cost", {}))
    _fill_effects(record, item)
    if keys.get("needs"):
        record.need_count = _fill_list(record.needs, map(catalogue.numbers(*LASTING).get, keys["needs"]))
    match item.section:
        case "jobs":
            record.job_slots[item.number - slots.JOB] = keys["slots"]
        case "buildings":
            record.beds = keys["slots"].get(BED, 0)
            for name, number in catalogue.numbers("jobs").items():
                record.job_slots[number - slots.JOB] = keys["slots"].get(name, 0)
        case "doctrines":
            pair = [each.number for each in catalogue.of("doctrines") if each.entry.pair == keys["pair"]]
            record.rival = next((number for number in pair if number != item.number), NONE)
        case "enemies" | "bosses":
            blows = keys.get("blows") or [keys["damage"]]
            record.blow_count, record.mean_blow = _fill_list(record.blows, blows), fmean(blows)
            record.shortest_windup, record.longest_windup = keys["windup"]
            _fill_goods(record.loot, keys["loot"])
        case "rooms":
            record.kind = RoomKind.of(keys["kind"])
            record.enemy_count = _fill_list(record.enemies, map(catalogue.numbers("enemies").get, keys["enemies"]))


def _account(item: Item, catalogue: Catalogue) -> Account:
    if item.section != "options":
        return Account.of(item.section)
    return Account.SHOPS if catalogue.room_of(item).entry.kind == "shop" else Account.EVENTS


def _fill_effects(record: Any, item: Item) -> None:
    for line in getattr(item.entry, "effects", ()):
        when = When.DAWN if item.section == "jobs" else When.of(line.when)
        for index, (verb, key, amount) in enumerate(line.parts()):
            effect = record.effects[record.effect_count]
            record.effect_count += 1
            effect.verb, effect.when, effect.per = verb, when, Per.of(line.per or "once")
            reaches_all = record.target == Target.ALL_FOLLOWERS and verb in (Verb.KILL, Verb.CURE)
            effect.amount = MAX_FOLLOWERS if reaches_all else amount
            effect.chance, effect.shares_roll, effect.days = line.chance, index > 0, line.days or 0
            effect.subject = Quantity.of(key) if verb == Verb.ADD else STAT_NAMES.index(key) if key else NONE
            mean = amount * line.chance / 100
            if verb == Verb.ADD and effect.subject < PAYABLE:
                record.adds[when, effect.subject] += mean
            record.deals[when] += mean * (verb == Verb.DAMAGE)
            record.draws += mean * (verb == Verb.DRAW)
            record.recruits += mean * (verb == Verb.RECRUIT)
            record.revives |= verb == Verb.REVIVE and when == When.NOW


def _fill_restriction(rules: Any, ruleset: Ruleset) -> None:
    given, record, catalogue = ruleset.file.restriction, rules.restriction, ruleset.catalogue
    selectors = catalogue.selectors
    for flag, listed in (("banned", given.bans), ("forced", given.forced)):
        rules.entries[flag][[number for selector in listed for number in selectors[selector]]] = True
    for key, section in (("weapon", "weapons"), ("reroll_for", "weapons"), ("curse", "curses"), ("card", "tarot")):
        record[key] = catalogue.numbers(section).get(getattr(given, key), NONE)
    for key in ("stay_home", "leave_after", "until_day", "blind_to_loadout"):
        record[key] = getattr(given, key)
    record.forces = bool(given.forced)


def _fill_groups(rules: Any, catalogue: Catalogue) -> None:
    def fill(group: Any, items: Iterable[Item]) -> None:
        group.count = _fill_list(group.members, (item.number for item in items))

    def allowed(*sections: str) -> list[Item]:
        return [item for item in catalogue.of(*sections) if not rules.entries[item.number].banned]

    fill(rules.jobs, catalogue.of("jobs"))
    fill(rules.regions, catalogue.of("regions"))
    fill(rules.home, allowed(*HOME_LISTS))
    for group, section in ((rules.weapons, "weapons"), (rules.curses, "curses"), (rules.cards, "tarot")):
        fill(group, allowed(section))
    for kind in RoomKind:
        rooms = [room for room in catalogue.of("rooms") if room.entry.kind == kind.word]
        fill(rules.rooms[kind], rooms)
        rules.weights[kind] = sum(room.entry.weight for room in rooms)
    bosses, lasting = catalogue.of("bosses"), catalogue.of(*LASTING, "tarot")
    rules.boss_count = len(bosses)
    for region in catalogue.of("regions"):
        fill(rules.bosses[region.number - slots.REGION], (boss for boss in bosses if boss.entry.region == region.name))
    for when in When:
        fill(rules.triggers[when], (item for item in lasting if any(e.when == when.word for e in item.entry.effects)))


def _fill_average_loadout(rules: Any, catalogue: Catalogue) -> None:
    average = rules.entries[slots.SPARE]
    weapons, curses = (rules.entries[list(catalogue.numbers(name).values())] for name in ("weapons", "curses"))
    average.beats, average.damage = round(weapons["beats"].mean()), round(weapons["damage"].mean())
    if len(curses):
        average.target = Target.ENEMY
        for key in ("price", "adds", "deals"):
            average[key] = curses[key].mean(axis=0)
