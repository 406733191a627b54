"""An audit from start to finish: the bots' matches, training, the policy's matches, and the report."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from forgod_env.files import write_atomically
from forgod_env.threads import thread_count
from forgod_eval.audit.evidence import Evidence
from forgod_eval.audit.findings import MIN_GAMES
from forgod_eval.audit.folder import FINDINGS, REPORT, RUN, Folder, claim, write_json
from forgod_eval.audit.learning import Learning
from forgod_eval.audit.plan import BOT_MATCHES, BOT_SHARE, POLICY_MATCHES, POLICY_SHARE, AuditBudget, Clock
from forgod_eval.audit.report import render
from forgod_eval.audit.results import Lineup, Results, play
from forgod_eval.matches import UNIT
from forgod_train import Budget, Metrics, Settings, train

#: Is told the stage under way, and what share of it is done.
Progress = Callable[[str, float], None]

#: More would hardly narrow an interval, so a timed audit saves the time for training.
ENOUGH_GAMES = 48_000
#: However late it is, training makes one update.
_LEAST_SECONDS = 1e-3


def audit(
    settings: Settings,
    out: Path,
    budget: AuditBudget,
    *,
    workers: int | None = None,
    progress: Progress = lambda _stage, _done: None,
    started: float | None = None,
) -> Evidence:
    """Start the audit in the folder `out`, or continue it. Minutes count from `started`, by `time.monotonic`."""
    workers = thread_count("workers", workers)
    clock = Clock(60 * (budget.minutes or 0), time.monotonic() if started is None else started)
    with claim(Path(out), settings, budget) as folder:
        work = _Work(settings, budget, folder, clock, workers, progress)
        # Compiles the engine if need be, so that no match is taken to be that slow.
        play(Lineup("random", "random"), 1, settings.ruleset, settings.players, settings.seed, workers)
        clock.end_start_up()
        matches = work.matches(BOT_MATCHES, until=clock.left - BOT_SHARE * clock.total)
        learning = work.learning(until=POLICY_SHARE * clock.total)
        matches |= work.matches(POLICY_MATCHES, until=0)
        evidence = Evidence(settings, folder, learning, matches)
        write_json(folder.path / FINDINGS, evidence.document())
        write_atomically(folder.path / REPORT, render(evidence).encode(errors="replace"))
    return evidence


@dataclass(frozen=True)
class _Work:
    """Each piece is read from the folder, or else done and saved. `until` is the seconds to leave on the clock."""

    settings: Settings
    budget: AuditBudget
    folder: Folder
    clock: Clock
    workers: int
    progress: Progress

    def matches(self, weights: dict[Lineup, int], until: float) -> dict[Lineup, Results]:
        matches: dict[Lineup, Results] = {}
        for lineup, weight in weights.items():
            to_come = sum(weights[other] for other in weights if other not in matches)
            matches[lineup] = self._match(lineup, (self.clock.left - until) * weight / to_come)
        return matches

    def learning(self, until: float) -> Learning:
        if learning := self.folder.read_learning():
            self.folder.restore_policy(learning.steps)
            self.clock.charge(learning.seconds)
            return learning
        minutes = max(self.clock.left - until, _LEAST_SECONDS) / 60
        budget = Budget(steps=self.budget.steps) if self.budget.steps else Budget(minutes=minutes)

        def note(metrics: Metrics) -> None:
            self.progress("Training", min(1, budget.spent(int(metrics["steps"] or 0), metrics["seconds"] or 0)))

        start = time.monotonic()
        run = train(self.settings, self.folder.path / RUN, budget, note)
        self.clock.charge(max(0, run.seconds - (time.monotonic() - start)))
        return self.folder.write_learning(run)

    def _match(self, lineup: Lineup, seconds: float) -> Results:
        if saved := self.folder.read_match(lineup):
            self.clock.charge(saved[1])
            return saved[0]
        start = time.monotonic()
        games = self.budget.games
        results = self._play(lineup, games) if games else self._play_until(lineup, start + seconds)
        self.folder.write_match(lineup, results, time.monotonic() - start)
        return results

    def _play_until(self, lineup: Lineup, deadline: float) -> Results:
        """Short matches time the long one. Its length never depends on who won, which would bias the interval."""
        players = self.settings.players
        games = MIN_GAMES + -MIN_GAMES % players
        for most in (min(UNIT * self.workers, ENOUGH_GAMES), ENOUGH_GAMES):
            start = time.monotonic()
            results = self._play(lineup, games)
            now = time.monotonic()
            games = min(int(games * (deadline - now) / (now - start)), most) // players * players
            if games <= len(results):
                return results
        return self._play(lineup, games)

    def _play(self, lineup: Lineup, games: int) -> Results:
        settings, done = self.settings, 0

        def note(more: int) -> None:
            nonlocal done
            done += more
            self.progress(f"Playing {lineup.lead} against {lineup.field}", done / games)

        note(0)
        agents = self.folder.agents(lineup)
        return play(agents, games, settings.ruleset, settings.players, settings.seed, self.workers, note)
