"""Everything that decides what a run learns, and the budget that decides for how long."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError

from forgod_agents import BOTS
from forgod_agents.teaching import Bonus, Stages, Taught
from forgod_env import BadInputError
from forgod_env.engine.events import Event
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.mistakes import explain
from forgod_env.options import whole_number
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_env.validation import AnyCase, Model

Fraction = Annotated[float, Field(ge=0, le=1)]

#: Steps towards both endings. Each pays once a game: paid every time, they are farmed and nobody ends the game.
SHAPING = tuple(
    Bonus(event=event, per="first", weight=0.1)
    for event in (Event.FAITH, Event.DEMON, Event.TURN_CORRUPT, Event.LEARN_SWORD, Event.TAKE_SWORD)
)


class Settings(Model):
    """A step is one decision of one seat. A move that is the only legal one is no decision."""

    ruleset: Annotated[Ruleset, BeforeValidator(lambda rules: load_ruleset(rules))] = Field(
        default_factory=load_ruleset
    )
    players: Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 4
    seed: Annotated[int, Field(ge=0, lt=2**64)] = 0
    shaping: tuple[Bonus, ...] = SHAPING
    #: The run begins by copying the teacher's moves for this many steps.
    imitation_steps: Annotated[int, Field(ge=0)] = 200_000
    imitation_rate: Fraction = 3e-3
    teacher: Annotated[Literal[BOTS], AnyCase] = "rusher"  # type: ignore[valid-type]
    #: The share of the games in which the learner has one seat, and the others move at random.
    sparring: Fraction = 0.25
    #: The widths of the layers that the policy and the critic share.
    hidden: Annotated[tuple[Annotated[int, Field(ge=1, le=2048)], ...], Field(min_length=1, max_length=8)] = (128, 64)
    #: Games played side by side, and the steps of each between two updates.
    games: Annotated[int, Field(ge=1, le=1024)] = 64
    rollout: Annotated[int, Field(ge=2 * MAX_PLAYERS, le=256)] = 64
    epochs: Annotated[int, Field(ge=1, le=100)] = 2
    minibatches: Annotated[int, Field(ge=1, le=1024)] = 8
    learning_rate: Fraction = 5e-4
    #: Both apply from one decision to the same seat's next.
    discount: Fraction = 0.995
    gae_lambda: Fraction = 0.9
    clip_range: Fraction = 0.2
    entropy_weight: Fraction = 0.005
    value_weight: Annotated[float, Field(ge=0, le=100)] = 0.5

    if not TYPE_CHECKING:  # Type checkers keep the signature that they derive from the fields.

        def __init__(self, **values):
            try:
                super().__init__(**values)
            except ValidationError as error:
                raise BadInputError("\n".join(explain(error, self.__pydantic_core_schema__, []))) from None

    def stages(self, steps: int) -> Stages:
        """Of a run that has made `steps`. The warm start lasts a whole number of updates."""
        imitation = min(steps, self.imitation_steps + -self.imitation_steps % (self.games * self.rollout))
        return Stages(imitation, steps - imitation)

    def taught(self, steps: int) -> Taught:
        """To a run that has made `steps`."""
        stages = self.stages(steps)
        return Taught(
            shaping=self.shaping,
            imitated=(self.teacher,) if stages.imitation_steps else (),
            opponents=("random",) if self.sparring else (),
            reinforced=stages.ppo_steps > 0,
        )

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json") | {"ruleset": self.ruleset.to_dict()}


@dataclass(frozen=True, kw_only=True)
class Budget:
    """For the whole run, with what it has already spent. The update that reaches it is the last."""

    minutes: float | None = None
    steps: int | None = None

    def __post_init__(self) -> None:
        if (self.minutes is None) == (self.steps is None):
            raise BadInputError("a budget is either minutes or steps")
        if self.minutes is None:
            whole_number("steps", self.steps, 1)
        elif not 0 < self.minutes < math.inf:
            raise BadInputError(f"minutes must be a number above 0, not {self.minutes!r}")

    def spent(self, steps: int, seconds: float) -> float:
        """The share of the budget that is used up."""
        return steps / self.steps if self.steps else seconds / 60 / (self.minutes or math.inf)
