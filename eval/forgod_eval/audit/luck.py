"""From one seed, a separate one for each piece of work."""

from enum import IntEnum

import numpy as np

from forgod_env.engine.chance import mix


class Luck(IntEnum):
    """Each has seeds of its own, so that no game that chose a test is used to prove it."""

    FIRST_LOOK = 0
    PROOF = 1
    SURVEY = 2
    FIELD = 3
    HUNT = 4
    ADAPTATION = 5
    TUNING = 6
    POPULATION = 7
    GUEST = 8
    SCRIPTED_PROOF = 9


def luck_of(seed: int | np.uint64, purpose: Luck, *numbers: int) -> np.uint64:
    luck = np.uint64(seed)
    for number in (purpose, *numbers):
        luck = mix(luck, number)
    return luck
