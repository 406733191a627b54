"""An agent that plays inside compiled code."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_agents.bots.choosing import RANDOM
from forgod_agents.bots.strategy import Strategy, write_book
from forgod_agents.bots.tables import Table, advise_tables
from forgod_agents.presets import PRESETS, load_strategy, preset
from forgod_env import Game, IllegalMoveError
from forgod_env.engine.state import GameState
from forgod_env.options import as_seed

#: The names of the built-in bots.
BOTS = ("random", *PRESETS)


@dataclass(frozen=True)
class Bot:
    name: str
    #: With None, the bot plays any legal move, each as likely as the next.
    strategy: Strategy | None

    @classmethod
    def named(cls, name: str) -> Self:
        """One of `BOTS`."""
        return cls(name.lower(), None if name.lower() == "random" else preset(name))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """The strategy in a YAML file. The path is the bot's name."""
        return cls(os.fspath(path), load_strategy(Path(path)))

    def move(self, game: Game, seed: int = 0) -> int:
        """The bot's action for the seat to act. `seed` is for this one choice, so vary it from move to move."""
        if game.over:
            raise IllegalMoveError("there is no move to choose: the game is over")
        table, first, action = Table.zeros(), np.zeros(1, np.int64), np.empty(1, np.int64)
        table["luck"] = as_seed(seed)
        script = np.array([RANDOM if self.strategy is None else RANDOM + 1])
        advise_tables(game.states, table, _book(self.strategy), GameState.zeros(), game.rules, first, script, action)
        return int(action[0])


@lru_cache
def _book(strategy: Strategy | None) -> NDArray[Any]:
    return write_book([None, strategy])
