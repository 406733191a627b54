"""What happened, as the rules report it. Statistics and the viewer read these events and re-derive no rule."""

import numpy as np

from forgod_core.compiling.compiler import inlined
from forgod_core.compiling.names import Name
from forgod_core.compiling.records import Many, Record, field

#: More than one step can cause. The worst case is hazards that each heal or guard every enemy, at every tick.
LOG_SIZE = 8192


class Event(Name):
    """Each comment gives the meaning of `who`, `what` and `amount`."""

    PHASE = 0  # -, the phase that begins, -
    CAST = 1  # the enemy, the pattern, -
    HELD = 2  # -, the pattern that waits for room, -
    LAND = 3  # -, the hazard's serial, -
    FAIL = 4  # -, the cause of a soak that was missed or a fuse that ended, -
    HURT = 5  # the seat, the cause, damage
    DOWN = 6  # the seat, `NONE` or else 1 for an accident, -
    REVIVED = 7  # the seat, the seat that revived it, -
    USE = 8  # the seat, the ability, the enemy or seat that it is aimed at
    WASTE = 9  # the same, in place of `USE`
    HEALED = 10  # the seat, the healer's seat, health
    WOUND = 11  # the enemy, the attacker's seat, damage
    SPAWN = 12  # the enemy, its kind, -
    SLAIN = 13  # the enemy, its kind, -
    MEND = 14  # the enemy, the cause, what it was healed or guarded from


class Entry(Record):
    event: int = field(np.int64)
    tick: int = field(np.int64)
    who: int = field(np.int64)
    what: int = field(np.int64)
    amount: float = field(np.float64)


class Log(Record):
    """The events since its owner last set `length` to 0. Nothing is written unless it is `on`."""

    on: bool = field(np.bool_)
    tick: int = field(np.int64)
    length: int = field(np.int64)
    entries: Many[Entry] = field(Entry, LOG_SIZE)


@inlined
def report(log: Log, event: int, who: int, what: int, amount: float) -> None:
    if log.on and log.length < LOG_SIZE:
        entry = log.entries[log.length]
        entry.event, entry.tick, entry.who, entry.what, entry.amount = event, log.tick, who, what, amount
        log.length += 1
