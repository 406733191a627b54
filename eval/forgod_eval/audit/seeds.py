"""From one seed, a separate one for each piece of work."""

from enum import IntEnum

import numpy as np

from forgod_env.engine.chance import mix


class Purpose(IntEnum):
    """What a seed is for. Each has seeds of its own, so that no game that chose a test is used to prove it."""

    FIRST_LOOK = 0
    PROOF = 1
    SURVEY = 2
    FIELD = 3
    HUNT = 4
    ADAPTATION = 5
    TUNING = 6
    POPULATION = 7
    USER_AGENT = 8
    SCRIPTED_PROOF = 9


def seed_for(seed: int | np.uint64, purpose: Purpose, *numbers: int) -> np.uint64:
    mixed = np.uint64(seed)
    for number in (purpose, *numbers):
        mixed = mix(mixed, number)
    return mixed
