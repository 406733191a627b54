"""What an audit may spend, and how its parts keep to their shares of that."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from forgod_env import BadInputError
from forgod_env.options import whole_number
from forgod_eval.workers import Result, Threads, Workers, check_stopped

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


@dataclass
class Allowance:
    """What one piece of work may spend: seconds from now if it is `timed`, and otherwise games."""

    amount: float
    timed: bool
    workers: Workers
    games: float = 0
    started: float = field(default_factory=time.monotonic)

    @property
    def used(self) -> float:
        """As a share."""
        spent = time.monotonic() - self.started if self.timed else self.games
        return spent / self.amount if self.amount > 0 else math.inf

    def lasts(self, until: float = 1) -> bool:
        """Whether less than that share is used."""
        check_stopped()
        return self.used < until

    def affords(self, games: int, until: float) -> bool:
        """Whether most of that many more would be played by that share, at the pace of the `games` so far."""
        return self.lasts(until - self.used * games / self.games / 2)

    def part(self, share: float) -> "Allowance":
        """For work that begins now, and has all the workers."""
        return Allowance(self.amount * share, self.timed, self.workers)

    def grant(self, share: float) -> "Grant":
        """For one of several units that run at once: fewer cores, for longer."""
        longer = min(1, share * self.workers.count) if self.timed else share
        return Grant(self.amount * longer, self.timed, self.workers.cores_for(share))


class Grant(NamedTuple):
    """An allowance that travels with a unit of work. Its clock starts when a worker takes that up."""

    amount: float
    timed: bool
    cores: int = 1


def run_granted(job: tuple[Callable[[Allowance], Result], Grant]) -> Result:
    work, grant = job
    return work(Allowance(grant.amount, grant.timed, Threads(grant.cores)))
