"""An audit from start to finish: a first look, the populations' rounds, the surveys, the proofs, and the report."""

import time
from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from forgod_agents import Agent, Bot
from forgod_agents.finding import AgentLike, find_agents
from forgod_agents.guests import AgentError
from forgod_agents.policy import Policy
from forgod_env import BadInputError
from forgod_env.files import write_atomically
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.options import as_seed, whole_number
from forgod_env.ruleset import RulesLike, load_ruleset
from forgod_env.stopping import OutOfTimeError
from forgod_eval.audit import learning
from forgod_eval.audit.budget import (
    SECONDS_A_SAVE,
    TRAINING,
    Allowance,
    AuditBudget,
    Clock,
    Progress,
    Stage,
    run_granted,
    run_stages,
)
from forgod_eval.audit.document import Document
from forgod_eval.audit.examining import examine
from forgod_eval.audit.export import as_csv, game_columns, hero_columns
from forgod_eval.audit.folder import GAMES, HEROES, SHELF, Folder, Record
from forgod_eval.audit.guests import MAX_GUESTS, Guest
from forgod_eval.audit.journal import LearnedJournal
from forgod_eval.audit.leading import learned_leads
from forgod_eval.audit.learned import together
from forgod_eval.audit.luck import Luck
from forgod_eval.audit.naming import check_named
from forgod_eval.audit.probes import Evidence, Ledger
from forgod_eval.audit.proving import Proof
from forgod_eval.audit.psro import Psro
from forgod_eval.audit.publishing import publish
from forgod_eval.audit.scouting import scout_learned, scout_scripted
from forgod_eval.audit.surveying import FINALISTS, survey_learned, survey_scripted, watch_bots
from forgod_eval.audit.tables import Role
from forgod_eval.matches import play_match
from forgod_eval.workers import WorkersLike, as_workers, workers_for
from forgod_train.learner import one_library_thread

#: The shares of the budget.
FIRST_LOOK, SCRIPTED, SCRIPTED_SURVEY, LEARNED, LEADS, SURVEY = 0.01, 0.11, 0.02, 0.45, 0.025, 0.05
PROOF, SCRIPTED_PROOF = 0.285, 0.05
#: The share of the survey that shows which routes the bots have.
_WATCHING = 0.15
#: The share of an exact budget's games that the proof gets, as training needs few of them.
PROOF_GAMES = PROOF / (1 - LEARNED * TRAINING)
#: The shares for a user's agents, on top of the others: to train against them, watch them, and test their claims.
COUNTERS, EXAMINATION, GUESTS_PROOF = 0.05, 0.05, 0.05
#: That of the one proof of format 1.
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
    if isinstance(agents, str) or not isinstance(agents, Sized) or len(agents) > MAX_GUESTS:
        raise BadInputError(f"an audit takes a list of at most {MAX_GUESTS} agents")
    guests = find_agents(agents)
    record = Record(
        players=whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS),
        seed=int(as_seed(seed)),
        budget=budget,
        rules=load_ruleset(rules),
        focus=tuple(name.strip().lower() for name in focus),
        agents=tuple(map(Guest.of, guests)),
    )
    if not Path(out, SHELF.record_file).exists():  # One of format 1 may name claims that are no longer made.
        check_named("--focus", record.focus, record.rules, record.players, guests=len(guests))
    _try_out(guests, record)
    with Folder.own(Path(out), record, guests) as folder, one_library_thread():
        try:
            _Work(folder, Clock.start(budget, workers, started, folder.journal.seconds), progress).run()
            return publish(folder)
        except (KeyboardInterrupt, AgentError):
            publish(Folder.open(folder.path))  # The journal in memory may be half changed.
            raise


def _try_out(guests: Sequence[Agent], record: Record) -> None:
    """An agent that cannot play should say so now, and not after the training."""
    for guest in guests:
        play_match([guest, *["random"] * (record.players - 1)], 1, load_ruleset({"max_rounds": 2}, base=record.rules))


@dataclass(frozen=True)
class _Work:
    """Each stage does what the journal lacks, and saves it there."""

    folder: Folder
    clock: Clock
    progress: Progress

    def run(self) -> None:
        journal = self.folder.journal
        if journal.complete or journal.out_of_time:
            return
        if not journal.scouting:  # After its survey, one of format 1 stays with its scripted players.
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
        folder, guests = self.folder, len(self.folder.agents)
        if not folder.journal.learned:
            yield from (Stage(1 - _FORMER_PROOF, lambda _allowance: None), Stage(_FORMER_PROOF, self._prove))
            return
        yield Stage(FIRST_LOOK, self._look)
        yield from Psro([folder.scripted], self.progress, self._save).stages(SCRIPTED)
        yield Stage(SCRIPTED_SURVEY, self._survey_scripted)
        yield from Psro(folder.populations, self.progress, self._save).stages(LEARNED)
        yield from (Stage(LEADS, self._choose_leads), Stage(SURVEY, self._survey))
        yield from (Stage(SCRIPTED_PROOF, self._prove_scripted), Stage(PROOF, self._prove))
        # A user's agent comes last, so that one that is slow, or fails, costs no finding on the game.
        for number, (subject, agent) in enumerate(folder.guests.items()):
            if isinstance(agent, Bot | Policy):
                yield Stage(COUNTERS / guests, partial(self._counter, number, subject, agent), trains=True)
            yield Stage(EXAMINATION / guests, partial(self._examine, number, subject, agent))
        if guests:
            yield Stage(GUESTS_PROOF, self._prove_guests)

    @property
    def _learned(self) -> LearnedJournal:
        assert self.folder.journal.learned
        return self.folder.journal.learned

    def _save(self) -> None:
        self.folder.journal.seconds = self.clock.seconds
        self.folder.save()

    def _look(self, allowance: Allowance) -> None:
        if self._learned.first_look is None:
            self.progress("Taking a first look", 0)
            ledger: dict[str, Evidence] = {}
            self.folder.champions_proof().run(ledger, self.folder.record.luck(Luck.FIRST_LOOK), allowance)
            self._learned.first_look, self.folder.journal.first_look = ledger, None
            self._save()

    def _survey_scripted(self, allowance: Allowance) -> None:
        folder = self.folder
        if folder.journal.scouting is None:
            self.progress("Surveying the scripted players", 0)
            roster = folder.scripted.roster()
            seen = survey_scripted(roster, folder.record.luck(Luck.SURVEY), allowance)
            folder.journal.scouting = scout_scripted(roster, seen)
            self._save()

    def _choose_leads(self, allowance: Allowance) -> None:
        populations, scouting = self.folder.populations, self.folder.journal.scouting
        if scouting and not self._learned.leads:
            self.progress("Choosing who tests each claim", 0)
            self._learned.leads = [
                learned_leads(each.roster(), scouting.leads, each.seed, allowance.part(1 / len(populations)))
                for each in populations
            ]
            self._save()

    def _survey(self, allowance: Allowance) -> None:
        folder, scripted = self.folder, self.folder.journal.scouting
        if scripted and self._learned.scouting is None:
            self.progress("Surveying the game", 0)
            roster = together([each.roster() for each in folder.populations])
            seen = survey_learned(roster, folder.record.luck(Luck.SURVEY, 1), allowance.part(1 - _WATCHING))
            write_atomically(folder.path / GAMES, as_csv(map(game_columns, seen.common)))
            write_atomically(folder.path / HEROES, as_csv(map(hero_columns, seen.common)))
            steps = sum(hunt.steps for hunt in folder.populations[0].lessons)
            luck = folder.record.luck(Luck.SURVEY, 2)
            watch = partial(watch_bots, folder.scripted.roster(), luck, allowance.part(_WATCHING))
            self._learned.scouting = scout_learned(roster, seen, scripted, steps, watch)
            self._save()

    def _counter(self, number: int, subject: str, agent: Bot | Policy, allowance: Allowance) -> None:
        folder = self.folder
        if not folder.store.has_policy(name := f"{subject}_counter"):
            self.progress(f"Training against {folder.record.agents[number].name}", 0)
            roster, seed = folder.populations[0].roster(), folder.record.luck(Luck.GUEST, number)
            job = partial(learning.counter, roster, replace(agent, name=subject), seed)
            (folder.store[name],) = allowance.workers.all(run_granted, [(job, allowance.grant(1))])
            self._save()

    def _examine(self, number: int, subject: str, agent: Agent, allowance: Allowance) -> None:
        folder = self.folder
        if number == len(self._learned.examinations):
            self.progress(f"Watching {folder.record.agents[number].name}", 0)
            roster = together([each.roster() for each in folder.populations])
            rivals: dict[str, Agent] = {}
            if folder.store.has_policy(name := f"{subject}_counter"):
                rivals[name] = replace(folder.store[name], name=name)
            rivals |= {name: roster.agent(name) for name in (*folder.populations[0].own_names(), *FINALISTS)}
            own = replace(allowance, workers=workers_for([agent], allowance.workers))
            seed = folder.record.luck(Luck.GUEST, number)
            self._learned.examinations.append(examine(roster, Role(subject, agent), rivals, seed, own))
            self._save()

    def _prove(self, allowance: Allowance) -> None:
        folder = self.folder
        proof = folder.proof(folder.suspects()).on(folder.guests, others=True)
        self._test("Testing the claims on fresh games", proof, folder.journal.deciding, Luck.PROOF, allowance)

    def _prove_scripted(self, allowance: Allowance) -> None:
        proof, ledger = self.folder.scripted_proof(), self.folder.journal.proof
        self._test("Testing the claims among scripted players", proof, ledger, Luck.SCRIPTED_PROOF, allowance)

    def _prove_guests(self, allowance: Allowance) -> None:
        proof, ledger = self.folder.proof().on(self.folder.guests), self.folder.journal.deciding
        own = replace(allowance, workers=workers_for(self.folder.agents, allowance.workers))
        self._test("Testing the claims on your agents", proof, ledger, Luck.PROOF, own)

    def _test(self, stage: str, proof: Proof, ledger: Ledger, luck: Luck, allowance: Allowance) -> None:
        journal = self.folder.journal
        if allowance.timed:  # A ledger tells how many games a stopped proof has had, but not how much of its time.
            end = journal.deadlines.setdefault(stage, self.clock.seconds + allowance.amount)
            allowance = Allowance(end - self.clock.seconds, True, allowance.workers)

        def after_wave() -> None:
            self.progress(stage, min(1, allowance.used))
            if self.clock.seconds - journal.seconds >= SECONDS_A_SAVE:
                self._save()

        if proof.has_room(ledger, allowance):
            self.progress(stage, 0)
            proof.run(ledger, self.folder.record.luck(luck), allowance, after_wave)
            self._save()
