"""An audit's folder: which audit it holds, what that has done, and the proofs that follow from it."""

import hashlib
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self, cast

import numpy as np
from pydantic import AfterValidator, BaseModel, Field

from forgod_core.errors import BadInputError
from forgod_core.files import write_atomically
from forgod_core.games import DEFAULT_GAME, GameLike, GameSpec, is_built_in
from forgod_core.printable import printable
from forgod_core.seeds import SeedPurpose, seed_for
from forgod_core.validation import Model
from forgod_eval.audit.proof.probes import Evidence, Ledger
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.audit.psro import Population, PsroRound
from forgod_eval.folders import JOURNAL, JobFolder, JobRecord, WholeRuleset, read_journal, save_journal

RULES, AGENTS, REPLAYS, FINDINGS = "rules.yaml", "agents", "replays", "findings.json"
CSV_FILES = "games.csv", "heroes.csv"
MAX_USER_AGENTS = 8

#: The chance of any false confirmation, and the part of it for the proof among weak players.
ERROR, WEAK_ERROR = 0.05, 0.008


def replay_paths(name: str, count: int) -> list[str]:
    """Where a finding's replays go, within the folder."""
    stem = re.sub(r"\W", "-", name)
    return [f"{REPLAYS}/{stem}-{number + 1}.yaml" for number in range(count)]


class UserAgent(Model):
    name: Annotated[str, AfterValidator(printable)]
    #: A digest of an agent that is all data, or else None. The audit keeps a copy of such an agent.
    mark: str | None

    @property
    def identity(self) -> str:
        return self.mark or self.name


class AuditRecord(JobRecord):
    format: Annotated[int, Field(ge=1)] = 2
    rules: WholeRuleset
    #: Ids of claims, or their starts.
    focus: tuple[str, ...] = ()
    agents: Annotated[tuple[UserAgent, ...], Field(max_length=MAX_USER_AGENTS)] = ()

    def seed_for(self, purpose: SeedPurpose, *numbers: int) -> np.uint64:
        return seed_for(self.seed, purpose, *numbers)

    def differences(self, stored: Self) -> list[str]:
        """The settings in which the stored record differs. An agent's copy in the folder is the same agent."""
        own, other = ([user_agent.identity for user_agent in record.agents] for record in (self, stored))
        return [key for key in super().differences(stored) if key != "agents" or own != other]


class AuditJournal(BaseModel, ABC):
    """All that an audit has done so far. A stopped one goes on from it, and the report is made from it alone."""

    #: The time that the work in it took.
    seconds: float = 0
    #: The evidence among weak players.
    proof: dict[str, Evidence] = Field(default_factory=dict)
    #: The `seconds` at which each proof that has begun is over, under a timed budget.
    deadlines: dict[str, float] = Field(default_factory=dict)
    complete: bool = False
    #: Whether the minutes ran out before the proof.
    out_of_time: bool = False

    @property
    @abstractmethod
    def deciding(self) -> dict[str, Evidence]:
        """The evidence of the proof that gives the verdicts."""


RUN_FOLDER = JobFolder("audit", "an audit", AuditRecord, (RULES, AGENTS, REPLAYS, *CSV_FILES, FINDINGS))


@dataclass(frozen=True)
class AuditFolder(ABC):
    """A game's audit plug-in has a subclass, which knows its players."""

    #: The folder's path. It is absolute, so it goes into nothing that is stored.
    path: Path
    game: GameSpec
    record: AuditRecord
    journal: AuditJournal
    #: The record's user agents, if they are to play. A name that was read from a file never runs code.
    agents: Sequence[Any] = ()

    journal_type: ClassVar[type[AuditJournal]]

    @classmethod
    def open(cls, path: Path, agents: Sequence[Any] = (), env: GameLike = None) -> Self:
        game = RUN_FOLDER.game_of(path, env)
        record, own = RUN_FOLDER.read_record(path, game), cast(type[Self], game.plugin("audit").folder)
        game.count_players(record.rules, record.players)
        if record.env_digest != game.digest(record.rules):
            raise BadInputError(f"{path}: the code of {game.name} has changed since this audit; audit it again")
        return own(path.resolve(), game, record, read_journal(path, own.journal_type), agents)

    @classmethod
    @contextmanager
    def own(cls, path: Path, game: GameSpec, record: AuditRecord, agents: Sequence[Any]) -> Iterator[Self]:
        with RUN_FOLDER.own(path, record, game, kept={"agents"}):
            if not (path / RULES).exists():
                write_atomically(path / RULES, record.rules.to_yaml())
            elif game.load_rules(path / RULES) != record.rules:
                raise BadInputError(f"{path}: its {RULES} has changed since the audit began; choose another folder")
            yield cls.open(path, agents, game)

    def save(self) -> None:
        save_journal(self.path, self.journal)

    def digest(self) -> str:
        """A digest of the journal, which tells one finished audit from another wherever they are."""
        return hashlib.sha256((self.path / JOURNAL).read_bytes()).hexdigest()

    def copy_to(self, path: Path) -> None:
        """Copy a finished audit, without what publishing makes. The journal is last, to mark a whole copy."""
        agents = (f"{AGENTS}/{file.name}" for file in (self.path / AGENTS).glob("*") if file.is_file())
        for name in (RUN_FOLDER.record_file, RULES, *CSV_FILES, *agents, JOURNAL):
            if (self.path / name).exists():
                write_atomically(path / name, (self.path / name).read_bytes())

    def command(self, record: AuditRecord, out: Path, here: Path) -> list[object]:
        """The words that run that audit of this one's rules and agents in `out`. `here` is this folder."""
        options = ["--out", out, "--rules", here / RULES, "--players", record.players, "--seed", record.seed]
        options += [*record.budget.options(), *self.agent_options(here)]
        focus = ["--focus", *record.focus] if record.focus else []
        return ["forgod", "audit", *self.env_options(), *options, *focus]

    @property
    def here(self) -> Path:
        """The folder as its own commands name it. Those of a user's game are run where its module is found."""
        if is_built_in(self.game.name):
            return Path()
        return Path(os.path.relpath(self.path)) if self.path.anchor == Path.cwd().anchor else self.path

    @property
    def workplace(self) -> str | None:
        """Where its commands are run, as a path from the folder. There is none to another drive."""
        if is_built_in(self.game.name):
            return "."
        return None if self.here.is_absolute() else Path(os.path.relpath(Path.cwd(), self.path)).as_posix()

    def env_options(self) -> list[object]:
        return [] if self.game.name == DEFAULT_GAME else ["--env", self.game.name]

    def agent_options(self, here: Path) -> list[object]:
        """The options that name the audit's user agents."""
        return []

    @property
    def unmade(self) -> Sequence[str]:
        """The ids of claims that the proof leaves out, as another fault keeps them from being tested."""
        return ()

    @property
    def user_agents(self) -> Mapping[str, Any]:
        """The user agents, by the subject of the claims on them."""
        return {}

    @property
    @abstractmethod
    def populations(self) -> Sequence[Population[PsroRound]]:
        """The learned populations."""

    @property
    @abstractmethod
    def can_prove(self) -> bool:
        """Whether the audit has got as far as its `proof`."""

    @abstractmethod
    def proof(self) -> Proof:
        """The proof that decides the verdicts."""

    @abstractmethod
    def weak_proof(self) -> Proof | None:
        """The same claims among weak players, once those are known."""

    @abstractmethod
    def first_look(self) -> tuple[Proof, Ledger]:
        """What an audit reports if it is stopped before its proof."""

    def evidence(self) -> tuple[Proof, Ledger]:
        """The deciding proof and its ledger, or those of the first look until that proof has any evidence."""
        return (self.proof(), ledger) if (ledger := self.journal.deciding) else self.first_look()
