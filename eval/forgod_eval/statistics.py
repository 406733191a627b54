"""Intervals for shares of wins."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any, Self

from numpy.typing import NDArray

CONFIDENCE = 0.95


def share_interval(share: float, games: int, confidence: float = CONFIDENCE) -> tuple[float, float]:
    """Wilson's interval. Shared wins make a game's result vary less than a coin does, so it errs on the wide side."""
    if games == 0:
        return 0.0, 1.0
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    scale = 1 + z * z / games
    centre = (share + z * z / (2 * games)) / scale
    margin = z * sqrt(share * (1 - share) / games + z * z / (4 * games * games)) / scale
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))


def corrected_confidence(tests: int) -> float:
    """Bonferroni's: at this confidence each, `tests` intervals all hold together at `CONFIDENCE`."""
    return 1 - (1 - CONFIDENCE) / tests


@dataclass(frozen=True)
class Share:
    """A share of some games, and its interval."""

    value: float
    low: float
    high: float
    games: int

    @classmethod
    def of(cls, results: NDArray[Any], confidence: float = CONFIDENCE) -> Self:
        """`results` has a number from 0 to 1 for each game, and may be empty."""
        value = float(results.mean()) if len(results) else 0.0
        return cls(value, *share_interval(value, len(results), confidence), len(results))
