"""Poison, Shadow Trap, Backstab, Stealth and Shuriken."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.actions import Action
from forgod_env.engine.board import hero_at, is_free, monster_at, trapper_at
from forgod_env.engine.choices import allow, bit
from forgod_env.engine.damage import hit_figure_at
from forgod_env.engine.endings import is_over
from forgod_env.engine.entering import put
from forgod_env.engine.events import Log
from forgod_env.engine.heroes import active, is_alive, power
from forgod_env.engine.rules import EDGE, Rules
from forgod_env.engine.skills.costs import can_use
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero
from forgod_env.engine.targets import can_name_figure_at, has_figure_at
from forgod_env.names import DIRECTIONS, Skill, Terrain


@compiled
def lay_trap(hero: Hero, rules: Rules) -> None:
    for index in range(rules.trap_limit - 1, 0, -1):  # At the limit, this drops the oldest.
        hero.traps[index] = hero.traps[index - 1]
    hero.traps[0] = hero.tile


@inlined
def backstab_reaches(game: GameState, rules: Rules, direction: int) -> int:
    """The tile of the first hero or monster within range in that direction, or else the last within range."""
    tile = int(rules.board.neighbour[active(game).tile, direction])
    for _ in range(1, rules.backstab_range):
        if tile == EDGE or hero_at(game, tile) != NONE or monster_at(game, rules, tile) != NONE:
            break
        tile = int(rules.board.neighbour[tile, direction])
    return tile


@inlined
def backstab_options(game: GameState, rules: Rules) -> int:
    neighbour = rules.board.neighbour
    options = 0
    for direction in range(DIRECTIONS):
        tile = backstab_reaches(game, rules, direction)
        if can_name_figure_at(game, rules, tile):
            options |= bit(is_free(game, rules, game.seat, neighbour[tile, direction]), direction)
    return options


@compiled
def backstab(game: GameState, rules: Rules, log: Log, direction: int) -> None:
    hero = active(game)
    tile, damage = backstab_reaches(game, rules, direction), power(hero, rules, Skill.BACKSTAB)
    put(game, rules, log, game.seat, rules.board.neighbour[tile, direction])
    if is_alive(hero) and not is_over(game):
        hit_figure_at(game, rules, log, tile, damage)


@inlined
def shuriken_reaches(game: GameState, rules: Rules, direction: int) -> int:
    """The tile of the first hero or monster in that direction, or `NOWHERE`."""
    board = rules.board
    tile = int(board.neighbour[active(game).tile, direction])
    while board.terrain[tile] != Terrain.MOUNTAIN and board.terrain[tile] != Terrain.VOID:
        if has_figure_at(game, rules, tile):
            return tile if board.distance[active(game).tile, tile] <= rules.shuriken_range else NOWHERE
        tile = int(board.neighbour[tile, direction])
    return NOWHERE


@inlined
def shuriken_options(game: GameState, rules: Rules) -> int:
    options = 0
    for direction in range(DIRECTIONS):
        options |= bit(shuriken_reaches(game, rules, direction) != NOWHERE, direction)
    return options


@compiled
def shuriken(game: GameState, rules: Rules, log: Log, direction: int) -> None:
    hero, tile = active(game), shuriken_reaches(game, rules, direction)
    multiplier = 1 if rules.board.distance[hero.tile, tile] == 1 else rules.shuriken_multiplier
    hit_figure_at(game, rules, log, tile, multiplier * power(hero, rules, Skill.SHURIKEN))


@inlined
def list_rogue_skills(game: GameState, rules: Rules) -> None:
    hero = active(game)
    if can_use(game, rules, Skill.POISON):
        allow(game, Action.POISON, not hero.readied)
    if can_use(game, rules, Skill.TRAP):
        allow(game, Action.TRAP, trapper_at(game, rules, hero.tile) == NONE)
    if can_use(game, rules, Skill.BACKSTAB):
        allow(game, Action.BACKSTAB, backstab_options(game, rules))
    if can_use(game, rules, Skill.STEALTH):
        allow(game, Action.STEALTH, not hero.stealthed)
    if can_use(game, rules, Skill.SHURIKEN):
        allow(game, Action.SHURIKEN, shuriken_options(game, rules))


@compiled
def use_rogue_skill(game: GameState, rules: Rules, log: Log, skill: int, argument: int) -> None:
    if skill == Skill.POISON:
        active(game).readied = True
    elif skill == Skill.TRAP:
        lay_trap(active(game), rules)
    elif skill == Skill.BACKSTAB:
        backstab(game, rules, log, argument)
    elif skill == Skill.STEALTH:
        active(game).stealthed = True
    else:
        shuriken(game, rules, log, argument)
