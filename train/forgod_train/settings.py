"""The settings that every game's training has."""

import math
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, ValidationError

from forgod_core.errors import BadInputError
from forgod_core.games import GameSpec
from forgod_core.mistakes import explain
from forgod_core.validation import Model

Fraction = Annotated[float, Field(ge=0, le=1)]
Steps = Annotated[int, Field(ge=0)]


class BaseSettings(Model, ABC):
    """The seed and PPO's settings, which docs/training.md explains."""

    seed: Annotated[int, Field(ge=0, lt=2**64)] = 0
    epochs: Annotated[int, Field(ge=1, le=100)] = 1
    minibatches: Annotated[int, Field(ge=1, le=1024)] = 8
    learning_rate: Fraction = 4e-3
    head_rate: Annotated[float, Field(ge=0, le=100)] = 1.0
    entropy_weight: Fraction = 0.008
    sparsity: Fraction = 0.02
    cooling_steps: Annotated[int, Field(ge=1)] = 10_000_000
    discount: Fraction = 0.998
    gae_lambda: Fraction = 0.95
    clip_range: Fraction = 0.2
    value_weight: Annotated[float, Field(ge=0, le=100)] = 2.0
    averaging: Fraction = 0.05
    bfloat16: bool = False

    if not TYPE_CHECKING:  # Type checkers keep the signature that they derive from the fields.

        def __init__(self, /, **values):
            try:
                super().__init__(**values)
            except ValidationError as error:
                raise BadInputError(*explain(error, self.__pydantic_core_schema__, [])) from None

        __init__.__pydantic_base_init__ = True

    @property
    @abstractmethod
    def game(self) -> GameSpec: ...

    @property
    @abstractmethod
    def update_steps(self) -> int: ...

    def cooling(self, ppo_steps: int) -> float:
        """What is left of the learning rate and the entropy's weight. It never reaches 0, so any run can go on."""
        return math.sqrt(self.cooling_steps / (self.cooling_steps + 3 * ppo_steps))

    def rate_after(self, ppo_steps: int) -> float:
        return self.learning_rate * self.cooling(ppo_steps)
