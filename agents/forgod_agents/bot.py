"""An agent that plays inside compiled code."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_agents.bots.strategy import Strategy, write_script
from forgod_agents.loop.players import Player, Scratch
from forgod_agents.loop.tables import TableState, advise_tables
from forgod_agents.presets import PRESETS, load_strategy, preset
from forgod_core.errors import IllegalMoveError
from forgod_core.options import as_seed
from forgod_env import Game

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
        table, first, action = TableState.zeros(), np.zeros(1, np.int64), np.empty(1, np.int64)
        table["luck"] = as_seed(seed)
        book = bot_page(self.strategy), np.empty(0, np.float32)
        advise_tables(game.states, table, *book, game.rules, Scratch.zeros(), first, first, action)
        return int(action[0])


@lru_cache(maxsize=256)
def bot_page(strategy: Strategy | None) -> NDArray[Any]:
    """An array of one `Player`."""
    page = Player.zeros()
    page["blunders"] = 100 if strategy is None else strategy.blunders
    if strategy is not None:
        page["script"] = write_script(strategy)
    return page
