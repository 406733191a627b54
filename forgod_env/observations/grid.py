"""The `grid` observation, for convolutions: planes of the board, with the tile (q, r) at [r + 12, q + 12].

A constant plane for each fact that has no place on the board would make it twenty times as large. Instead the last
planes carry the `vector` observation, flat.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.compiler import FloatRows, Floats, Ints, compiled
from forgod_core.compiling.records import Many
from forgod_env.engine.compiler import entry
from forgod_env.engine.heroes import is_alive, is_corrupt, seat_after, stat
from forgod_env.engine.movement import traveller
from forgod_env.engine.rules import FIRST_TILE, NO_WAY, ONTO, Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero
from forgod_env.engine.sword import knows_sword
from forgod_env.limits import MAX_PLAYERS, MAX_RADIUS, MAX_TRAPS
from forgod_env.names import STATS, Stat, Terrain
from forgod_env.observations.encoder import AxisNames, Encoder, with_tail
from forgod_env.observations.scales import HIT_POINTS, MANY, SOME, soft
from forgod_env.observations.vector import MORE, PLAIN, VECTOR, clear

SIDE = 2 * MAX_RADIUS + 1
AREA = SIDE * SIDE

PLANES = (
    *(terrain.word for terrain in Terrain if terrain != Terrain.VOID),
    "home",
    "nearness",
    "monster_hp",
    "numbered",
    *(f"hero_{places}" for places in range(MAX_PLAYERS)),
    "hp",
    "corrupt",
    *Stat.words(),
    "trap",
    "clone",
    "corpse",
    "sword",
    *(f"vector_{part}" for part in range(math.ceil(len(VECTOR.names) / AREA))),
)
LAIR, HOME, NEARNESS, MONSTER_HP, NUMBERED = map(PLANES.index, ("lair", "home", "nearness", "monster_hp", "numbered"))
HEROES, HP, CORRUPT, STAT = map(PLANES.index, ("hero_0", "hp", "corrupt", "str"))
TRAP, CLONE, CORPSE, SWORD, FLAT = map(PLANES.index, ("trap", "clone", "corpse", "sword", "vector_0"))


@compiled
def paint(out: Floats, rules: Rules, plane: int, tile: int, value: float) -> None:
    if tile != NOWHERE:
        out[plane * AREA + (int(rules.board.r[tile]) + MAX_RADIUS) * SIDE + rules.board.q[tile] + MAX_RADIUS] = value


@compiled
def paint_board(out: Floats, game: GameState, rules: Rules, seat: int) -> None:
    hero, board = game.heroes[seat], rules.board
    ways = board.way[traveller(game, rules, seat), hero.tile]
    for tile in range(FIRST_TILE, board.tiles):
        if board.terrain[tile] != Terrain.VOID:
            paint(out, rules, LAIR + board.terrain[tile] - Terrain.LAIR, tile, 1)
        if board.terrain[tile] == Terrain.VILLAGE and board.village[tile] == hero.hero_class:
            paint(out, rules, HOME, tile, 1)
        if ways[ONTO + tile] < NO_WAY:
            paint(out, rules, NEARNESS, tile, 1 - soft(ways[ONTO + tile], MANY))


@compiled
def paint_monsters(out: Floats, game: GameState, rules: Rules) -> None:
    for monster in range(rules.monster_slots):
        given, hp = rules.monsters[monster], game.monster_hp[monster]
        paint(out, rules, MONSTER_HP, given.lair, soft(hp, HIT_POINTS))
        for number in range(given.numbered_count if hp > 0 else 0):
            paint(out, rules, NUMBERED, given.numbered[number], 1 / (number + 1))


@compiled
def paint_hero(out: Floats, rules: Rules, hero: Hero, places: int) -> None:
    if is_alive(hero):
        paint(out, rules, HEROES + places, hero.tile, 1)
        paint(out, rules, HP, hero.tile, soft(hero.hp, HIT_POINTS))
        paint(out, rules, CORRUPT, hero.tile, is_corrupt(hero))
        for which in range(STATS):
            paint(out, rules, STAT + which, hero.tile, soft(stat(hero, which), SOME))
    owner = 1 if places == 0 else -1
    for index in range(MAX_TRAPS):
        paint(out, rules, TRAP, hero.traps[index], owner)
    paint(out, rules, CLONE, hero.clone, owner)
    paint(out, rules, CORPSE, hero.corpse, owner)


@compiled
def paint_planes(out: Floats, game: GameState, rules: Rules, seat: int) -> None:
    paint_board(out, game, rules, seat)
    paint_monsters(out, game, rules)
    for places in range(game.players):
        paint_hero(out, rules, game.heroes[seat_after(game, seat, places)], places)
    if knows_sword(game, seat):
        holder = game.sword.holder
        paint(out, rules, SWORD, game.sword.tile if holder == NONE else game.heroes[holder].tile, 1)


@entry
def paint_grids(games: Many[GameState], rules: Many[Rules], seats: Ints, out: FloatRows) -> None:
    for index in range(len(games)):
        clear(out[index])
        paint_planes(out[index], games[index], rules[0], seats[index])


def fill_grids(games: Any, rules: Any, seats: NDArray[np.int64], out: NDArray[np.float32]) -> None:
    paint_grids(games, rules, seats, out)
    out[:, FLAT * AREA : FLAT * AREA + len(VECTOR.names)] = PLAIN.encode(games, rules, seats)


def fill_more_plane(games: Any, rules: Any, seats: NDArray[np.int64], out: NDArray[np.float32]) -> None:
    out[:] = 0
    out[:, : len(MORE.names)] = MORE.encode(games, rules, seats)


_SPAN = range(-MAX_RADIUS, MAX_RADIUS + 1)
_NAMES = AxisNames((PLANES, tuple(f"r{r}" for r in _SPAN), tuple(f"q{q}" for q in _SPAN)))
_MORE_NAMES = AxisNames(((*PLANES, "more"), *_NAMES.axes[1:]))
GRID = with_tail(Encoder("grid", _NAMES.shape, _NAMES, fill_grids), _MORE_NAMES.shape, _MORE_NAMES, fill_more_plane)
