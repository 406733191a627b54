"""What a move would hit, and how hard. Targets are numbered as in the action space, and sets of them are bits."""

import numpy as np

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import ARGUMENT, FIRST_MONSTER, RIVALS, SKILL, VERB, Action
from forgod_env.engine.attack import attack_damage, is_immune
from forgod_env.engine.heroes import active, power, stat
from forgod_env.engine.rules import Rules
from forgod_env.engine.skills.rogue import backstab_reaches, shuriken_reaches
from forgod_env.engine.state import NONE, GameState, Hero
from forgod_env.engine.targets import foe_at, target_tile, targets_within, victim_at
from forgod_env.limits import MAX_MONSTERS
from forgod_env.names import Skill, Stat

ALL_RIVALS = 2**RIVALS - 1
ALL_MONSTERS = 2**MAX_MONSTERS - 1 << FIRST_MONSTER

FIGURES: int = ALL_RIVALS | ALL_MONSTERS

#: The skills of each class that deal damage, in the order that they get INT.
DAMAGING = np.array(
    [
        (Skill.POWER_STRIKE, Skill.SWORD_WAVE, Skill.THROW),
        (Skill.POISON, Skill.BACKSTAB, Skill.SHURIKEN),
        (Skill.ARROW, Skill.BURST, Skill.METEOR),
    ]
)
#: The skill of each class that reaches farthest.
RANGED = np.array([Skill.SWORD_WAVE, Skill.SHURIKEN, Skill.METEOR])


@compiled
def rival_number(game: GameState, seat: int) -> int:
    """The inverse of `rival_seat`."""
    return int((seat - game.seat - 1) % game.players)


@compiled
def figure_at(game: GameState, rules: Rules, tile: int) -> int:
    """The hero or monster that damage aimed at the tile reaches, as target bits."""
    seat, monster = victim_at(game, rules, tile), foe_at(game, rules, tile)
    if seat != NONE:
        return 1 << rival_number(game, seat)
    return 0 if monster == NONE else 1 << FIRST_MONSTER + monster


@compiled
def struck_by(game: GameState, rules: Rules, move: int) -> int:
    """The targets that a legal move hits, as bits. Throw is left out, and so is a clone that is not named."""
    verb, argument = VERB[move], int(ARGUMENT[move])
    neighbour, tile = rules.board.neighbour, int(active(game).tile)
    if verb == Action.ATTACK or verb == Action.ARROW:
        return 1 << argument
    if verb == Action.METEOR:  # Aimed at a clone, it also hits whoever stands there.
        near = targets_within(game, rules, target_tile(game, rules, argument), rules.meteor_area)
        return 1 << argument | near & FIGURES
    if verb == Action.BURST:
        return targets_within(game, rules, tile, rules.burst_area) & FIGURES
    if verb == Action.BACKSTAB:
        return figure_at(game, rules, backstab_reaches(game, rules, argument))
    if verb == Action.SHURIKEN:
        return figure_at(game, rules, shuriken_reaches(game, rules, argument))
    struck = 0
    if verb == Action.SWORD_WAVE:
        for _ in range(rules.wave_range):
            tile = int(neighbour[tile, argument])
            struck |= figure_at(game, rules, tile)
    return struck


@compiled
def damage_of(game: GameState, rules: Rules, move: int) -> int:
    """What a legal move deals to each figure that it hits, before Iron Stance."""
    hero, verb = active(game), VERB[move]
    if verb == Action.ATTACK:
        return 0 if is_immune(game, ARGUMENT[move]) else attack_damage(hero, rules)
    damage = power(hero, rules, SKILL[move])
    if verb == Action.METEOR and hero.readied:
        return damage * int(rules.meteor_multiplier)
    if verb == Action.SHURIKEN and rules.board.distance[hero.tile, shuriken_reaches(game, rules, move - verb)] > 1:
        return damage * int(rules.shuriken_multiplier)
    return damage


@compiled
def damage_a_turn(hero: Hero, rules: Rules) -> float:
    """About what the hero deals in a turn of a long fight, and never 0."""
    damage, budget = float(stat(hero, Stat.STR) * max(1, rules.attack_limit)), stat(hero, Stat.INT)
    for skill in DAMAGING[hero.hero_class]:
        sheet = rules.skills[skill]
        if sheet.cost <= budget:
            budget -= sheet.cost
            damage += power(hero, rules, skill) / max(1, sheet.cooldown)
    return damage
