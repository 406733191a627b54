"""A hero's stats, level and hit points, and how seats are counted."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NOWHERE, GameState, Hero
from forgod_env.limits import MAX_STOCK
from forgod_env.names import Shape, Side, Site, Stat


@compiled
def is_alive(hero: Hero) -> bool:
    return hero.tile != NOWHERE


@compiled
def is_corrupt(hero: Hero) -> bool:
    return hero.corruption > 0


@compiled
def pips(hero: Hero, which: int) -> int:
    """A stat without the corruption die."""
    return int(hero.dice[which, 0] + hero.dice[which, 1])


@compiled
def stat(hero: Hero, which: int) -> int:
    return pips(hero, which) + (int(hero.corruption) if hero.corruption_on == which else 0)


@compiled
def main_stat(hero: Hero) -> int:
    """The stat that the hero's skills deal as damage. `HeroClass` is in the order of those."""
    return int(hero.hero_class)


@compiled
def skill_damage(hero: Hero) -> int:
    return stat(hero, main_stat(hero))


@compiled
def power(hero: Hero, rules: Rules, skill: int) -> int:
    """What a skill of the hero's class deals, adds or absorbs."""
    return skill_damage(hero) * int(rules.skills[skill].strength) // 100


@compiled
def level(hero: Hero) -> int:
    return max(pips(hero, Stat.STR), pips(hero, Stat.DEX), pips(hero, Stat.INT))


@compiled
def max_hp(hero: Hero, rules: Rules) -> int:
    return int(rules.classes[hero.hero_class].max_hp[level(hero)])


@compiled
def stocked(stock: int, gain: int) -> int:
    return min(int(stock) + int(gain), MAX_STOCK)


@compiled
def offering_count(hero: Hero) -> int:
    return int(hero.offerings[Shape.CIRCLE] + hero.offerings[Shape.TRIANGLE] + hero.offerings[Shape.SQUARE])


@compiled
def hand_count(hero: Hero) -> int:
    return int(hero.hand_size[Side.ANGEL] + hero.hand_size[Side.DEMON])


@compiled
def held_cards(hero: Hero) -> int:
    """The kinds of card in the hand, as bits."""
    return int(hero.held)


@compiled
def sites_under(hero: Hero, rules: Rules) -> int:
    """The sites that the hero stands on, as bits."""
    is_home = rules.board.village[hero.tile] == hero.hero_class
    return int(rules.board.sites[hero.tile]) | (1 if is_home else 0) << Site.HOME.value


@compiled
def note_visit(hero: Hero, rules: Rules) -> None:
    if rules.visited_sites:
        hero.visited |= sites_under(hero, rules) & rules.visited_sites


@compiled
def active(game: GameState) -> Hero:
    """The hero whose turn it is."""
    return game.heroes[game.seat]


@compiled
def seat_after(game: GameState, seat: int, places: int) -> int:
    """The seat that many places on, up to once round the table."""
    other = int(seat + places)
    return other - int(game.players) if other >= game.players else other


@compiled
def rival_seat(game: GameState, rival: int) -> int:
    """The seat of the active hero's rival, where rival 0 is the next seat."""
    return seat_after(game, game.seat, rival + 1)
