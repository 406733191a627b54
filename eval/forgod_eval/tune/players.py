"""Who plays a tuning's trials: the first audit's populations, whose learners train on as the rules change."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from forgod_env.ruleset import Ruleset
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.claims.context import AuditContext
from forgod_eval.audit.claims.kinds import all_claims
from forgod_eval.audit.populations.agent_files import AgentFiles
from forgod_eval.audit.populations.hunters import LEARNER
from forgod_eval.audit.populations.learning import self_play
from forgod_eval.audit.populations.psro import Oracle, respond
from forgod_eval.audit.proof.census import measure
from forgod_eval.audit.seeds import Purpose, seed_for
from forgod_eval.tune.journal import Review
from forgod_eval.tune.scoring import ClaimScores, scores


@dataclass(frozen=True)
class Players:
    #: Each population's context, as the first audit left it.
    first: Sequence[AuditContext]
    #: The learners of each review.
    store: AgentFiles

    @property
    def learn(self) -> bool:
        """Whether the players can train on. Those of an audit of format 1 cannot."""
        return LEARNER in self.first[0].roster.policies

    def of(self, review: Review) -> Sequence[AuditContext]:
        return self._after(review.steps) if review.trained else self.first

    def adapt(
        self, review: Review, steps: int, ruleset: Ruleset, seed: np.uint64, budget: StageBudget
    ) -> Sequence[AuditContext]:
        """Train the players of `review` under the ruleset, and give those of the review after `steps` steps."""
        if not self.learn:
            return self.first
        oracles = [
            Oracle(
                1,
                partial(self_play, context.under(ruleset).roster, LEARNER, steps, seed_for(seed, Purpose.HUNT, number)),
            )
            for number, context in enumerate(self.of(review))
        ]
        for number, (learner, _) in respond(oracles, len(oracles), budget, trains=True):
            self.store[_name(number, steps)] = learner
        return self._after(steps)

    def _after(self, steps: int) -> list[AuditContext]:
        def trained(number: int, context: AuditContext) -> AuditContext:
            policies = {**context.roster.policies, LEARNER: replace(self.store[_name(number, steps)], name=LEARNER)}
            return AuditContext(replace(context.roster, policies=policies), context.plan, context.user_agents)

        return [trained(*each) for each in enumerate(self.first)]


def stand(
    contexts: Sequence[AuditContext],
    ruleset: Ruleset,
    wanted: Collection[str],
    deals: np.uint64,
    budget: StageBudget,
    *,
    probing: bool = False,
) -> ClaimScores:
    """How those players fare under the ruleset, with no further training."""
    seated = [context.under(ruleset) for context in contexts]
    sums = measure(seated, wanted, deals, budget, probing=probing)
    return scores({claim.id: claim for claim in all_claims(seated[0])}, sums)


def _name(population: int, steps: int) -> str:
    return f"{LEARNER}_{population + 1}-{steps}"
