"""Late positions to start from. They are drawn with no regard to any route, and some happen to be near an ending."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_env import Game
from forgod_env.engine.geometry import open_ground
from forgod_env.engine.heroes import max_hp
from forgod_env.engine.state import NOWHERE
from forgod_env.limits import DIE_FACES
from forgod_env.names import SHAPES, STATS
from forgod_env.ruleset import Ruleset

#: Faith and demon points are each drawn from below this, and so are the offerings of each shape.
_STOCK = 7


def scramble(states: NDArray[Any], ruleset: Ruleset, rng: np.random.Generator) -> None:
    """Deal an array of one `opening`, then scatter its heroes and draw their sheets at random."""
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
