"""How numbers are brought into the range -1 to 1. No scale depends on the ruleset, so a policy can play any."""

import numpy as np

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.rules import Board
from forgod_env.engine.state import NOWHERE
from forgod_env.limits import MAX_RADIUS
from forgod_env.observations.layout import Place

# The amounts that `soft` maps to one half.
FEW = 2
SOME = 5
MANY = 12
HIT_POINTS = 30


@compiled
def soft(amount: int, half: int) -> float:
    """An amount scaled to [0, 1), with a half at `half`. Unlike clipping, it keeps amounts apart into the thousands."""
    value = np.float32(amount)
    return float(value / (value + np.float32(half)))


@compiled
def signed_soft(amount: int, half: int) -> float:
    return soft(amount, half) if amount >= 0 else -soft(-amount, half)


@compiled
def fraction(amount: int, whole: int) -> float:
    return float(np.float32(amount) * np.float32(1 / whole))


@compiled
def mark(place: Place, board: Board, tile: int) -> None:
    if tile != NOWHERE:
        place.present = 1
        place.q = fraction(board.q[tile], MAX_RADIUS)
        place.r = fraction(board.r[tile], MAX_RADIUS)
