"""Ratings from games of one agent alone against a table of another, by Luce's choice model.

A seat wins with a chance in proportion to its agent's strength. So the lone agent's result is a logistic regression
on its lead in log strength, which is fitted to all games at once. docs/ladder.md states the likelihood.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import null_space
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from forgod_eval.statistics import Estimate

Floats = NDArray[np.float64]

MEAN = 25
#: The points of rating that double an agent's strength.
DOUBLING = 2


class Pairing(NamedTuple):
    """Agents by their numbers: one has one seat, and the other all the rest."""

    alone: int
    table: int


def rate(shares: Mapping[Pairing, Floats], agents: int) -> list[Estimate]:
    """A rating for each agent; their mean is 25.

    `shares` has each pairing's shares of the win, (games, players), the lone agent's first. Rows of the same number
    may be the same deal.
    """
    games, players = next(iter(shares.values())).shape
    # Shape (games, pairings). A game that nobody wins is a draw among all the seats.
    scores = np.column_stack([won[:, 0] + (1 - won.sum(axis=1)) / players for won in shares.values()])
    # The prior keeps ratings finite: each agent draws one game alone and one as the table, spread over its rivals.
    prior, fair = 1 / (agents - 1), 1 / players
    # Only leads can be seen, so the parameters span the log strengths whose mean is 0.
    basis = null_space(np.ones((1, agents)))
    design = np.array([basis[alone] - basis[table] for alone, table in shares])
    offset = -np.log(players - 1)
    fitted = _logistic_fit(design, offset, (scores.sum(axis=0) + prior * fair) / (games + prior))

    chances = expit(design @ fitted + offset)
    information = design.T * (chances * (1 - chances)) @ design  # Of one deal.
    # The sandwich estimator, clustered by deal. The fit uses up one deal's worth of the gradients' spread, which the
    # model's own puts back. The prior's games keep a few games that all end alike from looking sure.
    gradients = (scores - chances) @ design
    prior_errors = fair * (1 - chances) ** 2 + (1 - fair) * chances**2
    spread = gradients.T @ gradients + information + design.T * (prior * prior_errors) @ design
    points = basis * DOUBLING / np.log(2)
    influence = points @ np.linalg.inv((games + prior) * information)
    variances = np.diag(influence @ spread @ influence.T)
    return [Estimate.normal(*pair) for pair in zip(MEAN + points @ fitted, variances, strict=True)]


def _logistic_fit(design: Floats, offset: float, rates: Floats) -> Floats:
    """The coefficients of greatest likelihood, where each row of `design` has as many games, and won at its rate."""

    def loss(coefficients: Floats) -> tuple[float, Floats]:
        logits = design @ coefficients + offset
        likelihood = rates @ log_expit(logits) + (1 - rates) @ log_expit(-logits)
        return -float(likelihood), (expit(logits) - rates) @ design

    def curvature(coefficients: Floats) -> Floats:
        chances = expit(design @ coefficients + offset)
        return np.asarray(design.T * (chances * (1 - chances)) @ design)

    start = np.zeros(design.shape[1])
    return np.asarray(minimize(loss, start, jac=True, hess=curvature, method="trust-exact", tol=1e-12).x)
