"""Ratings on openskill's scale, from games of one agent alone against a table of another.

openskill updates ratings game by game, so they depend on the order of the games, and its sigma is a belief rather than
an error. Here every game is rated at once: the ratings are those at which its updates, summed over all games, cancel.
Their errors come from how much that sum varies from deal to deal (the sandwich estimator).
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from openskill.models import PlackettLuce

from forgod_eval.statistics import Estimate

Floats = NDArray[np.float64]

#: Settled ratings that do not drift. The updates shrink with sigma, but where they cancel does not move.
_MODEL = PlackettLuce(sigma=0.1, tau=0)
#: In points of rating: the nudge that measures a slope, the longest step of the search, and the step that ends it.
_NUDGE, _LONGEST_STEP, _SETTLED = 1e-2, _MODEL.beta, 1e-6


class Pairing(NamedTuple):
    """Agents by their numbers: one has one seat, and the other all the rest."""

    alone: int
    table: int


def rate(shares: Mapping[Pairing, Floats], agents: int) -> list[Estimate]:
    """A rating for each agent; their mean is 25.

    `shares` has each pairing's shares of the win, (games, players), the lone agent's first. Rows of the same number
    may be the same deal.
    """
    players = next(iter(shares.values())).shape[1]
    outcomes = np.stack([_outcomes(won) for won in shares.values()])
    totals = outcomes.sum(axis=1)
    # Turns ratings into each pairing's lead of the lone agent, and its transpose turns updates into ratings.
    leads = np.array([np.eye(agents)[alone] - np.eye(agents)[table] for alone, table in shares])
    ratings = np.zeros(agents)
    while True:
        updates, nudged = (np.array([_updates(lead, players) for lead in leads @ ratings + n]) for n in (0, _NUDGE))
        slopes = (totals * (updates - nudged)).sum(axis=1) / _NUDGE
        # How far a unit of each pairing's updates moves each rating, by Newton's method.
        sway = leads @ np.linalg.pinv(leads.T * slopes @ leads, rtol=1e-9, hermitian=True)
        step = (totals * updates).sum(axis=1) @ sway
        if (longest := np.abs(step).max()) < _SETTLED:
            break
        ratings += step * min(1, _LONGEST_STEP / longest)
    by_deal = np.einsum("pgo,po->gp", outcomes, updates) @ sway
    # As in `paired_difference`, half a game of each outcome keeps a few games that all end alike from looking sure.
    variances = (by_deal**2).sum(axis=0) + (updates**2).sum(axis=1) / 2 @ sway**2
    return [Estimate.normal(_MODEL.mu + rating, variance) for rating, variance in zip(ratings, variances, strict=True)]


def _outcomes(shares: Floats) -> Floats:
    """Shape (games, 3): how much of each game the lone agent won, the table won, and nobody won."""
    alone, table = shares[:, 0], shares[:, 1:].sum(axis=1)
    return np.column_stack([alone, table, 1 - alone - table])


def _updates(lead: float, players: int) -> list[float]:
    """What each outcome adds to the rating of a lone agent with that lead. The table's agent loses as much."""
    updates = []
    for winner in (0, 1, None):
        seats = [[_MODEL.rating(mu=0 if seat else lead)] for seat in range(players)]
        rated = _MODEL.rate(seats, ranks=[1 if seat == winner else 2 for seat in range(players)])
        updates.append(rated[0][0].mu - lead)
    return updates
