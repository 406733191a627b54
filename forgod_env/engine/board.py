"""Who and what stands where, and which tiles a hero may enter."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.heroes import is_corrupt
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import FAR, FIRST_TILE, Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero
from forgod_env.limits import MAX_PLAYERS
from forgod_env.names import Terrain


@inlined
def hero_at(game: GameState, tile: int) -> int:
    """The seat of the living hero on the tile, or `NONE`."""
    found = NONE
    for seat in range(MAX_PLAYERS):  # Empty seats too: a loop of fixed length compiles to code with no branch.
        found = seat if game.heroes[seat].tile == tile else found
    return found


@compiled
def monster_at(game: GameState, rules: Rules, tile: int) -> int:
    """The living monster on the tile, or `NONE`."""
    monster = int(rules.board.lair[tile])
    return monster if monster != NONE and game.monster_hp[monster] > 0 else NONE


@inlined
def trapper_at(game: GameState, rules: Rules, tile: int) -> int:
    """The seat whose trap lies on the tile, or `NONE`."""
    for seat in range(game.players):
        traps = game.heroes[seat].traps
        for index in range(rules.trap_limit):
            if traps[index] == NOWHERE:
                break
            if traps[index] == tile:
                return seat
    return NONE


@compiled
def is_walkable(rules: Rules, tile: int) -> bool:
    return bool(rules.board.terrain[tile] >= Terrain.PLAIN)


@compiled
def is_wild(rules: Rules, tile: int) -> bool:
    """Whether the tile is a mountain or lake, which only a throw or a push leads onto."""
    return bool(rules.board.terrain[tile] == Terrain.MOUNTAIN or rules.board.terrain[tile] == Terrain.LAKE)


@compiled
def is_barred(game: GameState, rules: Rules, seat: int, tile: int) -> bool:
    return tile == rules.board.temple and is_corrupt(game.heroes[seat]) and game.sword.holder != seat


@inlined
def is_free(game: GameState, rules: Rules, seat: int, tile: int) -> bool:
    return is_walkable(rules, tile) and not is_barred(game, rules, seat, tile) and hero_at(game, tile) == NONE


@inlined
def can_be_forced_onto(game: GameState, rules: Rules, seat: int, tile: int) -> bool:
    return hero_at(game, tile) == NONE if is_wild(rules, tile) else is_free(game, rules, seat, tile)


@compiled
def nearest_free(game: GameState, rules: Rules, seat: int) -> int:
    """Every board has more homes than heroes, so some tile is free."""
    distances = rules.board.distance[game.heroes[seat].tile]
    nearest, least = NOWHERE, FAR
    for tile in range(FIRST_TILE, rules.board.tiles):
        if distances[tile] < least and is_free(game, rules, seat, tile):
            nearest, least = tile, distances[tile]
    return nearest


@compiled
def free_home(game: GameState, rules: Rules, seat: int) -> int:
    homes = rules.board.homes[game.heroes[seat].hero_class]
    index = 0
    while hero_at(game, homes[index]) != NONE:
        index += 1
    return int(homes[index])


@compiled
def fire_burns(game: GameState, rules: Rules, hero: Hero) -> bool:
    quenchers = int(rules.quenchers)
    while quenchers:
        if game.monster_hp[lowest(quenchers)] == 0:
            return False
        quenchers &= quenchers - 1
    return not is_corrupt(hero)
