"""One figure for a method's scores on several tasks, after Agarwal et al. (2021) and their library rliable."""

import numpy as np
from numpy.typing import NDArray
from scipy.stats import bootstrap, trim_mean

from forgod_eval.statistics import CONFIDENCE

_RESAMPLES = 20_000
_QUARTER = 0.25


def interquartile_mean(scores: NDArray[np.float64]) -> float:
    """The mean of the middle half of all runs' scores on all tasks."""
    return float(trim_mean(scores.ravel(), _QUARTER))


def stratified_interval(scores: NDArray[np.float64]) -> list[float] | None:
    """The percentile interval of that mean, where each task's runs are resampled apart. `scores` is (tasks, runs).

    One run says nothing of how runs vary, so it has none.
    """
    if scores.shape[1] < 2:
        return None

    def statistic(*tasks: NDArray[np.float64], axis: int) -> NDArray[np.float64]:
        return np.asarray(trim_mean(np.concatenate(tasks, axis), _QUARTER, axis))

    settings = {"n_resamples": _RESAMPLES, "confidence_level": CONFIDENCE, "method": "percentile", "random_state": 0}
    found = bootstrap(tuple(scores), statistic, **settings)  # type: ignore[call-overload]
    return [float(end) for end in found.confidence_interval]
