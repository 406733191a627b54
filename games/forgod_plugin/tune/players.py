"""Who plays a tuning's trials: the first audit's populations, whose learners train on as the rules change."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from forgod_core.seeds import SeedPurpose, seed_for
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.claims.claim import weight_of
from forgod_eval.audit.proof.census import measure
from forgod_eval.audit.psro import Oracle, respond
from forgod_eval.tune.journal import Review
from forgod_eval.tune.plugin import TrialPlayers, TrialRun
from forgod_eval.tune.scoring import ClaimScores, scores
from forgod_plugin.audit.claims.context import AuditContext
from forgod_plugin.audit.claims.kinds import all_claims, common_claims
from forgod_plugin.audit.folder import ForGodFolder
from forgod_plugin.audit.populations.agent_files import AgentFiles
from forgod_plugin.audit.populations.hunters import LEARNER
from forgod_plugin.audit.populations.learning import self_play


class Players(TrialPlayers):
    """They read the rules, so a trial needs no training."""

    def __init__(self, first: ForGodFolder, learners: Path) -> None:
        #: Each population's context as the first audit left it, and the learners of each review.
        self.first, self.store = first.contexts(), AgentFiles(learners)
        self.common = {claim.id for claim in common_claims(self.first[0].roster) if weight_of(claim.kind) == 1}

    def of(self, review: Review) -> Sequence[AuditContext]:
        return self._after(review.steps) if review.trained else self.first

    def claim_ids(self, ruleset: Ruleset) -> list[str]:
        return [claim.id for claim in all_claims(self.first[0].under(ruleset))]

    def trial(
        self, review: Review, ruleset: Ruleset, wanted: Collection[str], deals: np.uint64, *, probing: bool
    ) -> TrialRun:
        return partial(stand, self.of(review), ruleset, wanted, deals, probing=probing)

    def adapt(self, review: Review, steps: int, ruleset: Ruleset, seed: np.uint64, budget: StageBudget) -> bool:
        if LEARNER not in self.first[0].roster.policies:  # An audit of format 1 has no learners.
            return False
        oracles = [
            Oracle(
                1,
                partial(
                    self_play, context.under(ruleset).roster, LEARNER, steps, seed_for(seed, SeedPurpose.HUNT, number)
                ),
            )
            for number, context in enumerate(self.of(review))
        ]
        for number, (learner, _) in respond(oracles, len(oracles), budget, trains=True):
            self.store[_name(number, steps)] = learner
        return True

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
    claims = [all_claims(context.under(ruleset)) for context in contexts]
    return scores({claim.id: claim for claim in claims[0]}, measure(claims, wanted, deals, budget, probing=probing))


def _name(population: int, steps: int) -> str:
    return f"{LEARNER}_{population + 1}-{steps}"
