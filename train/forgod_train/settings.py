"""Everything that decides what a run learns, and the budget that decides for how long."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from forgod_agents import BOTS
from forgod_agents.network import Widths
from forgod_agents.teaching import Bonus, Stages
from forgod_env import BadInputError
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.mistakes import explain
from forgod_env.observations import ENCODERS
from forgod_env.options import whole_number
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_env.validation import AnyCase, Model, without_numpy

Fraction = Annotated[float, Field(ge=0, le=1)]
Steps = Annotated[int, Field(ge=0)]


class Settings(Model):
    """A run's settings, explained in docs/training.md. A step is a seat's decision among several legal moves."""

    ruleset: Annotated[Ruleset, BeforeValidator(lambda rules: load_ruleset(rules))] = Field(
        default_factory=load_ruleset
    )
    players: Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 4
    other_tables: Fraction = 0.25
    random_rules: Fraction = 0.0
    bans: Fraction = 0.0
    goals: Fraction = 0.0
    seed: Annotated[int, Field(ge=0, lt=2**64)] = 0

    # The network.
    encoder: Annotated[Literal[tuple(ENCODERS)], AnyCase] = "features"  # type: ignore[valid-type]
    widths: Widths = Field(default_factory=Widths)
    start: str | None = None

    # Aids to learning.
    teachers: Annotated[tuple[str, ...], Field(min_length=1, max_length=256)] = ("generalist",)
    imitation_steps: Steps = 400_000
    imitation_rate: Fraction = 5e-3
    shaping: tuple[Bonus, ...] = ()
    late_starts: Fraction = 0.0
    fade_steps: Annotated[int, Field(ge=1)] = 10_000_000

    # The league.
    opponents: Annotated[tuple[str, ...], Field(max_length=256)] = BOTS
    alone: Fraction = 0.75
    mirror: Fraction = 0.2
    past: Fraction = 0.15
    focus: Annotated[float, Field(ge=0, le=10)] = 3.0
    kept: Annotated[int, Field(ge=0, le=64)] = 12
    snapshot_steps: Annotated[int, Field(ge=1)] = 1_000_000
    exploiter_every: Annotated[int, Field(ge=1)] = 15_000_000
    exploiter_steps: Steps = 1_000_000

    # PPO.
    games: Annotated[int, Field(ge=1, le=4096)] = 128
    rollout: Annotated[int, Field(ge=4 * MAX_PLAYERS, le=4096)] = 256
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

    @model_validator(mode="before")
    @classmethod
    def _imitate_only_if_asked_after_a_start(cls, values: Any) -> Any:
        return {"imitation_steps": 0} | values if isinstance(values, dict) and values.get("start") else values

    def stages(self, steps: int) -> Stages:
        """How a run that has made `steps` spent them. The warm start lasts a whole number of updates."""
        imitation = min(steps, self.imitation_steps + -self.imitation_steps % self.update_steps)
        return Stages(imitation, steps - imitation)

    @property
    def update_steps(self) -> int:
        return self.games * self.rollout

    def cooling(self, ppo_steps: int) -> float:
        """What is left of the learning rate and the entropy's weight. It never reaches 0, so any run can go on."""
        return math.sqrt(self.cooling_steps / (self.cooling_steps + 3 * ppo_steps))

    def fading(self, ppo_steps: int) -> float:
        """What is left of the shaping and the late starts."""
        return max(0, 1 - ppo_steps / self.fade_steps)

    def rate_after(self, ppo_steps: int) -> float:
        return self.learning_rate * self.cooling(ppo_steps)

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json") | {"ruleset": self.ruleset.to_dict()}


@dataclass(frozen=True, kw_only=True)
class Budget:
    """The budget of the whole run, with what it has already spent. The update that reaches it is the last."""

    minutes: float | None = None
    steps: int | None = None

    def __post_init__(self) -> None:
        vars(self).update(without_numpy(vars(self)))
        if (self.minutes is None) == (self.steps is None):
            raise BadInputError("a budget is either minutes or steps")
        if self.minutes is None:
            whole_number("steps", self.steps, 1)
        elif not 0 < self.minutes < math.inf:
            raise BadInputError(f"minutes must be a number above 0, not {self.minutes!r}")

    def spent(self, steps: int, seconds: float) -> float:
        """The share of the budget that is used up."""
        return steps / self.steps if self.steps else seconds / 60 / (self.minutes or math.inf)
