"""What a long job may spend."""

import math
from dataclasses import asdict, dataclass
from typing import Self

from forgod_core.errors import BadInputError
from forgod_core.options import whole_number
from forgod_core.validation import without_numpy


@dataclass(frozen=True, kw_only=True)
class Budget:
    """Either `minutes`, or an exact budget of `games` and of `steps` of training. Each of those defaults to the other.

    It covers the whole job, with what that spent before it was last stopped.
    """

    minutes: float | None = None
    games: int | None = None
    steps: int | None = None

    def __post_init__(self) -> None:
        vars(self).update(without_numpy(vars(self)))
        exact = {name: value for name in ("games", "steps") if (value := getattr(self, name)) is not None}
        if bool(exact) == (self.minutes is not None):
            raise BadInputError("a budget is either minutes, or an exact number of games and steps")
        for name, value in exact.items():
            whole_number(name, value, 1, 2**53)
        if self.minutes is not None and not 0 < self.minutes * 60 < math.inf:
            raise BadInputError(f"minutes must be a number above 0, not {self.minutes!r}")
        object.__setattr__(self, "games", self.games or self.steps)
        object.__setattr__(self, "steps", self.steps or self.games)

    def part(self, share: float) -> Self:
        if self.minutes:
            return type(self)(minutes=self.minutes * share)
        return type(self)(games=math.ceil((self.games or 0) * share), steps=math.ceil((self.steps or 0) * share))

    def options(self) -> list[str]:
        """The command-line options that give this budget."""
        return [word for name, value in asdict(self).items() if value for word in (f"--{name}", str(value))]

    def spent(self, steps: int, seconds: float) -> float:
        """The share of the budget that a training has used up."""
        return steps / self.steps if self.steps else seconds / 60 / (self.minutes or math.inf)
