"""A mean over the games of several populations of players, with an interval that allows for how they differ.

The games' luck is only one reason why a figure may be wrong. Other players give another, however many games they play.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from forgod_eval.sequential import Sums
from forgod_eval.statistics import CONFIDENCE

#: Each end of one population's interval is a one-sided bound.
_DEVIATIONS = NormalDist().inv_cdf(CONFIDENCE)
#: Populations differ if intervals of this many standard errors do not meet, as luck does for one pair in 10,000.
_APART = 2.75
#: Luck leaves a population with no game that counts as seldom as for `_APART`, if the others average this many.
_MANY = 15


def games_to_agree(distance: NDArray[np.float64], variance: float, populations: int) -> NDArray[np.float64]:
    """About how many games in all put each of some equal populations' intervals past a bound, three times in four."""
    deviations = _DEVIATIONS + NormalDist().inv_cdf(0.75 ** (1 / populations)) if populations > 1 else 0
    return np.asarray(populations * variance * (deviations / distance.clip(min=1e-9)) ** 2)


@dataclass(frozen=True)
class Stratified:
    """Each population's sums. The interval holds the pooled confidence sequence and each one's own, with slack.

    So it is wrong no more often than that sequence, of the mean over the populations.
    """

    strata: Sequence[Sums]
    #: How far every interval is widened downwards and upwards, and how much further the pooled one is each way.
    own_slack: tuple[float, float] = (0, 0)
    mean_slack: float = 0

    @property
    def slack(self) -> tuple[float, float]:
        """The whole widening of the pooled interval."""
        return self.own_slack[0] + self.mean_slack, self.own_slack[1] + self.mean_slack

    @cached_property
    def pooled(self) -> Sums:
        return reduce(Sums.joined, self.strata)

    @cached_property
    def intervals(self) -> list[tuple[float, float]]:
        """Each population's own interval, if there are several."""
        own = (self._interval(sums, _DEVIATIONS) for sums in self.strata if len(self.strata) > 1)
        return [(low - self.own_slack[0], high + self.own_slack[1]) for low, high in own]

    @property
    def differ(self) -> bool:
        """Whether some two populations surely differ."""
        lows, highs = zip(*(self._interval(sums, _APART) for sums in self.strata), strict=True)
        return bool(max(lows) > min(highs))

    @property
    def is_lopsided(self) -> bool:
        """Whether what is measured happens often in some populations, and never in another."""
        counts = [sums.games for sums in self.strata]
        return not all(counts) and sum(counts) >= _MANY * (len(counts) - 1) > 0

    def exceeds(self, bound: float, error: float) -> bool:
        agree = all(low > bound for low, _ in self.intervals)
        return bound < 0 or (agree and self.pooled.exceeds(bound + self.slack[0], error))

    def is_under(self, bound: float, error: float) -> bool:
        agree = all(high < bound for _, high in self.intervals)
        return bound > 1 or (agree and self.pooled.is_under(bound - self.slack[1], error))

    def distance(self, bound: float, side: int) -> float:
        """How many standard errors the mean lies over the bound and the slack, or with a side of -1, under them.

        It is 0 with no games. A population that lies nearer than luck explains holds it back.
        """
        if not (pooled := self.pooled).games:
            return 0
        error = max(pooled.standard_error, 1 / pooled.games)
        nearest = min(side * sums.mean for sums in self.strata if sums.games)
        mean = min(side * pooled.mean, nearest + _DEVIATIONS * error * len(self.strata) ** 0.5)
        return (mean - side * bound - self.slack[side < 0]) / error

    def interval(self, error: float) -> tuple[float, float]:
        low, high = self.pooled.interval(error)
        lows, highs = zip((low - self.slack[0], high + self.slack[1]), *self.intervals, strict=True)
        return max(0, min(lows)), min(1, max(highs))

    def _interval(self, sums: Sums, deviations: float) -> tuple[float, float]:
        """A population's few games may happen to agree, so they vary at least as much as all the games do."""
        if not sums.games:
            return 0, 1
        usual = self.pooled.standard_error * (self.pooled.w / sums.w) ** 0.5
        reach = deviations * max(sums.standard_error, usual, 1 / sums.games)
        return sums.mean - reach, sums.mean + reach
