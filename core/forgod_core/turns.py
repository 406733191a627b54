"""The seats that an agent is asked to decide for."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from forgod_core.memory import Context, Moment, Witness, memories_of
from forgod_core.options import as_seed
from forgod_core.seeds import fractions_from, seeds_from
from forgod_core.simulators import Indices

#: SplitMix64's own, so that the rows' first outputs are those of one generator.
_STRIDE = np.uint64(0x9E3779B97F4A7C15)


class BaseTurns(ABC):
    """A row for each seat that must act."""

    witness: ClassVar[type[Witness]] = Witness

    #: What holds the games, and each row's game in it and seat.
    holder: object
    games: Indices
    seats: Indices

    @property
    @abstractmethod
    def luck(self) -> NDArray[np.float64]:
        """A number from [0, 1) for each row, which tells nothing of the game's own chance."""

    @abstractmethod
    def observe(self, encoder: Any = None) -> tuple[NDArray[np.float32], NDArray[Any]]:
        """Each row's observation and mask. Only For God has several encoders."""

    @abstractmethod
    def moment(self, game: int) -> Moment: ...

    def answer(self, actions: Indices) -> Any:
        """The rows' actions, as the holder's `step` takes them."""
        return actions

    def contexts(self, agent: object) -> list[Context]:
        memories, games = memories_of(self.holder), self.games.tolist()
        followed = {game: memories.follow(game, agent, self.moment(game), self.witness) for game in sorted({*games})}
        return [followed[game].context(seat) for game, seat in zip(games, self.seats.tolist(), strict=True)]


def row_seeds(seed: int, rows: Indices) -> NDArray[np.uint64]:
    """A seed for each row, from the one that a caller gave. Row 0 has that one."""
    return np.asarray(as_seed(seed) + rows.astype(np.uint64) * _STRIDE)


def luck_from(seeds: NDArray[np.uint64]) -> NDArray[np.float64]:
    return fractions_from(seeds_from(seeds, np.zeros(len(seeds), np.int64)))
