"""Intervals for shares of wins, and for differences between them."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any, Self

from numpy.typing import NDArray

from forgod_core.errors import BadInputError

CONFIDENCE = 0.95
DEVIATIONS = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


def share_interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's interval. Shared wins make a game's result vary less than a coin does, so it errs on the wide side."""
    if games == 0:
        return 0.0, 1.0
    z = DEVIATIONS
    scale = 1 + z * z / games
    centre = (share + z * z / (2 * games)) / scale
    margin = z * sqrt(share * (1 - share) / games + z * z / (4 * games * games)) / scale
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))


@dataclass(frozen=True)
class Share:
    """A share of some games, and its interval."""

    value: float
    low: float
    high: float
    games: int

    @classmethod
    def of(cls, results: NDArray[Any]) -> Self:
        """`results` has a number from 0 to 1 for each game, and may be empty."""
        value = float(results.mean()) if len(results) else 0.0
        return cls(value, *share_interval(value, len(results)), len(results))


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @classmethod
    def normal(cls, value: float, variance: float) -> Self:
        margin = DEVIATIONS * sqrt(variance)
        return cls(float(value), float(value - margin), float(value + margin))


def paired_difference(one: NDArray[Any], other: NDArray[Any]) -> Estimate:
    """How much more of the wins `one` has than `other`. Each has a share from 0 to 1 for each of the same deals.

    The interval is Agresti and Min's: it adds half a game of each of the four ways in which the two can win and lose.
    """
    if one.ndim != 1 or one.shape != other.shape or not len(one):
        raise BadInputError(f"a paired difference needs a result of each for each deal, not {one.shape}, {other.shape}")
    gaps, games = one.astype(float) - other, len(one) + 2
    value, centre = float(gaps.mean()), float(gaps.sum()) / games
    around = Estimate.normal(centre, ((gaps @ gaps + 1) / games - centre**2) / games)
    return Estimate(value, max(-1.0, min(value, around.low)), min(1.0, max(value, around.high)))
