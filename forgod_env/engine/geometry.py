"""Fills the board's tables from a ruleset's map."""

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.actions import LANDINGS
from forgod_env.engine.rules import EDGE, FAR, FIRST_TILE, Board
from forgod_env.engine.state import NONE
from forgod_env.names import CLASSES, STEPS, Site, Terrain
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.board import Layout


def tile_numbers(layout: Layout) -> dict[tuple[int, int], int]:
    """The engine's number for each (q, r)."""
    return {spot: tile for tile, spot in enumerate(layout.terrain, FIRST_TILE)}


def lay_out(board: Board, ruleset: Ruleset) -> None:
    layout = ruleset.board.layout
    number = tile_numbers(layout)
    board.tiles = FIRST_TILE + len(number)
    tiles = slice(FIRST_TILE, board.tiles)
    board.temple, board.castle = number[layout.temple], number[layout.castle]
    board.terrain[tiles] = list(layout.terrain.values())
    for terrain in Terrain:
        if terrain >= Terrain.PLAIN:
            board.cost[board.terrain == terrain] = getattr(ruleset.terrain, terrain.word).cost
    board.least_cost = board.cost[board.cost > 0].min()

    q, r = np.array(list(number)).T
    board.q[tiles], board.r[tiles] = q, r
    across, down = q[:, None] - q, r[:, None] - r
    board.distance[:] = FAR
    board.distance[tiles, tiles] = (abs(across) + abs(down) + abs(across + down)) // 2
    for table, offsets in ((board.neighbour, STEPS), (board.landing, LANDINGS)):
        table[:] = EDGE
        table[tiles] = [[number.get((q + dq, r + dr), EDGE) for dq, dr in offsets] for q, r in number]

    board.lair[:] = board.village[:] = NONE
    for monster, spot in layout.lairs.items():
        board.lair[number[spot]] = monster
    board.lair_distance[:] = board.distance[:, board.lair != NONE].min(axis=1, initial=FAR)
    for hero_class, spots in layout.villages.items():
        board.village[[number[spot] for spot in spots]] = hero_class
        village = _nearest_first(board, board.temple, board.village == hero_class)
        homes = [*village, *_nearest_first(board, village[0], board.terrain == Terrain.PLAIN)]
        board.homes[hero_class, : len(homes)] = homes

    _mark_sites(board)
    ground = open_ground(board)
    board.grave[:] = ground[board.distance[:, ground].argmin(axis=1)]
    from_temple = board.distance[board.temple, ground]
    hideouts = ground[from_temple >= min(ruleset.sword.min_distance, from_temple.max())]
    board.hideouts[: len(hideouts)] = hideouts
    board.hideout_count = len(hideouts)


def open_ground(board: Board) -> NDArray[np.intp]:
    """The walkable tiles but the temple."""
    return np.flatnonzero((board.terrain >= Terrain.PLAIN) & (board.terrain != Terrain.TEMPLE))


def _mark_sites(board: Board) -> None:
    tiles = {
        **{Site.of(each.word): board.terrain == each for each in Terrain if each >= Terrain.MOUNTAIN},
        **{Site(Site.WARRIOR_VILLAGE + hero_class): board.village == hero_class for hero_class in range(CLASSES)},
        Site.LAIR: board.lair_distance == 1,
    }
    board.sites[:] = sum(chosen.astype(int) << site for site, chosen in tiles.items())


def _nearest_first(board: Board, origin: int, chosen: NDArray[np.bool_]) -> NDArray[np.intp]:
    tiles = np.flatnonzero(chosen)
    return tiles[np.argsort(board.distance[origin, tiles], kind="stable")]
