"""The field: the mixture of strategies in which none gains much on the others.

It is a symmetric Nash mixture of the real game, at mixed tables of all its players, smoothed by a logit response. The
exact one would jump between strategies that are about as good as each other.
"""

from collections.abc import Sequence
from functools import partial
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from forgod_eval.audit.budget import Allowance
from forgod_eval.audit.roster import Roster
from forgod_eval.audit.tables import UNIT, Mixture, Table

#: A strategy that wins this much less, in fair shares, is played 1/e as often.
TEMPERATURE = 0.1
#: The share of the seats that is drawn evenly, so that every strategy keeps being tried.
_TRYING = 0.2
#: In each step: the games, how far the mixture moves to its response, and what is kept of earlier results.
_UNITS, _STEP, _MEMORY = 2, 0.3, 0.9
#: A strategy starts as if it had won the fair share in this many games.
_PRIOR = 20
#: A strategy with less of the field than this is left out.
_LEAST = 0.01


def find_field(roster: Roster, names: Sequence[str], seed: np.uint64, allowance: Allowance) -> dict[str, float]:
    """The weight of each of those strategies that has any, by fictitious play that starts from the roster's field."""
    names = list({roster.strategies[name]: name for name in names}.values())  # The last of equals stands for all.
    bots, even = tuple(map(roster.bot, names)), np.full(len(names), 1 / len(names))
    mixture = (even + [roster.weights.get(name, 0) for name in names]) / 2
    wins, games, average = np.zeros((3, len(names)))
    for step in count():
        table = roster.table(others=Mixture(bots, tuple((1 - _TRYING) * mixture + _TRYING * even)))
        units = [range(unit * UNIT, (unit + 1) * UNIT) for unit in range(step * _UNITS, (step + 1) * _UNITS)]
        results = allowance.workers.all(partial(_results, table, len(names), seed), units)
        wins, games = _MEMORY * np.array([wins, games]) + sum(results)
        allowance.games += _UNITS * UNIT
        mixture += _STEP * (softmax((wins + _PRIOR) / (games + _PRIOR) / TEMPERATURE) - mixture)
        average += (step + 1) ** 2 * mixture  # The first steps know little.
        if not allowance.lasts():
            break
    kept = np.where(average >= min(_LEAST * average.sum(), average.max()), average, 0)
    return {name: float(weight / kept.sum()) for name, weight in zip(names, kept, strict=True) if weight}


def _results(table: Table, bots: int, seed: np.uint64, games: range) -> NDArray[np.float64]:
    """Shape (2, bots): the wins of each, and its games."""
    played = table.play(seed, games, watch=False)
    return np.array([np.bincount(played.drawn.ravel(), weights, bots) for weights in (played.wins.ravel(), None)])
