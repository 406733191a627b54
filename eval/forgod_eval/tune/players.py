"""Who plays a tuning's trials: the first audit's populations, whose learners train on as the rules change."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from forgod_env.ruleset import Ruleset
from forgod_eval.audit.agent_files import AgentFiles
from forgod_eval.audit.bench import Bench
from forgod_eval.audit.budget import Allowance
from forgod_eval.audit.census import measure
from forgod_eval.audit.hunters import LEARNER
from forgod_eval.audit.kinds import all_claims
from forgod_eval.audit.learning import self_play
from forgod_eval.audit.luck import Luck, luck_of
from forgod_eval.audit.psro import Oracle, respond
from forgod_eval.tune.journal import Review
from forgod_eval.tune.standing import Standings, standings


@dataclass(frozen=True)
class Players:
    #: As the first audit left them.
    first: Sequence[Bench]
    #: The learners of each review.
    store: AgentFiles

    @property
    def learn(self) -> bool:
        """Those of an audit of format 1 do not."""
        return LEARNER in self.first[0].roster.policies

    def of(self, review: Review) -> Sequence[Bench]:
        return self._after(review.steps) if review.trained else self.first

    def adapt(
        self, review: Review, steps: int, ruleset: Ruleset, seed: np.uint64, allowance: Allowance
    ) -> Sequence[Bench]:
        """Those of the review after that many steps, from those of the one before."""
        if not self.learn:
            return self.first
        oracles = [
            Oracle(1, partial(self_play, bench.under(ruleset).roster, LEARNER, steps, luck_of(seed, Luck.HUNT, number)))
            for number, bench in enumerate(self.of(review))
        ]
        for number, (learner, _) in respond(oracles, len(oracles), allowance, trains=True):
            self.store[_name(number, steps)] = learner
        return self._after(steps)

    def _after(self, steps: int) -> list[Bench]:
        def trained(number: int, bench: Bench) -> Bench:
            policies = {**bench.roster.policies, LEARNER: replace(self.store[_name(number, steps)], name=LEARNER)}
            return Bench(replace(bench.roster, policies=policies), bench.leads, bench.guests)

        return [trained(*each) for each in enumerate(self.first)]


def stand(
    benches: Sequence[Bench],
    ruleset: Ruleset,
    wanted: Collection[str],
    deals: np.uint64,
    allowance: Allowance,
    *,
    probing: bool = False,
) -> Standings:
    """How those players fare under the ruleset, with no further training."""
    seated = [bench.under(ruleset) for bench in benches]
    sums = measure(seated, wanted, deals, allowance, probing=probing)
    return standings({claim.id: claim for claim in all_claims(seated[0])}, sums)


def _name(population: int, steps: int) -> str:
    return f"{LEARNER}_{population + 1}-{steps}"
