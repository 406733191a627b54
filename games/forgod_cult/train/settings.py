"""What a run on the cult learns."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, PlainSerializer, WrapSerializer, WrapValidator

from forgod_core.games import GameSpec, find_game
from forgod_core.networks import Widths
from forgod_cult.agents import reference_tactics
from forgod_cult.bots.tactics import Tactics
from forgod_cult.curriculum import VALUE_REWARD
from forgod_train.casting import AgentName, admit_agent
from forgod_train.settings import Fraction, Steps
from forgod_train.vector import VectorSettings

Weight = Annotated[float, Field(ge=0, le=100)]


def _teacher(value: object, as_tactics: Callable[[Any], Any]) -> Any:
    return admit_agent(value, lambda other: other if isinstance(other, str) else as_tactics(other))


def _written(value: Any, as_tactics: Callable[[Any], Any]) -> Any:
    return str(value) if isinstance(value, str) else as_tactics(value)


#: The steward's tactics, or any agent.
if TYPE_CHECKING:
    Teacher = Tactics | str
else:
    Teacher = Annotated[Tactics, WrapValidator(_teacher), WrapSerializer(_written)]

#: With no teacher, on the environment's own reward.
FROM_SCRATCH = {
    "imitation_steps": 0,
    "teacher_weight": 0,
    "achievement_reward": 1,
    "value_reward": 0,
    "ppo_rate": 0.5,
    "entropy_weight": 0.02,
    "discount": 0.995,
    "value_weight": 0.5,
}


class CultSettings(VectorSettings):
    """A run's settings, explained in docs/cult/players.md."""

    ruleset: Annotated[Any, PlainSerializer(lambda rules: rules.to_dict())] = None
    widths: Widths = (128, 128)
    start: AgentName | None = None
    teacher: Teacher = Field(default_factory=reference_tactics)
    #: What an achievement pays, and what a rise of 1 in the game's value does.
    achievement_reward: Weight = 0
    value_reward: Weight = VALUE_REWARD
    #: The share of the games that are under one of the audit's restrictions on the whole game.
    restrictions: Annotated[float, Field(ge=0, le=0.9)] = 0
    games: Annotated[int, Field(ge=1, le=16_384)] = 256

    rollout: Annotated[int, Field(ge=16, le=1 << 20)] = 16_384
    imitation_steps: Steps = 3_000_000
    teacher_weight: Weight = 0.04
    ppo_rate: Weight = 0.3
    learning_rate: Fraction = 6e-3
    cooling_steps: Annotated[int, Field(ge=1)] = 5_000_000
    entropy_weight: Annotated[float, Field(ge=1e-6, le=1)] = 0.005
    discount: Fraction = 0.998
    gae_lambda: Fraction = 0.9
    value_weight: Weight = 1

    @property
    def game(self) -> GameSpec:
        return find_game("cult")

    @property
    def players(self) -> int:
        return 1
