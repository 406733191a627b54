"""A hunt's trials: candidates meet the same fresh games, and are raced or evolved on their scores."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from forgod_eval.audit.budget import StageBudget

Candidate = TypeVar("Candidate")


class Trials(ABC, Generic[Candidate]):
    def __init__(self, budget: StageBudget) -> None:
        self.budget, self.games, self._next = budget, 0, 0

    @abstractmethod
    def once(self, candidates: Sequence[Candidate]) -> NDArray[np.float64]:
        """Each candidate's mean score in one trial, whose games come from `deal`."""

    def deal(self, most: int, costs: Sequence[int]) -> range:
        """The numbers of the next games at tables of those costs, which are charged to the budget."""
        games = most if self.budget.timed else max(1, min(most, int(self.budget.amount / sum(costs))))
        self._next += games
        self.games += games * len(costs)
        self.budget.games += games * sum(costs)
        return range(self._next - games, self._next)

    def affords(self, games: int, share: float) -> bool:
        """Whether most of so many more games would be played by that share of the budget."""
        return self.games > 0 and self.budget.affords(games * int(self.budget.games) // self.games, share)

    def until(self, share: float, candidates: Sequence[Candidate]) -> NDArray[np.float64]:
        """The mean scores, over trials until that share of the budget is spent, and at least one."""
        scores = [self.once(candidates)]
        while self.budget.lasts(share):
            scores.append(self.once(candidates))
        return np.asarray(np.mean(scores, axis=0))

    def race(self, share: float, candidates: Sequence[Candidate]) -> Candidate:
        """Successive halving. With too little budget for all, the first ones take part."""
        entered, scores = list[Candidate](), list[float]()
        for candidate in candidates:
            if self.budget.lasts(share / 2):
                self._next = 0
                entered.append(candidate)
                scores += self.once([candidate]).tolist()
        totals, rounds = np.array(scores), math.ceil(math.log2(max(1, len(entered))))
        for done in range(1, rounds):
            kept = np.argsort(-totals, kind="stable")[: (len(entered) + 1) // 2]
            entered, totals = [entered[each] for each in kept], totals[kept]
            if self.budget.lasts(share):
                used = self.budget.used
                totals = totals / 2 + self.until(used + (share - used) / (rounds - done), entered)
        return entered[totals.argmax()] if entered else candidates[0]
