"""The steward's tactics, and the room that it thinks in. Nothing is kept from one decision to the next."""

import numpy as np

from forgod_core.compiling.records import Many, Record, Row, field
from forgod_cult.bots.tactics import Tactics
from forgod_cult.engine.compiler import record_of
from forgod_cult.limits import MAX_ENEMIES, MAX_JOBS
from forgod_cult.names import GOODS
from forgod_cult.slots import ENTRIES

#: The actions that it looks ahead in a fight.
DEPTH = 3


class Foreseen(Record):
    """A fight as it is expected to stand."""

    wounds: float = field(np.float64)  # From the blows that are shown.
    harm: float = field(np.float64)  # All else that counts against the plan, in HP.
    fervor: float = field(np.float64)
    dodge_wait: int = field(np.int64)
    hp: Row = field(np.float64, MAX_ENEMIES)
    countdown: Row = field(np.float64, MAX_ENEMIES)  # Of the blow that is shown. It runs on below 0.


class Mind(Record):
    tactics: Tactics = field(record_of(Tactics))
    preferences: Row = field(np.float64, ENTRIES)
    # The cult.
    prices: Row = field(np.float64, GOODS)
    days_left: float = field(np.float64)
    horizon: float = field(np.float64)
    output: Row = field(np.float64, GOODS)  # A day, of the followers' jobs.
    food_needed: float = field(np.float64)  # A day.
    workers: Row = field(np.int64, MAX_JOBS)
    jobless: int = field(np.int64)
    # A fight.
    beats: int = field(np.int64)
    damage: float = field(np.float64)
    curse_damage: float = field(np.float64)
    curse_cost: float = field(np.float64)
    curse_gain: float = field(np.float64)  # In HP.
    is_area: bool = field(np.bool_)
    blow: Row = field(np.float64, MAX_ENEMIES)
    mean_blow: Row = field(np.float64, MAX_ENEMIES)
    mean_windup: Row = field(np.float64, MAX_ENEMIES)
    plies: Many[Foreseen] = field(Foreseen, DEPTH + 1)
