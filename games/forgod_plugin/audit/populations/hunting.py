"""One hunt over the scripted bot's parameters: choose where to begin, evolve, and keep the result if it is better."""

from collections.abc import Callable, Sequence
from itertools import count, product

import numpy as np

from forgod_agents import Bot, Strategy
from forgod_agents.bots.strategy import PARAMETERS
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.document import Hunt
from forgod_eval.evolution import Evolution
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.populations.hunters import Hunter, Scores
from forgod_plugin.played import Played
from forgod_plugin.tables import Table

#: A generation's candidates, and the games of each. Many with few games each drift less than few with many.
CANDIDATES, GAMES = 48, 60
SPREAD = 0.15
#: A trial of one table has this many units of those games, for as many cores.
_UNITS = 2
#: The shares of a hunt by which its start is chosen, and by which the evolution ends.
_CHOSEN, _EVOLVED = 0.1, 0.82
#: How many of the field's commonest strategies a hunt may begin from.
_LEADERS = 2
#: No preset trains its stats evenly, which pays once basic attacks matter, and the evolution's steps seldom get there.
_EVENLY_TRAINED = {"train_str": 1, "train_dex": 1, "train_int": 1, "train_main": 0}
#: The strategies that may be kept, by how far they lie from the start towards the evolution's centre. Among so many
#: parameters some of that way is drift, but on a long slope the centre falls short.
_FINALISTS = (0.5, 1, 2)


class Trials:
    """Scores tables by playing them. Each trial has fresh deals, which are the same for all its tables."""

    def __init__(self, score: Callable[[Played], Scores], seed: np.uint64, budget: StageBudget) -> None:
        self._score, self._seed, self._budget, self._trials = score, seed, budget, count()
        self.games = 0

    def once(self, tables: Sequence[Table]) -> Scores:
        """The mean score of each table."""
        units = [
            range(first := next(self._trials) * GAMES, first + GAMES) for _ in range(max(1, _UNITS // len(tables)))
        ]
        self.games += GAMES * len(units) * len(tables)
        self._budget.games += GAMES * len(units) * sum(table.cost for table in tables)
        score, seed = self._score, self._seed
        results = self._budget.workers.all(
            lambda job: score(job[0].play(seed, job[1], watch=False)), product(tables, units)
        )
        return np.asarray(np.reshape(results, (len(tables), -1)).mean(axis=1))

    def until(self, share: float, tables: Sequence[Table]) -> Scores:
        """The mean score of each table, over trials until that share of the budget is spent, and at least one."""
        scores = [self.once(tables)]
        while self._budget.lasts(share):
            scores.append(self.once(tables))
        return np.asarray(np.mean(scores, axis=0))


def hunt(
    hunter: Hunter, roster: Roster, last: Strategy | None, round_number: int, seed: np.uint64, budget: StageBudget
) -> tuple[Strategy, Hunt]:
    """The best strategy that the hunter finds, and the hunt's record. `last` is its result of the round before."""
    trials = Trials(hunter.score, seed, budget)

    def seated(strategies: Sequence[Strategy]) -> list[Table]:
        return [hunter.table(roster, Bot(hunter.name, strategy)) for strategy in strategies]

    known = [roster.strategies[name] for name in (*roster.by_weight()[:_LEADERS], *(() if last else hunter.presets))]
    known = [last, *known] if last else known
    starts = list(dict.fromkeys(hunter.adapt(roster, each) for each in (*known, known[0].changed(_EVENLY_TRAINED))))
    start = starts[trials.until(_CHOSEN, seated(starts)).argmax()]
    varied = {name: PARAMETERS[name] for name in hunter.parameters}
    evolution = Evolution(start, varied, int(seed) % 2**32, candidates=CANDIDATES, spread=SPREAD)
    while budget.affords(CANDIDATES * GAMES, _EVOLVED):
        evolution.breed(lambda candidates: trials.once(seated(candidates)))
    finalists = [start, *map(evolution.partway, _FINALISTS)]
    scores = trials.until(1, seated(finalists))
    result = Hunt(
        round=round_number,
        hunter=hunter.name,
        goal=hunter.goal,
        before=float(scores[0]),
        after=float(scores.max()),
        games=trials.games,
    )
    return finalists[scores.argmax()], result
