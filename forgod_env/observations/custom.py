"""A user's own encoder: a function that is given the seat's view of a game, and so has nothing hidden to leak."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from numbers import Real
from typing import Any

import numba
import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.compiling.compiler import Ints
from forgod_core.compiling.records import Many, copy_records
from forgod_core.errors import BadInputError
from forgod_core.options import whole_number
from forgod_core.validation import without_numpy
from forgod_env.engine.compiler import entry
from forgod_env.engine.rules import Rules
from forgod_env.engine.secrets import conceal
from forgod_env.engine.state import GameState
from forgod_env.observations.encoder import AxisNames, Encoder

#: `see(view, rules, seat)` gives the seat's observation.
See = Callable[[GameState, Rules, int], ArrayLike]


def make_encoder(
    see: See, shape: int | Sequence[int], names: Sequence[str] | None = None, *, low: float = -1, high: float = 1
) -> Encoder:
    """An encoder that calls `see(view, rules, seat)`, where `view` is the record of `Game.view(seat)`.

    `see` returns an array or list of that `shape`, with entries from `low` to `high`; anything else raises
    `BadInputError`. If it is `@compiled`, so is the loop over a batch's games. `names` has one for each entry of the
    flattened array; by default an entry is named by its indices.
    """
    if not callable(see):
        raise BadInputError(f"see must be a function of (view, rules, seat), not {see!r}")
    shape, names, low, high = without_numpy((shape, names, low, high))
    sizes = tuple(whole_number("shape", size, 1) for size in (shape if isinstance(shape, Sequence) else [shape]))
    if not sizes:
        raise BadInputError("shape must have at least one axis")
    if not (isinstance(low, Real) and isinstance(high, Real) and low < high):
        raise BadInputError(f"low and high must be numbers, with low the smaller, not {low!r} and {high!r}")
    # No built-in encoder has a colon in its name, so a saved policy cannot mistake this one for it.
    name = f"{see.__module__}:{getattr(see, '__qualname__', type(see).__qualname__)}"
    fill = _Fill(name, see, sizes, np.float32(low), np.float32(high))
    return Encoder(name, sizes, _check_names(names, sizes), fill, float(low), float(high))


def _check_names(names: Sequence[str] | None, shape: tuple[int, ...]) -> Sequence[str]:
    if names is None:
        return AxisNames(tuple(tuple(map(str, range(size))) for size in shape))
    if isinstance(names, str) or not all(isinstance(name, str) for name in names):
        raise BadInputError(f"names must be a list of strings, not {names!r}")
    if len(names) != math.prod(shape):
        raise BadInputError(f"the shape {shape} needs {math.prod(shape)} names, one for each entry, not {len(names)}")
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise BadInputError(f"names must all differ, but {repeated[0]!r} is repeated")
    return tuple(names)


@entry
def conceal_each(games: Many[GameState], seats: Ints) -> None:
    for index in range(len(games)):
        conceal(games[index], seats[index])


@dataclass(frozen=True)
class _Fill:
    name: str
    see: See
    shape: tuple[int, ...]
    low: np.float32
    high: np.float32

    def __call__(self, games: Any, rules: Any, seats: NDArray[np.int64], out: NDArray[np.float32]) -> None:
        views: Any = copy_records(games)
        conceal_each(views, seats)
        done = 0
        if hasattr(self.see, "dispatcher"):  # The mark of `@compiled`.
            try:
                done = _compiled_loop(self.see)(views, rules, seats, out, self.shape)
            except numba.TypingError as error:
                raise BadInputError(
                    f"{self.name} must compile with Numba, and return an array or a list of numbers of one type"
                ) from error
        # The compiled loop stops at a wrong shape, and leaves it to this one to say what was wrong.
        for index in range(done, len(views)):
            out[index] = self._check_shape(self.see(views[index], rules[0], int(seats[index]))).ravel()
        self._check_bounds(out)

    def _check_shape(self, returned: ArrayLike) -> NDArray[Any]:
        try:
            values = np.asarray(returned).astype(np.float32, casting="same_kind")
        except (TypeError, ValueError):
            raise BadInputError(f"{self.name} must return numbers of shape {self.shape}, not {returned!r}") from None
        if values.shape != self.shape:
            raise BadInputError(f"{self.name} returned the shape {values.shape}, but its encoder has {self.shape}")
        return values

    def _check_bounds(self, out: NDArray[np.float32]) -> None:
        within = (self.low <= out) & (out <= self.high)
        if not within.all():
            game, index = np.argwhere(~within)[0]
            raise BadInputError(
                f"{self.name} returned {out[game, index]} as entry {index}, not from {self.low} to {self.high}"
            )


@cache
def _compiled_loop(function: See) -> Callable[..., int]:
    """A compiled loop over the user's function. Unlike the engine, it may allocate and checks indices.

    It is not kept on disk, as the function may have no file.
    """
    see = numba.njit(function, boundscheck=True)

    def loop(views: Any, rules: Any, seats: Ints, out: Any, shape: tuple[int, ...]) -> int:
        for index in range(len(views)):
            values = np.asarray(see(views[index], rules[0], seats[index]))
            if values.shape != shape:
                return index
            for place, value in enumerate(values.flat):
                out[index, place] = value
        return len(views)

    compiled_loop: Callable[..., int] = numba.njit(loop, nogil=True)
    return compiled_loop
