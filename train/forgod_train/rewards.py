"""What training pays each seat."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from forgod_agents import Arena
from forgod_agents.teaching import Bonus


def earnings(arena: Arena, shaping: Sequence[Bonus]) -> NDArray[np.float64]:
    """Shape (games, players): all that each seat has earned in its game so far. A step's reward is the change.

    A seat earns its share of the win, and nothing for a loss or an unfinished game. That is the environment's reward
    shifted and scaled, because under a discount a negative reward would pay the losers to put off the end.
    """
    seats = arena.tallies["seats"][:, : arena.players]
    counts, amounts = seats["counts"], seats["amounts"]
    total: NDArray[np.float64] = arena.tables["shares"][:, : arena.players].copy()
    for bonus in shaping:
        measure = (amounts if bonus.per == "amount" else counts)[..., bonus.event]
        total += bonus.weight * (measure > 0 if bonus.per == "first" else measure)
    return total
