"""Which monster to hunt, and when to leave it."""

from math import ceil, inf, sqrt

import numpy as np

from forgod_agents.bots.blows import damage_a_turn
from forgod_agents.bots.offerings import want
from forgod_agents.bots.travel import turns_away, way_left
from forgod_env.engine.actions import Action
from forgod_env.engine.board import hero_at
from forgod_env.engine.compiler import compiled
from forgod_env.engine.heroes import active, level, max_hp
from forgod_env.engine.rules import NO_WAY, MonsterRules, Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.limits import DIE_FACES, MAX_LEVEL, MONSTER_DICE
from forgod_env.names import MONSTERS, SHAPES, Monster

#: The mean of each of the monsters' sorted dice, over all rolls.
MEAN_DICE = 1 + np.sort(np.indices([DIE_FACES] * MONSTER_DICE, np.int8), axis=0).reshape(MONSTER_DICE, -1).mean(axis=1)
#: The turns that it takes to walk home, heal and return. Dying costs about as many.
TURNS_TO_RECOVER = 6
#: An offering in essence: any at all, and for each point of `want`.
OFFERING_WORTH = 2
WANT_WORTH = 10


@compiled
def mean_blow(monster: MonsterRules) -> float:
    total = 0.0
    for position in range(MONSTER_DICE):
        total += monster.dice[position] * MEAN_DICE[position]
    return total


@compiled
def hard_blow(monster: MonsterRules) -> float:
    """What the monster deals if each of its dice is one above its mean."""
    total = mean_blow(monster)
    for position in range(MONSTER_DICE):
        total += monster.dice[position]
    return total


@compiled
def can_hunt(game: GameState, rules: Rules, monster: int) -> bool:
    """Whether the monster lives, and the active hero can get a place beside it."""
    sheet = rules.monsters[monster]
    if game.monster_hp[monster] == 0 or way_left(game, rules, Action.GO_MONSTER + monster) >= NO_WAY:
        return False
    for number in range(sheet.numbered_count):
        seat = hero_at(game, sheet.numbered[number])
        if seat == NONE or seat == game.seat:
            return True
    return False


@compiled
def turns_to_slay(game: GameState, rules: Rules, monster: int) -> float:
    """With the way there, and the time lost to the wounds of the fight."""
    hero = active(game)
    blows = game.monster_hp[monster] / damage_a_turn(hero, rules)
    if monster == Monster.HYDRA:  # Each turn that it survives, it may heal.
        blows *= max(1.0, blows)
    wounds = max(0.0, blows - 0.5) * mean_blow(rules.monsters[monster])  # It does not answer the last blow.
    way = turns_away(game, rules, Action.GO_MONSTER + monster)
    return way + max(1.0, blows) + TURNS_TO_RECOVER * wounds / max_hp(hero, rules)


@compiled
def spoils(game: GameState, rules: Rules, side: int, monster: int) -> float:
    """What slaying the monster is worth to the active hero, in essence. Essence counts less as the level rises."""
    hero = active(game)
    worth = int(game.monster_hp[monster]) * (1 + MAX_LEVEL - level(hero)) / MAX_LEVEL
    for shape in range(SHAPES):
        each = OFFERING_WORTH + WANT_WORTH * want(hero, rules, side, shape)
        worth += each * sqrt(rules.monsters[monster].offerings[shape])  # The first of a shape matters most.
    return worth


@compiled
def best_hunt(game: GameState, rules: Rules, side: int) -> int:
    """The errand to the monster with the best spoils for the time that it takes, or `NONE`."""
    best, most = NONE, 0.0
    for monster in range(MONSTERS):
        if can_hunt(game, rules, monster):
            rate = spoils(game, rules, side, monster) / turns_to_slay(game, rules, monster)
            if rate > most:
                best, most = Action.GO_MONSTER + monster, rate
    return best


@compiled
def deadliest_hunt(game: GameState, rules: Rules) -> int:
    """The errand to the monster beside which the active hero would fall soonest, or `NONE`."""
    hero = active(game)
    best, least = NONE, inf
    for monster in range(MONSTERS):
        if can_hunt(game, rules, monster):
            lasts = ceil(hero.hp / mean_blow(rules.monsters[monster]))
            wins = game.monster_hp[monster] <= lasts * damage_a_turn(hero, rules)
            turns = turns_away(game, rules, Action.GO_MONSTER + monster) + lasts + (TURNS_TO_RECOVER if wins else 0)
            if turns < least:
                best, least = Action.GO_MONSTER + monster, turns
    return best


@compiled
def must_retreat(game: GameState, rules: Rules, monster: int) -> bool:
    """Whether the monster may well kill the active hero before it dies itself, and healing would change that."""
    hero = active(game)
    outlasts_turn = game.monster_hp[monster] > damage_a_turn(hero, rules)
    return outlasts_turn and hero.hp <= hard_blow(rules.monsters[monster]) and hero.hp < max_hp(hero, rules)


@compiled
def is_resting(game: GameState, rules: Rules) -> bool:
    """Whether the active hero is in its own village, and a turn's healing would not be wasted."""
    hero = active(game)
    return rules.board.village[hero.tile] == hero.hero_class and 0 < rules.heal_own <= max_hp(hero, rules) - hero.hp
