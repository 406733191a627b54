"""The stages of For God's audit: a first look, the populations' rounds, the surveys, and the proofs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from forgod_agents import Agent, Bot
from forgod_agents.policy import Policy
from forgod_agents.seating import workers_for
from forgod_core.files import write_atomically
from forgod_core.seeds import SeedPurpose
from forgod_eval.audit.budget import TRAINING, Stage, StageBudget, run_granted
from forgod_eval.audit.export import as_csv
from forgod_eval.audit.proof.probes import Evidence
from forgod_eval.audit.psro import Psro
from forgod_eval.audit.work import AuditWork
from forgod_plugin.audit.folder import GAMES, HEROES, ForGodFolder
from forgod_plugin.audit.journal import LearnedJournal
from forgod_plugin.audit.populations import learning
from forgod_plugin.audit.populations.learned import together
from forgod_plugin.audit.survey.examining import examine
from forgod_plugin.audit.survey.export import game_columns, hero_columns
from forgod_plugin.audit.survey.planning import learned_plan
from forgod_plugin.audit.survey.summary import summarise_learned, summarise_scripted
from forgod_plugin.audit.survey.surveying import FINALISTS, survey_learned, survey_scripted, watch_bots
from forgod_plugin.tables import Role

#: The shares of the budget.
FIRST_LOOK, SCRIPTED, SCRIPTED_SURVEY, LEARNED, PLANNING, SURVEY = 0.01, 0.11, 0.02, 0.45, 0.025, 0.05
PROOF, SCRIPTED_PROOF = 0.285, 0.05
#: The share of the survey that shows which routes the bots have.
_WATCHING = 0.15
#: The share of an exact budget's games that the proof gets, as training needs few of them.
PROOF_GAMES = PROOF / (1 - LEARNED * TRAINING)
#: The shares for a user's agents, on top of the others: to train against them, watch them, and test their claims.
COUNTERS, EXAMINATION, USER_PROOF = 0.05, 0.05, 0.05
#: The share of the budget that the one proof of format 1 has.
_FORMER_PROOF = 0.48


@dataclass(frozen=True)
class ForGodWork(AuditWork):
    folder: ForGodFolder

    weak_players = "scripted"

    def stages(self) -> Iterator[Stage]:
        folder, user_agents = self.folder, len(self.folder.agents)
        folder.keep_agents()
        if not folder.journal.summary:  # After its survey, one of format 1 stays with its scripted players.
            folder.journal.learned = folder.journal.learned or LearnedJournal()
        if not folder.journal.learned:
            yield from (Stage(1 - _FORMER_PROOF, lambda _budget: None), Stage(_FORMER_PROOF, self.prove))
            return
        yield Stage(FIRST_LOOK, self._look)
        yield from Psro([folder.scripted], self.progress, self.save).stages(SCRIPTED)
        yield Stage(SCRIPTED_SURVEY, self._survey_scripted)
        yield from Psro(folder.populations, self.progress, self.save).stages(LEARNED)
        yield from (Stage(PLANNING, self._plan), Stage(SURVEY, self._survey))
        yield from (Stage(SCRIPTED_PROOF, self.prove_weak), Stage(PROOF, self.prove))
        # A user's agent comes last, so that one that is slow, or fails, costs no finding on the game.
        for number, (subject, agent) in enumerate(folder.user_agents.items()):
            if isinstance(agent, Bot | Policy):
                yield Stage(COUNTERS / user_agents, partial(self._counter, number, subject, agent), trains=True)
            yield Stage(EXAMINATION / user_agents, partial(self._examine, number, subject, agent))
        if user_agents:
            yield Stage(USER_PROOF, self._prove_user_agents)

    @property
    def _learned(self) -> LearnedJournal:
        assert self.folder.journal.learned
        return self.folder.journal.learned

    def _look(self, budget: StageBudget) -> None:
        if self._learned.first_look is None:
            self.progress("Taking a first look", 0)
            ledger: dict[str, Evidence] = {}
            self.folder.champions_proof().run(ledger, self.folder.record.seed_for(SeedPurpose.FIRST_LOOK), budget)
            self._learned.first_look, self.folder.journal.first_look = ledger, None
            self.save()

    def _survey_scripted(self, budget: StageBudget) -> None:
        folder = self.folder
        if folder.journal.summary is None:
            self.progress("Surveying the scripted players", 0)
            roster = folder.scripted.roster()
            seen = survey_scripted(roster, folder.record.seed_for(SeedPurpose.SURVEY), budget)
            folder.journal.summary = summarise_scripted(roster, seen)
            self.save()

    def _plan(self, budget: StageBudget) -> None:
        populations, summary = self.folder.populations, self.folder.journal.summary
        if summary and not self._learned.plans:
            self.progress("Choosing who tests each claim", 0)
            self._learned.plans = [
                learned_plan(each.roster(), summary.plan, each.seed, budget.part(1 / len(populations)))
                for each in populations
            ]
            self.save()

    def _survey(self, budget: StageBudget) -> None:
        folder, scripted = self.folder, self.folder.journal.summary
        if scripted and self._learned.summary is None:
            self.progress("Surveying the game", 0)
            roster = together([each.roster() for each in folder.populations])
            seen = survey_learned(roster, folder.record.seed_for(SeedPurpose.SURVEY, 1), budget.part(1 - _WATCHING))
            write_atomically(folder.path / GAMES, as_csv(map(game_columns, seen.common)))
            write_atomically(folder.path / HEROES, as_csv(map(hero_columns, seen.common)))
            steps = sum(hunt.steps for hunt in folder.populations[0].lessons)
            seed = folder.record.seed_for(SeedPurpose.SURVEY, 2)
            watch = partial(watch_bots, folder.scripted.roster(), seed, budget.part(_WATCHING))
            self._learned.summary = summarise_learned(roster, seen, scripted, steps, watch)
            self.save()

    def _counter(self, number: int, subject: str, agent: Bot | Policy, budget: StageBudget) -> None:
        folder = self.folder
        if not folder.store.has_policy(name := f"{subject}_counter"):
            self.progress(f"Training against {folder.record.agents[number].name}", 0)
            roster, seed = folder.populations[0].roster(), folder.record.seed_for(SeedPurpose.USER_AGENT, number)
            job = partial(learning.counter, roster, replace(agent, name=subject), seed)
            (folder.store[name],) = budget.workers.all(run_granted, [(job, budget.grant(1))])
            self.save()

    def _examine(self, number: int, subject: str, agent: Agent, budget: StageBudget) -> None:
        folder = self.folder
        if number == len(self._learned.examinations):
            self.progress(f"Watching {folder.record.agents[number].name}", 0)
            roster = together([each.roster() for each in folder.populations])
            rivals: dict[str, Agent] = {}
            if folder.store.has_policy(name := f"{subject}_counter"):
                rivals[name] = replace(folder.store[name], name=name)
            rivals |= {name: roster.agent(name) for name in (*folder.populations[0].own_names(), *FINALISTS)}
            own = replace(budget, workers=workers_for([agent], budget.workers))
            seed = folder.record.seed_for(SeedPurpose.USER_AGENT, number)
            self._learned.examinations.append(examine(roster, Role(subject, agent), rivals, seed, own))
            self.save()

    def _prove_user_agents(self, budget: StageBudget) -> None:
        proof, ledger = self.folder.proof().on(self.folder.user_agents), self.folder.journal.deciding
        own = replace(budget, workers=workers_for(self.folder.agents, budget.workers))
        self.test("Testing the claims on your agents", proof, ledger, SeedPurpose.PROOF, own)
