"""The players that an audit looks for. Each is the best that can be found under one restriction, or for one goal."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from forgod_cult.audit.economy import having, pairs, sources, tagged, with_needs
from forgod_cult.audit.measuring import Values, best_income, cycles, uses, value, works
from forgod_cult.bots.tactics import PARAMETERS
from forgod_cult.restrictions import LOOTED_ROOMS, NEEDS, NO_COLLAPSE, looting_days, narrowed, restrictions
from forgod_cult.ruleset import Ruleset
from forgod_cult.ruleset.catalogue import HOME_LISTS, Item
from forgod_cult.tables import Played

REFERENCE = "reference"
#: The lists whose entries are tested by a ban, and those that are tested by dealing one, with the key that deals it.
BANNED, DEALT = ("buildings", "rituals", "upgrades"), {"tarot": "card", "curses": "curse"}
#: A game that cycles has so many sacrifices, and as many resurrections.
CYCLES = 5

#: Some of the steward's parameters, by name.
Numbers = Mapping[str, float]
Rulesets = Mapping[str, Ruleset]


#: The tactics that neglect each need.
NEGLECT: dict[str, Numbers] = {
    "hunger": {"meal": 0, "famine": 0, "firewood": 0, "fast": 6},
    "hygiene": {"hygiene": 0, "hygiene_floor": 0},
    "faith": {"faith": 0, "faith_floor": 0, "safe_faith": -50},
}


class Depth(NamedTuple):
    """How much of its play a player must rethink."""

    #: Its share of the search, relative to the others'.
    effort: float
    #: What a search may add to its score at the most, if it has had none.
    reach: float


DEEP, MIDDLING, SHALLOW = Depth(8, 0.2), Depth(3, 0.03), Depth(1, 0.01)


@dataclass(frozen=True, eq=False)
class Hunter:
    name: str
    #: What it is, to follow "a player".
    words: str
    ruleset: Ruleset
    depth: Depth = MIDDLING
    #: Changes to its parent's tactics, each of which is another start.
    starts: Sequence[Numbers] = ()
    #: The hunter whose player it starts from, and is compared with.
    parent: str = REFERENCE
    score: Callable[[Played], Values] = value
    #: Whether the champion has trained under its restriction.
    is_practised: bool = False


def _liking(items: Iterable[Item], worth: float) -> dict[str, float]:
    return {f"preferences.{item.key}": worth for item in items if item.section in ("jobs", "options", *HOME_LISTS)}


def _wanting(ruleset: Ruleset, *items: Item) -> list[Numbers]:
    return [_liking(with_needs(ruleset, *items), worth) for worth in (20, 60, 200)]


@lru_cache(maxsize=8)
def hunters(ruleset: Ruleset) -> dict[str, Hunter]:
    """Each comes after its parent."""
    under = restrictions(ruleset)
    every = (
        *(*_reference(ruleset), *_loop(ruleset, under), *_pressure(ruleset, under), *_needs(ruleset, under)),
        *(*_combat(ruleset, under), *_moral(ruleset, under), *_narrow(ruleset, under)),
        *(*_doctrines(ruleset), *_farms(ruleset), *_content(ruleset)),
    )
    return {hunter.name: replace(hunter, is_practised=hunter.name in under) for hunter in every}


_ABANDON: Numbers = {"absence": 30, "safe_faith": -50, "fast": 6, "grit": 4}
_CRUELTIES: list[Numbers] = [{"cruelty": worth} for worth in (-100, 0, 30)]
_CAUTIONS: list[Numbers] = [{"retreat": 0.1, "nerve": 0.2}, {"retreat": 0.8, "nerve": 1}, {"readiness": 0.6}]


def _last_crusades(ruleset: Ruleset) -> list[Numbers]:
    """The last leaves the cult to its fate. The looting before it saves the easy bosses, and so their cards."""
    style = {"endgame_grit": 12, "endgame_card": 100, "fit": 0.75, "loot_rooms": 4}
    shares = (0.43, 0.3), (0.59, 0), (0.59, 0.6), (0.76, 0)
    return [{**style, "endgame": start, "looting": looting * ruleset.file.clock.days} for start, looting in shares]


def _long_crusades(ruleset: Ruleset) -> list[Numbers]:
    return [{"absence": 30}, _ABANDON, *_last_crusades(ruleset)]


def _cycling(ruleset: Ruleset) -> list[Numbers]:
    techs = [item for item in with_needs(ruleset, *having(ruleset, "revive")) if item.section != "rituals"]
    return [{"cycle": worth, "cruelty": 0, "fewest": 2, **_liking(techs, 200)} for worth in (20, 80, 300)]


def _declaring(ruleset: Ruleset) -> list[Numbers]:
    """A start for each doctrine. The steward misprices one that it chose partly for a need that is now off."""
    return [_liking(sides, -200) | _liking([side], 200) for sides in pairs(ruleset).values() for side in sides]


def _reference(ruleset: Ruleset) -> Iterator[Hunter]:
    """It tries each narrow style too, in case the rules reward one."""
    narrow: list[Numbers] = [{"building": -300}, {"looting": looting_days(ruleset)}, {"reroll": 0.95}]
    usual = {name: parameter.default for name, parameter in PARAMETERS.items()}
    starts = [*_CRUELTIES, *_long_crusades(ruleset), *_cycling(ruleset), *narrow, *NEGLECT.values(), *_CAUTIONS, usual]
    yield Hunter(REFERENCE, "with no restriction", ruleset, starts=starts)


def _loop(ruleset: Ruleset, under: Rulesets) -> Iterator[Hunter]:
    yield Hunter(NO_COLLAPSE, "whose cult cannot collapse", under[NO_COLLAPSE], starts=_long_crusades(ruleset))
    eager: list[Numbers] = [{"building": worth, "curiosity": 100, "tick": 0, "firewood": 0} for worth in (0, 300)]
    at_home = narrowed(under[NO_COLLAPSE], "regions")
    yield Hunter("homebody", "who never crusades", at_home, DEEP, eager, NO_COLLAPSE, lambda played: works(played) / 20)
    for name, verb in (
        ("no_tending", "cooks, cleans, builds or assigns"),
        ("no_preaching", "preaches"),
        ("no_rituals", "holds a ritual"),
        ("no_research", "researches"),
    ):
        starts = [*_long_crusades(ruleset), *_CRUELTIES, *_CAUTIONS]
        yield Hunter(name, f"who never {verb}", under[name], DEEP, starts, NO_COLLAPSE)


def _pressure(ruleset: Ruleset, under: Rulesets) -> Iterator[Hunter]:
    yield Hunter("never_home", "who never goes home by choice", under["never_home"], DEEP, [{"linger": 2}])
    starts: list[Numbers] = [{"tick": 0}, *_long_crusades(ruleset), *_CAUTIONS]
    words = f"who stays home {ruleset.file.intent.long_stay} days each visit"
    yield Hunter("long_stay", words, under["long_stay"], DEEP, starts)
    lingering: list[Numbers] = [{"absence": days, "linger": ticks} for days in (3, 6, 30) for ticks in (6, 12, 18)]
    lingering += [{**start, "linger": 12, "readiness": 1.8} for start in _last_crusades(ruleset)]
    yield Hunter("frozen", "whose cult is frozen during crusades", under["frozen"], DEEP, lingering)


def _needs(ruleset: Ruleset, under: Rulesets) -> Iterator[Hunter]:
    """The need may have been all that called the leader home, so the first start keeps its crusades short."""
    for need in NEEDS:
        name, starts = f"no_{need}", [{"absence": 2.5}, NEGLECT[need], *_declaring(ruleset), *_long_crusades(ruleset)]
        yield Hunter(name, f"for whom {need} has no consequences", under[name], starts=starts)


def _combat(ruleset: Ruleset, under: Rulesets) -> Iterator[Hunter]:
    yield Hunter("striking", "who only strikes", under["striking"], DEEP, _CAUTIONS)
    yield Hunter("blind", "who is blind to the loadout", under["blind"])
    for name in ruleset.catalogue.numbers("weapons"):
        yield Hunter(f"weapon.{name}", f"who is always dealt the {name}", narrowed(ruleset, weapon=name))


def _moral(ruleset: Ruleset, under: Rulesets) -> Iterator[Hunter]:
    yield Hunter("kind", "who is never cruel", under["kind"], DEEP)
    shunning: list[Numbers] = [_liking(with_needs(ruleset, *tagged(ruleset, "cruel")), -200), {"recruit": 150}]
    yield Hunter("cruel", "who is cruel whenever it can be", under["cruel"], DEEP, shunning)


def cycled(played: Played) -> Values:
    """The value of a game that cycles, and otherwise 0."""
    return played.values * (cycles(played) >= CYCLES)


def _cycling_score(played: Played) -> Values:
    return np.asarray(cycled(played) + 0.1 * (cycles(played) / CYCLES).clip(max=1))


def _narrow(ruleset: Ruleset, under: Rulesets) -> Iterator[Hunter]:
    yield Hunter("rush", "who never builds", under["rush"], DEEP, _long_crusades(ruleset))
    words = f"who loots {LOOTED_ROOMS} rooms and leaves, until day {looting_days(ruleset)}"
    yield Hunter("loot", words, under["loot"], DEEP, [{"tick": 1}])
    for weapon in ruleset.catalogue.numbers("weapons"):
        if (name := f"reroll.{weapon}") in under:
            yield Hunter(name, f"who rerolls for the {weapon}", under[name], starts=_long_crusades(ruleset))
    if having(ruleset, "kill") and (revivals := having(ruleset, "revive")):
        rules = narrowed(ruleset, forced=[item.key for item in revivals])
        words = f"who sacrifices and resurrects {CYCLES} times or more"
        yield Hunter("cycle", words, rules, DEEP, _cycling(ruleset), score=_cycling_score)


def _doctrines(ruleset: Ruleset) -> Iterator[Hunter]:
    for pair, sides in pairs(ruleset).items():
        undeclared = narrowed(ruleset, *(side.key for side in sides))
        yield Hunter(f"undeclared.{pair}", f"who leaves {pair} undeclared", undeclared)
        for side in sides:
            rules = narrowed(ruleset, *(other.key for other in sides if other != side), forced=[side.key])
            unlocked = [item for item in ruleset.catalogue.of(*HOME_LISTS) if side.name in item.entry.needs]
            yield Hunter(side.key, f"who declares {side.name}", rules, starts=_wanting(ruleset, side, *unlocked))


def _income_score(resource: str, limit: float, played: Played) -> Values:
    return np.asarray(np.log1p(4 * best_income(played, resource) / limit) / 2)


def farm_limits(ruleset: Ruleset) -> dict[str, float]:
    return {resource: limit for resource, limit in ruleset.file.intent.max_daily.items() if limit}


def _farms(ruleset: Ruleset) -> Iterator[Hunter]:
    for resource, limit in farm_limits(ruleset).items():
        price = {resource: PARAMETERS[resource].high} if resource in PARAMETERS else {"recruit": 150}
        greed = price | {"glut": 1000} | _liking(with_needs(ruleset, *sources(ruleset, resource)), 200)
        styles = [{}, *_cycling(ruleset)[-1:], {"looting": 120}, _ABANDON, {"combat_room": 20}]
        starts, score = [{**greed, **style} for style in styles], partial(_income_score, resource, limit)
        yield Hunter(f"farm.{resource}", f"who hunts {resource}", ruleset, starts=starts, score=score)


def _using_score(item: Item, played: Played) -> Values:
    """A player uses an entry if it does so in half of its games."""
    return np.asarray(played.values - max(0, 0.5 - (uses(played, item) > 0).mean()))


def _content(ruleset: Ruleset) -> Iterator[Hunter]:
    for item in ruleset.catalogue.of(*BANNED):
        user, score = f"with.{item.key}", partial(_using_score, item)
        yield Hunter(user, f"who uses {item.name}", ruleset, SHALLOW, _wanting(ruleset, item), score=score)
        without, unwanted = narrowed(ruleset, item.key), [_liking(with_needs(ruleset, item), 0)]
        yield Hunter(f"without.{item.key}", f"to whom {item.name} is banned", without, SHALLOW, unwanted, user)
    for section, key in DEALT.items():
        bare = f"without.{section}"
        yield Hunter(bare, f"who gets no {key}", narrowed(ruleset, section), starts=_CAUTIONS)
        for item in ruleset.catalogue.of(section):
            rules = narrowed(ruleset, section, **{key: item.name})
            yield Hunter(f"with.{item.key}", f"whose only {key} is {item.name}", rules, SHALLOW, parent=bare)
