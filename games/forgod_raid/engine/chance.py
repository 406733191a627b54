"""Counter-based chance. A result depends on the seed and its purpose, so two parties meet the same luck."""

from enum import IntEnum

from forgod_core.compiling.chance import fraction, mix
from forgod_core.compiling.compiler import Seed, compiled
from forgod_raid.engine.geometry import Point
from forgod_raid.engine.state import Fight

#: The share of the arena's radius within which a random point lies.
_INSIDE = 0.85


class Purpose(IntEnum):
    JITTER = 0
    TARGET = 1
    BIRTH = 2
    WASTE = 3
    ACCIDENT = 4
    BOTS = 5
    LOOT = 6
    STAGE = 7
    OPENING = 8


@compiled
def luck(fight: Fight, purpose: int, subject: int, index: int) -> Seed:
    """The `index`-th random bits for this purpose and this pattern or seat."""
    return mix(mix(mix(fight.schedule.seed, purpose), subject), index)


@compiled
def random_point(fight: Fight, bits: Seed) -> Point:
    """Drawn by rejection, as sines would round differently from one machine to another."""
    draws = 0
    while True:
        x, y = 2 * fraction(mix(bits, draws)) - 1, 2 * fraction(mix(bits, draws + 1)) - 1
        if x * x + y * y <= 1:
            return Point(x * _INSIDE * fight.arena, y * _INSIDE * fight.arena)
        draws += 2
