"""Pays the shaping of an environment's games, step by step."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.compiling.records import record_bytes
from forgod_env.engine.tally import SeatTally
from forgod_env.shaping.bonuses import Bonus, terms_of
from forgod_env.shaping.terms import fill_earnings


class Shaper:
    """Keeps the sums of each seat's events in `size` games."""

    def __init__(self, bonuses: Sequence[Bonus], size: int, players: int) -> None:
        self._bonuses, self._terms, self._shape = bonuses, terms_of(bonuses), (size, players)
        self._seats = SeatTally.zeros(size * players)

    def pay(self, counts: NDArray[np.int32], amounts: NDArray[np.int32]) -> NDArray[np.float32]:
        """Shape (size, players): what a step's events earn. They are given as in `rewards.Step`."""
        before = self._earnings()
        self._seats["counts"] += counts.reshape(len(self._seats), -1)
        self._seats["amounts"] += amounts.reshape(len(self._seats), -1)
        return self._earnings() - before

    def restart(self, games: ArrayLike) -> None:
        record_bytes(self._seats).reshape(self._shape[0], -1)[np.asarray(games)] = 0

    def __reduce__(self) -> tuple[Any, ...]:
        """Records travel as bytes: a dtype that has been through pickle is one that Numba takes long to recognise."""
        return Shaper, (self._bonuses, *self._shape), record_bytes(self._seats).tobytes()

    def __setstate__(self, saved: bytes) -> None:
        self._seats = np.frombuffer(bytearray(saved), SeatTally.dtype)

    def _earnings(self) -> NDArray[np.float32]:
        fill_earnings(self._terms, self._seats, earned := np.empty(len(self._seats), np.float32))
        return earned.reshape(self._shape)
