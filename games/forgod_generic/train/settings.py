"""What a run on any game learns."""

from typing import Annotated, Any, cast

from pydantic import Field, PlainSerializer, model_validator

from forgod_core.games import GameSpec
from forgod_core.networks import Widths
from forgod_train.casting import AgentName
from forgod_train.settings import BaseSettings, Fraction

#: An update has about this many games, within the fewest and the most decisions, and minibatches of this many.
_GAMES, _FEWEST, _MOST, _MINIBATCH = 128, 4096, 32_768, 1024
#: With no chance and no secrets, the critic can be exact, and there are long lines of play to learn.
_DETERMINED = {"widths": (128, 128, 128), "gae_lambda": 0.8, "learning_rate": 5e-3}
#: Self-play circles round a mixed equilibrium, unless much entropy pulls it in and the weights are averaged for long.
_MIXING = {"entropy_weight": 0.3, "learning_rate": 3e-3, "cooling_steps": 200_000, "averaging": 0.3}


class GenericSettings(BaseSettings):
    """A run's settings, explained in docs/own-game.md."""

    #: A `GenericRuleset`.
    ruleset: Annotated[Any, PlainSerializer(lambda rules: rules.to_dict())] = None
    widths: Widths = (128, 128)
    start: AgentName | None = None
    opponent: AgentName | None = None
    #: The shares of the games in which one seat learns: against the opponent, in a role, and against random players.
    alone: Fraction = 1.0
    roles: Fraction = 0.0
    against_random: Fraction = 0.04
    #: The share of the games that begin with random moves, where nothing is hidden.
    openings: Fraction = 0.6

    #: About how many decisions an update plays, and in how many units of work.
    rollout: Annotated[int, Field(ge=16, le=1 << 20)] = _FEWEST
    shards: Annotated[int, Field(ge=1, le=256)] = 4
    learning_rate: Fraction = 6e-3
    cooling_steps: Annotated[int, Field(ge=1)] = 500_000
    value_weight: Annotated[float, Field(ge=0, le=100)] = 0.5
    entropy_weight: Fraction = 0.1
    averaging: Fraction = 0.1

    @model_validator(mode="before")
    @classmethod
    def _suited_to_the_game(cls, values: dict[str, Any]) -> dict[str, Any]:
        if (ruleset := values.get("ruleset")) is None:
            return values
        rollout = min(max(round(_GAMES * ruleset.traits.length), _FEWEST), _MOST)
        usual = _DETERMINED if ruleset.traits.is_determined else {} if ruleset.traits.perfect_information else _MIXING
        return {"rollout": rollout, "minibatches": rollout // _MINIBATCH, **usual, **values}

    @property
    def game(self) -> GameSpec:
        return cast(GameSpec, self.ruleset.game)

    @property
    def players(self) -> int:
        return int(self.ruleset.players)

    @property
    def update_steps(self) -> int:
        return self.rollout
