"""What an audit may spend, and how its parts keep to their shares of that."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from threading import Event
from typing import TypeVar

from forgod_env import BadInputError
from forgod_env.options import whole_number

Job = TypeVar("Job")
Result = TypeVar("Result")

#: About what two cores play in a minute. It only decides how many rounds of hunts an exact budget has.
GAMES_A_MINUTE = 400_000


@dataclass(frozen=True, kw_only=True)
class AuditBudget:
    """Either `minutes`, or an exact budget of `games` and of `steps` of training. Each of those defaults to the other.

    A game with a policy or the planner in it counts for as many scripted games as it costs.
    """

    minutes: float | None = None
    games: int | None = None
    steps: int | None = None

    def __post_init__(self) -> None:
        exact = {name: value for name in ("games", "steps") if (value := getattr(self, name)) is not None}
        if bool(exact) == (self.minutes is not None):
            raise BadInputError("an audit's budget is either minutes, or games and steps")
        for name, value in exact.items():
            whole_number(name, value, 1, 2**53)
        if self.minutes is not None and not 0 < self.minutes * 60 < math.inf:
            raise BadInputError(f"minutes must be a number above 0, not {self.minutes!r}")
        object.__setattr__(self, "games", self.games or self.steps)
        object.__setattr__(self, "steps", self.steps or self.games)

    @property
    def rounds(self) -> int:
        """Of hunts: 3 in five minutes, and one more each time that the budget doubles."""
        minutes = self.minutes or (self.games or 0) / GAMES_A_MINUTE
        return max(1, round(math.log2(2 * minutes)))


class StoppedError(Exception):
    """Ends a job when another has failed, or the user has interrupted."""


@dataclass
class Allowance:
    """What one piece of work may spend: seconds from now if it is `timed`, and otherwise games."""

    amount: float
    timed: bool
    workers: int
    stop: Event = field(default_factory=Event)
    games: float = 0
    started: float = field(default_factory=time.monotonic)

    @property
    def used(self) -> float:
        """As a share."""
        spent = time.monotonic() - self.started if self.timed else self.games
        return spent / self.amount if self.amount > 0 else math.inf

    def check(self) -> None:
        if self.stop.is_set():
            raise StoppedError

    def lasts(self, until: float = 1) -> bool:
        """Whether less than that share is used."""
        self.check()
        return self.used < until

    def affords(self, games: int, until: float) -> bool:
        """Whether most of that many more would be played by that share, at the pace of the `games` so far."""
        return self.lasts(until - self.used * games / self.games / 2)

    def part(self, share: float) -> "Allowance":
        """For work that begins now, and has all the workers."""
        return Allowance(self.amount * share, self.timed, self.workers, self.stop)

    def part_beside_others(self, share: float) -> "Allowance":
        """For one of several jobs that run at once: fewer workers, for longer."""
        cores = share * self.workers
        return Allowance(
            self.amount * (min(1, cores) if self.timed else share), self.timed, math.ceil(cores), self.stop
        )

    def each(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[tuple[Job, Result]]:
        """Do the jobs on the workers, begun in this order, and give each with its result as it ends."""
        pool = ThreadPoolExecutor(self.workers)
        try:
            futures = {pool.submit(work, job): job for job in jobs}
            for future in as_completed(futures):
                if not isinstance(future.exception(), StoppedError):  # It must not hide the failure that caused it.
                    yield futures[future], future.result()
            self.check()
        except BaseException:
            self.stop.set()
            raise
        finally:
            pool.shutdown(cancel_futures=True)

    def all(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
        """The results, in the order of the jobs."""
        results = dict(self.each(lambda number: work(jobs[number]), range(len(jobs))))
        return [results[number] for number in range(len(jobs))]
