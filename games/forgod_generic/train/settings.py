"""What a run on any game learns."""

from typing import Annotated, Any, cast

from pydantic import Field, PlainSerializer

from forgod_core.games import GameSpec
from forgod_train.settings import BaseSettings, Fraction


class GenericSettings(BaseSettings):
    """A run's settings, explained in docs/own-game.md."""

    #: A `GenericRuleset`.
    ruleset: Annotated[Any, PlainSerializer(lambda rules: rules.to_dict())] = None
    widths: Annotated[tuple[Annotated[int, Field(ge=1, le=4096)], ...], Field(min_length=1, max_length=8)] = (128, 128)
    start: str | None = None
    opponent: str | None = None
    #: The shares of the games in which one seat learns: against the opponent, in a role, and against random players.
    alone: Fraction = 1.0
    roles: Fraction = 0.0
    against_random: Fraction = 0.04
    #: The share of the games that begin with random moves, where nothing is hidden.
    openings: Fraction = 0.4

    #: About how many decisions an update plays, and in how many units of work.
    rollout: Annotated[int, Field(ge=16, le=1 << 20)] = 4096
    shards: Annotated[int, Field(ge=1, le=256)] = 4
    epochs: Annotated[int, Field(ge=1, le=100)] = 2
    learning_rate: Fraction = 3e-3
    entropy_weight: Fraction = 0.12
    cooling_steps: Annotated[int, Field(ge=1)] = 200_000
    gae_lambda: Fraction = 0.9
    value_weight: Annotated[float, Field(ge=0, le=100)] = 0.5
    averaging: Fraction = 0.15

    @property
    def game(self) -> GameSpec:
        return cast(GameSpec, self.ruleset.game)

    @property
    def players(self) -> int:
        return int(self.ruleset.players)

    @property
    def update_steps(self) -> int:
        return self.rollout
