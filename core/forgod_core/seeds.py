"""From one seed, a separate one for each piece of work. A game may compile `mix` and `fraction` as they stand."""

from enum import IntEnum
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray


class SeedPurpose(IntEnum):
    """What a seed is for. Each has seeds of its own, so that no game that chose a test is used to prove it."""

    FIRST_LOOK = 0
    PROOF = 1
    SURVEY = 2
    META_STRATEGY = 3
    HUNT = 4
    ADAPTATION = 5
    TUNING = 6
    POPULATION = 7
    USER_AGENT = 8
    SCRIPTED_PROOF = 9


class SeedOffset(IntEnum):
    """Where each use of a seed starts to count, so that no two meet. Games of a match count from 0."""

    AGENTS = 2**40
    SEAT = 2**41
    CLASSES = 2**42
    MIXTURE = 2**44
    TRAINING = 2**48


def mix(seed: np.uint64, counter: int) -> np.uint64:
    """The `counter`-th output of the SplitMix64 generator. The ufuncs wrap around silently in uncompiled code too."""
    bits = np.add(seed, np.multiply(np.uint64(counter + 1), np.uint64(0x9E3779B97F4A7C15)))
    bits = np.multiply(bits ^ (bits >> np.uint64(30)), np.uint64(0xBF58476D1CE4E5B9))
    bits = np.multiply(bits ^ (bits >> np.uint64(27)), np.uint64(0x94D049BB133111EB))
    return np.uint64(bits ^ (bits >> np.uint64(31)))


def seeds_from(seed: np.uint64 | NDArray[np.uint64], counters: NDArray[np.int64]) -> NDArray[np.uint64]:
    """`mix` for many seeds or counters at once, which its ufuncs allow as it stands."""
    return cast(NDArray[np.uint64], mix(cast(np.uint64, seed), cast(int, counters)))


def fraction(bits: np.uint64) -> float:
    """A number from [0, 1), made from random bits."""
    return (bits >> np.uint64(11)) * 2.0**-53


def fractions_from(bits: NDArray[np.uint64]) -> NDArray[np.float64]:
    return cast(NDArray[np.float64], fraction(cast(np.uint64, bits)))


def draw(probabilities: NDArray[Any], luck: NDArray[np.float64]) -> NDArray[np.int64]:
    """A column for each row, picked by its number from [0, 1). One of probability 0 is never picked."""
    bounds = probabilities.cumsum(axis=1, dtype=np.float64)
    return np.asarray((bounds > luck[:, None] * bounds[:, -1:]).argmax(axis=1), np.int64)


def seed_for(seed: int | np.uint64, purpose: SeedPurpose, *numbers: int) -> np.uint64:
    mixed = np.uint64(seed)
    for number in (purpose, *numbers):
        mixed = mix(mixed, number)
    return mixed
