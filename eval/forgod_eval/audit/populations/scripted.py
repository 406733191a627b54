"""The scripted population: the presets, and what searches over the bots' parameters add to them."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from forgod_agents import PRESETS, Strategy
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.games.roster import Roster
from forgod_eval.audit.populations.equilibrium import distinct, find_field
from forgod_eval.audit.populations.hunters import HUNTERS
from forgod_eval.audit.populations.hunting import hunt
from forgod_eval.audit.populations.psro import Oracle, Population, RoundPhase
from forgod_eval.audit.seeds import Purpose, seed_for


@dataclass(frozen=True, kw_only=True)
class Scripted(Population):
    ruleset: Ruleset
    players: int
    seed: int | np.uint64

    ranking = "Ranking the scripted players"
    phases = (RoundPhase("Hunting with scripts", 0.85),)

    def roster(self, number: int | None = None) -> Roster:
        """The roster after that round, or the last. Until that round has its field, it has the one before."""
        number = self.last if number is None else number
        fields = [each.field for each in self.rounds[: number + 1] if each.field]
        return Roster.of(self.ruleset, self.players, self._finds(number), fields[-1] if fields else {})

    def oracles(self, number: int, phase: RoundPhase) -> dict[str, Oracle]:
        roster, last = self.roster(number - 1), self.rounds[number - 1].finds
        seeds = (seed_for(self.seed, Purpose.HUNT, number, index) for index in range(len(HUNTERS)))
        return {
            each.name: Oracle(each.effort, partial(hunt, each, roster, last.get(each.name), number, seed))
            for each, seed in zip(HUNTERS, seeds, strict=True)
        }

    def solve(self, number: int, budget: StageBudget) -> dict[str, float]:
        roster = self.roster(number)
        names = distinct(roster, [*PRESETS, *self._finds(number, competing=True)])
        return find_field(roster, names, seed_for(self.seed, Purpose.FIELD, number), budget)

    def _finds(self, rounds: int, *, competing: bool = False) -> dict[str, Strategy]:
        """The finds of the first `rounds` rounds, by name. With `competing`, only those that play to win."""
        return {
            self.name(hunter.name, number): self.rounds[number].finds[hunter.name]
            for number in range(1, rounds + 1)
            for hunter in HUNTERS
            if hunter.competes or not competing
        }
