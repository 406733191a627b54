"""An agent that plays inside compiled code."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_agents.agent import Agent
from forgod_agents.bots.strategy import Strategy, write_script
from forgod_agents.loop.players import Player
from forgod_agents.presets import PRESETS, load_strategy, preset
from forgod_agents.turns import Turns
from forgod_core.seeds import draw
from forgod_core.simulators import Indices

#: The names of the built-in bots.
BOTS = ("random", *PRESETS)


@dataclass(frozen=True)
class Bot(Agent):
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

    def choose(self, turns: Turns) -> Indices:
        return turns.advice(bot_page(self.strategy), np.empty(0, np.float32))

    def decide(self, observations: NDArray[np.float32], masks: NDArray[Any], luck: NDArray[np.float64]) -> Indices:
        return super().decide(observations, masks, luck) if self.strategy else draw(masks, luck)


@lru_cache(maxsize=256)
def bot_page(strategy: Strategy | None) -> NDArray[Any]:
    """An array of one `Player`."""
    page = Player.zeros()
    page["blunders"] = 100 if strategy is None else strategy.blunders
    if strategy is not None:
        page["script"] = write_script(strategy)
    return page
