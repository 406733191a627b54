"""The work of one audit, in stages. Each does what the journal lacks, and saves it there."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal

from forgod_core.seeds import SeedPurpose
from forgod_core.stopping import OutOfTimeError
from forgod_eval.audit.budget import SECONDS_A_SAVE, Clock, Progress, Stage, StageBudget, run_stages
from forgod_eval.audit.folder import AuditFolder
from forgod_eval.audit.proof.probes import Ledger
from forgod_eval.audit.proof.proving import Proof


@dataclass(frozen=True)
class AuditWork(ABC):
    folder: AuditFolder
    clock: Clock
    progress: Progress

    weak_players: ClassVar[Literal["scripted", "random"]]

    @abstractmethod
    def stages(self) -> Iterator[Stage]:
        """A game's stages find its players, and then come `prove_weak` and `prove`."""

    def run(self) -> None:
        journal = self.folder.journal
        if journal.complete or journal.out_of_time:
            return
        try:
            with self.clock.limit():
                run_stages(list(self.stages()), self.clock.rest())
            journal.complete = True
        except OutOfTimeError:
            # A proof may stop at any time, so one that has begun has only spent its budget.
            journal.complete, journal.out_of_time = bool(journal.deciding), not journal.deciding
        self.save()

    def save(self) -> None:
        self.folder.journal.seconds = self.clock.seconds
        self.folder.save()

    def prove_weak(self, budget: StageBudget) -> None:
        if proof := self.folder.weak_proof():
            stage = f"Testing the claims among {self.weak_players} players"
            self.test(stage, proof, self.folder.journal.proof, SeedPurpose.SCRIPTED_PROOF, budget)

    def prove(self, budget: StageBudget) -> None:
        folder = self.folder
        proof = folder.proof().on(folder.user_agents, others=True)
        if weak := folder.weak_proof():
            proof.suspects = weak.confirmed(folder.journal.proof)
        self.test("Testing the claims on fresh games", proof, folder.journal.deciding, SeedPurpose.PROOF, budget)

    def test(self, stage: str, proof: Proof, ledger: Ledger, purpose: SeedPurpose, budget: StageBudget) -> None:
        journal = self.folder.journal
        if budget.timed:  # A ledger tells how many games a stopped proof has had, but not how much of its time.
            end = journal.deadlines.setdefault(stage, self.clock.seconds + budget.amount)
            budget = StageBudget(end - self.clock.seconds, True, budget.workers)

        def after_wave() -> None:
            self.progress(stage, min(1, budget.used))
            if self.clock.seconds - journal.seconds >= SECONDS_A_SAVE:
                self.save()

        if proof.has_room(ledger, budget):
            self.progress(stage, 0)
            proof.run(ledger, self.folder.record.seed_for(purpose), budget, after_wave)
            self.save()
