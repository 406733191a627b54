"""Whether a card's conditions hold, and whether its costs can be paid."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.choices import bit, has
from forgod_env.engine.heroes import active, held_cards, is_corrupt, level, offering_count, sites_under
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import CardRules, HeroTest, Rules
from forgod_env.engine.state import NONE, GameState, Hero
from forgod_env.names import SHAPES, Rank, Soul, Trigger


@compiled
def standing(hero: Hero, rank: int) -> int:
    if rank == Rank.LEVEL:
        return level(hero)
    if rank == Rank.FAITH or rank == Rank.DEMON:
        return int(hero.faith if rank == Rank.FAITH else hero.demon)
    if rank == Rank.OFFERINGS:
        return offering_count(hero)
    return int(hero.essence if rank == Rank.ESSENCE else hero.hp)


@compiled
def rank_short(game: GameState, seat: int, sheet: CardRules) -> int:
    """By how much the hero fails to lead, or to trail, all the other players as the card asks."""
    hero, short, margin = game.heroes[seat], 0, 0 if sheet.allows_ties else 1
    for other in range(game.players if sheet.leads_in != NONE or sheet.trails_in != NONE else 0):
        if other != seat and sheet.leads_in != NONE:
            short = max(short, standing(game.heroes[other], sheet.leads_in) + margin - standing(hero, sheet.leads_in))
        if other != seat and sheet.trails_in != NONE:
            short = max(short, standing(hero, sheet.trails_in) + margin - standing(game.heroes[other], sheet.trails_in))
    return short


@compiled
def is_such(game: GameState, seat: int, test: HeroTest) -> bool:
    """Whether the hero passes the test, wherever it stands."""
    hero = game.heroes[seat]
    if test.soul != NONE and is_corrupt(hero) != (test.soul == Soul.CORRUPT):
        return False
    return (test.hero_class == NONE or test.hero_class == hero.hero_class) and (
        not test.sword or game.sword.holder == seat
    )


@compiled
def stands_on(hero: Hero, rules: Rules, site: int) -> bool:
    return site == NONE or has(sites_under(hero, rules), site)


@compiled
def qualifies(game: GameState, seat: int, sheet: CardRules) -> bool:
    """Whether the hero meets the card's conditions on it, but for where it stands and has been."""
    hero = game.heroes[seat]
    if hero.faith < sheet.needs_faith or hero.demon < sheet.needs_demon or hero.corruption < sheet.needs_die:
        return False
    if level(hero) < sheet.needs_level or game.round_number < sheet.needs_round or hero.hp > sheet.hp_at_most:
        return False
    return is_such(game, seat, sheet.hero) and rank_short(game, seat, sheet) == 0


@compiled
def unvisited(hero: Hero, sheet: CardRules) -> int:
    return int(sheet.visits) & ~int(hero.visited)


@compiled
def hero_fits(game: GameState, rules: Rules, seat: int, sheet: CardRules) -> bool:
    hero = game.heroes[seat]
    return stands_on(hero, rules, sheet.hero.site) and unvisited(hero, sheet) == 0 and qualifies(game, seat, sheet)


@compiled
def other_fits(game: GameState, rules: Rules, seat: int, other: int, sheet: CardRules) -> bool:
    """Whether the other hero is one that the card asks for, whether or not the two have traded."""
    rival, rank = game.heroes[other], sheet.other_leads_in
    if rank != NONE and standing(rival, rank) <= standing(game.heroes[seat], rank):
        return False
    return is_such(game, other, sheet.other) and stands_on(rival, rules, sheet.other.site)


@compiled
def names_monster(sheet: CardRules, monster: int) -> bool:
    return sheet.monster == NONE or sheet.monster == monster


@compiled
def set_off(game: GameState, rules: Rules, seat: int, trigger: int, other: int, monster: int) -> int:
    """The hero's cards whose conditions hold for the trigger, as bits. `other` and `monster` may be `NONE`."""
    hero, due = game.heroes[seat], 0
    cards = held_cards(hero) & int(rules.triggered[trigger])
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        sheet = rules.cards[card]
        fits = names_monster(sheet, monster) and (sheet.weapons == 0 or sheet.weapons & int(game.turn.weapon) != 0)
        if other != NONE:
            fits &= other_fits(game, rules, seat, other, sheet) and (hero.traded[other] > 0 or not sheet.other_traded)
        due |= bit(fits and hero_fits(game, rules, seat, sheet), card)
    return due


@compiled
def offerings_short(hero: Hero, sheet: CardRules) -> int:
    if sheet.per_offering != NONE:
        return max(0, 1 - int(hero.offerings[sheet.per_offering]))
    short = max(0, int(sheet.any_offerings) - offering_count(hero))
    for shape in range(SHAPES):
        short += max(0, int(sheet.offerings[shape] - hero.offerings[shape]))
    return short


@compiled
def affords(hero: Hero, sheet: CardRules) -> bool:
    """No hero pays its last HP."""
    has_points = hero.faith >= sheet.pay_faith and hero.demon >= sheet.pay_demon
    has_body = hero.essence >= sheet.pay_essence and (hero.hp > sheet.pay_hp or sheet.pay_hp == 0)
    return has_points and has_body and offerings_short(hero, sheet) == 0


@compiled
def meets_condition(game: GameState, rules: Rules, card: int) -> bool:
    """Whether the active hero could complete the card now, if it held it."""
    sheet = rules.cards[card]
    is_due = hero_fits(game, rules, game.seat, sheet) if sheet.when == Trigger.PLAYED else game.turn.deeds[card] > 0
    return bool(is_due) and affords(active(game), sheet)
