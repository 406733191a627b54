"""What a monster is worth, and what it costs."""

from math import ceil, sqrt

import numpy as np

from forgod_agents.bots.hand import card_worth, cards_for, death_worth
from forgod_agents.bots.mind import Mind
from forgod_agents.bots.offerings import Gains, gains_of
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.board import hero_at
from forgod_env.engine.choices import has
from forgod_env.engine.conditions import affords, hero_fits, names_monster
from forgod_env.engine.heroes import active, level, max_hp
from forgod_env.engine.machine import lowest
from forgod_env.engine.prospects import is_shut, rage_of
from forgod_env.engine.rules import MonsterRules, Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.limits import DIE_FACES, MONSTER_DICE
from forgod_env.names import SHAPES, Ability, Rank, Trigger

#: The mean of each of the monsters' sorted dice, over all rolls.
MEAN_DICE = 1 + np.sort(np.indices([DIE_FACES] * MONSTER_DICE, np.int8), axis=0).reshape(MONSTER_DICE, -1).mean(axis=1)
#: Essence is never quite worthless, so that a grown hero still hits what is in reach.
LEAST_ESSENCE_WORTH = 0.001
#: About the essence that it takes to outgrow everyone.
ESSENCE_FOR_GROWTH = 60
#: The share of a kill's worth that goes to wearing the monster down: from beside it, and from afar.
PROGRESS = 0.5
DISTANT_PROGRESS = 0.2
#: About the share of a pushing monster's damage that lands, since its best rolls push the hero out of reach.
UNPUSHED = 0.4


@compiled
def mean_blow(monster: MonsterRules) -> float:
    total = float(rage_of(monster))
    for position in range(MONSTER_DICE):
        total += monster.dice[position] * MEAN_DICE[position]
    return total


@compiled
def hard_blow(monster: MonsterRules) -> float:
    """What the monster deals if each of its dice is one above its mean."""
    total = float(rage_of(monster))
    for position in range(MONSTER_DICE):
        total += monster.dice[position] * (MEAN_DICE[position] + 1)
    return total


@compiled
def has_room(game: GameState, monster: MonsterRules) -> bool:
    """Whether the active hero can get a place beside the monster."""
    for number in range(monster.numbered_count):
        seat = hero_at(game, monster.numbered[number])
        if seat == NONE or seat == game.seat:
            return True
    return False


@compiled
def essence_worth(game: GameState, rules: Rules, mind: Mind) -> float:
    worth = mind.script.essence * (1 - level(active(game)) / mind.script.grown_level)
    hero, cards, growth = active(game), mind.hand, 0.0
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        sheet = rules.cards[card]
        is_short = sheet.needs_level > level(hero) or sheet.pay_essence > hero.essence or sheet.when == Trigger.TRAIN
        if is_short or sheet.leads_in == Rank.LEVEL or sheet.leads_in == Rank.ESSENCE:
            growth += card_worth(game, rules, mind, card)
    return max(LEAST_ESSENCE_WORTH, worth) + growth / ESSENCE_FOR_GROWTH


@compiled
def monster_deed_worth(game: GameState, rules: Rules, mind: Mind, trigger: int, monster: int) -> float:
    """The worth of the cards that a hit on the monster would serve, or its death."""
    hero, cards, worth = active(game), cards_for(rules, mind, trigger), 0.0
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        sheet = rules.cards[card]
        is_open = names_monster(sheet, monster) and not is_shut(hero, sheet) and affords(hero, sheet)
        if is_open and hero_fits(game, rules, game.seat, sheet):
            worth += card_worth(game, rules, mind, card)
    return worth


@compiled
def loot_worth(monster: MonsterRules, gains: Gains) -> float:
    worth = 0.0
    for shape in range(SHAPES):
        worth += gains[shape] * sqrt(monster.offerings[shape])  # The first of a shape matters most.
    return worth


@compiled
def turns_to_fall(game: GameState, rules: Rules, monster: int) -> int:
    """The turns that the active hero lasts beside the monster."""
    sheet = rules.monsters[monster]
    pushes = has(sheet.able, Ability.PUSH) and sheet.abilities[Ability.PUSH.value].threshold <= hard_blow(sheet)
    return ceil(active(game).hp / (mean_blow(sheet) * (UNPUSHED if pushes else 1.0)))


@compiled
def monster_hit_worth(game: GameState, rules: Rules, mind: Mind, monster: int, damage: int) -> float:
    """A bot that would rather die leaves the monster alive to see to it."""
    sheet, hp = rules.monsters[monster], int(game.monster_hp[monster])
    is_beside = rules.board.distance[active(game).tile, sheet.lair] == 1
    share = 1.0 if damage >= hp else damage / hp * (PROGRESS if is_beside else DISTANT_PROGRESS)
    worth = min(damage, hp) * essence_worth(game, rules, mind) + share * loot_worth(sheet, gains_of(game, rules, mind))
    worth *= mind.script.monsters[monster]
    worth += monster_deed_worth(game, rules, mind, Trigger.HIT_MONSTER, monster)
    worth += share * monster_deed_worth(game, rules, mind, Trigger.KILL_MONSTER, monster)
    if is_beside and damage >= hp:
        worth -= death_worth(game, rules, mind) / turns_to_fall(game, rules, monster)
    return float(worth)


@compiled
def turns_of_fight(game: GameState, rules: Rules, monster: int, damage: float, recovery: float) -> float:
    """The turns needed to slay the monster at `damage` a turn, with the time lost to its blows."""
    blows = game.monster_hp[monster] / damage
    if has(rules.monsters[monster].able, Ability.REGENERATE):  # Each turn that it survives, it may heal.
        blows *= max(1.0, blows)
    wounds = max(0.0, blows - 0.5) * mean_blow(rules.monsters[monster])  # It does not answer the last blow.
    return max(1.0, blows) + recovery * wounds / max_hp(active(game), rules)


@compiled
def must_retreat(game: GameState, rules: Rules, monster: int, damage: float, caution: float) -> bool:
    """Whether the monster may well kill the active hero before it dies itself, and healing would change that."""
    hero = active(game)
    can_heal = hero.hp < max_hp(hero, rules) and rules.heal_own > 0
    return can_heal and game.monster_hp[monster] > damage and hero.hp <= caution * hard_blow(rules.monsters[monster])
