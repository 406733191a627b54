"""Finds the best of some options from a fixed number of noisy trials, by sequential halving."""

from collections.abc import Callable
from math import ceil, log2

import numpy as np
from numpy.typing import NDArray

#: The head start of the first option: in worth, and in the sum of its trials, which counts for less as they add up.
#: Most other options are worse, so one that is ahead by little is more often lucky than better.
HEAD_START, HEAD_START_IN_SUM = 0.01, 0.3


def best_option(options: int, budget: int, trials: Callable[[NDArray[np.int64], int], NDArray[np.float64]]) -> int:
    """Each stage spends as much of the budget as the next, and then drops the worse half of the options.

    `trials(tried, count)` gives worths of shape (len(tried), count). The first option stays in until the last stage.
    A budget that is too small to try every option in every stage leaves out the last ones.
    """
    while options * _stages(options) > budget:
        options -= 1
    tried, sums, count, best = np.arange(options), np.zeros(options), 0, 0
    for stages_left in range(_stages(options), 0, -1):
        each = budget // stages_left // len(tried)
        sums[tried] += trials(tried, each).sum(axis=1)
        budget, count = budget - each * len(tried), count + each
        if not sums.any():  # No result is in sight, as in the first rounds.
            return 0
        totals = sums[tried] + (tried == 0) * (HEAD_START * count + HEAD_START_IN_SUM)
        ranked = tried[np.argsort(-totals, kind="stable")]
        best, tried = int(ranked[0]), np.union1d(ranked[: ceil(len(tried) / 2)], [0])
    return best


def _stages(options: int) -> int:
    return ceil(log2(options))
