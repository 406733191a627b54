"""The audit of any game in its folder, and its stages."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from pydantic import Field

from forgod_core.seeds import SeedPurpose
from forgod_eval.audit.budget import TRAINING, Stage, StageBudget, run_granted
from forgod_eval.audit.folder import AGENTS, ERROR, WEAK_ERROR, AuditFolder, AuditJournal
from forgod_eval.audit.proof.probes import Evidence, Ledger
from forgod_eval.audit.proof.proving import Proof, Screening
from forgod_eval.audit.psro import Psro, PsroRound
from forgod_eval.audit.work import AuditWork
from forgod_generic.agents import SearchAgent
from forgod_generic.audit.claims import Claimant
from forgod_generic.audit.population import LEARNER, Learners
from forgod_generic.audit.strength import Slack, Strength, appraise
from forgod_generic.policy import GenericPolicy
from forgod_generic.ruleset import GenericRuleset

POPULATIONS = 3
#: The shares of the budget.
WEAK_PROOF, LEARNED, APPRAISAL, PROOF = 0.03, 0.64, 0.06, 0.27
#: The share of an exact budget's games that the proof gets, as training needs few of them.
PROOF_GAMES = PROOF / (1 - LEARNED * TRAINING)


class GenericJournal(AuditJournal):
    #: Each population's rounds, and once they are over, its strength.
    rounds: list[list[PsroRound]] = Field(
        default_factory=lambda: [[PsroRound()] for _ in range(POPULATIONS)], min_length=1
    )
    strengths: list[Strength] = Field(default_factory=list)
    learned_proof: dict[str, Evidence] = Field(default_factory=dict)

    @property
    def deciding(self) -> dict[str, Evidence]:
        return self.learned_proof


class PolicyFiles:
    def __init__(self, path: Path) -> None:
        self._path = path

    def __getitem__(self, name: str) -> GenericPolicy:
        return GenericPolicy.load(self._path / f"{name}.safetensors")

    def __setitem__(self, name: str, policy: GenericPolicy) -> None:
        policy.save(self._path / f"{name}.safetensors")


@dataclass(frozen=True)
class GenericFolder(AuditFolder):
    journal: GenericJournal

    journal_type = GenericJournal

    @cached_property
    def populations(self) -> list[Learners]:
        return [
            Learners(
                rounds=rounds,
                last=self.record.budget.learned_rounds,
                store=PolicyFiles(self.path / AGENTS),
                ruleset=self.record.rules,
                seed=self.record.seed_for(SeedPurpose.POPULATION, number),
                suffix=f"_{number + 1}" if number else "",
            )
            for number, rounds in enumerate(self.journal.rounds)
        ]

    @property
    def can_prove(self) -> bool:
        return bool(self.journal.strengths)

    def proof(self) -> Proof:
        rules, strengths = self.record.rules, self.journal.strengths
        pairs, slack = zip(self.populations, strengths, strict=True), Slack.of(strengths, rules)
        claimants = (claimant(rules, each.policy(LEARNER), own, slack) for each, own in pairs)
        return Proof((each.all_claims() for each in claimants), ERROR - WEAK_ERROR, focus=self.record.focus)

    def weak_proof(self) -> Proof:
        return Screening([Claimant.at_random(self.record.rules).common_claims()], WEAK_ERROR, focus=self.record.focus)

    def first_look(self) -> tuple[Proof, Ledger]:
        """Before its training there are no strong players, and so every claim is untested."""
        return Proof([Claimant.at_random(self.record.rules).all_claims()], ERROR), {}


def claimant(ruleset: GenericRuleset, learner: GenericPolicy, strength: Strength, slack: Slack) -> Claimant:
    return Claimant(ruleset, (strength.searches and SearchAgent.of(ruleset)) or learner, learner, slack)


@dataclass(frozen=True)
class GenericWork(AuditWork):
    folder: GenericFolder

    weak_players = "random"

    def stages(self) -> Iterator[Stage]:
        yield Stage(WEAK_PROOF, self.prove_weak)
        yield from Psro(self.folder.populations, self.progress, self.save).stages(LEARNED)
        yield from (Stage(APPRAISAL, self._appraise), Stage(PROOF, self.prove))

    def _appraise(self, budget: StageBudget) -> None:
        populations, journal = self.folder.populations, self.folder.journal
        if not journal.strengths:
            self.progress("Measuring the players' strength", 0)
            jobs = [
                partial(appraise, each.ruleset, each.policy(LEARNER), each.rounds[-1].hunts, each.seed)
                for each in populations
            ]
            journal.strengths = budget.workers.all(run_granted, [(job, budget.even_grant(len(jobs))) for job in jobs])
            self.save()
