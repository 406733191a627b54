"""The one loop that plays a simulator's games, for matches, proofs and rollouts alike."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.memory import Moment
from forgod_core.seeds import draw, fractions_from, seeds_from
from forgod_core.simulators import Indices, Simulator
from forgod_core.stopping import check_stopped
from forgod_core.turns import BaseTurns
from forgod_core.user_agents import private_seeds


class Pending(NamedTuple):
    """Some seats that must act, a row for each."""

    simulator: Simulator
    games: Indices
    seats: Indices
    #: The decisions that the row's game has had.
    decisions: Indices
    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    #: A number from [0, 1), which tells nothing of the game's own chance or of other seats' luck.
    luck: NDArray[np.float64]

    def only(self, rows: NDArray[Any]) -> "Pending":
        return Pending(self.simulator, *(column[rows] for column in self[1:]))


class Turns(BaseTurns):
    """The same, for a user's agent. Such a game does not say what a seat may know of a move, so it has no events."""

    def __init__(self, pending: Pending) -> None:
        self.holder, self.games, self.seats, self._pending = pending.simulator, pending.games, pending.seats, pending

    @property
    def luck(self) -> NDArray[np.float64]:
        return self._pending.luck

    def observe(self, encoder: Any = None) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        return self._pending.observations, self._pending.masks

    def moment(self, game: int) -> Moment:
        return Moment(game, None)


class Ended(NamedTuple):
    simulator: Simulator
    decisions: Indices
    #: Whether each game was still under way at the limit.
    stopped: NDArray[np.bool_]


def play_out(
    simulator: Simulator, seeds: NDArray[np.uint64], limit: int, decide: Callable[[Pending], Indices]
) -> Ended:
    """Play each game until it is over, or has had `limit` decisions."""
    (count, players), decisions = simulator.returns.shape, np.zeros(len(seeds), np.int64)
    luck = private_seeds(seeds, players)
    while True:
        check_stopped()
        waiting, seats = simulator.pending()
        if not (may_go := decisions[waiting] < limit).any():
            return Ended(simulator, decisions, np.isin(np.arange(count), waiting))
        games, seats = waiting[may_go], seats[may_go]
        drawn = fractions_from(seeds_from(luck[games, seats], decisions[games]))
        pending = Pending(simulator, games, seats, decisions[games], *simulator.observe(games, seats), drawn)
        simulator.step(games, seats, decide(pending))
        decisions += np.bincount(games, minlength=count)


def reset_seeds(seeds: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """The seeds that a Python game is given, and that a user is told. NumPy's legacy generator takes only 32 bits."""
    return seeds >> np.uint64(32)


def at_random(pending: Pending) -> Indices:
    return draw(pending.masks, pending.luck)
