"""Counter-based chance. A result depends on the seed, round, seat and purpose, not on what was rolled before it.

Two agents, or two rulesets, therefore keep meeting the same luck after their games have diverged.
"""

from enum import IntEnum
from typing import cast

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.compiler import Seed, compiled, inlined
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
def mix(seed: Seed, counter: int) -> Seed:
    """The `counter`-th output of the SplitMix64 generator. The ufuncs wrap around silently in uncompiled code too."""
    bits = np.add(seed, np.multiply(np.uint64(counter + 1), np.uint64(0x9E3779B97F4A7C15)))
    bits = np.multiply(bits ^ (bits >> np.uint64(30)), np.uint64(0xBF58476D1CE4E5B9))
    bits = np.multiply(bits ^ (bits >> np.uint64(27)), np.uint64(0x94D049BB133111EB))
    return np.uint64(bits ^ (bits >> np.uint64(31)))


def seeds_from(seed: Seed | NDArray[np.uint64], counters: NDArray[np.int64]) -> NDArray[np.uint64]:
    """`mix` for many seeds or counters at once, which its ufuncs allow as it stands."""
    return cast(NDArray[np.uint64], mix(cast(Seed, seed), cast(int, counters)))


@compiled
def fraction(bits: Seed) -> float:
    """A number from [0, 1), made from random bits."""
    return (bits >> np.uint64(11)) * 2.0**-53


def fractions_from(bits: NDArray[np.uint64]) -> NDArray[np.float64]:
    return cast(NDArray[np.float64], fraction(cast(Seed, bits)))


@compiled
def below(bits: Seed, count: int) -> int:
    """A number from 0 to `count` - 1, made from random bits."""
    return int(np.int64(bits >> np.uint64(32))) * int(count) >> 32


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
