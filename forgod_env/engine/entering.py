"""What happens to a hero who enters a tile, by any means."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.board import can_be_forced_onto, fire_burns, hero_at, trapper_at
from forgod_env.engine.damage import after_stance, wound
from forgod_env.engine.endings import end_game, is_over
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import is_alive, is_corrupt, note_visit, power
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero
from forgod_env.engine.sword import learn_sword
from forgod_env.engine.targets import is_truce
from forgod_env.limits import MAX_TRAPS
from forgod_env.names import DIRECTIONS, Side, Skill, Terrain


@compiled
def remove_trap(owner: Hero, tile: int) -> None:
    kept = 0
    for index in range(MAX_TRAPS):
        trap, owner.traps[index] = owner.traps[index], NOWHERE
        if trap != tile:
            owner.traps[kept] = trap
            kept += 1


@compiled
def set_off_trap(game: GameState, rules: Rules, log: Log, seat: int) -> int:
    """Fire another hero's trap under the hero, if there is one, and give the damage taken."""
    hero = game.heroes[seat]
    trapper = trapper_at(game, rules, hero.tile)
    if trapper == NONE or trapper == seat or is_truce(game, rules):
        return 0
    owner = game.heroes[trapper]
    remove_trap(owner, hero.tile)
    owner.stealthed, hero.stealthed = True, False
    damage = after_stance(hero, rules, power(owner, rules, Skill.TRAP))
    report(log, Event.TRAPPED, seat, trapper, damage)
    wound(game, rules, log, seat, damage, trapper, NONE)
    return damage


@inlined
def burn(game: GameState, rules: Rules, log: Log, seat: int) -> int:
    """Deal the damage of the fire or castle that the hero stands on, and give the damage taken."""
    hero = game.heroes[seat]
    terrain = rules.board.terrain[hero.tile]
    damage = 0
    if terrain == Terrain.FIRE and fire_burns(game, rules, hero):
        damage = after_stance(hero, rules, rules.fire_damage)
    elif terrain == Terrain.CASTLE and not is_corrupt(hero):
        damage = after_stance(hero, rules, rules.castle_damage)
    if damage > 0:
        report(log, Event.BURNED, seat, terrain, damage)
        wound(game, rules, log, seat, damage, NONE, NONE)
    return damage


@inlined
def enter(game: GameState, rules: Rules, log: Log, seat: int) -> bool:
    """The hero enters the tile that it has just been put on. Says whether that hurt it."""
    hero = game.heroes[seat]
    note_visit(hero, rules)
    learn_sword(game, rules, log, seat)
    damage = set_off_trap(game, rules, log, seat)
    if is_alive(hero):
        damage += burn(game, rules, log, seat)
    if hero.tile == rules.board.temple and game.sword.holder == seat:
        end_game(game, log, Side.DEMON, seat)
    return damage > 0


@compiled
def put(game: GameState, rules: Rules, log: Log, seat: int, tile: int) -> None:
    """Move a hero to a tile by other means than a step."""
    game.heroes[seat].tile = tile
    report(log, Event.PLACED, seat, NONE, tile)
    enter(game, rules, log, seat)


@compiled
def push_neighbours(game: GameState, rules: Rules, log: Log, origin: int) -> None:
    """Push each hero beside the tile one tile straight away from it, in direction order."""
    for direction in range(DIRECTIONS):
        tile = rules.board.neighbour[origin, direction]
        seat, beyond = hero_at(game, tile), rules.board.neighbour[tile, direction]
        if seat != NONE and not is_over(game) and can_be_forced_onto(game, rules, seat, beyond):
            put(game, rules, log, seat, beyond)
