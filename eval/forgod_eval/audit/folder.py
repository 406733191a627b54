"""An audit's folder: which audit it holds, what that has done, and the players and claims that follow from it."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

import numpy as np
from pydantic import Field

from forgod_agents import PLANNER, Agent, Bot, Planner
from forgod_agents.lookup import BUILT_IN, CHAMPION, CHAMPIONS, FIRST_CHAMPION
from forgod_env import BadInputError
from forgod_env.files import write_atomically
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.claims.claim import NO_MARGIN
from forgod_eval.audit.claims.context import AuditContext
from forgod_eval.audit.claims.kinds import all_claims, common_claims
from forgod_eval.audit.document import Verdict
from forgod_eval.audit.journal import AuditJournal
from forgod_eval.audit.populations.agent_files import POLICY_SUFFIX, STRATEGY_SUFFIX, AgentFiles
from forgod_eval.audit.populations.hunters import EXPLOITER
from forgod_eval.audit.populations.learned import Learned, champions_alone
from forgod_eval.audit.populations.scripted import Scripted
from forgod_eval.audit.populations.user_agents import MAX_USER_AGENTS, UserAgent, data_of, subjects
from forgod_eval.audit.proof.margins import margin_for
from forgod_eval.audit.proof.probes import Ledger
from forgod_eval.audit.proof.proving import Proof, Screening
from forgod_eval.audit.seeds import Purpose, seed_for
from forgod_eval.audit.survey.planning import counters_of
from forgod_eval.folders import JOURNAL, JobRecord, RunFolder, WholeRuleset

RULES = "rules.yaml"
AGENTS = "agents"
REPLAYS = "replays"
GAMES = "games.csv"
HEROES = "heroes.csv"
FINDINGS = "findings.json"

#: The chance of any false confirmation, and its parts: the first look, the retries with rulings flipped, and the proof
#: among scripted players. The rest is for the proof that decides.
ERROR = 0.05
_FIRST_LOOK_ERROR, _RETRY_ERROR, _SCRIPTED_ERROR = 0.004, 0.006, 0.008
#: The simulations of the planner that had claims of its own in format 1.
_SIMULATIONS = 64


class AuditRecord(JobRecord):
    format: Annotated[int, Field(ge=1)] = 2
    rules: WholeRuleset
    #: Ids of claims, or their starts.
    focus: tuple[str, ...] = ()
    agents: Annotated[tuple[UserAgent, ...], Field(max_length=MAX_USER_AGENTS)] = ()

    def seed_for(self, purpose: Purpose, *numbers: int) -> np.uint64:
        return seed_for(self.seed, purpose, *numbers)

    def differences(self, stored: Self) -> list[str]:
        """The settings in which the stored record differs. An agent's copy in the folder is the same agent."""
        own, other = ([user_agent.identity for user_agent in record.agents] for record in (self, stored))
        return [key for key in super().differences(stored) if key != "agents" or own != other]


RUN_FOLDER = RunFolder(
    "audit", "an audit", AuditRecord, AuditJournal, (RULES, AGENTS, REPLAYS, GAMES, HEROES, FINDINGS)
)


@dataclass(frozen=True)
class AuditFolder:
    #: The folder's path. It is absolute, so it goes into nothing that is stored.
    path: Path
    record: AuditRecord
    journal: AuditJournal
    #: The record's user agents, if they are to play. A name that was read from a file never runs code.
    agents: Sequence[Agent] = ()

    @classmethod
    def open(cls, path: Path, agents: Sequence[Agent] = ()) -> Self:
        return cls(path.resolve(), RUN_FOLDER.read_record(path), RUN_FOLDER.read_journal(path), agents)

    @classmethod
    @contextmanager
    def own(cls, path: Path, record: AuditRecord, agents: Sequence[Agent]) -> Iterator[Self]:
        with RUN_FOLDER.own(path, record, kept={"agents"}):
            if not (path / RULES).exists():
                write_atomically(path / RULES, record.rules.to_yaml())
            elif load_ruleset(path / RULES) != record.rules:
                raise BadInputError(f"{path}: its {RULES} has changed since the audit began; choose another folder")
            folder = cls.open(path, agents)
            for subject, agent in folder.user_agents.items():
                if (data := data_of(agent)) and not (path / folder.source(subject)).exists():
                    folder.store[subject] = data
            yield folder

    def save(self) -> None:
        RUN_FOLDER.save_journal(self.path, self.journal)

    def digest(self) -> str:
        """A digest of the journal, which tells one finished audit from another wherever they are."""
        return hashlib.sha256((self.path / JOURNAL).read_bytes()).hexdigest()

    def copy_to(self, path: Path) -> None:
        """Copy a finished audit, without what publishing makes. The journal is last, to mark a whole copy."""
        agents = (f"{AGENTS}/{file.name}" for file in (self.path / AGENTS).glob("*") if file.is_file())
        for name in (RUN_FOLDER.record_file, RULES, GAMES, HEROES, *agents, JOURNAL):
            if (self.path / name).exists():
                write_atomically(path / name, (self.path / name).read_bytes())

    def command(self, record: AuditRecord, out: Path, here: Path) -> list[object]:
        """The words that run that audit of this one's rules and agents in `out`. `here` is this folder."""
        options = ["--out", out, "--rules", here / RULES, "--players", record.players, "--seed", record.seed]
        focus = ["--focus", *record.focus] if record.focus else []
        return ["forgod", "audit", *options, *record.budget.options(), *self.agent_options(here), *focus]

    def agent_options(self, here: Path) -> list[object]:
        user_agents = zip(subjects(self.record.agents), self.record.agents, strict=True)
        sources = (
            here / self.source(subject) if user_agent.mark else user_agent.name for subject, user_agent in user_agents
        )
        return [word for source in sources for word in ("--agent", source)]

    def source(self, name: str) -> str:
        """How to name a player to `forgod simulate`, from inside the folder."""
        if name in BUILT_IN:
            return {PLANNER: f"{PLANNER}:{_SIMULATIONS}", CHAMPION: FIRST_CHAMPION}.get(name, name)  # Of format 1.
        return f"{AGENTS}/{name}{POLICY_SUFFIX if self.store.has_policy(name) else STRATEGY_SUFFIX}"

    @cached_property
    def store(self) -> AgentFiles:
        return AgentFiles(self.path / AGENTS)

    @cached_property
    def scripted(self) -> Scripted:
        return Scripted(
            rounds=self.journal.rounds,
            last=self.record.budget.rounds,
            store=self.store,
            ruleset=self.record.rules,
            players=self.record.players,
            seed=self.record.seed,
        )

    @cached_property
    def populations(self) -> list[Learned]:
        learned, last = self.journal.learned, self.record.budget.learned_rounds
        return [
            Learned(
                rounds=rounds,
                last=last,
                store=self.store,
                scripted=self.scripted,
                champion=CHAMPIONS[number],
                seed=self.record.seed_for(Purpose.POPULATION, number),
            )
            for number, rounds in enumerate(learned.rounds if learned else ())
        ]

    @property
    def user_agents(self) -> dict[str, Agent]:
        """The user agents by subject. Where they are not to play, only their names are real."""
        agents = self.agents or [Bot(user_agent.name, None) for user_agent in self.record.agents]
        return dict(zip(subjects(agents), agents, strict=True))

    def contexts(self) -> list[AuditContext]:
        """The context of each population that decides, once the survey is over."""
        learned, summary = self.journal.learned, self.journal.summary
        assert summary
        if not learned:
            exploiter = replace(self.store[EXPLOITER], name=EXPLOITER)
            roster = replace(self.scripted.roster(), policies={EXPLOITER: exploiter})
            return [AuditContext(roster, summary.plan, {PLANNER: Planner(_SIMULATIONS)})]
        sides = zip(self.user_agents, (each.side for each in learned.examinations), strict=False)
        counters = {name: counters_of(side, summary.plan, name) for name, side in sides if side is not None}
        names = {
            subject: user_agent.name for subject, user_agent in zip(self.user_agents, self.record.agents, strict=True)
        }
        return [
            AuditContext(
                each.roster(), plan.model_copy(update={"counters": plan.counters | counters}), self.user_agents, names
            )
            for each, plan in zip(self.populations, learned.plans, strict=True)
        ]

    def champions_proof(self) -> Proof:
        """The proof of the first look, among the champions before any training."""
        rules, players = self.record.rules, self.record.players
        claims = map(common_claims, champions_alone(rules, players))
        return Proof(claims, _FIRST_LOOK_ERROR, margin=margin_for(rules, players, [[]]))

    def first_look(self) -> tuple[Proof, Ledger]:
        if ledger := self.journal.first_look:  # Of format 1.
            return Proof([common_claims(self.scripted.roster(0))], _FIRST_LOOK_ERROR), ledger
        return self.champions_proof(), (self.journal.learned and self.journal.learned.first_look) or {}

    def proof(self, suspects: Collection[str] = ()) -> Proof:
        """The proof that decides the verdicts, once the survey is over."""
        error = ERROR - _FIRST_LOOK_ERROR - _RETRY_ERROR - (_SCRIPTED_ERROR if self.populations else 0)
        lessons = [each.lessons for each in self.populations]
        margin = margin_for(self.record.rules, self.record.players, lessons) if lessons else NO_MARGIN
        return Proof(map(all_claims, self.contexts()), error, _RETRY_ERROR, self.record.focus, margin, suspects)

    def scripted_proof(self) -> Proof:
        assert self.journal.summary
        claims = all_claims(AuditContext(self.scripted.roster(), self.journal.summary.plan))
        return Screening([claims], _SCRIPTED_ERROR, focus=self.record.focus)

    def suspects(self) -> set[str]:
        """The claims that the scripted players confirm."""
        probes = self.scripted_proof().probes if self.populations else []
        return {probe.claim.id for probe in probes if probe.settle(self.journal.proof)[0] == Verdict.CONFIRMED}

    def evidence(self) -> tuple[Proof, Ledger]:
        """The deciding proof and its ledger, or those of the first look until that proof has any evidence."""
        return (self.proof(), ledger) if (ledger := self.journal.deciding) else self.first_look()
