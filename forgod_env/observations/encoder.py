"""What every encoder has in common."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple, Self, overload

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.actions import ACTIONS
from forgod_env.game import Game
from forgod_env.limits import MAX_PLAYERS
from forgod_env.ruleset import Ruleset

#: `fill(games, rules, seats, out)` writes to row i of `out`, flat, what `seats[i]` sees of `games[i]`.
Fill = Callable[[Any, Any, NDArray[np.int64], NDArray[np.float32]], None]

_SEATS = [np.array([seat]) for seat in range(MAX_PLAYERS)]


class Group(NamedTuple):
    """A stretch of a flat observation that is a table, with a row for each thing that some moves are aimed at."""

    name: str
    start: int
    rows: int
    width: int
    #: The moves that are aimed at row 0. Those that follow each are aimed at the next rows.
    verbs: tuple[int, ...]
    #: Whether the rows bear on every move, and not only on those aimed at them.
    pooled: bool
    #: Whether a row whose first entry is 0 is all zeros, so that a network need not read the rest.
    masked: bool
    #: How many of the rows, from the first, have moves.
    aimed: int
    #: The moves of an extended ruleset that are aimed at its rows, each with its row.
    extras: tuple[tuple[int, int], ...] = ()

    @classmethod
    def of(
        cls, dtype: np.dtype[Any], name: str, verbs: tuple[int, ...], *, pooled: bool = False, masked: bool = False
    ) -> Self:
        """The field `name` of a record of float32."""
        assert dtype.fields is not None
        table, offset = dtype.fields[name][:2]
        return cls(name, offset // 4, table.shape[0], table.base.itemsize // 4, verbs, pooled, masked, table.shape[0])

    def table(self, observations: NDArray[np.float32]) -> NDArray[np.float32]:
        """A view of shape (len(observations), rows, width)."""
        stretch = observations[:, self.start : self.start + self.rows * self.width]
        return stretch.reshape(len(observations), self.rows, self.width)


@dataclass(frozen=True)
class Encoder:
    """Turns what one seat may know into a float32 array of a fixed shape, with entries from `low` to `high`."""

    name: str
    shape: tuple[int, ...]
    #: The name of each entry, in the order of the flattened array.
    names: Sequence[str]
    fill: Fill
    low: float = -1.0
    high: float = 1.0
    #: The tables of things that moves are aimed at. They come last in the observation.
    groups: tuple[Group, ...] = ()

    #: The same with the entries that an extended ruleset needs, if it has more. It is used by itself for such a game.
    extended: "Encoder | None" = None

    def under(self, ruleset: Ruleset) -> "Encoder":
        return self.extended if self.extended and ruleset.is_extended else self

    def __call__(self, game: Game, seat: int) -> NDArray[np.float32]:
        if self.extended and game.notation.actions > ACTIONS:
            return self.extended(game, seat)
        out = np.empty((1, len(self.names)), np.float32)
        self.fill(game.states, game.rules, _SEATS[game.check_seat(seat)], out)
        return out.reshape(self.shape)

    def encode(self, games: Any, rules: Any, seats: NDArray[np.int64]) -> NDArray[np.float32]:
        """A new array of shape (len(games), *shape), of what `seats[i]` sees of `games[i]`."""
        if self.extended and rules["is_extended"][0]:
            return self.extended.encode(games, rules, seats)
        out = np.empty((len(games), len(self.names)), np.float32)
        self.fill(games, rules, seats, out)
        return out.reshape(len(games), *self.shape)


@dataclass(frozen=True)
class _WithTail:
    head: Fill
    size: int
    tail: Fill

    def __call__(self, games: Any, rules: Any, seats: NDArray[np.int64], out: NDArray[np.float32]) -> None:
        for fill, part in ((self.head, out[:, : self.size]), (self.tail, out[:, self.size :])):
            whole = np.empty(part.shape, np.float32)  # Compiled code takes only contiguous arrays.
            fill(games, rules, seats, whole)
            part[:] = whole


def with_tail(encoder: Encoder, shape: tuple[int, ...], names: Sequence[str], tail: Fill) -> Encoder:
    """The encoder with an extended form of that shape and those names, in which `tail` fills what follows its own."""
    fill = _WithTail(encoder.fill, len(encoder.names), tail)
    return replace(encoder, extended=replace(encoder, shape=shape, names=names, fill=fill))


@dataclass(frozen=True)
class AxisNames(Sequence[str]):
    """Names an entry by its label along each axis, such as `fire.r-7.q0`. A name is made only when it is read."""

    axes: tuple[tuple[str, ...], ...]

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.axes))

    def __len__(self) -> int:
        return math.prod(self.shape)

    def __iter__(self) -> Iterator[str]:
        return map(".".join, product(*self.axes))

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[str, ...]: ...
    def __getitem__(self, index: int | slice) -> str | tuple[str, ...]:
        if isinstance(index, slice):
            return tuple(self[each] for each in range(len(self))[index])
        places = np.unravel_index(range(len(self))[index], self.shape)
        return ".".join(labels[place] for labels, place in zip(self.axes, places, strict=True))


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
