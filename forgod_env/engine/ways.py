"""The shortest ways over the bare board, worked out once for each ruleset so that `go` needs no search."""

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.rules import (
    BESIDE,
    CASTLE,
    FIRST_TILE,
    LAIR,
    NO_WAY,
    ONTO,
    SITE,
    TEMPLE,
    VILLAGE,
    Board,
    Traveller,
)
from forgod_env.names import CLASSES, DIRECTIONS, SITES, Terrain


def find_ways(board: Board, fire_damage: int) -> None:
    count = int(board.tiles)
    terrain, neighbour = board.terrain[:count], board.neighbour[:count]
    for traveller in Traveller:
        cost = np.where(terrain >= Terrain.PLAIN, board.cost[:count].astype(np.int32), NO_WAY)
        if traveller == Traveller.BURNS:
            cost[terrain == Terrain.FIRE] += fire_damage
        passable = cost < NO_WAY
        passable[board.temple] = traveller != Traveller.BARRED

        onto = _all_pairs(neighbour, cost, passable)
        beside = np.where(passable, onto, NO_WAY)[:, neighbour].min(axis=2)
        beside[board.distance[:count, :count] == 1] = 0

        way = board.way[traveller, :count]
        way[:] = NO_WAY
        way[:, ONTO : ONTO + count] = onto
        way[:, BESIDE : BESIDE + count] = beside
        way[:, TEMPLE], way[:, CASTLE] = onto[:, board.temple], onto[:, board.castle]
        lairs = np.flatnonzero(terrain == Terrain.LAIR)
        way[:, LAIR + board.lair[lairs]] = beside[:, lairs]
        for hero_class in range(CLASSES):
            way[:, VILLAGE + hero_class] = onto[:, board.village[:count] == hero_class].min(axis=1)
        for site in range(SITES):
            way[:, SITE + site] = onto[:, board.sites[:count] >> site & 1 == 1].min(axis=1, initial=NO_WAY)
        way[:FIRST_TILE] = NO_WAY
        for direction in range(DIRECTIONS):
            board.closer[traveller, :count] |= (way[neighbour[:, direction]] < way).view(np.uint8) << direction


def _all_pairs(
    neighbour: NDArray[np.uint16], cost: NDArray[np.int32], passable: NDArray[np.bool_]
) -> NDArray[np.int32]:
    """Floyd-Warshall, where a step costs what its destination does and ways lead through `passable` tiles only."""
    way = np.full((len(cost), len(cost)), NO_WAY, np.int32)
    np.put_along_axis(way, neighbour, cost[neighbour], axis=1)
    np.fill_diagonal(way, 0)
    for via in np.flatnonzero(passable):
        np.minimum(way, way[:, via, None] + way[via], out=way)
    return way
