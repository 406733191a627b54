"""The keys that may cure each kind of fault. The report names them, and `tune` searches them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from forgod_core.rules.overrides import flattened
from forgod_cult.audit.economy import having, lacks, pairs, sources, tagged
from forgod_cult.audit.hunters import BANNED, DEALT
from forgod_cult.ruleset import Ruleset, load_rules
from forgod_cult.ruleset.catalogue import Item
from forgod_eval.keys import KeyHints, values_beyond
from forgod_eval.levers import DOWN, EITHER, UP, Fault, Lever

#: The most levers of a fault: of those that a search tries first, and in all.
_FIRST, _MOST = 6, 12
#: A list of effects is scaled as a whole, by these factors.
_FACTORS = (0.05, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 1.25, 1.5, 2, 3, 4)

#: For each need, the keys that make it harsher, and which way.
_NEEDS = {
    "hunger": {"hunger.consequences": UP, "hunger.fatal_after": DOWN, "faith.unfed": UP, "cooking.cost.wood": UP},
    "hygiene": dict.fromkeys((f"hygiene.{key}" for key in ("consequences", "sickness_chance", "decay", "low")), UP)
    | {"hygiene.sickness_days": UP},
    "faith": {"faith.consequences": UP, "faith.decay": UP, "faith.low": UP, "faith.leaves_after": DOWN},
}
_CALLS_HOME = {"clock.frozen_while_away": DOWN, "faith.decay": UP, "cooking.meals_a_follower": DOWN}
_FIXED_KEYS: dict[tuple[str, str], dict[str, int]] = {
    **{("need", need): keys for need, keys in _NEEDS.items()},
    ("loop", "tending"): _NEEDS["hunger"] | _NEEDS["hygiene"] | {"start.beds": DOWN},
    ("pressure", "frozen"): _CALLS_HOME | _NEEDS["hunger"],
    ("pressure", "never_home"): _CALLS_HOME | {"defeat.ticks": UP, "defeat.haul": UP, "crusade.press_on_heals": DOWN},
    ("pressure", "long_stay"): {"clock.days": DOWN, "clock.room": UP, "followers.elder_at": DOWN},
    ("combat", "striking"): {"combat.dodge_recovery": DOWN, "combat.dodge_beats": UP, "crusade.fervor": UP},
    ("dominant", "reroll"): {"clock.going_home": UP},
    ("dominant", "loot"): {"clock.going_home": UP, "clock.days": DOWN},
    ("idle", "meals"): {"cooking.meals_a_follower": DOWN},
    ("pace", "first_boss"): {"crusade.hp": UP, "clock.room": DOWN},
}


@lru_cache(maxsize=8)
def _keys(ruleset: Ruleset) -> dict[str, Any]:
    return flattened(ruleset.to_dict())


def _scaled(effect: dict[str, Any], factor: float) -> dict[str, Any]:
    def scale(amount: int) -> int:
        return round(amount * factor) or (amount > 0) - (amount < 0)

    keyed = {verb: {key: scale(n) for key, n in effect[verb].items()} for verb in ("add", "boost") if verb in effect}
    return effect | keyed | ({"damage": scale(effect["damage"])} if "damage" in effect else {})


def _more_values(path: str, own: Any) -> list[Any]:
    """The default's value, and for effects, larger and smaller ones."""
    usual = _keys(load_rules())
    scaled = [[_scaled(effect, factor) for effect in own] for factor in _FACTORS] if path.endswith(".effects") else []
    return [*scaled, usual[path]] if path in usual else scaled


HINTS = KeyHints(
    more=_more_values,
    fixed={"value": "it says what a game is worth, so a search never changes it", "restriction": "it is no rule"},
)


def levers(ruleset: Ruleset, fault: Fault) -> list[Lever]:
    """Those that would undo an edit of the default rules come first, and then the others wait."""
    keys, usual = _keys(ruleset), _keys(load_rules())
    found = [lever for lever in dict.fromkeys(_levers(ruleset, fault)) if lever.path in keys]

    def undoes(lever: Lever) -> bool:
        ways = (UP, DOWN) if lever.way == EITHER else (lever.way,)
        back = [usual[lever.path]] if lever.path in usual else []
        return any(values_beyond(lever.path, keys[lever.path], way, HINTS, among=back) for way in ways)

    first = [lever for lever in found if undoes(lever)][:_MOST] or found[:_FIRST]
    return [*first, *(lever._replace(is_broad=True) for lever in found if lever not in first)][:_MOST]


def _power(items: Iterable[Item], way: int) -> Iterator[Lever]:
    """The keys that make those entries better, or with `DOWN`, worse."""
    for item in items:
        yield Lever(f"{item.key}.effects", way)
        if item.section == "buildings":
            yield from (Lever(f"{item.key}.slots.{name}", way) for name in item.entry.slots)
        yield from _costs([item], -way)
        yield Lever(f"{item.key}.cooldown", -way)


def _costs(items: Iterable[Item], way: int) -> Iterator[Lever]:
    return (Lever(f"{item.key}.cost.{name}", way) for item in items for name in getattr(item.entry, "cost", ()))


def _weapon(name: str, way: int) -> list[Lever]:
    return [Lever(f"weapons.{name}.beats", -way), Lever(f"weapons.{name}.damage", way)]


def _income(ruleset: Ruleset, resource: str, way: int) -> Iterator[Lever]:
    for item in sources(ruleset, resource):
        is_loot = resource in getattr(item.entry, "loot", ())
        yield Lever(f"{item.key}.loot.{resource}" if is_loot else f"{item.key}.effects", way)
        yield Lever(f"{item.key}.cooldown", -way)


def _levers(ruleset: Ruleset, fault: Fault) -> Iterator[Lever]:
    of, (kind, subject, aspect, is_low) = ruleset.catalogue.of, fault
    harder = [Lever(f"{region.key}.scale", UP) for region in reversed(of("regions"))]
    yield from (Lever(*each) for each in _FIXED_KEYS.get((kind, subject), {}).items())
    match kind, subject:
        case "loop", "crusading":
            yield from (*_costs(of("techs", "buildings"), UP), Lever("start.stock.wood", DOWN))
        case "loop", "preaching":
            yield from (*_power(tagged(ruleset, "sermon"), UP), *harder, *_costs(of("upgrades"), UP))
        case "loop", "rituals":
            yield from (Lever("faith.decay", UP), *_power(of("rituals"), UP))
        case "loop", "research":
            yield from _power(of("techs"), UP)
        case "moral", _:
            yield from _power(tagged(ruleset, "cruel"), UP if subject == "ban" and is_low else DOWN)
            yield Lever("faith.death", DOWN if subject == "ban" and is_low else UP)
        case "idle", _ if "source" in lacks(ruleset, subject):
            yield from _income(load_rules(), subject, UP)
        case "idle", _:
            prices = [lever for lever in _costs(ruleset.catalogue.values(), UP) if lever.path.endswith(f".{subject}")]
            income = [] if aspect == "file" else list(_income(ruleset, subject, DOWN))
            yield from (*income[:_FIRST], *prices, *income)
        case "farm", _:
            yield from (*_income(ruleset, subject, DOWN), *_costs(sources(ruleset, subject), UP))
        case "weapon", _:
            yield from _weapon(subject, DOWN if aspect == "lead" else UP)
        case "combat", "striking":
            yield from _power(of("curses"), UP)
        case "combat", "blind":
            yield from (Lever(f"{weapon.key}.beats", EITHER) for weapon in of("weapons"))
        case "doctrine", _ if aspect == "alike":
            yield from (Lever(f"{side.key}.effects", UP) for side in pairs(ruleset).get(subject, ()))
        case "doctrine", _:
            unlocked = [item for item in of("deeds", "rituals", "buildings") if subject in item.entry.needs]
            own = [item for item in of("doctrines") if item.name == subject]
            yield from _power([*own, *unlocked], DOWN if aspect == "lead" else UP)
        case "dead_content", _:
            yield from _power(
                [item for item in of(*([aspect] if aspect else (*BANNED, *DEALT))) if item.name == subject], UP
            )
        case "pace", "early_wins":
            yield from (*harder, *_costs(of("upgrades"), UP))
        case "pace", "first_boss":
            yield from (Lever(f"{boss.key}.hp", DOWN) for boss in of("bosses")[:1])
        case "pace", "combat":
            yield from (lever._replace(way=UP if is_low else DOWN) for lever in harder)
        case "dominant", "rush":
            yield from (Lever("start.beds", DOWN), *_power(of("buildings"), UP))
        case "dominant", "loot":
            yield from (Lever(f"{room.key}.effects", DOWN) for room in of("rooms"))
        case "dominant", "reroll":
            yield from _weapon(aspect or "", DOWN)
        case "dominant", "cycle":
            yield from _power([*having(ruleset, "kill"), *having(ruleset, "revive")], DOWN)
