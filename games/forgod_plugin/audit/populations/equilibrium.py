"""The field: the mixture of strategies in which none gains much on the others.

It is a symmetric logit equilibrium of the real game, at mixed tables of all its players. A Nash equilibrium would jump
between strategies that are about as good as each other.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count

import numpy as np

from forgod_eval.audit.budget import StageBudget
from forgod_eval.logit import Floats, Observed, find_equilibrium, residual
from forgod_eval.statistics import DEVIATIONS
from forgod_plugin.audit.document import Convergence, PlayerReport
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.tables import UNIT, Mixture, Table

#: The units of games between two solutions.
_UNITS = 2
#: A strategy with less of the field than this is left out.
_LEAST = 0.01
#: The largest residual of a field that has converged, in fair shares.
TOLERANCE = 0.05


def solve_meta_strategy(roster: Roster, names: Sequence[str], seed: np.uint64, budget: StageBudget) -> dict[str, float]:
    """The weight of each of those players that has any. The search starts from the roster's field."""
    agents, firsts = tuple(map(roster.agent, names)), count(0, UNIT)

    def play(mixture: Floats) -> Observed:
        table = roster.table(others=Mixture(agents, tuple(mixture)))
        units = [range(first := next(firsts), first + UNIT) for _ in range(_UNITS)]
        budget.games += _UNITS * UNIT * table.cost
        results = budget.workers.all(partial(_results, table, seed), units)
        return Observed(*map(np.concatenate, zip(*results, strict=True)))

    start = np.array([1 / len(names) + roster.weights.get(name, 0) for name in names])
    mixture = find_equilibrium(play, start / start.sum(), budget.lasts)
    kept = np.where(mixture >= min(_LEAST, mixture.max()), mixture, 0)
    return {name: float(weight / kept.sum()) for name, weight in zip(names, kept, strict=True) if weight}


def convergence(roster: Roster, players: Iterable[PlayerReport]) -> Convergence:
    """How near the field is to equilibrium, by the survey's games against it, which the solver never saw."""
    wins = {player.name: player.wins for player in players if player.name in roster.strategies}
    names = distinct(roster, [*wins, *roster.weights])
    found = residual(
        np.array([roster.weights.get(name, 0) for name in names]),
        np.array([wins[name].effect for name in names]),
        np.array([np.ptp(wins[name].interval) / 2 / DEVIATIONS for name in names]),
    )
    return Convergence(
        residual=found.value, interval=(found.low, found.high), tolerance=TOLERANCE, converged=found.high <= TOLERANCE
    )


def distinct(roster: Roster, names: Sequence[str]) -> list[str]:
    """Those scripted players' names, without repeated strategies. The last of equals stands for all."""
    return list({roster.strategies[name]: name for name in names}.values())


def _results(table: Table, seed: np.uint64, games: range) -> Observed:
    played = table.play(seed, games, watch=False)
    return Observed(played.drawn, played.wins)
