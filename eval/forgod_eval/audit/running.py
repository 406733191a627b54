"""An audit from start to finish: a first look, the populations' rounds, the surveys, the proofs, and the report."""

import time
from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from forgod_agents import Agent, Bot
from forgod_agents.lookup import AgentLike, find_agents
from forgod_agents.policy import Policy
from forgod_agents.user_agents import AgentError
from forgod_env import BadInputError
from forgod_env.files import write_atomically
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.options import as_seed, whole_number
from forgod_env.ruleset import RulesLike, load_ruleset
from forgod_env.stopping import OutOfTimeError
from forgod_eval.audit.budget import (
    SECONDS_A_SAVE,
    TRAINING,
    AuditBudget,
    Clock,
    Progress,
    Stage,
    StageBudget,
    run_granted,
    run_stages,
)
from forgod_eval.audit.claims.naming import check_named
from forgod_eval.audit.document import Document
from forgod_eval.audit.folder import GAMES, HEROES, RUN_FOLDER, AuditFolder, AuditRecord
from forgod_eval.audit.games.tables import Role
from forgod_eval.audit.journal import LearnedJournal
from forgod_eval.audit.populations import learning
from forgod_eval.audit.populations.learned import together
from forgod_eval.audit.populations.psro import Psro
from forgod_eval.audit.populations.user_agents import MAX_USER_AGENTS, UserAgent
from forgod_eval.audit.proof.probes import Evidence, Ledger
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.audit.publishing import publish
from forgod_eval.audit.seeds import Purpose
from forgod_eval.audit.survey.examining import examine
from forgod_eval.audit.survey.export import as_csv, game_columns, hero_columns
from forgod_eval.audit.survey.planning import learned_plan
from forgod_eval.audit.survey.summary import summarise_learned, summarise_scripted
from forgod_eval.audit.survey.surveying import FINALISTS, survey_learned, survey_scripted, watch_bots
from forgod_eval.matches import play_match
from forgod_eval.workers import WorkersLike, as_workers, workers_for
from forgod_train.learner import one_library_thread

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


def audit(
    out: Path,
    budget: AuditBudget,
    rules: RulesLike = None,
    players: int = 4,
    seed: int = 0,
    *,
    focus: Sequence[str] = (),
    agents: Sequence[AgentLike] = (),
    workers: WorkersLike = None,
    progress: Progress = lambda _stage, _done: None,
    started: float | None = None,
) -> Document:
    """Start the audit in the folder `out`, or continue it. Minutes count from `started`, by `time.monotonic`.

    `agents` are audited too. Their errors, and a `KeyboardInterrupt`, are passed on once a report of what is known
    has been written.
    """
    started, workers = time.monotonic() if started is None else started, as_workers(workers)
    if isinstance(agents, str) or not isinstance(agents, Sized) or len(agents) > MAX_USER_AGENTS:
        raise BadInputError(f"an audit takes a list of at most {MAX_USER_AGENTS} agents")
    user_agents = find_agents(agents)
    record = AuditRecord(
        players=whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS),
        seed=int(as_seed(seed)),
        budget=budget,
        rules=load_ruleset(rules),
        focus=tuple(name.strip().lower() for name in focus),
        agents=tuple(map(UserAgent.of, user_agents)),
    )
    if not Path(out, RUN_FOLDER.record_file).exists():  # One of format 1 may name claims that are no longer made.
        check_named("--focus", record.focus, record.rules, record.players, user_agents=len(user_agents))
    _try_out(user_agents, record)
    with AuditFolder.own(Path(out), record, user_agents) as folder, one_library_thread():
        try:
            _Work(folder, Clock.start(budget, workers, started, folder.journal.seconds), progress).run()
            return publish(folder)
        except (KeyboardInterrupt, AgentError):
            publish(AuditFolder.open(folder.path))  # The journal in memory may be half changed.
            raise


def _try_out(user_agents: Sequence[Agent], record: AuditRecord) -> None:
    """An agent that cannot play should say so now, and not after the training."""
    for user_agent in user_agents:
        play_match(
            [user_agent, *["random"] * (record.players - 1)], 1, load_ruleset({"max_rounds": 2}, base=record.rules)
        )


@dataclass(frozen=True)
class _Work:
    """The stages of one audit. Each does what the journal lacks, and saves it there."""

    folder: AuditFolder
    clock: Clock
    progress: Progress

    def run(self) -> None:
        journal = self.folder.journal
        if journal.complete or journal.out_of_time:
            return
        if not journal.summary:  # After its survey, one of format 1 stays with its scripted players.
            journal.learned = journal.learned or LearnedJournal()
        try:
            with self.clock.limit():
                run_stages(list(self._stages()), self.clock.rest())
            journal.complete = True
        except OutOfTimeError:
            # A proof may stop at any time, so one that has begun has only spent its budget.
            journal.complete, journal.out_of_time = bool(journal.deciding), not journal.deciding
        self._save()

    def _stages(self) -> Iterator[Stage]:
        folder, user_agents = self.folder, len(self.folder.agents)
        if not folder.journal.learned:
            yield from (Stage(1 - _FORMER_PROOF, lambda _budget: None), Stage(_FORMER_PROOF, self._prove))
            return
        yield Stage(FIRST_LOOK, self._look)
        yield from Psro([folder.scripted], self.progress, self._save).stages(SCRIPTED)
        yield Stage(SCRIPTED_SURVEY, self._survey_scripted)
        yield from Psro(folder.populations, self.progress, self._save).stages(LEARNED)
        yield from (Stage(PLANNING, self._plan), Stage(SURVEY, self._survey))
        yield from (Stage(SCRIPTED_PROOF, self._prove_scripted), Stage(PROOF, self._prove))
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

    def _save(self) -> None:
        self.folder.journal.seconds = self.clock.seconds
        self.folder.save()

    def _look(self, budget: StageBudget) -> None:
        if self._learned.first_look is None:
            self.progress("Taking a first look", 0)
            ledger: dict[str, Evidence] = {}
            self.folder.champions_proof().run(ledger, self.folder.record.seed_for(Purpose.FIRST_LOOK), budget)
            self._learned.first_look, self.folder.journal.first_look = ledger, None
            self._save()

    def _survey_scripted(self, budget: StageBudget) -> None:
        folder = self.folder
        if folder.journal.summary is None:
            self.progress("Surveying the scripted players", 0)
            roster = folder.scripted.roster()
            seen = survey_scripted(roster, folder.record.seed_for(Purpose.SURVEY), budget)
            folder.journal.summary = summarise_scripted(roster, seen)
            self._save()

    def _plan(self, budget: StageBudget) -> None:
        populations, summary = self.folder.populations, self.folder.journal.summary
        if summary and not self._learned.plans:
            self.progress("Choosing who tests each claim", 0)
            self._learned.plans = [
                learned_plan(each.roster(), summary.plan, each.seed, budget.part(1 / len(populations)))
                for each in populations
            ]
            self._save()

    def _survey(self, budget: StageBudget) -> None:
        folder, scripted = self.folder, self.folder.journal.summary
        if scripted and self._learned.summary is None:
            self.progress("Surveying the game", 0)
            roster = together([each.roster() for each in folder.populations])
            seen = survey_learned(roster, folder.record.seed_for(Purpose.SURVEY, 1), budget.part(1 - _WATCHING))
            write_atomically(folder.path / GAMES, as_csv(map(game_columns, seen.common)))
            write_atomically(folder.path / HEROES, as_csv(map(hero_columns, seen.common)))
            steps = sum(hunt.steps for hunt in folder.populations[0].lessons)
            seed = folder.record.seed_for(Purpose.SURVEY, 2)
            watch = partial(watch_bots, folder.scripted.roster(), seed, budget.part(_WATCHING))
            self._learned.summary = summarise_learned(roster, seen, scripted, steps, watch)
            self._save()

    def _counter(self, number: int, subject: str, agent: Bot | Policy, budget: StageBudget) -> None:
        folder = self.folder
        if not folder.store.has_policy(name := f"{subject}_counter"):
            self.progress(f"Training against {folder.record.agents[number].name}", 0)
            roster, seed = folder.populations[0].roster(), folder.record.seed_for(Purpose.USER_AGENT, number)
            job = partial(learning.counter, roster, replace(agent, name=subject), seed)
            (folder.store[name],) = budget.workers.all(run_granted, [(job, budget.grant(1))])
            self._save()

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
            seed = folder.record.seed_for(Purpose.USER_AGENT, number)
            self._learned.examinations.append(examine(roster, Role(subject, agent), rivals, seed, own))
            self._save()

    def _prove(self, budget: StageBudget) -> None:
        folder = self.folder
        proof = folder.proof(folder.suspects()).on(folder.user_agents, others=True)
        self._test("Testing the claims on fresh games", proof, folder.journal.deciding, Purpose.PROOF, budget)

    def _prove_scripted(self, budget: StageBudget) -> None:
        proof, ledger = self.folder.scripted_proof(), self.folder.journal.proof
        self._test("Testing the claims among scripted players", proof, ledger, Purpose.SCRIPTED_PROOF, budget)

    def _prove_user_agents(self, budget: StageBudget) -> None:
        proof, ledger = self.folder.proof().on(self.folder.user_agents), self.folder.journal.deciding
        own = replace(budget, workers=workers_for(self.folder.agents, budget.workers))
        self._test("Testing the claims on your agents", proof, ledger, Purpose.PROOF, own)

    def _test(self, stage: str, proof: Proof, ledger: Ledger, purpose: Purpose, budget: StageBudget) -> None:
        journal = self.folder.journal
        if budget.timed:  # A ledger tells how many games a stopped proof has had, but not how much of its time.
            end = journal.deadlines.setdefault(stage, self.clock.seconds + budget.amount)
            budget = StageBudget(end - self.clock.seconds, True, budget.workers)

        def after_wave() -> None:
            self.progress(stage, min(1, budget.used))
            if self.clock.seconds - journal.seconds >= SECONDS_A_SAVE:
                self._save()

        if proof.has_room(ledger, budget):
            self.progress(stage, 0)
            proof.run(ledger, self.folder.record.seed_for(purpose), budget, after_wave)
            self._save()
