"""Comparing and tuning for any game. Its learners do not read the rules, so they train under each ruleset."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from forgod_core.seeds import SeedPurpose, seed_for
from forgod_core.validation import validate
from forgod_eval.audit.budget import Stage, StageBudget, run_stages
from forgod_eval.audit.claims.claim import Claim
from forgod_eval.audit.proof.census import measure
from forgod_eval.audit.psro import Psro, PsroRound
from forgod_eval.compare.plugin import Adaptation, Adapted, ComparePlugin
from forgod_eval.folders import JOURNAL
from forgod_eval.keys import KeyHints
from forgod_eval.levers import EITHER, Fault, Lever
from forgod_eval.sequential import Sums
from forgod_eval.tune.journal import Review
from forgod_eval.tune.plugin import TrialPlayers, TrialRun, TunePlugin
from forgod_eval.tune.scoring import ClaimScores, scores
from forgod_generic.audit.claims import Claimant
from forgod_generic.audit.folder import APPRAISAL, LEARNED, PROOF, GenericFolder, claimant
from forgod_generic.audit.population import LEARNER, Learners, learn
from forgod_generic.audit.strength import Slack, Strength, appraise
from forgod_generic.policy import GenericPolicy
from forgod_generic.ruleset import GenericRuleset

#: The share of a tuning's trial that trains, and under an exact budget, its steps for each of its games.
_TRAINING, _STEPS_A_GAME = 0.7, 4
#: A trial's rates begin as after this many steps, which keeps some of what the first audit's learner knows.
_COOLED = 200_000


def _adapt(adaptation: Adaptation, budget: StageBudget) -> Adapted:
    ruleset, strengths, sums = adaptation.ruleset, list[Strength](), dict[str, tuple[Sums, ...]]()
    learners = Learners(rounds=[PsroRound()], last=2, store={}, ruleset=ruleset, seed=adaptation.seed)

    def weigh(part: StageBudget) -> None:
        strengths.append(appraise(ruleset, learners.policy(LEARNER), learners.rounds[-1].hunts, adaptation.seed, part))

    def prove(part: StageBudget) -> None:
        claims = claimant(ruleset, learners.policy(LEARNER), strengths[0], Slack()).all_claims()
        sums.update(measure([claims], None, adaptation.deals, part))

    run_stages([*Psro([learners]).stages(LEARNED), Stage(APPRAISAL, weigh), Stage(PROOF, prove)], budget)
    return Adapted(
        plan=strengths[0].model_dump(), lessons=tuple(each.hunts[LEARNER] for each in learners.rounds[1:]), sums=sums
    )


def _claims(ruleset: GenericRuleset, _players: int, adaptations: Sequence[Adapted]) -> list[dict[str, Claim]]:
    slack = Slack.of([validate(Strength, each.plan, JOURNAL) for each in adaptations], ruleset)
    return [{claim.id: claim.bare() for claim in replace(Claimant.at_random(ruleset), slack=slack).all_claims()}] * len(
        adaptations
    )


class _Retrained(TrialPlayers):
    def __init__(self, first: GenericFolder, _learners: Path) -> None:
        self._learner = first.populations[0].policy(LEARNER)
        self.common = {claim.id for claim in Claimant.at_random(first.record.rules).common_claims()}

    def claim_ids(self, ruleset: GenericRuleset) -> list[str]:
        return [claim.id for claim in Claimant.at_random(ruleset).all_claims()]

    def trial(
        self, review: Review, ruleset: GenericRuleset, wanted: Collection[str], deals: np.uint64, *, probing: bool
    ) -> TrialRun:
        return partial(_try, self._learner if self._learner.fits(ruleset) else None, ruleset, wanted, deals, probing)


def _try(
    start: GenericPolicy | None,
    ruleset: GenericRuleset,
    wanted: Collection[str],
    deals: np.uint64,
    probing: bool,
    budget: StageBudget,
) -> ClaimScores:
    training = replace(budget.part(_TRAINING), steps=budget.amount * _STEPS_A_GAME)
    learner = learn(ruleset, start, seed_for(deals, SeedPurpose.HUNT), training, cooled=_COOLED if start else 0)
    claims = Claimant(ruleset, learner, learner).all_claims()
    sums = measure([claims], wanted, deals, budget.part(1 - _TRAINING), probing=probing)
    return scores({claim.id: claim for claim in claims}, sums)


def _levers(ruleset: GenericRuleset, _fault: Fault) -> list[Lever]:
    """Nothing is known of what a parameter does, so any number or switch may cure any fault."""
    parameters = ruleset.defaults.parameters | ruleset.changes
    named = [name for name, value in parameters.items() if isinstance(value, int | float)]
    return [Lever(name, EITHER) for name in named if not re.search(r"players$|agents$|seed", name)]


COMPARE = ComparePlugin(adapt=_adapt, measuring=PROOF, claims=_claims)
TUNE = TunePlugin(players=_Retrained, levers=_levers, hints=KeyHints(fixed={"action_groups": "it is no rule"}))
