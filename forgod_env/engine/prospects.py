"""What a card or a monster has in store for a hero. No rule reads these: bots and observations do."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.choices import has
from forgod_env.engine.conditions import unvisited
from forgod_env.engine.heroes import is_corrupt
from forgod_env.engine.machine import lowest
from forgod_env.engine.movement import traveller
from forgod_env.engine.rules import NO_WAY, SITE, VILLAGE, CardRules, MonsterRules, Rules
from forgod_env.engine.state import NONE, GameState, Hero
from forgod_env.names import CLASS_SKILLS, SKILLS, Ability, Side, Site, Soul


@compiled
def points_towards(sheet: CardRules, ending: int) -> int:
    """What completing the card adds to the hero's score in that ending."""
    points = int(sheet.faith - sheet.pay_faith - sheet.demon + sheet.pay_demon)
    return points if ending == Side.ANGEL else -points


@compiled
def rage_of(monster: MonsterRules) -> int:
    """The most that its attack deals beyond its sum."""
    return int(monster.abilities[Ability.RAGE.value].amount)


@compiled
def site_goal(hero: Hero, site: int) -> int:
    return VILLAGE + int(hero.hero_class) if site == Site.HOME else SITE + site


@compiled
def next_site(game: GameState, rules: Rules, seat: int, sheet: CardRules) -> int:
    """The nearest site that the card has the hero yet to visit, or else the one to stand on, or `NONE`."""
    hero, sites = game.heroes[seat], unvisited(game.heroes[seat], sheet)
    ways, nearest, least = rules.board.way[traveller(game, rules, seat), hero.tile], int(sheet.hero.site), NO_WAY + 1
    while sites:
        site, sites = lowest(sites), sites & sites - 1
        if ways[site_goal(hero, site)] < least:
            nearest, least = site, int(ways[site_goal(hero, site)])
    return nearest


@compiled
def is_shut(hero: Hero, sheet: CardRules) -> bool:
    """Whether the hero's class rules the card out, or its corruption does."""
    own_weapons = (2**CLASS_SKILLS - 1 << int(hero.hero_class) * CLASS_SKILLS) | 1 << SKILLS
    if sheet.hero.hero_class != NONE and sheet.hero.hero_class != hero.hero_class:
        return True
    if sheet.weapons != 0 and sheet.weapons & own_weapons == 0:
        return True
    needs_temple = sheet.hero.site == Site.TEMPLE or has(unvisited(hero, sheet), Site.TEMPLE)
    return is_corrupt(hero) and (needs_temple or sheet.hero.soul == Soul.HOLY)
