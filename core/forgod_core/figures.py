"""A match's figures, game by game, so that two matches on the same deals can be set side by side."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Figure:
    """One sum over the games divided by another, such as the wins of a class by its heroes."""

    name: str
    totals: NDArray[Any]
    #: By default each game counts once.
    counts: NDArray[Any] | int = 1
    is_share: bool = True

    @property
    def count(self) -> int:
        return int(np.broadcast_to(self.counts, self.totals.shape).sum())

    @property
    def value(self) -> float | None:
        return float(self.totals.sum() / self.count) if self.count else None

    def errors(self) -> NDArray[np.float64]:
        """Each game's part of the value's error, by the delta method. The figure must have a value."""
        return np.asarray((self.totals - (self.value or 0) * self.counts) / self.count)
