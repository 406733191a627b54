"""Which hero the rusher goes after."""

from math import inf

from forgod_agents.bots.blows import damage_a_turn
from forgod_agents.bots.travel import turns_away, way_left
from forgod_env.engine.actions import Action
from forgod_env.engine.choices import bit, has
from forgod_env.engine.compiler import compiled
from forgod_env.engine.heroes import active, is_alive, is_corrupt, offering_count, rival_seat
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Hero
from forgod_env.names import Card, Terrain

#: In turns, for each point of movement: so many that the nearest rival comes first when none is in reach.
OUT_OF_REACH = 1000


@compiled
def serves(hero: Hero, rules: Rules, card: int) -> bool:
    """Whether the hero holds the card and gains by it: corruption while it is holy, and points after that."""
    prize = rules.cards[card]
    corrupts = prize.die_at_least > 0 or (prize.die_gain > 0 and rules.die_gain_corrupts)
    return hero.cards[card] > 0 and (prize.demon > 0 if is_corrupt(hero) else corrupts)


@compiled
def deed_victims(game: GameState, rules: Rules) -> int:
    """As bits: the rivals on whom one hit, or a gift and a hit, completes a card that serves."""
    hero = active(game)
    strikes = serves(hero, rules, Card.FIRST_STRIKE) and not is_corrupt(hero)
    raids, betrays = serves(hero, rules, Card.VILLAGE_RAID), serves(hero, rules, Card.BETRAYAL)
    victims = 0
    for rival in range(game.players - 1):
        seat = rival_seat(game, rival)
        in_village = rules.board.terrain[game.heroes[seat].tile] == Terrain.VILLAGE
        trades = hero.traded[seat] > 0 or offering_count(hero) > 0
        is_deed = strikes or (raids and in_village) or (betrays and trades)
        victims |= bit(is_deed and is_alive(game.heroes[seat]), rival)
    return victims


@compiled
def turns_to_fell(game: GameState, rules: Rules, rival: int) -> float:
    """The turns until the active hero has what it wants of a rival: a deed if there is one, or else a kill."""
    victim = game.heroes[rival_seat(game, rival)]
    if not is_alive(victim) or victim.stealthed:
        return inf
    way = turns_away(game, rules, Action.GO_RIVAL + rival)
    if has(deed_victims(game, rules), rival):
        return way
    village = rules.board.village[victim.tile]
    heals = 0 if village == NONE else rules.heal_own if village == victim.hero_class else rules.heal_other
    damage = damage_a_turn(active(game), rules)
    return way + (victim.hp + (heals if victim.hp > damage else 0)) / damage


@compiled
def choose_victim(game: GameState, rules: Rules, within: float) -> int:
    """The errand to the rival that is quickest to fell, if that takes fewer turns than `within`, or `NONE`."""
    best, least = NONE, within
    for rival in range(game.players - 1):
        turns = turns_to_fell(game, rules, rival)
        if turns < least:
            best, least = Action.GO_RIVAL + rival, turns
    return best


@compiled
def first_victim(game: GameState, rules: Rules) -> int:
    """The errand to the holy rival that is quickest to fell among those in reach, or else to the nearest, or `NONE`."""
    best, least = NONE, inf
    for rival in range(game.players - 1):
        way = way_left(game, rules, Action.GO_RIVAL + rival)
        rank = turns_to_fell(game, rules, rival) + (0 if way <= active(game).movement else OUT_OF_REACH * way)
        if rank < least and not is_corrupt(game.heroes[rival_seat(game, rival)]):
            best, least = Action.GO_RIVAL + rival, rank
    return best
