"""What an audit may spend, and how it shares the time out."""

import math
import time
from dataclasses import dataclass

from forgod_env import BadInputError
from forgod_env.options import whole_number
from forgod_eval.audit.results import MAX_GAMES, POLICY, Lineup
from forgod_eval.audit.rush import RUSHER, VERDICT_FIELD

#: The matches before and after training, each with its weight in that stage's time.
BOT_MATCHES = {
    Lineup(RUSHER, "random"): 1,
    Lineup("random", "random"): 1,
    Lineup(VERDICT_FIELD, VERDICT_FIELD): 1,
    Lineup(RUSHER, VERDICT_FIELD): 5,
}
POLICY_MATCHES = {
    Lineup(POLICY, POLICY): 3,
    Lineup(RUSHER, POLICY): 3,
    Lineup(POLICY, "random"): 3,
    Lineup(POLICY, VERDICT_FIELD): 1,
    Lineup(POLICY, RUSHER): 1,
}

#: Of `minutes`. Training gets what these, start-up and the report leave.
BOT_SHARE, POLICY_SHARE = 0.08, 0.15
REPORT_SECONDS = 1.5
#: The most that start-up is charged.
START_UP_SHARE = 0.5


@dataclass(frozen=True, kw_only=True)
class AuditBudget:
    """Either `minutes` for the whole audit, or the exact `steps` of training and `games` of each match."""

    minutes: float | None = None
    steps: int | None = None
    games: int | None = None

    def __post_init__(self) -> None:
        if [self.steps, self.games].count(None) != (0 if self.minutes is None else 2):
            raise BadInputError("an audit's budget is either minutes, or both steps and games")
        if self.minutes is None:
            whole_number("steps", self.steps, 1)
            whole_number("games", self.games, 1, MAX_GAMES)
        elif not 0 < self.minutes * 60 < math.inf:
            raise BadInputError(f"minutes must be a number above 0, not {self.minutes!r}")


@dataclass
class Clock:
    """Seconds left to an audit. Work that it takes over from before a stop is charged as if it were done again."""

    total: float
    started: float  # By `time.monotonic`.

    @property
    def left(self) -> float:
        return self.total - REPORT_SECONDS - (time.monotonic() - self.started)

    def end_start_up(self) -> None:
        """Compiling can outlast a short budget. Running over is then better than auditing an untrained policy."""
        self.started = max(self.started, time.monotonic() - START_UP_SHARE * self.total)

    def charge(self, seconds: float) -> None:
        self.started -= seconds
