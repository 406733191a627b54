"""Everything that decides what a run learns, and the budget that decides for how long."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from forgod_agents import BOTS
from forgod_agents.network import Widths
from forgod_agents.teaching import Stages
from forgod_core.curriculum import fading
from forgod_core.games import DEFAULT_GAME, GameSpec, find_game
from forgod_core.validation import AnyCase
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.observations import ENCODERS
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_env.shaping import Shaping
from forgod_train.casting import AgentName
from forgod_train.settings import BaseSettings, Fraction, Steps


class Settings(BaseSettings):
    """A run's settings, explained in docs/training.md. A step is a seat's decision among several legal moves."""

    ruleset: Annotated[Ruleset, BeforeValidator(lambda rules: load_ruleset(rules))] = Field(
        default_factory=load_ruleset
    )
    players: Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 4
    other_tables: Fraction = 0.25
    random_rules: Fraction = 0.0
    random_content: Fraction = 0.0
    bans: Fraction = 0.0
    goals: Fraction = 0.0

    # The network.
    encoder: Annotated[Literal[tuple(ENCODERS)], AnyCase] = "features"  # type: ignore[valid-type]
    widths: Widths = Field(default_factory=Widths)
    start: AgentName | None = None

    # Aids to learning.
    teachers: Annotated[tuple[AgentName, ...], Field(min_length=1, max_length=256)] = ("generalist",)
    imitation_steps: Steps = 400_000
    imitation_rate: Fraction = 5e-3
    shaping: Shaping = ()
    late_starts: Fraction = 0.0
    fade_steps: Annotated[int, Field(ge=1)] = 10_000_000

    # The league.
    opponents: Annotated[tuple[AgentName, ...], Field(max_length=256)] = BOTS
    alone: Fraction = 0.75
    mirror: Fraction = 0.2
    past: Fraction = 0.15
    focus: Annotated[float, Field(ge=0, le=10)] = 3.0
    kept: Annotated[int, Field(ge=0, le=64)] = 12
    snapshot_steps: Annotated[int, Field(ge=1)] = 1_000_000
    exploiter_every: Annotated[int, Field(ge=1)] = 15_000_000
    exploiter_steps: Steps = 1_000_000

    # The rollouts.
    games: Annotated[int, Field(ge=1, le=4096)] = 128
    rollout: Annotated[int, Field(ge=4 * MAX_PLAYERS, le=4096)] = 256

    @model_validator(mode="before")
    @classmethod
    def _imitate_only_if_asked_after_a_start(cls, values: Any) -> Any:
        return {"imitation_steps": 0} | values if isinstance(values, dict) and values.get("start") else values

    def stages(self, steps: int) -> Stages:
        """How a run that has made `steps` spent them. The warm start lasts a whole number of updates."""
        imitation = min(steps, self.imitation_steps + -self.imitation_steps % self.update_steps)
        return Stages(imitation, steps - imitation)

    @property
    def game(self) -> GameSpec:
        return find_game(DEFAULT_GAME)

    @property
    def update_steps(self) -> int:
        return self.games * self.rollout

    def fading(self, ppo_steps: int) -> float:
        """What is left of the shaping and the late starts."""
        return float(fading(ppo_steps, self.fade_steps))

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json") | {"ruleset": self.ruleset.to_dict()}
