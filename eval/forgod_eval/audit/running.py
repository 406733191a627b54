"""An audit from start to finish: a first look, rounds of hunts, the survey, the proof, and the report."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from forgod_agents import PRESETS, Strategy
from forgod_agents.policy import Policy
from forgod_agents.presets import save_strategy
from forgod_env.files import write_atomically
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.options import as_seed, whole_number
from forgod_env.ruleset import RulesLike, load_ruleset
from forgod_env.stopping import OutOfTimeError
from forgod_env.threads import one_blas_thread
from forgod_eval.audit import exploiting
from forgod_eval.audit.budget import SECONDS_A_SAVE, Allowance, AuditBudget, Clock, Progress, run_granted
from forgod_eval.audit.document import Document, Hunt
from forgod_eval.audit.equilibrium import find_field
from forgod_eval.audit.export import as_csv, game_columns, hero_columns
from forgod_eval.audit.folder import GAMES, HEROES, Folder, Record
from forgod_eval.audit.hunters import EXPLOITER, HUNTERS
from forgod_eval.audit.hunting import hunt
from forgod_eval.audit.journal import Round
from forgod_eval.audit.luck import Luck
from forgod_eval.audit.naming import check_named
from forgod_eval.audit.probes import Evidence
from forgod_eval.audit.publishing import publish
from forgod_eval.audit.scouting import scout
from forgod_eval.audit.surveying import survey
from forgod_eval.workers import WorkersLike, as_workers

#: The shares of the budget. The rounds share theirs evenly.
FIRST_LOOK, HUNTS, FIELDS, SURVEY, PROOF = 0.005, 0.35, 0.055, 0.11, 0.48


def audit(
    out: Path,
    budget: AuditBudget,
    rules: RulesLike = None,
    players: int = 4,
    seed: int = 0,
    *,
    focus: Sequence[str] = (),
    workers: WorkersLike = None,
    progress: Progress = lambda _stage, _done: None,
    started: float | None = None,
) -> Document:
    """Start the audit in the folder `out`, or continue it. Minutes count from `started`, by `time.monotonic`.

    A `KeyboardInterrupt` is passed on once a report of what is known has been written.
    """
    started, workers = time.monotonic() if started is None else started, as_workers(workers)
    players = whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS)
    focus = tuple(name.strip().lower() for name in focus)
    record = Record(players=players, seed=int(as_seed(seed)), budget=budget, rules=load_ruleset(rules), focus=focus)
    check_named("--focus", focus, record.rules, players)
    with Folder.own(Path(out), record) as folder, one_blas_thread():
        try:
            _Work(folder, Clock.start(budget, workers, started, folder.journal.seconds), progress).run()
            return publish(folder)
        except KeyboardInterrupt:
            publish(Folder.open(folder.path))  # The journal in memory may be half changed.
            raise


_Found = tuple[Strategy | Policy, Hunt]


class _Hunt(NamedTuple):
    effort: float
    run: Callable[[Allowance], _Found]


@dataclass(frozen=True)
class _Work:
    """Each stage does what the journal lacks, and saves it there."""

    folder: Folder
    clock: Clock
    progress: Progress

    def run(self) -> None:
        rounds = self.folder.record.budget.rounds
        field = FIELDS / (rounds + 1)
        stages: list[tuple[float, Callable[[Allowance], None]]] = [(field, partial(self._rank, 0))]
        stages.append((FIRST_LOOK, self._look))
        for number in range(1, rounds + 1):
            stages += [(HUNTS / rounds, partial(self._hunt, number)), (field, partial(self._rank, number))]
        stages += [(SURVEY, self._survey), (PROOF, self._prove)]
        try:
            with self.clock.limit():
                for done, (share, stage) in enumerate(stages):
                    stage(self.clock.allow(share, sum(share for share, _ in stages[done:])))
        except OutOfTimeError:
            # A proof may stop at any time, so one that has begun has only spent its budget.
            journal = self.folder.journal
            journal.complete, journal.out_of_time = bool(journal.proof), not journal.proof
            self._save()

    def _save(self) -> None:
        self.folder.journal.seconds = self.clock.seconds
        self.folder.save()

    def _rank(self, number: int, allowance: Allowance) -> None:
        folder = self.folder
        if folder.journal.rounds[number].field is None:
            self.progress("Ranking the strategies", 0)
            roster = folder.roster(number)
            names, seed = (*PRESETS, *folder.finds(number, competing=True)), folder.record.luck(Luck.FIELD, number)
            folder.journal.rounds[number].field = find_field(roster, names, seed, allowance)
            self._save()

    def _look(self, allowance: Allowance) -> None:
        if self.folder.journal.first_look is None:
            self.progress("Taking a first look", 0)
            ledger: dict[str, Evidence] = {}
            self.folder.first_look().run(ledger, self.folder.record.luck(Luck.FIRST_LOOK), allowance)
            self.folder.journal.first_look = ledger
            self._save()

    def _hunt(self, number: int, allowance: Allowance) -> None:
        folder, rounds = self.folder, self.folder.journal.rounds
        if len(rounds) == number:
            rounds.append(Round())
        hunts = self._hunts(number)
        waiting = [name for name in hunts if name not in rounds[number].hunts]
        # What is left of a stopped round shares all the time that is left for it, but keeps to its exact budget.
        efforts = sum(hunts[name].effort for name in (waiting if allowance.timed else hunts))
        jobs = [(hunts[name].run, allowance.grant(hunts[name].effort / efforts)) for name in waiting]
        stage = f"Hunting, round {number} of {folder.record.budget.rounds}"
        if waiting:
            self.progress(stage, 0)
        with allowance.workers.crew(run_granted) as crew:
            for index, (find, result) in crew.each(jobs):
                name = waiting[index]
                path = folder.path / folder.agent(folder.name(name, number))
                if isinstance(find, Policy):
                    find.save(path)
                else:
                    save_strategy(find, path, f"The {name} of round {number}.")
                    rounds[number].finds[name] = find
                rounds[number].hunts[name] = result
                self._save()
                self.progress(stage, len(rounds[number].hunts) / len(hunts))

    def _hunts(self, number: int) -> dict[str, _Hunt]:
        folder, budget = self.folder, self.folder.record.budget
        roster, last = folder.roster(number - 1), folder.journal.rounds[number - 1].finds
        steps, luck = budget.steps and max(1, budget.steps // budget.rounds), partial(folder.record.luck, Luck.HUNT)
        exploit = partial(exploiting.exploit, folder.exploiter(number - 1), steps, roster, number, luck(number))
        return {EXPLOITER: _Hunt(exploiting.EFFORT, exploit)} | {
            each.name: _Hunt(each.effort, partial(hunt, each, roster, last.get(each.name), number, luck(number, index)))
            for index, each in enumerate(HUNTERS)
        }

    def _survey(self, allowance: Allowance) -> None:
        folder, rounds = self.folder, self.folder.record.budget.rounds
        if folder.journal.scouting is None:
            self.progress("Surveying the game", 0)
            roster, seed = folder.roster(rounds), folder.record.luck(Luck.SURVEY)
            seen = survey(roster, folder.thinkers() | {"champion": folder.exploiter(0)}, seed, allowance)
            write_atomically(folder.path / GAMES, as_csv(map(game_columns, seen.common)))
            write_atomically(folder.path / HEROES, as_csv(map(hero_columns, seen.common)))
            policies = [folder.exploiter(number) for number in range(1, rounds + 1)]
            folder.journal.scouting = scout(roster, seen, policies[-1], sum(each.steps for each in policies), seed)
            self._save()

    def _prove(self, allowance: Allowance) -> None:
        journal, stage = self.folder.journal, "Testing the claims on fresh games"

        def after_wave() -> None:
            self.progress(stage, min(1, allowance.used))
            if self.clock.seconds - journal.seconds >= SECONDS_A_SAVE:
                self._save()

        if not journal.complete:
            self.progress(stage, 0)
            self.folder.proof().run(journal.proof, self.folder.record.luck(Luck.PROOF), allowance, after_wave)
            journal.complete = True
            self._save()
