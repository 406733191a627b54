"""Charge, Power Strike, Throw, Iron Stance and Sword Wave."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.actions import FIRST_CLONE, LANDINGS, Action
from forgod_env.engine.board import can_be_forced_onto, is_free
from forgod_env.engine.choices import allow, ask, bit
from forgod_env.engine.damage import hit_all_at, hit_hero
from forgod_env.engine.endings import is_over
from forgod_env.engine.entering import put
from forgod_env.engine.events import Log
from forgod_env.engine.heroes import active, is_alive, power, rival_seat
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import EDGE, Rules
from forgod_env.engine.skills.costs import can_use, cooldown
from forgod_env.engine.state import GameState, Question
from forgod_env.engine.targets import exposed_rivals, has_target_at, nameable, target_tile
from forgod_env.names import CLASS_SKILLS, DIRECTIONS, Skill, Terrain


@inlined
def charge_options(game: GameState, rules: Rules) -> int:
    board, origin = rules.board, active(game).tile
    targets = nameable(game, rules, origin, rules.charge_distance, rules.charge_distance) & 2**FIRST_CLONE - 1
    options = 0
    while targets:
        distance = board.distance[target_tile(game, rules, lowest(targets))]
        targets &= targets - 1
        if distance[origin] == rules.charge_distance:
            for direction in range(DIRECTIONS):
                tile = board.neighbour[origin, direction]
                if distance[tile] == rules.charge_distance - 1:
                    options |= bit(is_free(game, rules, game.seat, tile), direction)
    return options


@compiled
def cut_options(game: GameState) -> int:
    options = 0
    for argument in range(CLASS_SKILLS - 1):
        options |= bit(cooldown(game, active(game), Skill.POWER_STRIKE + argument) > 0, argument)
    return options


@compiled
def charge(game: GameState, rules: Rules, log: Log, direction: int) -> None:
    hero = active(game)
    put(game, rules, log, game.seat, rules.board.neighbour[hero.tile, direction])
    if is_alive(hero) and not is_over(game) and rules.charge_cut > 0 and cut_options(game) != 0:
        ask(game, game.seat, Question.CUT)


@compiled
def cut(game: GameState, rules: Rules, argument: int) -> None:
    active(game).ready_round[Skill.POWER_STRIKE + argument] -= rules.charge_cut


@inlined
def can_land(game: GameState, rules: Rules, victim: int, landing: int) -> bool:
    origin = active(game).tile
    tile = rules.board.landing[origin, landing]
    return rules.board.distance[origin, tile] <= rules.throw_range and can_be_forced_onto(game, rules, victim, tile)


@compiled
def landing_options(game: GameState, rules: Rules, victim: int) -> int:
    options = 0
    for landing in range(len(LANDINGS)):
        options |= bit(can_land(game, rules, victim, landing), landing)
    return options


@compiled
def can_land_somewhere(game: GameState, rules: Rules, victim: int) -> bool:
    for landing in range(len(LANDINGS)):
        if can_land(game, rules, victim, landing):
            return True
    return False


@inlined
def throw_options(game: GameState, rules: Rules) -> int:
    options = 0
    for rival in range(exposed_rivals(game, rules)):
        seat = rival_seat(game, rival)
        is_near = rules.board.distance[active(game).tile, game.heroes[seat].tile] <= rules.throw_reach
        if is_near and not game.heroes[seat].stealthed:
            options |= bit(can_land_somewhere(game, rules, seat), rival)
    return options


@compiled
def throw(game: GameState, rival: int) -> None:
    game.prompt.hero = rival_seat(game, rival)
    ask(game, game.seat, Question.LAND)


@compiled
def land(game: GameState, rules: Rules, log: Log, landing: int) -> None:
    hero, victim = active(game), game.prompt.hero
    tile = rules.board.landing[hero.tile, landing]
    put(game, rules, log, victim, tile)
    if rules.board.terrain[tile] == Terrain.MOUNTAIN:
        game.turn.weapon = 1 << Skill.THROW.value
        hit_hero(game, rules, log, victim, power(hero, rules, Skill.THROW))


@inlined
def sword_wave_options(game: GameState, rules: Rules) -> int:
    options = 0
    for direction in range(DIRECTIONS):
        tile = active(game).tile
        for _ in range(rules.wave_range):
            tile = rules.board.neighbour[tile, direction]
            if tile == EDGE:
                break
            options |= bit(has_target_at(game, rules, tile), direction)
    return options


@compiled
def sword_wave(game: GameState, rules: Rules, log: Log, direction: int) -> None:
    tile, damage = active(game).tile, power(active(game), rules, Skill.SWORD_WAVE)
    for _ in range(rules.wave_range):
        tile = rules.board.neighbour[tile, direction]
        hit_all_at(game, rules, log, tile, damage)


@inlined
def list_warrior_skills(game: GameState, rules: Rules) -> None:
    hero = active(game)
    if can_use(game, rules, Skill.CHARGE):
        allow(game, Action.CHARGE, charge_options(game, rules))
    if can_use(game, rules, Skill.POWER_STRIKE):
        allow(game, Action.POWER_STRIKE, not hero.readied)
    if can_use(game, rules, Skill.THROW):
        allow(game, Action.THROW, throw_options(game, rules))
    if can_use(game, rules, Skill.IRON_STANCE):
        allow(game, Action.IRON_STANCE, not hero.stance)
    if can_use(game, rules, Skill.SWORD_WAVE):
        allow(game, Action.SWORD_WAVE, sword_wave_options(game, rules))


@compiled
def use_warrior_skill(game: GameState, rules: Rules, log: Log, skill: int, argument: int) -> None:
    if skill == Skill.CHARGE:
        charge(game, rules, log, argument)
    elif skill == Skill.POWER_STRIKE:
        active(game).readied = True
    elif skill == Skill.THROW:
        throw(game, argument)
    elif skill == Skill.IRON_STANCE:
        active(game).stance = True
    else:
        sword_wave(game, rules, log, argument)
