"""Where the heroes are and where they walk, in words."""

from collections import defaultdict

import numpy as np

from forgod_env.engine.rules import Board
from forgod_env.engine.tables import compile_rules
from forgod_env.names import HeroClass, Terrain
from forgod_env.render.story.clauses import Clause, counted
from forgod_env.ruleset import Ruleset

SWORD, _TEMPLE, _CASTLE = "the sword", "the temple", "the castle"


class Places:
    """A replay has only steps, so the aim of a walk is told from where the hero goes on to arrive."""

    def __init__(self, ruleset: Ruleset) -> None:
        board: Board = compile_rules(ruleset)[0].board
        #: Each monster's name with its article, by its slot.
        self.monsters = {int(monster): f"the {monster.title}" for monster in ruleset.monsters.kinds}
        #: The places that a walk may be said to lead towards. Heroes have since moved, and villages are on every way.
        self._far_aims = (*self.monsters.values(), SWORD, _TEMPLE, _CASTLE)
        self.tiles: dict[int, int] = {}
        self.slain: set[str] = set()
        self._terrain, self._distance = board.terrain, np.asarray(board.distance)
        self._names = _names(board, self.monsters)
        #: Each seat's walks since its last arrival, each with its first and last tile.
        self._on_the_way: dict[int | str, list[tuple[Clause, int, int]]] = defaultdict(list)

    def terrain(self, tile: int) -> Terrain:
        return Terrain(self._terrain[tile])

    def adjacent(self, seat: int, other: int) -> bool:
        return bool(self._distance[self.tiles[seat], self.tiles[other]] == 1)

    def word_walk(self, walk: Clause, path: list[int], aim: str | None = None) -> str | None:
        """Word a walk along the tiles of `path`, and give the name of what it reached, which is `aim` if given."""
        start, end = path[0], path[-1]
        place = aim or self._names.get(end)
        if place is None:
            walk.text = f"walks {counted(len(path) - 1, 'tile')}"
            self._on_the_way[walk.who].append((walk, start, end))
            return None
        stays = place == self._names.get(start)
        called = f"{place}'s empty lair" if place in self.slain else place
        walk.text = f"moves around {called}" if stays else f"walks to {called}"
        for earlier, before, after in self._on_the_way.pop(walk.who, ()):
            if place in self._far_aims and self._distance[after, end] < self._distance[before, end]:
                earlier.text = f"walks towards {place}"
        return called

    def forget_way(self, seat: int) -> None:
        self._on_the_way.pop(seat, None)


def _names(board: Board, monsters: dict[int, str]) -> dict[int, str]:
    lairs, villages, neighbours = np.asarray(board.lair), np.asarray(board.village), np.asarray(board.neighbour)
    names = {tile: name for m, name in monsters.items() for tile in neighbours[lairs == m].ravel().tolist()}
    names |= {tile: f"the {c.word} village" for c in HeroClass for tile in np.flatnonzero(villages == c).tolist()}
    return names | {int(board.temple): _TEMPLE, int(board.castle): _CASTLE}
