"""What a game fills in so that its decisions can be written as a dataset."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import BadInputError
from forgod_core.mistakes import show


class Episode(NamedTuple):
    """One seat's decisions in one game."""

    seat: int
    #: One for each decision, and then what the seat sees when the game is over.
    observations: NDArray[np.float32]
    masks: NDArray[Any]
    actions: NDArray[Any]
    #: What the seat is paid from each decision until its next.
    rewards: NDArray[Any]


class Recorder(NamedTuple):
    """A game's plug-in `dataset` makes one, from the rules and the observation that was asked for, or None."""

    #: The observation's name, shape and bounds.
    observation: str
    shape: tuple[int, ...]
    low: float
    high: float
    actions: int
    #: Takes one of `BasePlayed.histories`. A seat that made no decision has no episode.
    episodes: Callable[[Any], Iterable[Episode]]


def only_observation(name: str, wanted: object) -> str:
    """The name of a game's one observation, unless another is wanted."""
    if wanted is not None and str(wanted).lower() != name:
        raise BadInputError(f"observation must be {name} in this game, not {show(wanted)}")
    return name


def by_seat(seats: NDArray[Any]) -> Iterator[tuple[int, NDArray[np.int64]]]:
    """Each seat that made a decision, with the rows of its decisions."""
    return ((seat, np.flatnonzero(seats == seat)) for seat in np.unique(seats).tolist())
