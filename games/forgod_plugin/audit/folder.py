"""For God's audit in its folder: the players and claims that follow from what it has done."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from forgod_agents import PLANNER, Agent, Bot, Planner
from forgod_agents.lookup import BUILT_IN, CHAMPION, CHAMPIONS, FIRST_CHAMPION
from forgod_core.seeds import SeedPurpose
from forgod_eval.audit.claims.claim import NO_MARGIN
from forgod_eval.audit.folder import AGENTS, CSV_FILES, ERROR, WEAK_ERROR, AuditFolder
from forgod_eval.audit.proof.probes import Ledger
from forgod_eval.audit.proof.proving import Proof, Screening
from forgod_plugin.audit.claims.context import AuditContext
from forgod_plugin.audit.claims.kinds import all_claims, common_claims
from forgod_plugin.audit.claims.rulings import flips_of
from forgod_plugin.audit.journal import ForGodJournal
from forgod_plugin.audit.populations.agent_files import POLICY_SUFFIX, STRATEGY_SUFFIX, AgentFiles
from forgod_plugin.audit.populations.hunters import EXPLOITER
from forgod_plugin.audit.populations.learned import Learned, champions_alone
from forgod_plugin.audit.populations.margins import margin_for
from forgod_plugin.audit.populations.scripted import Scripted
from forgod_plugin.audit.populations.user_agents import data_of, subjects
from forgod_plugin.audit.survey.planning import counters_of

GAMES, HEROES = CSV_FILES

#: Parts of `ERROR`: the first look, and the retries with rulings flipped.
_FIRST_LOOK_ERROR, _RETRY_ERROR = 0.004, 0.006
#: The simulations of the planner that had claims of its own in format 1.
_SIMULATIONS = 64


@dataclass(frozen=True)
class ForGodFolder(AuditFolder):
    journal: ForGodJournal

    journal_type = ForGodJournal

    def keep_agents(self) -> None:
        """Keep a copy of each user agent that is all data."""
        for subject, agent in self.user_agents.items():
            if (data := data_of(agent)) and not (self.path / self.source(subject)).exists():
                self.store[subject] = data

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
                seed=self.record.seed_for(SeedPurpose.POPULATION, number),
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

    def proof(self) -> Proof:
        error = ERROR - _FIRST_LOOK_ERROR - _RETRY_ERROR - (WEAK_ERROR if self.populations else 0)
        lessons = [each.lessons for each in self.populations]
        margin = margin_for(self.record.rules, self.record.players, lessons) if lessons else NO_MARGIN
        return Proof(
            map(all_claims, self.contexts()),
            error,
            _RETRY_ERROR,
            self.record.focus,
            margin,
            flips_of(self.record.rules),
        )

    def weak_proof(self) -> Proof | None:
        if not (self.journal.learned and self.journal.summary):
            return None
        claims = all_claims(AuditContext(self.scripted.roster(), self.journal.summary.plan))
        return Screening([claims], WEAK_ERROR, focus=self.record.focus)

    @property
    def can_prove(self) -> bool:
        return bool(self.journal.learned.proof if self.journal.learned else self.journal.summary)
