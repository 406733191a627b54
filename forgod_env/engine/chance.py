"""Counter-based chance. A result depends on the seed, round, seat and purpose, not on what was rolled before it.

Two agents, or two rulesets, therefore keep meeting the same luck after their games have diverged.
"""

from enum import IntEnum

from forgod_core.compiling.chance import below, mix
from forgod_core.compiling.compiler import Seed, compiled, inlined
from forgod_env.engine.state import GameState
from forgod_env.limits import DIE_FACES, MAX_PLAYERS, MAX_ROUNDS


class Purpose(IntEnum):
    CLASS = 0
    SWORD = 1
    FIRST_PLAYER = 2
    SHUFFLE = 3
    MOVEMENT = 4
    TRAINING = 5
    MONSTERS = 6


@compiled
def luck(game: GameState, purpose: int, seat: int, index: int) -> Seed:
    """The `index`-th random bits for this purpose and seat in the present round."""
    key = (int(purpose) * MAX_PLAYERS + int(seat)) * (MAX_ROUNDS + 1) + int(game.round_number)
    return mix(mix(game.chance.seed, key), index)


@inlined
def roll(game: GameState, purpose: int, seat: int, index: int) -> int:
    chance = game.chance
    if chance.fixed_count > 0:
        chance.fixed_count -= 1
        return int(chance.fixed[chance.fixed_count])
    return 1 + below(luck(game, purpose, seat, index), DIE_FACES)
