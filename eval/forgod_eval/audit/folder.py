"""An audit's folder: which audit it holds, what that has done, and the players and claims that follow from it."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self, cast

import numpy as np

from forgod_agents import PLANNER, PRESETS, Agent, Planner, Strategy, find_saved_agent
from forgod_agents.policy import Policy
from forgod_env import BadInputError
from forgod_env.files import write_atomically
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.bench import Bench
from forgod_eval.audit.hunters import EXPLOITER, HUNTERS
from forgod_eval.audit.journal import Journal
from forgod_eval.audit.kinds import all_claims, common_claims
from forgod_eval.audit.luck import Luck, luck_of
from forgod_eval.audit.probes import Ledger
from forgod_eval.audit.proving import Proof
from forgod_eval.audit.roster import Roster
from forgod_eval.folders import JOURNAL, JobRecord, Shelf, WholeRuleset

RULES = "rules.yaml"
AGENTS = "agents"
REPLAYS = "replays"
GAMES = "games.csv"
HEROES = "heroes.csv"
FINDINGS = "findings.json"

#: The chance of any false confirmation, and its parts: the first look, the proof, and the retries with rulings flipped.
ERROR = 0.05
_FIRST_LOOK_ERROR, _RETRY_ERROR = 0.004, 0.006
#: A planner with its usual budget would play too few games to show anything.
_SIMULATIONS = 64


class Record(JobRecord):
    rules: WholeRuleset
    #: Ids of claims, or their starts.
    focus: tuple[str, ...] = ()

    def luck(self, purpose: Luck, *numbers: int) -> np.uint64:
        return luck_of(self.seed, purpose, *numbers)

    def command(self, out: Path, rules: Path) -> list[object]:
        """The words that run this audit in `out`, given the file of its rules."""
        options = ["--out", out, "--rules", rules, "--players", self.players, "--seed", self.seed]
        return ["forgod", "audit", *options, *self.budget.options(), *(["--focus", *self.focus] if self.focus else [])]


SHELF = Shelf("audit", "an audit", Record, Journal, (RULES, AGENTS, REPLAYS, GAMES, HEROES, FINDINGS))


@dataclass(frozen=True)
class Folder:
    #: Absolute, so it goes into nothing that is stored.
    path: Path
    record: Record
    journal: Journal

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(path.resolve(), SHELF.read_record(path), SHELF.read_journal(path))

    @classmethod
    @contextmanager
    def own(cls, path: Path, record: Record) -> Iterator[Self]:
        with SHELF.own(path, record):
            if not (path / RULES).exists():
                write_atomically(path / RULES, record.rules.to_yaml())
            elif load_ruleset(path / RULES) != record.rules:
                raise BadInputError(f"{path}: its {RULES} has changed since the audit began; choose another folder")
            yield cls.open(path)

    def save(self) -> None:
        SHELF.save_journal(self.path, self.journal)

    def digest(self) -> str:
        """It tells one finished audit from another, wherever they are."""
        return hashlib.sha256((self.path / JOURNAL).read_bytes()).hexdigest()

    def copy_to(self, path: Path) -> None:
        """All of a finished audit that publishing it does not make. The journal is last, to mark a whole copy."""
        agents = (f"{AGENTS}/{file.name}" for file in (self.path / AGENTS).glob("*") if file.is_file())
        for name in (SHELF.record_file, RULES, GAMES, HEROES, *agents, JOURNAL):
            if (self.path / name).exists():
                write_atomically(path / name, (self.path / name).read_bytes())

    def name(self, hunter: str, round_number: int) -> str:
        """Of what a hunter found in that round. Its last find has its own name."""
        return hunter if round_number == self.record.budget.rounds else f"{hunter}-{round_number}"

    def agent(self, name: str) -> str:
        """How to name a player to `forgod simulate`, from inside the folder."""
        if name == PLANNER:
            return f"{PLANNER}:{_SIMULATIONS}"
        if name in (*PRESETS, "champion"):
            return name
        return f"{AGENTS}/{name}.{'safetensors' if name.startswith(EXPLOITER) else 'yaml'}"

    def finds(self, rounds: int, *, competing: bool = False) -> dict[str, Strategy]:
        """Of the first rounds, by name. With `competing`, only those that play to win."""
        return {
            self.name(hunter.name, number): self.journal.rounds[number].finds[hunter.name]
            for number in range(1, rounds + 1)
            for hunter in HUNTERS
            if hunter.competes or not competing
        }

    def roster(self, rounds: int) -> Roster:
        """After that many rounds of hunts. Until the last of them has its field, it has the one before."""
        fields = [each.field for each in self.journal.rounds[: rounds + 1] if each.field]
        return Roster.of(self.record.rules, self.record.players, self.finds(rounds), fields[-1] if fields else {})

    def exploiter(self, rounds: int) -> Policy:
        """After that many rounds of hunts. It begins as the champion."""
        name = self.name(EXPLOITER, rounds) if rounds else "champion"
        source = str(self.path / self.agent(name)) if rounds else name
        return replace(cast(Policy, find_saved_agent(source)), name=name)

    def thinkers(self) -> dict[str, Agent]:
        """The hunters that are no bots, once the hunts are over."""
        return {EXPLOITER: self.exploiter(self.record.budget.rounds), PLANNER: Planner(_SIMULATIONS)}

    def first_look(self) -> Proof:
        return Proof(common_claims(self.roster(0)), _FIRST_LOOK_ERROR)

    def proof(self) -> Proof:
        """Once the survey is over."""
        assert self.journal.scouting
        bench = Bench(self.roster(self.record.budget.rounds), self.journal.scouting.leads, self.thinkers())
        return Proof(all_claims(bench), ERROR - _FIRST_LOOK_ERROR - _RETRY_ERROR, _RETRY_ERROR, self.record.focus)

    def evidence(self) -> tuple[Proof, Ledger]:
        """That of the proof, or until that has any, of the first look."""
        journal = self.journal
        return (self.proof(), journal.proof) if journal.proof else (self.first_look(), journal.first_look or {})
