"""What training pays a seat besides its share of the win."""

import numpy as np
from numpy.typing import NDArray

from forgod_agents import Arena
from forgod_agents.arena import Indices
from forgod_agents.teaching import Bonus
from forgod_env.limits import MAX_PLAYERS


class Shaping:
    """A seat is numbered `MAX_PLAYERS * game + seat`."""

    def __init__(self, terms: tuple[Bonus, ...], arena: Arena) -> None:
        self._terms, self._tallies = terms, arena.tallies["seats"]
        #: The share of the terms' weights that is paid.
        self.strength = 1.0
        #: At full strength, what each seat had earned in its game when it was last paid.
        self.earned = np.zeros(len(arena.states) * MAX_PLAYERS)

    def pay(self, seats: Indices) -> NDArray[np.float64]:
        """What each seat has earned since it was last paid."""
        earned = np.zeros(len(seats))
        for term in self._terms:
            measure = self._tallies["amounts" if term.per == "amount" else "counts"]
            measure = measure[seats // MAX_PLAYERS, seats % MAX_PLAYERS, term.event]
            earned += term.weight * (measure > 0 if term.per == "first" else measure)
        due, self.earned[seats] = earned - self.earned[seats], earned
        return self.strength * due

    def settle(self, seats: Indices) -> NDArray[np.float64]:
        """`pay`, for seats whose games are over."""
        due, self.earned[seats] = self.pay(seats), 0
        return due
