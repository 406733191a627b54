"""What an agent that is asked in Python is shown of an arena's games."""

from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from forgod_agents.arena import Arena, Indices
from forgod_agents.turns import Turns
from forgod_env import Game

#: The seed for the imagined game, and one for the agent that is small enough for every library's generator.
_SEEDS = np.dtype([("game", "<u8"), ("agent", "<u4")])


class ArenaTurns(Turns):
    """Those of some games that are not over, with the luck of their tables."""

    def __init__(self, arena: Arena, games: Indices) -> None:
        super().__init__(arena, arena.states, arena.rules, arena.game, games)
        self._arena = arena

    @property
    def luck(self) -> NDArray[np.float64]:
        return self._arena.luck(self.games)

    def glimpse(self, row: int) -> tuple[Game, int]:
        return glimpse(self._arena, self.games[row])


def glimpse(arena: Arena, index: int) -> tuple[Game, int]:
    """A game that looks the same to the seat to act, with all that is hidden drawn afresh, and a seed for its choice.

    The engine's own mixing of seeds can be undone, which would lead back to the real dice. A hash cannot.
    """
    table = arena.tables[index]
    digest = blake2b(f"{table.luck} {table.decisions}".encode(), digest_size=_SEEDS.itemsize).digest()
    game_seed, agent_seed = np.frombuffer(digest, _SEEDS).item()
    return arena.game(index).imagine(int(arena.to_act[index]), game_seed), agent_seed
