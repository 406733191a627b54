"""A raid's audit in its folder, and its stages."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import Field

from forgod_core.files import read_yaml, write_atomically
from forgod_core.rules.printing import format_yaml
from forgod_core.seeds import SeedPurpose
from forgod_core.validation import plain, validate
from forgod_eval.audit.budget import TRAINING, Stage, StageBudget
from forgod_eval.audit.folder import AGENTS, ERROR, AuditFolder, AuditJournal
from forgod_eval.audit.proof.probes import Evidence, Ledger
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.audit.psro import Psro, PsroRound
from forgod_eval.audit.work import AuditWork
from forgod_raid.agents import PartyFile
from forgod_raid.audit.claims import all_claims, claim_ids
from forgod_raid.audit.population import LEARNER, Cast, Parties
from forgod_raid.audit.survey import SkillSurvey, survey
from forgod_raid.policy import Policy

#: The shares of the budget.
HUNTS, SURVEY, PROOF = 0.68, 0.04, 0.28
#: The share of an exact budget's games that the proof gets, as training needs few of them.
PROOF_GAMES = PROOF / (1 - HUNTS * TRAINING * sum(phase.share for phase in Parties.phases if phase.trains))


class RaidJournal(AuditJournal):
    rounds: list[PsroRound] = Field(default_factory=lambda: [PsroRound()], min_length=1)
    survey: list[SkillSurvey] = Field(default_factory=list)
    evidence: dict[str, Evidence] = Field(default_factory=dict)

    @property
    def deciding(self) -> dict[str, Evidence]:
        return self.evidence


class PartyFiles:
    """Each party is a file that `simulate` takes as an agent."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __getitem__(self, name: str) -> PartyFile | Policy:
        return Policy.load(self._path / f"{name}.safetensors", name) if name == LEARNER else self.party(name)

    def party(self, name: str) -> PartyFile:
        return validate(PartyFile, read_yaml(path := self._path / f"{name}.yaml"), str(path))

    def __setitem__(self, name: str, found: PartyFile | Policy) -> None:
        if isinstance(found, Policy):
            found.save(self._path / f"{name}.safetensors")
        else:
            data = found.model_dump(exclude_defaults=True) | {"tactics": found.tactics.numbers()}
            write_atomically(self._path / f"{name}.yaml", format_yaml(plain(data, name)))


@dataclass(frozen=True)
class RaidFolder(AuditFolder):
    journal: RaidJournal

    journal_type = RaidJournal

    @cached_property
    def populations(self) -> list[Parties]:
        record, store = self.record, PartyFiles(self.path / AGENTS)
        seed = record.seed_for(SeedPurpose.POPULATION)
        return [Parties(rounds=self.journal.rounds, last=1, store=store, ruleset=record.rules, seed=seed)]

    def cast(self) -> Cast:
        return self.populations[0].cast()

    @property
    def unmade(self) -> list[str]:
        made = {claim.id for claim in all_claims(self.cast())}
        return [name for name in claim_ids(self.record.rules) if name not in made]

    @property
    def can_prove(self) -> bool:
        return bool(self.journal.survey)

    def proof(self) -> Proof:
        return Proof([all_claims(self.cast())], ERROR, focus=self.record.focus)

    def weak_proof(self) -> None:
        """The intent is about weaker players already."""

    def first_look(self) -> tuple[Proof, Ledger]:
        return Proof([all_claims(Cast(self.record.rules, {}))], ERROR), {}


@dataclass(frozen=True)
class RaidWork(AuditWork):
    folder: RaidFolder

    weak_players = "scripted"

    def stages(self) -> Iterator[Stage]:
        yield from Psro(self.folder.populations, self.progress, self.save).stages(HUNTS)
        yield from (Stage(SURVEY, self._survey), Stage(PROOF, self.prove))

    def _survey(self, budget: StageBudget) -> None:
        folder = self.folder
        if not folder.journal.survey:
            self.progress("Playing the boss at each skill", 0)
            folder.journal.survey = survey(folder.cast(), folder.record.seed_for(SeedPurpose.SURVEY), budget)
            self.save()
