"""Comparing and tuning for the raid."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from forgod_core.validation import validate
from forgod_eval.audit.budget import Stage, StageBudget, run_stages
from forgod_eval.audit.claims.claim import Claim
from forgod_eval.audit.proof.census import measure
from forgod_eval.audit.psro import Psro, PsroRound
from forgod_eval.compare.plugin import Adaptation, Adapted, ComparePlugin
from forgod_eval.folders import JOURNAL
from forgod_eval.keys import KeyHints
from forgod_eval.sequential import Sums
from forgod_eval.tune.journal import Review
from forgod_eval.tune.plugin import TrialPlayers, TrialRun, TunePlugin
from forgod_eval.tune.scoring import ClaimScores, scores
from forgod_raid.agents import PartyFile
from forgod_raid.audit.claims import UNBEATABLE, all_claims, claim_ids
from forgod_raid.audit.folder import HUNTS, PartyFiles, RaidFolder
from forgod_raid.audit.hunters import references
from forgod_raid.audit.hunting import hunt
from forgod_raid.audit.levers import levers
from forgod_raid.audit.population import LEARNER, Cast, Parties
from forgod_raid.ruleset import Ruleset

#: A boss's clear rate turns on a few percent of its damage.
_PERCENTS = (25, 30, 35, 40, 43, 46, 50, 54, 58, 63, 68, 74, 80, 85, 90, 95, 100, 105, 110, 120, 135, 150, 175, 200)
_ENRAGE = (0, 0.01, 0.02, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1, 0.15)


def _adapt(adaptation: Adaptation, budget: StageBudget) -> Adapted:
    parties = Parties(rounds=[PsroRound()], last=1, store={}, ruleset=adaptation.ruleset, seed=adaptation.seed)
    sums: dict[str, tuple[Sums, ...]] = {}

    def prove(part: StageBudget) -> None:
        sums.update(measure([all_claims(parties.cast())], None, adaptation.deals, part))

    run_stages([*Psro([parties]).stages(HUNTS), Stage(1 - HUNTS, prove)], budget)
    plan = {name: party.model_dump() for name, party in parties.cast().parties.items()}
    return Adapted(plan=plan, lessons=(parties.rounds[-1].hunts[LEARNER],), sums=sums)


def _claims(ruleset: Ruleset, _players: int, adaptations: Sequence[Adapted]) -> list[dict[str, Claim]]:
    """The signs of an unbeatable boss are untested, not gone. So each has every claim, whether or not it has games."""

    def claims(adapted: Adapted) -> dict[str, Claim]:
        parties = {name: validate(PartyFile, each, JOURNAL) for name, each in adapted.plan.items()}
        beatable = {name: party.model_copy(update={"clears": 1}) for name, party in parties.items()}
        return {claim.id: claim.bare() for claim in all_claims(Cast(ruleset, beatable))}

    return [claims(each) for each in adaptations]


class _Rehunted(TrialPlayers):
    """Bots read any boss, so a step's trials keep their parties, and each review finds the references anew.

    The hunts of a boss that was unbeatable taught them nothing, so its first step has the usual parties.
    """

    def __init__(self, first: RaidFolder, folder: Path) -> None:
        cast, self._found = first.cast(), PartyFiles(folder)
        self._parties, self._learner = (cast.parties, cast.learner) if cast.is_beatable else ({}, None)
        kinds = (UNBEATABLE, "attempts", "duration", "failure_causes", "risk")
        self.common = {name for name in claim_ids(first.record.rules) if name.startswith(kinds)}

    def adapt(self, review: Review, steps: int, ruleset: Ruleset, seed: np.uint64, budget: StageBudget) -> bool:
        for name, hunter in (hunters := references(ruleset)).items():
            self._found[f"{name}-{steps}"], _ = hunt(hunter, ruleset, PartyFile(), seed, budget.part(1 / len(hunters)))
        return True

    def claim_ids(self, ruleset: Ruleset) -> list[str]:
        return claim_ids(ruleset)

    def trial(
        self, review: Review, ruleset: Ruleset, wanted: Collection[str], deals: np.uint64, *, probing: bool
    ) -> TrialRun:
        found = {name: self._found.party(f"{name}-{review.steps}") for name in references(ruleset) if review.trained}
        return partial(_try, Cast(ruleset, self._parties | found, self._learner), wanted, deals, probing)


def _try(cast: Cast, wanted: Collection[str], deals: np.uint64, probing: bool, budget: StageBudget) -> ClaimScores:
    claims = all_claims(cast.paced(deals))
    return scores({claim.id: claim for claim in claims}, measure([claims], wanted, deals, budget, probing=probing))


_WANTED = "it says what the fight is meant to be, so a search never changes it"
COMPARE = ComparePlugin(adapt=_adapt, measuring=1 - HUNTS, claims=_claims, judges="both")
TUNE = TunePlugin(
    players=_Rehunted,
    levers=lambda ruleset, fault: levers(ruleset, fault.kind, fault.subject, fault.is_low),
    hints=KeyHints(
        values={
            "scale.damage": _PERCENTS,
            "scale.health": _PERCENTS,
            "enrage.damage": _ENRAGE,
            "enrage.density": _ENRAGE,
        },
        fixed={"duration": _WANTED, "demand": _WANTED, "revive.risk": _WANTED},
    ),
)
