"""An agent of For God, and the two forms that a user's own may take."""

from typing import Any, Protocol, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from forgod_agents.turns import Turns
from forgod_core.agents import BaseAgent
from forgod_env import Game
from forgod_env.observations import Encoder


class Agent(BaseAgent[Turns]):
    """What `find_agent` gives."""

    def turns_in(self, held: Any, seed: int | None) -> Turns:
        return Turns.of(held, seed)


class BatchAgent(Protocol):
    """Decides for many games at once."""

    @property
    def name(self) -> str: ...

    @property
    def encoder(self) -> Encoder: ...

    def decide(
        self, observations: NDArray[np.float32], masks: NDArray[np.int8], luck: NDArray[np.float64]
    ) -> NDArray[np.int64]:
        """An action for each row. `luck` has a number from [0, 1) for each, and is the only chance to be used."""


class StateAgent(Protocol):
    """Decides for one game at a time."""

    @property
    def name(self) -> str: ...

    def move(self, game: Game, seed: int, /) -> str | SupportsIndex:
        """A move for the seat to act. In `game`, all that is hidden from it has been drawn afresh."""
