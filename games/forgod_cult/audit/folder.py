"""The cult's audit in its folder, and its stages."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from pydantic import Field

from forgod_core.seeds import SeedPurpose
from forgod_cult.audit.claims import all_claims
from forgod_cult.audit.population import Players
from forgod_cult.audit.seating import Player, Seating
from forgod_eval.audit.budget import GAMES_A_MINUTE, Stage
from forgod_eval.audit.folder import ERROR, AuditFolder, AuditJournal
from forgod_eval.audit.proof.probes import Evidence, Ledger
from forgod_eval.audit.proof.proving import Proof, Screening
from forgod_eval.audit.psro import Psro, PsroRound
from forgod_eval.audit.work import AuditWork

#: The shares of the budget.
HUNTS, PROOF = 0.5, 0.5
#: A smaller budget has one round of hunts, and spends little on clearing what looks sound.
_THOROUGH = 5 * GAMES_A_MINUTE


class CultJournal(AuditJournal):
    rounds: list[PsroRound] = Field(default_factory=lambda: [PsroRound()], min_length=1)
    #: What each hunter has found so far.
    players: dict[str, Player] = Field(default_factory=dict)
    evidence: dict[str, Evidence] = Field(default_factory=dict)

    @property
    def deciding(self) -> dict[str, Evidence]:
        return self.evidence


@dataclass(frozen=True)
class CultFolder(AuditFolder):
    journal: CultJournal
    journal_type = CultJournal

    @property
    def _is_thorough(self) -> bool:
        return self.record.budget.in_games >= _THOROUGH

    @cached_property
    def populations(self) -> list[Players]:
        record, journal = self.record, self.journal
        players = Players(
            rounds=journal.rounds,
            last=2 if self._is_thorough else 1,
            store=journal.players,
            ruleset=record.rules,
            seed=record.seed_for(SeedPurpose.POPULATION),
            games=HUNTS * record.budget.in_games,
            focus=record.focus,
        )
        return [players]

    def seating(self) -> Seating:
        return self.populations[0].seating()

    @property
    def can_prove(self) -> bool:
        rounds = self.journal.rounds
        return len(rounds) > self.populations[0].last and rounds[-1].meta_strategy is not None

    def proof(self) -> Proof:
        return self._proof

    @cached_property
    def _proof(self) -> Proof:
        return (Proof if self._is_thorough else Screening)([all_claims(self.seating())], ERROR, focus=self.record.focus)

    def weak_proof(self) -> None:
        """Every claim is about the strongest players."""

    def first_look(self) -> tuple[Proof, Ledger]:
        return Proof([all_claims(Seating(self.record.rules, {}))], ERROR), {}


@dataclass(frozen=True)
class CultWork(AuditWork):
    folder: CultFolder
    weak_players = "scripted"

    def stages(self) -> Iterator[Stage]:
        (players,) = self.folder.populations
        if self.clock.budget.minutes:  # Its estimate in games is for two cores.
            players = replace(players, games=players.games * self.clock.workers.count / 2)
        yield from Psro([players], self.progress, self.save).stages(HUNTS)
        yield Stage(PROOF, self.prove)
