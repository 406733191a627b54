"""Sums up a game's events, seat by seat."""

import numpy as np

from forgod_core.compiling.compiler import compiled
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.events import EVENTS, Event, Log
from forgod_env.engine.state import NONE
from forgod_env.limits import MAX_CARD_KINDS, MAX_PLAYERS
from forgod_env.names import SKILLS


class SeatTally(Record):
    counts: Row = field(np.int32, EVENTS)  # By `Event`.
    amounts: Row = field(np.int32, EVENTS)  # The sum of the events' `amount`.
    first_round: Row = field(np.int16, EVENTS)  # 0 for an event that has not happened, or happened in the set-up.
    cards: Row = field(np.int32, MAX_CARD_KINDS)  # Completed, by slot.
    skills: Row = field(np.int32, SKILLS)  # Used, by `Skill`.
    dealt: Row = field(np.uint8, MAX_CARD_KINDS)  # The starting hand.


class Tally(Record):
    round_number: int = field(np.int16)
    seats: Many[SeatTally] = field(SeatTally, MAX_PLAYERS)


@compiled
def count_events(tally: Tally, log: Log) -> None:
    """Add the log's events to the tally, and empty the log."""
    for index in range(log.length):
        entry = log.entries[index]
        if entry.event == Event.ROUND:
            tally.round_number = entry.amount
        if entry.seat == NONE:
            continue
        seat = tally.seats[entry.seat]
        if seat.counts[entry.event] == 0:
            seat.first_round[entry.event] = tally.round_number
        seat.counts[entry.event] += 1
        seat.amounts[entry.event] += entry.amount
        if entry.event == Event.CARD:
            seat.cards[entry.subject] += 1
        elif entry.event == Event.SKILL:
            seat.skills[entry.subject] += 1
        elif entry.event == Event.DRAW and tally.round_number == 0:
            seat.dealt[entry.subject] += 1
    log.length = 0
