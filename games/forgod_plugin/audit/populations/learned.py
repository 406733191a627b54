"""A learned population: one champion that adapts to the ruleset by self-play, and the hunters that seek other wins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

import numpy as np

from forgod_agents.lookup import CHAMPION, CHAMPIONS, champion
from forgod_agents.policy import Policy
from forgod_core.seeds import SeedPurpose, seed_for
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.document import Hunt
from forgod_eval.audit.psro import Oracle, Population, PsroRound, RoundPhase
from forgod_eval.statistics import share_interval
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.populations import learning
from forgod_plugin.audit.populations.equilibrium import solve_meta_strategy
from forgod_plugin.audit.populations.hunters import ALL_ROUNDER, EXPLOITER, EXPLORER, LEARNER, RUNNERS, own_wins
from forgod_plugin.audit.populations.hunting import Trials
from forgod_plugin.audit.populations.scripted import Scripted

_SELF_PLAY, _HUNTS = (
    RoundPhase("Learning the rules", 0.71, trains=True),
    RoundPhase("Hunting with policies", 0.25, trains=True),
)
#: The share of solving a field that goes to finding out who beats the learner.
_SCREENING = 0.7


@dataclass(frozen=True, kw_only=True)
class Learned(Population[PsroRound]):
    """A learned population. All rosters key their policies alike, but own names end as the champion's: `learner_2`."""

    scripted: Scripted
    champion: str
    seed: np.uint64
    has_hunters: bool = True

    ranking = "Ranking the learned players"

    @property
    def phases(self) -> Sequence[RoundPhase]:
        return (_SELF_PLAY, _HUNTS) if self.has_hunters else (_SELF_PLAY._replace(share=0.96),)

    @property
    def lessons(self) -> list[Hunt]:
        """The learner's rounds of self-play."""
        return [each.hunts[LEARNER] for each in self.rounds if LEARNER in each.hunts]

    def own_names(self) -> list[str]:
        """The own names of the population's latest policies."""
        return [policy.name for policy in self.roster().policies.values()]

    def name(self, hunter: str, number: int) -> str:
        return self._own(hunter) if hunter == EXPLOITER else super().name(self._own(hunter), number)

    def _own(self, hunter: str) -> str:
        return hunter + self.champion.removeprefix(CHAMPION)

    def roster(self, number: int | None = None) -> Roster:
        """The roster with what has been found up to that round, or the last, and with the latest field."""
        rounds, policies = self.rounds[: (self.last if number is None else number) + 1], {}
        for count, each in enumerate(rounds):
            for hunter in sorted(each.hunts, key=lambda hunter: hunter != LEARNER):
                key = f"{hunter}-{count}" if hunter == EXPLORER else hunter
                policies[key] = replace(cast(Policy, self.store[name := self.name(hunter, count)]), name=name)
        weights = [{LEARNER: 1.0}, *(each.meta_strategy for each in rounds if each.meta_strategy)][-1]
        return replace(self.scripted.roster(), weights=weights, policies={LEARNER: champion(self.champion)} | policies)

    def oracles(self, number: int, phase: RoundPhase) -> dict[str, Oracle]:
        """The first hunter seeks the nearest way to win early, and each later one another."""
        if phase is not _HUNTS:
            hunter, run = LEARNER, partial(learning.self_play, self.roster(number - 1))
        else:
            hunter, run = EXPLOITER if number == 1 else EXPLORER, partial(learning.hunt, self.roster(number))
        seed = seed_for(self.seed, SeedPurpose.HUNT, number, phase is _HUNTS)
        return {hunter: Oracle(1, partial(run, self._own(hunter), number, seed))}

    def solve(self, number: int, budget: StageBudget) -> dict[str, float]:
        """The field: the learner, and only those who surely beat it. Any other would only make it weaker."""
        if not number:
            return {LEARNER: 1}
        roster, seed = (
            replace(self.roster(number), weights={LEARNER: 1}),
            seed_for(self.seed, SeedPurpose.META_STRATEGY, number),
        )
        rivals = [*list(roster.policies)[1:], *(hunter.name for hunter in (ALL_ROUNDER, *RUNNERS.values()))]
        trials = Trials(own_wins, seed_for(seed, SeedPurpose.SURVEY), budget)
        shares = trials.until(_SCREENING, [roster.table(roster.agent(name)) for name in rivals])
        lows = (share_interval(share, trials.games // len(rivals))[0] for share in shares)
        stronger = [name for name, low in zip(rivals, lows, strict=True) if low > 1 / roster.players]
        return solve_meta_strategy(roster, [LEARNER, *stronger], seed, budget) if stronger else {LEARNER: 1}


def champions_alone(ruleset: Ruleset, players: int) -> list[Roster]:
    """The populations before any training."""
    bots = Roster.of(ruleset, players, {}, {LEARNER: 1})
    return [replace(bots, policies={LEARNER: champion(name)}) for name in CHAMPIONS]


def together(rosters: Sequence[Roster]) -> Roster:
    """All the populations' players under their own names, and their fields in equal parts."""
    weights: dict[str, float] = {}
    for roster in rosters:
        for agent, weight in zip(roster.meta_strategy.agents, roster.meta_strategy.weights, strict=True):
            weights[agent.name] = weights.get(agent.name, 0) + weight / len(rosters)
    policies = {policy.name: policy for roster in rosters for policy in roster.policies.values()}
    return replace(rosters[0], weights=weights, policies=policies)
