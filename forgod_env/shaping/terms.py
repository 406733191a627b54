"""Shaping as compiled code reads it."""

import numpy as np

from forgod_core.compiling.compiler import Floats, compiled
from forgod_core.compiling.records import Many, Record, field
from forgod_env.engine.compiler import entry
from forgod_env.engine.state import NONE
from forgod_env.engine.tally import SeatTally


class Term(Record):
    """A shaping term: what one kind of event pays."""

    event: int = field(np.int64)
    goal: int = field(np.int64)  # Only seats with this one are paid, or with `NONE` all.
    first: float = field(np.float64)
    each: float = field(np.float64)
    amount: float = field(np.float64)


@compiled
def earnings(terms: Many[Term], sums: SeatTally, goal: int) -> float:
    """All that a seat with this goal has earned in its game so far."""
    earned = 0.0
    for term in terms:
        if term.goal == NONE or term.goal == goal:
            count = sums.counts[term.event]
            earned += term.first * (count > 0) + term.each * count + term.amount * sums.amounts[term.event]
    return earned


@entry
def fill_earnings(terms: Many[Term], seats: Many[SeatTally], earned: Floats) -> None:
    for index in range(len(seats)):
        earned[index] = earnings(terms, seats[index], NONE)
