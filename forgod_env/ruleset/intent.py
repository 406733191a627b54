"""What the designer wants of the game. It changes no rule: the audit measures the game against it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from forgod_core.validation import Model
from forgod_env import limits

Share = Annotated[float, Field(ge=0, le=1)]
Round = Annotated[int, Field(ge=1, le=limits.MAX_ROUNDS)]


class Length(Model):
    """`share` of the games end in a round from `min` to `max`."""

    min: Round
    max: Round
    share: Share

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min > self.max:
            raise ValueError(f"min must be from 1 to max, which is {self.max}, not {self.min}")
        return self


class Intent(Model):
    rounds: Length
    max_unfinished: Share
    min_ending: Share
    max_advantage: Annotated[float, Field(ge=1, le=limits.MAX_PLAYERS)]
    min_worth: Share
    max_idle: Share
    bad_sign: Share
