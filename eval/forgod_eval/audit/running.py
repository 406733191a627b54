"""An audit from start to finish: a first look, rounds of hunts, the survey, the proof, and the report."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from forgod_agents import PRESETS, Strategy, find_saved_agent
from forgod_agents.policy import Policy
from forgod_agents.presets import save_strategy
from forgod_env.files import write_atomically
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.options import as_seed, whole_number
from forgod_env.ruleset import RulesLike, load_ruleset
from forgod_env.threads import thread_count
from forgod_eval.audit import exploiting
from forgod_eval.audit.budget import Allowance, AuditBudget
from forgod_eval.audit.document import Document, Hunt
from forgod_eval.audit.equilibrium import find_field
from forgod_eval.audit.export import as_csv, game_columns, hero_columns
from forgod_eval.audit.folder import GAMES, HEROES, Folder, Luck, Record
from forgod_eval.audit.hunters import EXPLOITER, HUNTERS, Hunter
from forgod_eval.audit.hunting import hunt
from forgod_eval.audit.journal import Round
from forgod_eval.audit.owning import own_folder
from forgod_eval.audit.probes import Evidence
from forgod_eval.audit.publishing import publish
from forgod_eval.audit.scouting import scout
from forgod_eval.audit.surveying import survey
from forgod_eval.matches import play_match

#: Is told the stage under way, and what share of it is done.
Progress = Callable[[str, float], None]
_Job = Callable[[Allowance], tuple[Strategy | None, Hunt]]

#: The shares of the budget. The rounds share theirs evenly.
FIRST_LOOK, HUNTS, FIELDS, SURVEY, PROOF = 0.005, 0.35, 0.055, 0.11, 0.48
REPORT_SECONDS = 3
#: The most of the minutes that start-up is charged. Compiling can outlast a short audit, which had better run over.
START_UP = 0.5
_SECONDS_A_SAVE = 2
#: The exploiter trains against this many of the field's commonest strategies.
_OPPONENTS = 5


def audit(
    out: Path,
    budget: AuditBudget,
    rules: RulesLike = None,
    players: int = 4,
    seed: int = 0,
    *,
    workers: int | None = None,
    progress: Progress = lambda _stage, _done: None,
    started: float | None = None,
) -> Document:
    """Start the audit in the folder `out`, or continue it. Minutes count from `started`, by `time.monotonic`.

    A `KeyboardInterrupt` is passed on once a report of what is known has been written.
    """
    started, workers = time.monotonic() if started is None else started, thread_count("workers", workers)
    players = whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS)
    record = Record(players=players, seed=int(as_seed(seed)), budget=budget, rules=load_ruleset(rules))
    with own_folder(Path(out), record) as folder:
        try:
            # Compiles the engine if need be, so that no stage spends its time on that.
            play_match(["random"] * players, 1, record.rules, workers=1)
            started = max(started, time.monotonic() - START_UP * 60 * (budget.minutes or 0))
            _Work(folder, workers, progress, started - folder.journal.seconds).run()
            return publish(folder)
        except KeyboardInterrupt:
            publish(Folder.open(folder.path))  # The journal in memory may be half changed.
            raise


@dataclass(frozen=True)
class _Work:
    """Each stage does what the journal lacks, and saves it there."""

    folder: Folder
    workers: int
    progress: Progress
    #: As if the work in the journal had been done just now.
    started: float

    def run(self) -> None:
        rounds = self.folder.record.budget.rounds
        field = FIELDS / (rounds + 1)
        stages: list[tuple[float, Callable[[Allowance], None]]] = [(field, partial(self._rank, 0))]
        stages.append((FIRST_LOOK, self._look))
        for number in range(1, rounds + 1):
            stages += [(HUNTS / rounds, partial(self._hunt, number)), (field, partial(self._rank, number))]
        stages += [(SURVEY, self._survey), (PROOF, self._prove)]
        for done, (share, stage) in enumerate(stages):
            stage(self._allow(share, sum(share for share, _ in stages[done:])))

    def _allow(self, share: float, shares_left: float) -> Allowance:
        budget = self.folder.record.budget
        if budget.minutes is None:
            return Allowance(share * (budget.games or 0), False, self.workers)
        left = 60 * budget.minutes - REPORT_SECONDS - (time.monotonic() - self.started)
        return Allowance(left * share / shares_left, True, self.workers)

    def _save(self) -> None:
        self.folder.journal.seconds = time.monotonic() - self.started
        self.folder.save()

    def _rank(self, number: int, allowance: Allowance) -> None:
        folder = self.folder
        if folder.journal.rounds[number].field is None:
            self.progress("Ranking the strategies", 0)
            roster = folder.roster(number)
            # Of equal strategies, the latest stands for all.
            names = {roster.strategies[name]: name for name in (*PRESETS, *folder.finds(number, competing=True))}
            seed = folder.record.luck(Luck.FIELD, number)
            folder.journal.rounds[number].field = find_field(roster, list(names.values()), seed, allowance)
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
        jobs: dict[str, tuple[float, _Job]] = {EXPLOITER: (exploiting.EFFORT, partial(self._exploit, number))}
        jobs |= {hunter.name: (hunter.effort, partial(self._search, number, hunter)) for hunter in HUNTERS}
        waiting = [name for name in jobs if name not in rounds[number].hunts]
        # What is left of a stopped round shares all the time that is left for it, but keeps to its exact budget.
        efforts = sum(jobs[name][0] for name in (waiting if allowance.timed else jobs))

        def work(name: str) -> tuple[Strategy | None, Hunt]:
            effort, job = jobs[name]
            return job(allowance.part_beside_others(effort / efforts))

        stage = f"Hunting, round {number} of {folder.record.budget.rounds}"
        if waiting:
            self.progress(stage, 0)
        for name, (strategy, result) in allowance.each(work, waiting):
            if strategy:
                rounds[number].finds[name] = strategy
            rounds[number].hunts[name] = result
            self._save()
            self.progress(stage, len(rounds[number].hunts) / len(jobs))
        for name, strategy in rounds[number].finds.items():
            if not (path := Path(folder.agent(folder.name(name, number)))).exists():
                save_strategy(strategy, path, f"The {name} of round {number}.")

    def _search(self, number: int, hunter: Hunter, allowance: Allowance) -> tuple[Strategy, Hunt]:
        folder = self.folder
        last = folder.journal.rounds[number - 1].finds.get(hunter.name)
        seed = folder.record.luck(Luck.HUNT, number, HUNTERS.index(hunter))
        return hunt(hunter, folder.roster(number - 1), last, number, seed, allowance)

    def _exploit(self, number: int, allowance: Allowance) -> tuple[None, Hunt]:
        folder, budget, roster = self.folder, self.folder.record.budget, self.folder.roster(number - 1)
        start = folder.agent("champion" if number == 1 else folder.name(EXPLOITER, number - 1))
        opponents = [folder.agent(name) for name in roster.by_weight()[:_OPPONENTS]]
        out, seed = Path(folder.agent(folder.name(EXPLOITER, number))), folder.record.luck(Luck.HUNT, number)
        steps = budget.steps and max(1, budget.steps // budget.rounds)
        return None, exploiting.exploit(start, opponents, out, steps, roster, number, seed, allowance)

    def _survey(self, allowance: Allowance) -> None:
        folder, rounds = self.folder, self.folder.record.budget.rounds
        if folder.journal.scouting is None:
            self.progress("Surveying the game", 0)
            roster, seed = folder.roster(rounds), folder.record.luck(Luck.SURVEY)
            seen = survey(roster, folder.thinkers() | {"champion": find_saved_agent("champion")}, seed, allowance)
            write_atomically(folder.path / GAMES, as_csv(map(game_columns, seen.common)))
            write_atomically(folder.path / HEROES, as_csv(map(hero_columns, seen.common)))
            policies = [Policy.load(folder.agent(folder.name(EXPLOITER, number))) for number in range(1, rounds + 1)]
            folder.journal.scouting = scout(roster, seen, policies[-1], sum(each.steps for each in policies), seed)
            self._save()

    def _prove(self, allowance: Allowance) -> None:
        journal, stage = self.folder.journal, "Testing the claims on fresh games"

        def after_wave() -> None:
            self.progress(stage, min(1, allowance.used))
            if time.monotonic() - self.started - journal.seconds >= _SECONDS_A_SAVE:
                self._save()

        if not journal.complete:
            self.progress(stage, 0)
            self.folder.proof().run(journal.proof, self.folder.record.luck(Luck.PROOF), allowance, after_wave)
            journal.complete = True
            self._save()
