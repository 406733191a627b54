"""An action is a move and a use, as `move * USES + use`."""

from math import sqrt

import numpy as np

from forgod_core.compiling.compiler import inlined
from forgod_raid.limits import PLAYERS
from forgod_raid.names import AIMS, NONE, Ability

MOVE_NAMES = ("stay", "e", "ne", "n", "nw", "w", "sw", "s", "se")
STAY, MOVES = 0, len(MOVE_NAMES)
_HALF = sqrt(0.5)
MOVE_X = np.array([0, 1, _HALF, 0, -_HALF, -1, -_HALF, 0, _HALF])
MOVE_Y = np.array([0, 0, _HALF, 1, _HALF, 0, -_HALF, -1, -_HALF])


def _choices(ability: Ability) -> range | list[int]:
    return [NONE] if ability < Ability.STRIKE else range(AIMS if ability < Ability.HEAL else PLAYERS)


#: For each use: its ability, and the aim of an attack or the seat of an aid.
ABILITY_OF = np.array([ability for ability in Ability for _ in _choices(ability)], np.int64)
CHOICE_OF = np.array([choice for ability in Ability for choice in _choices(ability)], np.int64)
FIRST_USE = np.searchsorted(ABILITY_OF, list(Ability))
USES = len(ABILITY_OF)
ACTIONS = MOVES * USES
#: The uses from here on revive, and go only with `STAY`.
FIRST_REVIVE = int(FIRST_USE[Ability.REVIVE])


@inlined
def use_of(ability: int, choice: int) -> int:
    """`choice` is 0 for an ability that is not aimed."""
    return int(FIRST_USE[ability] + choice)
