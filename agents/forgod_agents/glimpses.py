"""What an agent that looks at whole games is shown in place of the real one."""

from hashlib import blake2b

import numpy as np

from forgod_agents.arena import Arena
from forgod_env import Game

#: The seed for the imagined game, and one for the agent that is small enough for every library's generator.
_SEEDS = np.dtype([("game", "<u8"), ("agent", "<u4")])


def glimpse(arena: Arena, index: int) -> tuple[Game, int]:
    """A game that looks the same to the seat to act, with all that is hidden drawn afresh, and a seed for its choice.

    The engine's own mixing of seeds can be undone, which would lead back to the real dice. A hash cannot.
    """
    table = arena.tables[index]
    digest = blake2b(f"{table.luck} {table.decisions}".encode(), digest_size=_SEEDS.itemsize).digest()
    game_seed, agent_seed = np.frombuffer(digest, _SEEDS).item()
    return arena.game(index).imagine(int(arena.to_act[index]), game_seed), agent_seed
