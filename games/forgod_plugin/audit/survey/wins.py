"""Wins for the audit's plain descriptions, which prove no finding."""

from typing import Any

from numpy.typing import NDArray

from forgod_eval.audit.document import Wins
from forgod_eval.statistics import Share


def wins_of(shares: NDArray[Any], players: int) -> Wins:
    """`shares` has a share of the win, from 0 to 1, for each game. It may be empty."""
    share = Share.of(shares)
    return Wins(effect=share.value * players, interval=(share.low * players, share.high * players), games=share.games)
