"""Where training's episodes start: from late positions, or from a pool of scenarios."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.compiling.records import copy_records
from forgod_core.curriculum import Curriculum
from forgod_core.errors import BadInputError
from forgod_env.engine.geometry import open_ground
from forgod_env.engine.heroes import max_hp
from forgod_env.engine.state import NOWHERE
from forgod_env.game import Game
from forgod_env.limits import DIE_FACES
from forgod_env.names import SHAPES, STATS
from forgod_env.options import ClassesLike, opening
from forgod_env.ruleset import Ruleset
from forgod_env.scenario import Scenario, load_scenario

#: Faith and demon points are each drawn from below this, and so are the offerings of each shape.
_STOCK = 7


class ForGodCurriculum(Curriculum[Scenario | Game]):
    """Its pool has the position of a scenario that is always the same, and otherwise the scenario."""

    def __init__(
        self, size: int, ruleset: Ruleset, players: int, classes: ClassesLike, aids: Mapping[str, Any]
    ) -> None:
        self._ruleset, self._players, self._classes = ruleset, players, classes
        super().__init__(size, partial(_load, ruleset, players), aids)

    def games(self, places: ArrayLike, seeds: NDArray[np.uint64]) -> dict[int, tuple[Game, bool]]:
        """The game of each of the `starts`, and whether it is a scenario's."""
        return {
            row: (self._late(seeds[row], rng), False) if scenario is None else (_staged(scenario, seeds[row]), True)
            for row, (scenario, rng) in self.starts(places, seeds).items()
        }

    def _late(self, seed: np.uint64, rng: np.random.Generator) -> Game:
        states = opening(self._ruleset, self._players, self._classes)
        states["chance"]["seed"], states["picks_classes"] = seed, False
        scramble(states, self._ruleset, rng)
        return Game.resume(self._ruleset, states)


def _load(ruleset: Ruleset, players: int, given: Any, source: str) -> Scenario | Game:
    scenario = load_scenario(given, ruleset, source=source)
    if scenario.ruleset != ruleset:
        raise BadInputError(f"{scenario.source}: a pool's scenarios have the environment's rules, so pass its `rules`")
    game = scenario.episode(players, scenario.file.seed, reseeded=False)
    return game if scenario.file.play or "seed" in scenario.file.model_fields_set else scenario


def _staged(scenario: Scenario | Game, seed: np.uint64) -> Game:
    if isinstance(scenario, Scenario):
        return scenario.position(int(seed))
    states = copy_records(scenario.states)
    states["chance"]["seed"] = seed
    return Game.resume(scenario.ruleset, states)


def scramble(states: NDArray[Any], ruleset: Ruleset, rng: np.random.Generator) -> None:
    """Deal an array of one `opening`, then scatter its heroes and draw their sheets at random.

    They are drawn with no regard to any route, and some positions happen to be near an ending.
    """
    game = Game.resume(ruleset, states)
    state, rules = states[0], game.rules[0]
    tiles = rng.choice(open_ground(rules.board), game.players, replace=False)
    for hero, tile in zip(state.heroes, tiles, strict=False):
        hero.tile, hero.offerings = tile, rng.integers(_STOCK, size=SHAPES)
        hero.faith, hero.demon = rng.integers(_STOCK, size=2)
        hero.dice = -np.sort(-rng.integers(1, DIE_FACES + 1, (STATS, 2)))
        hero.hp = max_hp(hero, rules)
        if rng.random() < 0.5:
            hero.corruption, hero.corruption_on = rng.integers(1, rules.max_die + 1), rng.integers(STATS)
            hero.knows_sword = rng.random() < 0.5
    bearer = rng.integers(game.players)
    if state.heroes[bearer].knows_sword:
        state.sword.tile, state.sword.holder, state.sword.public = NOWHERE, bearer, True
