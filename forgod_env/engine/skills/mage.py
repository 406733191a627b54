"""Enhance, Magic Arrow, Clone, Burst and Meteor."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.actions import FIRST_CLONE, FIRST_MONSTER, Action
from forgod_env.engine.board import is_free
from forgod_env.engine.choices import allow, allow_content, bit, has
from forgod_env.engine.damage import hit_all_at, hit_around, hit_target
from forgod_env.engine.entering import push_neighbours, put
from forgod_env.engine.events import Log
from forgod_env.engine.heroes import active, power, rival_seat
from forgod_env.engine.rules import Rules
from forgod_env.engine.skills.costs import can_use
from forgod_env.engine.state import NOWHERE, GameState
from forgod_env.engine.targets import (
    exposed_rivals,
    foes,
    is_truce,
    nameable,
    target_tile,
    targets_within,
)
from forgod_env.names import Skill


@compiled
def enhanced_arrow_options(game: GameState, rules: Rules) -> int:
    hero = active(game)
    if not hero.readied or hero.clone == NOWHERE:
        return 0
    return nameable(game, rules, hero.clone, rules.arrow_range, rules.arrow_monster_range)


@inlined
def arrow_options(game: GameState, rules: Rules) -> int:
    plain = nameable(game, rules, active(game).tile, rules.arrow_range, rules.arrow_monster_range)
    return plain | enhanced_arrow_options(game, rules)


@compiled
def arrow(game: GameState, rules: Rules, log: Log, target: int) -> None:
    hero = active(game)
    if has(enhanced_arrow_options(game, rules), target):
        hero.readied = False
    hit_target(game, rules, log, target, power(hero, rules, Skill.ARROW))


@compiled
def clone(game: GameState, rules: Rules, log: Log) -> None:
    hero = active(game)
    old_clone, hero.clone = hero.clone, hero.tile
    if hero.readied and is_free(game, rules, game.seat, old_clone):
        hero.readied = False
        put(game, rules, log, game.seat, old_clone)


@compiled
def burst(game: GameState, rules: Rules, log: Log) -> None:
    hero = active(game)
    damage, enhanced, hero.readied = power(hero, rules, Skill.BURST), hero.readied, False
    hit_around(game, rules, log, hero.tile, rules.burst_area, damage)
    if enhanced and not is_truce(game, rules):
        push_neighbours(game, rules, log, hero.tile)


@inlined
def meteor_options(game: GameState, rules: Rules) -> int:
    distance, reach = rules.board.distance[active(game).tile], rules.meteor_range
    options = 0
    for rival in range(exposed_rivals(game, rules)):
        other = game.heroes[rival_seat(game, rival)]
        options |= bit(distance[other.tile] <= reach, rival)
        options |= bit(0 < distance[other.clone] <= reach, FIRST_CLONE + rival)
    if game.meteor_barred_round != game.round_number:
        for monster in range(rules.monster_slots):
            is_near = distance[rules.monsters[monster].lair] <= reach
            options |= bit(is_near & (game.monster_hp[monster] > 0) & has(foes(game), monster), FIRST_MONSTER + monster)
    return options


@compiled
def meteor(game: GameState, rules: Rules, log: Log, target: int) -> None:
    hero = active(game)
    damage = power(hero, rules, Skill.METEOR) * (rules.meteor_multiplier if hero.readied else 1)
    hero.readied = False
    tile = target_tile(game, rules, target)
    hit_all_at(game, rules, log, tile, damage)
    hit_around(game, rules, log, tile, rules.meteor_area, damage)


@inlined
def list_mage_skills(game: GameState, rules: Rules) -> None:
    hero = active(game)
    if can_use(game, rules, Skill.ENHANCE):
        allow(game, Action.ENHANCE, not hero.readied)
    if can_use(game, rules, Skill.ARROW):
        allow_content(game, Action.ARROW, arrow_options(game, rules))
    if can_use(game, rules, Skill.CLONE):
        allow(game, Action.CLONE, hero.clone != hero.tile)
    if can_use(game, rules, Skill.BURST):
        allow(game, Action.BURST, targets_within(game, rules, hero.tile, rules.burst_area) != 0)
    if can_use(game, rules, Skill.METEOR):
        allow_content(game, Action.METEOR, meteor_options(game, rules))


@compiled
def use_mage_skill(game: GameState, rules: Rules, log: Log, skill: int, argument: int) -> None:
    if skill == Skill.ENHANCE:
        active(game).readied = True
    elif skill == Skill.ARROW:
        arrow(game, rules, log, argument)
    elif skill == Skill.CLONE:
        clone(game, rules, log)
    elif skill == Skill.BURST:
        burst(game, rules, log)
    else:
        meteor(game, rules, log, argument)
