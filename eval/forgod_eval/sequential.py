"""Intervals that hold however often they are looked at, and whenever the games are stopped.

An ordinary interval is right only for a number of games that was fixed in advance. These are confidence sequences
(Howard, Ramdas, McAuliffe and Sekhon, 2021). To test that a mean exceeds some bound, bet on each game that it does. If
it does not, the chance that the bettor's wealth ever reaches 1/error is at most `error` (Ville's inequality). That
needs no normal approximation, so it also holds for rare events, few games and tiny errors.
"""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import brentq

#: The wealth is split evenly over these stakes. High ones suit a large effect or a small variance. Above 0.79, wealth
#: would not fall steadily as the bound rises.
_STAKES = 0.75 / 2.0 ** np.arange(8)
#: For a gain z of -1 or more, log(1 + stake z) is at least stake z - penalty z^2 (Fan's inequality).
_PENALTIES = -np.log1p(-_STAKES) - _STAKES


def games_to_show(
    distance: NDArray[np.float64], variance: NDArray[np.float64] | float, error: float
) -> NDArray[np.float64]:
    """About how many games show a mean to be that far past a bound, in a unit in which each gains from -1 to 1."""
    growth = np.multiply.outer(distance, _STAKES) - np.multiply.outer(distance**2 + variance, _PENALTIES)
    with np.errstate(divide="ignore"):
        return np.asarray(np.log(len(_STAKES) / error) / growth.max(axis=-1).clip(min=0))


class Sums(NamedTuple):
    """What bounds the weighted mean of some games, each with a value v and a weight w from 0 to 1."""

    #: The number of games that have any weight.
    games: int = 0
    w: float = 0.0
    wv: float = 0.0
    ww: float = 0.0
    wwv: float = 0.0
    wwvv: float = 0.0

    @classmethod
    def of_trials(cls, games: int, successes: int) -> Self:
        """The sums of games that each count in full, and have the value 1 or 0."""
        return cls(games, games, successes, games, successes, successes)

    def plus(self, values: ArrayLike, weights: ArrayLike = 1) -> Self:
        v, w = np.broadcast_arrays(np.asarray(values, float), np.asarray(weights, float))
        if not np.all((v >= 0) & (v <= 1) & (w >= 0) & (w <= 1)):
            raise ValueError("values and weights must be from 0 to 1")
        wv = w * v
        terms = (w, wv, w * w, w * wv, wv * wv)
        sums = (total + float(term.sum()) for total, term in zip(self[1:], terms, strict=True))
        return type(self)(self.games + int(np.count_nonzero(w)), *sums)

    def joined(self, other: "Sums") -> Self:
        return type(self)(self.games + other.games, *(a + b for a, b in zip(self[1:], other[1:], strict=True)))

    @property
    def mean(self) -> float:
        return self.wv / self.w

    @property
    def standard_error(self) -> float:
        """The standard error of the mean, as for a number of games that was fixed in advance."""
        return float(np.sqrt(max(0, self.wwvv - 2 * self.mean * self.wwv + self.mean**2 * self.ww)) / self.w)

    def exceeds(self, bound: float, error: float) -> bool:
        """Whether the true mean surely exceeds the bound. The chance of ever saying so falsely is at most `error`."""
        return bound < 0 or (bound < 1 and self._margin(bound, error) > 0)

    def is_under(self, bound: float, error: float) -> bool:
        return self._mirrored().exceeds(1 - bound, error)

    def interval(self, error: float) -> tuple[float, float]:
        """The bounds that the mean neither surely `exceeds` nor surely `is_under`. Each end has that error."""
        return self._least(error), 1 - self._mirrored()._least(error)

    def _least(self, error: float) -> float:
        return float(brentq(self._margin, 0, 1, args=(error,))) if self.exceeds(0, error) else 0.0

    def _margin(self, bound: float, error: float) -> float:
        """The logarithm of the wealth, over what it has to reach."""
        unit = max(bound, 1 - bound)  # In this unit, a game gains from -1 to 1.
        gains = (self.wv - bound * self.w) / unit
        squares = (self.wwvv - 2 * bound * self.wwv + bound**2 * self.ww) / unit**2
        return float(np.logaddexp.reduce(_STAKES * gains - _PENALTIES * squares) + np.log(error / len(_STAKES)))

    def _mirrored(self) -> Self:
        """The sums of the same games with the values 1 - v."""
        return self._replace(wv=self.w - self.wv, wwv=self.ww - self.wwv, wwvv=self.ww - 2 * self.wwv + self.wwvv)
