"""What a run on the raid learns."""

from typing import Annotated, Any

from pydantic import Field, PlainSerializer

from forgod_core.games import GameSpec, find_game
from forgod_core.networks import Widths
from forgod_core.validation import AnyCase
from forgod_raid.limits import MAX_PHASES, PLAYERS
from forgod_raid.policy import Goal
from forgod_train.casting import AgentName
from forgod_train.settings import Fraction, Steps
from forgod_train.vector import VectorSettings

#: With no teacher, there is more to explore, and PPO has the whole rate.
FROM_SCRATCH = {"imitation_steps": 0, "teacher_weight": 0, "ppo_rate": 0.5, "entropy_weight": 0.01, "discount": 0.99}


class RaidSettings(VectorSettings):
    """A run's settings, explained in docs/raid/players.md."""

    #: A boss, or a run whose bosses are each met alone.
    ruleset: Annotated[Any, PlainSerializer(lambda rules: rules.to_dict())] = None
    widths: Widths = (256, 128)
    start: AgentName | None = None
    #: By default it is a flawless bot.
    teacher: AgentName | None = None
    goal: Annotated[Goal, AnyCase] = "clear"
    #: The phases to play alone, from 1, with 0 for the whole fight. By default it is all of these.
    phases: Annotated[tuple[Annotated[int, Field(ge=0, le=MAX_PHASES)], ...], Field(max_length=64)] = ()
    #: The random splits of the boss's demand that it plays too. The usual party has half of the fights.
    parties: Annotated[int, Field(ge=0, le=64)] = 0
    fights: Annotated[int, Field(ge=1, le=8192)] = 128

    imitation_steps: Steps = 16_000_000
    teacher_weight: Annotated[float, Field(ge=0, le=100)] = 0.3
    ppo_rate: Annotated[float, Field(ge=0, le=100)] = 0.3
    minibatches: Annotated[int, Field(ge=1, le=1024)] = 16
    learning_rate: Fraction = 4e-3
    cooling_steps: Annotated[int, Field(ge=1)] = 3_000_000
    entropy_weight: Annotated[float, Field(ge=1e-6, le=1)] = 0.001
    discount: Fraction = 0.997

    @property
    def game(self) -> GameSpec:
        return find_game("raid")

    @property
    def players(self) -> int:
        return PLAYERS
