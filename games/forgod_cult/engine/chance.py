"""Counter-based chance. A result depends on the seed and its purpose, so two players meet the same luck."""

from enum import IntEnum

from forgod_core.compiling.chance import below, mix
from forgod_core.compiling.compiler import compiled
from forgod_cult.engine.state import State
from forgod_cult.limits import MAX_FLOORS


class Purpose(IntEnum):
    AGE = 0
    TALENT = 1
    SICKNESS = 2
    WEAPON = 3
    CURSE = 4
    ROOM_KIND = 5
    EXIT = 6
    ROOM = 7
    BLOW = 8
    WINDUP = 9
    CARD = 10
    HOME_EFFECT = 11
    CRUSADE_EFFECT = 12
    RANDOM_PLAYER = 13


@compiled
def roll(state: State, purpose: int, occasion: int, index: int, sides: int) -> int:
    """A number from 0 to `sides` - 1."""
    return below(mix(mix(mix(state.seed, purpose), occasion), index), sides)


@compiled
def this_room(state: State) -> int:
    """The occasion of what is rolled in a room: its map and its floor."""
    return state.maps * (MAX_FLOORS + 2) + state.crusade.floor + 1
