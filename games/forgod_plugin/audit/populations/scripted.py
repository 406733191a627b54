"""The scripted population: the presets, and what searches over the bots' parameters add to them."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

import numpy as np
from pydantic import Field

from forgod_agents import PRESETS, Strategy
from forgod_core.seeds import SeedPurpose, seed_for
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.psro import Oracle, Population, PsroRound, RoundPhase
from forgod_eval.folders import formerly
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.populations.equilibrium import distinct, solve_meta_strategy
from forgod_plugin.audit.populations.hunters import HUNTERS
from forgod_plugin.audit.populations.hunting import hunt


class ScriptedRound(PsroRound):
    #: The best responses by hunter.
    responses: Annotated[dict[str, Strategy], formerly("finds", "responses")] = Field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Scripted(Population[ScriptedRound]):
    ruleset: Ruleset
    players: int
    seed: int | np.uint64

    ranking = "Ranking the scripted players"
    phases = (RoundPhase("Hunting with scripts", 0.85),)

    def roster(self, number: int | None = None) -> Roster:
        """The roster after that round, or the last. Until that round has its field, it has the one before."""
        number = self.last if number is None else number
        fields = [each.meta_strategy for each in self.rounds[: number + 1] if each.meta_strategy]
        return Roster.of(self.ruleset, self.players, self._responses(number), fields[-1] if fields else {})

    def oracles(self, number: int, phase: RoundPhase) -> dict[str, Oracle]:
        roster, last = self.roster(number - 1), self.rounds[number - 1].responses
        seeds = (seed_for(self.seed, SeedPurpose.HUNT, number, index) for index in range(len(HUNTERS)))
        return {
            each.name: Oracle(each.effort, partial(hunt, each, roster, last.get(each.name), number, seed))
            for each, seed in zip(HUNTERS, seeds, strict=True)
        }

    def keep(self, hunter: str, number: int, response: Strategy) -> None:
        super().keep(hunter, number, response)
        self.rounds[number].responses[hunter] = response

    def solve(self, number: int, budget: StageBudget) -> dict[str, float]:
        roster = self.roster(number)
        names = distinct(roster, [*PRESETS, *self._responses(number, competing=True)])
        return solve_meta_strategy(roster, names, seed_for(self.seed, SeedPurpose.META_STRATEGY, number), budget)

    def _responses(self, rounds: int, *, competing: bool = False) -> dict[str, Strategy]:
        """The best responses of the first `rounds` rounds, by name. With `competing`, only those that play to win."""
        return {
            self.name(hunter.name, number): self.rounds[number].responses[hunter.name]
            for number in range(1, rounds + 1)
            for hunter in HUNTERS
            if hunter.competes or not competing
        }
