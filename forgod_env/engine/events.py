"""What happened, as the rules report it. Statistics and narration read these events and re-derive no rule."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.compiler import compiled
from forgod_core.compiling.names import Name
from forgod_core.compiling.records import Many, Record, field

#: More than one move can cause under any ruleset. The worst case is 9 monsters' 297 offerings, all picked unasked.
LOG_SIZE = 4096


class Event(Name):
    """Each comment gives the meaning of `subject`, then of `amount`. `seat` is the hero concerned, or `NONE`."""

    ROUND = 0  # -, the round that begins
    TURN = 1  # -, movement
    STEP = 2  # direction, the tile reached
    PLACED = 3  # -, the tile reached by any other means
    ATTACK = 4  # -, -
    SKILL = 5  # skill, -
    HIT_HOLY = 6  # the seat hit, damage
    HIT_CORRUPT = 7  # the seat hit, damage
    HIT_MONSTER = 8  # monster, essence gained
    HIT_CLONE = 9  # its owner, damage
    CLONE_VANISHES = 10  # -, -
    TRAPPED = 11  # the trap's owner, damage
    BURNED = 12  # terrain, damage
    MAULED = 13  # monster, damage
    HEAL = 14  # -, HP gained in a village or by a card
    KILL = 15  # the seat killed, -
    DEATH = 16  # -, -
    REVIVE = 17  # -, HP
    SLAY = 18  # monster, -
    LOOT = 19  # shape, 1
    LOOT_CORPSE = 20  # the corpse's seat, offerings taken
    TRAIN = 21  # stat, its rise
    TRADE = 22  # the partner, the terms
    DRAW = 23  # card (hidden from the other seats), -
    GIVE = 24  # shape, offerings given to a card
    CARD = 25  # the card completed, -
    FAITH = 26  # card, points
    DEMON = 27  # card, points
    TURN_CORRUPT = 28  # -, -
    DIE_RISES = 29  # -, by how much
    TURN_HOLY = 30  # -, -
    LEARN_SWORD = 31  # -, -
    TAKE_SWORD = 32  # -, -
    DROP_SWORD = 33  # -, the tile
    MONSTER_EFFECT = 34  # monster, its sum
    MONSTER_REVIVES = 35  # monster, its sum
    ENDING = 36  # side, -


EVENTS = len(Event)


class Entry(Record):
    event: int = field(np.int16)
    seat: int = field(np.int16)
    subject: int = field(np.int16)
    amount: int = field(np.int32)


class Log(Record):
    """The events since its owner last set `length` to 0. Nothing is written unless it is `on`."""

    on: bool = field(np.bool_)
    length: int = field(np.int32)
    entries: Many[Entry] = field(Entry, LOG_SIZE)


def open_log() -> NDArray[Any]:
    """An array of one log that is on."""
    log = Log.zeros()
    log["on"] = True
    return log


@compiled
def report(log: Log, event: int, seat: int, subject: int, amount: int) -> None:
    if log.on and log.length < LOG_SIZE:
        entry = log.entries[log.length]
        entry.event, entry.seat, entry.subject, entry.amount = event, seat, subject, amount
        log.length += 1
