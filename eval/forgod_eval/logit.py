"""The symmetric logit equilibrium of a game that is known only by noisy results (McKelvey and Palfrey, 1995).

Dynamics such as fictitious play circle round it where strategies beat each other in a cycle. So this fits a model of
the payoffs to the results so far, solves that exactly, and plays on at the solution: Newton's method, by regression.
It knows no game. Payoffs are in fair shares.
"""

from collections.abc import Callable
from itertools import count
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.integrate import solve_ivp
from scipy.special import entr, logsumexp, softmax

from forgod_eval.statistics import CONFIDENCE, Estimate

Floats = NDArray[np.float64]

#: A strategy that wins this much less is played 1/e as often.
TEMPERATURE = 0.1
#: The share of the seats that is drawn evenly at first, so that every strategy is tried. It falls as results come in.
_EXPLORING = 0.5
#: The weights in games of two priors: that all strategies win alike, and that a rival affects them all alike.
_LEVEL_PRIOR, _RIVAL_PRIOR = 60, 20
_BOOTSTRAP = 2000


class Observed(NamedTuple):
    """Each seat's strategy and payoff in some games, both of shape (games, seats)."""

    strategies: NDArray[np.int64]
    payoffs: Floats


def find_equilibrium(play: Callable[[Floats], Observed], start: Floats, lasts: Callable[[], bool]) -> Floats:
    """`play` gives fresh games whose seats each draw from a mixture. It is called once, and again while `lasts`.

    Of several equilibria it tends to one near `start`, a mixture with no zero.
    """
    model, logits, total = _PayoffModel(len(start)), np.log(start), np.zeros(len(start))
    for step in count(1):
        exploring = _EXPLORING / sqrt(step)
        # The model is exact only near the mixtures played, so it leans on the later games.
        model.forget(1 - 1 / step)
        model.add(play((1 - exploring) * softmax(logits) + exploring / len(start)))
        logits = _solve(model.matrix() / TEMPERATURE, logits)
        total += step * softmax(logits)  # Each solution is noisy, and the first ones most.
        if not lasts():
            break
    return np.asarray(total / total.sum())


def residual(mixture: Floats, payoffs: Floats, standard_errors: Floats) -> Estimate:
    """How far a mixture is from equilibrium, given each strategy's payoff against it in fresh games.

    It is the exploitability of the regularised game: what the logit response gains on the mixture, where each is also
    paid `TEMPERATURE` times its entropy. Noise alone would raise it, which a parametric bootstrap takes out.
    """

    def gap(each: Floats) -> Floats:
        return np.asarray(TEMPERATURE * (logsumexp(each / TEMPERATURE, axis=-1) - entr(mixture).sum()) - each @ mixture)

    redrawn = np.random.default_rng(0).normal(payoffs, standard_errors, (_BOOTSTRAP, len(mixture)))
    seen, again = gap(payoffs), gap(redrawn)
    high = float(np.quantile(again, (1 + CONFIDENCE) / 2))
    return Estimate(max(0.0, float(2 * seen - again.mean())), max(0.0, float(2 * seen - high)), high)


class _PayoffModel:
    """For each strategy, a ridge regression of its payoff on the share of the other seats that each strategy has.

    That is exact for two players. For more, it is the tangent at the mixture played.
    """

    def __init__(self, strategies: int) -> None:
        self._squares = np.zeros((strategies, strategies + 1, strategies + 1))
        self._products = np.zeros((strategies, strategies + 1, 1))
        self._prior = np.diag([_LEVEL_PRIOR, *[_RIVAL_PRIOR] * strategies])

    def forget(self, kept: float) -> None:
        self._squares *= kept
        self._products *= kept

    def add(self, results: Observed) -> None:
        seated = np.eye(len(self._squares))[results.strategies]
        rivals = (seated.sum(axis=1, keepdims=True) - seated) / (seated.shape[1] - 1)
        features = np.insert(rivals, 0, 1, axis=2)
        for strategy in np.unique(results.strategies):
            own = results.strategies == strategy
            self._squares[strategy] += features[own].T @ features[own]
            self._products[strategy] += features[own].T @ results.payoffs[own, None]

    def matrix(self) -> Floats:
        """The matrix that, times a mixture, gives each strategy's payoff against that mixture."""
        pooled = np.linalg.solve(self._squares.sum(axis=0) + self._prior, self._products.sum(axis=0))
        fitted = np.linalg.solve(self._squares + self._prior, self._products + self._prior @ pooled)[..., 0]
        return np.asarray(fitted[:, :1] + fitted[:, 1:])


def _solve(matrix: Floats, start: Floats) -> Floats:
    """Logits z with z = matrix @ softmax(z), to a constant.

    It follows the curve z = (1 - t) start + t matrix @ softmax(z) by its length, round any bends, from t = 0. From
    almost every start that reaches t = 1 (Chow, Mallet-Paret and Yorke, 1978).
    """
    matrix = matrix - matrix.mean(axis=0)
    start = start - start.mean()

    def tangent(_length: float, point: Floats) -> Floats:
        mixture, t = softmax(point[:-1]), point[-1]
        response = matrix @ mixture
        jacobian = np.column_stack([np.eye(len(start)) - t * (matrix - response[:, None]) * mixture, start - response])
        direction = np.linalg.qr(jacobian.T, mode="complete").Q[:, -1]
        return np.asarray(direction * np.linalg.slogdet(np.vstack([jacobian, direction])).sign)

    def arrives(_length: float, point: Floats) -> float:
        return float(point[-1] - 1)

    arrives.terminal = True  # type: ignore[attr-defined]
    longest = 10 * (1 + np.abs(matrix).sum() + np.abs(start).sum())
    curve = solve_ivp(tangent, (0, longest), np.append(start, 0), events=arrives, rtol=1e-5, atol=1e-6)
    return np.asarray(curve.y[:-1, -1])
