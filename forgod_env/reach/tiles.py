"""Where heroes can get to. Every doubt goes in their favour, so a tile that is left out is surely out of reach."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from forgod_env.engine.rules import Board
from forgod_env.engine.tables import compile_rules
from forgod_env.limits import DIE_FACES, MAX_LEVEL, MAX_PLAYERS
from forgod_env.names import Ability, Terrain
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.schema import SkillKeys

Tiles = set[int]


class Reach:
    """Tiles go by the engine's numbers."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.board: Board = compile_rules(ruleset)[0].board
        self.walkable = _tiles(self.board.terrain >= Terrain.PLAIN)
        self._best_stat = MAX_LEVEL + ruleset.corruption.max_die
        self.most_movement = ruleset.turn.movement_dice * DIE_FACES + self._best_stat
        self._affordable = self.walkable & _tiles(self.board.cost <= self.most_movement)
        self._enterable = _tiles(self.board.terrain >= Terrain.MOUNTAIN)
        self._lairs = _tiles(self.board.terrain == Terrain.LAIR)

    def on_foot(self, hero_class: int, *, corrupt: bool = False) -> Tiles:
        """The tiles that a class reaches from its village by steps alone. A corrupt hero has no sword."""
        open_tiles = self._affordable - {self.board.temple} if corrupt else self._affordable
        village = _tiles(self.board.village == hero_class)
        return _closure(village, lambda tile, _reached: self.beside(tile) & open_tiles)

    def by_any_means(self) -> Tiles:
        """The tiles reached with all the other heroes' help. Those who find their village full start on a plain."""
        homes = _tiles(self.board.terrain == Terrain.VILLAGE).union(*self.board.homes[:, :MAX_PLAYERS].tolist())
        return _closure(homes, self._moves_from)

    def beside(self, tile: int) -> Tiles:
        return set(self.board.neighbour[tile].tolist())

    def in_range_of(self, lair: int) -> Tiles:
        """The tiles from which the monster there may be hit."""
        skills = self.ruleset.skills
        ranges = [
            (skills.sword_wave, skills.sword_wave.range),
            (skills.arrow, skills.arrow.monster_range),
            (skills.meteor, skills.meteor.range + skills.meteor.area),
            (skills.burst, skills.burst.area),
            (skills.backstab, skills.backstab.range),
        ]
        tiles = self._within(lair, max((reach for skill, reach in ranges if self._is_usable(skill)), default=1))
        if self._is_usable(skills.shuriken):
            for direction, tile in enumerate(self.board.neighbour[lair].tolist()):
                while self.board.terrain[tile] not in (Terrain.MOUNTAIN, Terrain.VOID):
                    tiles.add(tile)
                    tile = int(self.board.neighbour[tile, direction])
        return tiles & self.walkable

    def _moves_from(self, tile: int, reached: Tiles) -> Iterator[int]:
        """Where a hero on the tile can go, or send another."""
        if tile not in self.walkable:
            # It leaves a mountain or lake for the nearest free tile. The other heroes and the temple may be in the way.
            yield from sorted(sorted(self.walkable), key=self.board.distance[tile].__getitem__)[: MAX_PLAYERS + 1]
            return
        skills, beside = self.ruleset.skills, self.beside(tile)
        yield from beside & (self.walkable if self._is_usable(skills.charge) else self._affordable)
        if self._is_usable(skills.throw) and self._within(tile, skills.throw.reach) - {tile} & reached:
            yield from self._within(tile, skills.throw.range) & self._enterable
        if self._is_usable(skills.backstab):
            far = self._within(tile, skills.backstab.range + 1) if skills.backstab.range > 1 else set()
            yield from (self._behind(tile, reached | self._lairs) | far) & self.walkable
        if self._is_usable(skills.burst) and self._is_usable(skills.enhance):
            yield from self._behind(tile, reached) & self._enterable
        for monster in self.ruleset.monsters.kinds:
            for lair in _tiles((self.board.lair == monster) & monster.sheet.can(Ability.PUSH)):
                yield from self._behind(lair, reached) & self._enterable

    def _behind(self, origin: int, figures: Tiles) -> Tiles:
        """The tiles straight behind the figures that stand beside the origin."""
        beside = enumerate(self.board.neighbour[origin].tolist())
        return {int(self.board.neighbour[tile, direction]) for direction, tile in beside if tile in figures}

    def _within(self, origin: int, distance: int) -> Tiles:
        return _tiles(self.board.distance[origin] <= distance)

    def _is_usable(self, skill: SkillKeys) -> bool:
        return self.ruleset.turn.skills > 0 and skill.cost <= self._best_stat


def _closure(start: Iterable[int], moves: Callable[[int, Tiles], Iterable[int]]) -> Tiles:
    reached = set(start)
    while further := {end for tile in reached for end in moves(tile, reached)} - reached:
        reached |= further
    return reached


def _tiles(chosen: ArrayLike) -> Tiles:
    return set(np.flatnonzero(chosen).tolist())
