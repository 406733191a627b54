"""What every encoder has in common."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_env.game import Game
from forgod_env.limits import MAX_PLAYERS

#: `fill(games, rules, seats, out)` writes to row i of `out`, flat, what `seats[i]` sees of `games[i]`.
Fill = Callable[[Any, Any, NDArray[np.int64], NDArray[np.float32]], None]

_SEATS = [np.array([seat]) for seat in range(MAX_PLAYERS)]


@dataclass(frozen=True)
class Encoder:
    """Turns what one seat may know into a float32 array of a fixed shape, with entries from `low` to `high`."""

    name: str
    shape: tuple[int, ...]
    #: One for each entry, in the order of the flattened array.
    names: tuple[str, ...]
    fill: Fill
    low: float = -1.0
    high: float = 1.0

    def __call__(self, game: Game, seat: int) -> NDArray[np.float32]:
        out = np.empty((1, len(self.names)), np.float32)
        self.fill(game.states, game.rules, _SEATS[game.check_seat(seat)], out)
        return out.reshape(self.shape)


def entry_names(dtype: np.dtype[Any], prefix: str = "") -> Iterator[str]:
    """The dotted name of each number in a record, such as `heroes.0.dice.3`."""
    if dtype.subdtype is not None:
        for index in np.ndindex(dtype.shape):
            yield from entry_names(dtype.base, ".".join([prefix, *map(str, index)]))
    elif dtype.names is not None:
        for name in dtype.names:
            yield from entry_names(dtype[name], f"{prefix}.{name}" if prefix else name)
    else:
        yield prefix
