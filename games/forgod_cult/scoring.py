"""A game's value, and the score of many games. Each takes an array of states, or of anything with those fields."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_cult.names import ACHIEVEMENTS, Outcome
from forgod_cult.ruleset import Ruleset


def values(states: NDArray[Any], ruleset: Ruleset) -> NDArray[np.float64]:
    weights, clock = ruleset.file.value, ruleset.file.clock
    slain = states["bosses_slain"] / len(ruleset.catalogue.of("bosses"))
    left = 1 - states["tick"] / (clock.days * clock.ticks_a_day)
    won = states["outcome"] == Outcome.WON
    return np.asarray(weights.bosses * slain + won * (weights.victory + weights.days_left * left))


def unlocked(states: NDArray[Any]) -> NDArray[np.bool_]:
    """Shape (games, ACHIEVEMENTS)."""
    return np.asarray(states["achievements"][:, None] >> np.arange(ACHIEVEMENTS) & 1, np.bool_)


def score(achievements: NDArray[np.bool_]) -> float:
    """Crafter's score, from 0 to 100, of the games of `unlocked`."""
    return float(np.expm1(np.log1p(100 * achievements.mean(axis=0)).mean()))
