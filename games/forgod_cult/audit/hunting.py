"""One hunt: race some starts, evolve the best one's tactics with CMA-ES, and keep what is surely better."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from forgod_cult.agents import STEWARD, Agent, Steward
from forgod_cult.audit.hunters import DEEP, REFERENCE, Hunter
from forgod_cult.audit.measuring import encounters, harm, uses
from forgod_cult.audit.seating import Player
from forgod_cult.bots.tactics import PARAMETERS, Tactics, preference_parameters
from forgod_cult.tables import CultTable, Played
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.document import Hunt
from forgod_eval.audit.trials import Trials
from forgod_eval.evolution import Evolution

#: The games of each candidate in one trial, and how widely the candidates first differ.
GAMES, SPREAD = 20, 0.08
#: The sizes of a generation. A hunt takes the largest that it can afford so many of, as a small one drifts with luck.
_CANDIDATES, _GENERATIONS = (14, 28, 56, 112), 40
#: The spread of a first hunt that may need a wholly other style, if it has so many games in which to narrow down.
WIDE_SPREAD, _LONG = 0.16, 40_000
#: The shares of a hunt's budget by which the race, and the evolution, are over.
_RACED, _EVOLVED = 0.25, 0.75
#: A player leaves its parent's tactics only for a lead of so many standard errors, so that the luck of a search does
#: not pass for the effect of a restriction.
_SURE = 2
#: A rival judges with a lead of so many, as its games are few. One that is so many ahead or behind plays no more.
_RIVAL_AHEAD, _SETTLED = 1, 3


class Crusades(Trials[Tactics]):
    def __init__(self, hunter: Hunter, seed: np.uint64, budget: StageBudget) -> None:
        super().__init__(budget)
        self.hunter, self._seed = hunter, seed

    def play(self, candidates: Sequence[Tactics | Agent]) -> list[Played]:
        agents = (each if isinstance(each, Agent) else Steward(tactics=each) for each in candidates)
        tables = [CultTable((agent,), self.hunter.ruleset) for agent in agents]
        numbers = self.deal(GAMES, [table.cost for table in tables])
        return self.budget.workers.all(lambda table: table.play(self._seed, numbers), tables)

    def once(self, candidates: Sequence[Tactics]) -> NDArray[np.float64]:
        return np.array([self.hunter.score(played).mean() for played in self.play(candidates)])

    def evolve(self, start: Tactics, spread: float, until: float = _EVOLVED) -> list[Tactics]:
        """The tactics halfway to where CMA-ES has got, and there. There are none if no generation was affordable."""
        varied = {name: each for name, each in PARAMETERS.items() if name != "blind"}
        preferred = {name for each in self.hunter.starts for name in each}
        for name, each in preference_parameters(self.hunter.ruleset).items():
            if self.hunter.name == REFERENCE or name in preferred:
                varied[name] = each
        affordable = (size for size in _CANDIDATES if self.affords(_GENERATIONS * size * GAMES, until))
        candidates = max(affordable, default=_CANDIDATES[0])
        evolution = Evolution(start, varied, int(self._seed) % 2**32, candidates=candidates, spread=spread)
        evolved: list[Tactics] = []
        while self.affords(candidates * GAMES, until):
            evolution.breed(self.once)
            evolved = [evolution.partway(share) for share in (0.5, 1)]
        return evolved


def hunt(
    hunter: Hunter, parent: Tactics, last: Player, others: Sequence[Tactics], seed: np.uint64, budget: StageBudget
) -> tuple[Player, Hunt]:
    """The best player that the hunter finds from its `last`, its parent's tactics and `others`, and the record."""
    trials = Crusades(hunter, seed, budget)
    starts = dict.fromkeys([last.tactics, parent, *map(parent.changed, hunter.starts), *others])
    start = trials.race(_RACED, list(starts))
    is_wide = (hunter.name == REFERENCE or hunter.depth == DEEP) and not last.games and trials.affords(_LONG, _EVOLVED)
    evolved = trials.evolve(start, WIDE_SPREAD if is_wide else SPREAD)
    finalists = list(dict.fromkeys([parent, last.tactics, start, *evolved]))
    scores, harms = _final(trials, finalists)
    best, means = surely_best(scores), scores.mean(axis=1)
    before, after = means[finalists.index(last.tactics)], means[best]
    player = Player(
        tactics=finalists[best],
        games=last.games + trials.games,
        lead=after - means[0],
        gain=max(0, after - max(before, means[0])),
        harm=harms[best],
    )
    goal = f"a player {hunter.words}"
    return player, Hunt(round=1, hunter=hunter.name, goal=goal, before=before, after=after, games=trials.games)


def challenge(
    sides: Sequence[tuple[Hunter, Player]], rivals: Sequence[str], seed: np.uint64, budget: StageBudget
) -> tuple[Player, Hunt]:
    """The player of the first side, with the kind that is to compare it with the second, which is its parent.

    That is the one who is the strongest under the restriction, unless it trails the steward by more without. Either
    kind then misjudges the loss by as much as it trails on one side.
    """
    (hunter, player), kinds = sides[0], (STEWARD, *rivals)
    trials = [Crusades(each, seed, budget) for each, _ in sides]
    agents = [[found.agent(each.name, kind) for kind in kinds] for each, found in sides]
    scores = np.empty((len(sides), len(kinds), 0))
    while not scores.size or (
        budget.lasts() and (_leads(scores[0], _SETTLED) * _leads(scores[0], -_SETTLED) < 0).any()
    ):
        more = [[*map(side.hunter.score, side.play(own))] for side, own in zip(trials, agents, strict=True)]
        scores = np.concatenate([scores, more], axis=2)
    restricted, usual = scores
    is_judge = _leads(restricted, -_RIVAL_AHEAD) > np.maximum(-_leads(usual, 0), 0)
    kind = kinds[np.where(is_judge, _leads(restricted, 0), 0).argmax()]
    goal, means = f"the steward, and then the {' or the '.join(rivals)}", restricted.mean(axis=1)
    games = sum(side.games for side in trials)
    record = Hunt(round=1, hunter=hunter.name, goal=goal, before=means[0], after=means[1:].max(), games=games)
    return player.model_copy(update={"kind": kind}), record


def _leads(scores: NDArray[np.float64], errors: float) -> NDArray[np.float64]:
    """Each row's mean lead over the first, and so many of its standard errors."""
    leads = scores - scores[0]
    return np.asarray(leads.mean(axis=1) + errors * leads.std(axis=1) / np.sqrt(max(1, leads.shape[1] - 1)))


def surely_best(scores: NDArray[np.float64]) -> int:
    """The best of the rows that surely lead the first, or else the first."""
    return int(np.where(_leads(scores, -_SURE) > 0, _leads(scores, 0), 0).argmax())


def _final(trials: Crusades, finalists: Sequence[Tactics]) -> tuple[NDArray[np.float64], list[dict[str, float]]]:
    """Each finalist's score in each game of the rest of the budget, and under a fixed weapon its `Player.harm`."""
    hunter = trials.hunter
    met = encounters(hunter.ruleset) if hunter.ruleset.file.restriction.weapon else []
    scores, totals = list[NDArray[np.float64]](), np.zeros((len(finalists), len(met), 2))
    while not scores or trials.budget.lasts():
        games = trials.play(finalists)
        scores.append(np.array([hunter.score(played) for played in games]))
        for own, played in zip(totals, games, strict=True):
            for total, item in zip(own, met, strict=True):
                total += harm(played, item).sum(), np.count_nonzero(uses(played, item))
    harms = [
        {item.key: lost / count for item, (lost, count) in zip(met, own, strict=True) if count}
        for own in totals.tolist()
    ]
    return np.concatenate(scores, axis=1), harms
