"""The two kinds of agent: a compiled bot, and anything in Python that decides from observations."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from forgod_agents.bots import Script, choose
from forgod_env import Game, IllegalMoveError
from forgod_env.engine.chance import mix
from forgod_env.engine.compiler import Seed, entry
from forgod_env.engine.records import Many
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState
from forgod_env.observations import Encoder
from forgod_env.options import as_seed


class Thinker(Protocol):
    """Decides for many games at once."""

    @property
    def name(self) -> str: ...

    @property
    def encoder(self) -> Encoder: ...

    def decide(
        self, observations: NDArray[np.float32], masks: NDArray[np.int8], luck: NDArray[np.float64]
    ) -> NDArray[np.int64]:
        """An action for each row. `luck` has a number from [0, 1) for each, and is the only chance to be used."""


@dataclass(frozen=True)
class Bot:
    script: Script

    @property
    def name(self) -> str:
        return self.script.word

    def move(self, game: Game, seed: int = 0) -> int:
        """The bot's action for the seat to act. `seed` is for this one choice, so vary it from move to move."""
        if game.over:
            raise IllegalMoveError("there is no move to choose: the game is over")
        return _choose_once(int(self.script), game.states, game.rules, GameState.zeros(), as_seed(seed))


Agent = Bot | Thinker


@entry
def _choose_once(script: int, game: Many[GameState], rules: Many[Rules], scratch: Many[GameState], seed: Seed) -> int:
    return choose(script, game[0], rules[0], scratch, mix(seed, 0))
