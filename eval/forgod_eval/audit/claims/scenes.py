"""What a game must show to be the example for a claim, and which of such games are typical."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, eq=False)
class Scene:
    """One way in which a single game shows its measure's fault. The game's own value is always on the faulty side."""

    #: What is to be seen, as a sentence with no full stop. `{hero}` stands for the seat to watch.
    words: str
    #: Tells the game's plug-in at which moment to open the replay. With None, or if that never comes, it is the end.
    cue: Any = None
    #: Gives the games in which that is seen. It is called as the measure's `sample` is.
    shows: Callable[..., ArrayLike] = lambda *_played: True
    #: The number of the measure's table at which it is seen.
    table: int = 0
    #: For a measure that may have two thresholds: whether this is the fault of a value that is too low.
    is_low: bool | None = None

    def told(self, seat: int | None) -> str:
        return self.words.replace("{hero}", "A player" if seat is None else f"p{seat}")


def typical_first(rows: NDArray[np.intp], *columns: NDArray[Any]) -> NDArray[np.intp]:
    """Those rows, in the order of how near they are to their median in all the columns."""
    distances = np.zeros(len(rows))
    for column in columns if len(rows) else ():
        own = column[rows].astype(float)
        distances += abs(own - np.median(own)) / (own.std() or 1)
    return rows[distances.argsort(kind="stable")]
