"""What an audit may spend, and how its parts keep to their shares of that."""

import math
import operator
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from forgod_core.budget import Budget
from forgod_core.stopping import check_stopped, time_limit
from forgod_core.workers import Threads, Workers

#: About what two cores play in a minute. It only decides how a budget is divided.
GAMES_A_MINUTE = 400_000
REPORT_SECONDS, SECONDS_A_SAVE = 8, 2
#: The most of the minutes that start-up is charged. Compiling can outlast a short job, which had better run over.
START_UP = 0.5
#: The share of a stage that trains which goes to the training. The rest measures what that gained.
TRAINING = 0.95

#: A callback that is told the stage under way, and what share of it is done.
Progress = Callable[[str, float], None]


@dataclass(frozen=True, kw_only=True)
class AuditBudget(Budget):
    """A budget whose games are scripted games of For God, 0.3 ms each. Any other counts for as many as it costs."""

    @property
    def rounds(self) -> int:
        """The rounds of scripted hunts: 3 in five minutes, and one more each time that the budget doubles."""
        return max(1, round(math.log2(2 * self.in_games / GAMES_A_MINUTE)))

    @property
    def learned_rounds(self) -> int:
        """The rounds of self-play and learned hunts: 2 in up to ten minutes, and one more as the budget doubles."""
        return max(2, self.rounds - 2)

    @property
    def in_games(self) -> float:
        """The budget in games, which is an estimate if it was given in minutes."""
        return self.games or (self.minutes or 0) * GAMES_A_MINUTE


def rounded(amount: float) -> int:
    """An amount of budget to suggest, to two significant figures."""
    return math.ceil(float(f"{amount:.2g}"))


@dataclass
class StageBudget:
    """What one piece of work may spend: seconds from now if it is `timed`, and otherwise games and steps."""

    amount: float
    timed: bool
    workers: Workers
    steps: float = 0
    games: float = 0
    started: float = field(default_factory=time.monotonic)

    @property
    def used(self) -> float:
        """The share of the budget that is spent."""
        spent = time.monotonic() - self.started if self.timed else self.games
        return spent / self.amount if self.amount > 0 else math.inf

    def lasts(self, until: float = 1) -> bool:
        """Whether less than the share `until` of the budget is spent."""
        check_stopped()
        return self.used < until

    def trains(self, steps: int) -> bool:
        """Whether there is room to train on, to that many steps in all."""
        return self.lasts(TRAINING) if self.timed else steps <= self.steps

    def affords(self, games: int, until: float) -> bool:
        """Whether most of `games` more would be played by the share `until`, at the pace of the games so far."""
        return self.lasts(until - self.used * games / self.games / 2)

    def part(self, share: float) -> "StageBudget":
        """That share of this budget, for work that begins now and has all the workers."""
        return StageBudget(self.amount * share, self.timed, self.workers, self.steps * share)

    def grant(self, share: float) -> "Grant":
        """The budget of one of several units that run at once: fewer cores, for longer."""
        longer = min(1, share * self.workers.count) if self.timed else share
        return Grant(self.amount * longer, self.timed, self.workers.cores_for(share), self.steps * share)

    def even_grant(self, units: int) -> "Grant":
        """The budget of each of that many equal units, which may have to take turns."""
        turns = math.ceil(units / self.workers.count) if self.timed else units
        return Grant(self.amount / turns, self.timed, self.workers.cores_for(1 / units), self.steps / units)


class Grant(NamedTuple):
    """A stage budget that travels with a unit of work. Its clock starts when a worker takes the unit up."""

    amount: float
    timed: bool
    cores: int = 1
    steps: float = 0


#: A unit of work, and the budget that it keeps to.
Granted = tuple[Callable[[StageBudget], Any], Grant]


def run_granted(job: Granted) -> Any:
    work, grant = job
    return work(StageBudget(grant.amount, grant.timed, Threads(grant.cores), grant.steps))


class Stage(NamedTuple):
    #: The stage's share of the time, relative to the other stages'.
    share: float
    run: Callable[[StageBudget], None]
    trains: bool = False


def run_stages(stages: Sequence[Stage], whole: StageBudget) -> None:
    """Run the stages in order. A timed one makes up for those before it, and those that train share exact steps."""
    games = sum(stage.share * (1 - TRAINING if stage.trains else 1) for stage in stages)
    steps = sum(stage.share for stage in stages if stage.trains)
    for done, (share, run, trains) in enumerate(stages):
        if whole.timed:
            left = whole.amount - (time.monotonic() - whole.started)
            run(StageBudget(left * share / sum(stage.share for stage in stages[done:]), True, whole.workers))
        else:
            own_steps = whole.steps * share / steps if trains else 0
            run(StageBudget(whole.amount * share / games, False, whole.workers, own_steps))


@dataclass(frozen=True)
class Clock:
    """Shares a whole job's budget out among its stages."""

    budget: AuditBudget
    workers: Workers
    #: When the job started, by `time.monotonic`, as if the work in its journal had been done just now.
    started: float

    @classmethod
    def start(
        cls, budget: AuditBudget, workers: Workers, started: float, seconds_done: float, warm_up: Callable[[], None]
    ) -> Self:
        """The clock of a command that began at `started`. `warm_up` loads what is needed, so that no stage has to."""
        warm_up()
        workers.all(operator.call, [warm_up] * workers.count)
        started = max(started, time.monotonic() - START_UP * 60 * (budget.minutes or 0))
        return cls(budget, workers, started - seconds_done)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.started

    def limit(self, audits: int = 1) -> AbstractContextManager[None]:
        """The time limit of a job that needs the time of that many audits at the least."""
        return time_limit(self.budget.minutes, self.seconds, audits)

    def rest(self) -> StageBudget:
        """All of an exact budget, or the time that is left."""
        return self.allow_until(1, 1)

    def spare_until(self, end: float) -> float:
        """The share of the minutes that is left before the share `end`. An exact budget has none to pass on."""
        minutes = self.budget.minutes
        return max(0, round(end - self.seconds / 60 / minutes, 2)) if minutes else 0

    def allow_until(self, end: float, share: float) -> StageBudget:
        """A stage's budget: `share` of an exact budget, or the time until the share `end` of the minutes."""
        budget = self.budget
        if budget.minutes is None:
            return StageBudget(budget.games or 0, False, self.workers, budget.steps or 0).part(share)
        return StageBudget(60 * budget.minutes * end - REPORT_SECONDS - self.seconds, True, self.workers)
