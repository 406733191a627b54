"""What a game fills in to be learned and audited with no players or claims of its own."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]


class PlayedMove(NamedTuple):
    #: The seat that made it, or None for chance.
    seat: int | None
    action: int
    #: The game's own words for it, if it has any.
    words: str | None = None


class Simulator(Protocol):
    """Some games, one for each of the seeds that it was made with.

    `pending` covers every kind of play: one seat of a game at a time, several at once, or the only one.
    """

    #: Each seat's rewards so far, (games, players).
    returns: NDArray[np.float64]
    #: Whether each of the events that were asked for has happened, (games, events).
    events: NDArray[np.bool_]

    @property
    def truncated(self) -> NDArray[np.bool_]:
        """Whether each game was cut off by a limit of its own, (games,)."""

    def pending(self) -> tuple[Indices, Indices]:
        """The games and seats that must act, in the order of the games. A game that is over has none."""

    def observe(self, games: Indices, seats: Indices) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """What each seat knows, (rows, observations), and its legal actions, (rows, actions)."""

    def step(self, games: Indices, seats: Indices, actions: Indices) -> None:
        """Play the legal actions of all the pending seats of some games."""

    def search(self, games: Indices, simulations: int, luck: NDArray[np.float64]) -> Indices:
        """The action that a tree search picks in each game. It is asked only if the game's `GameInfo` allows."""

    def moves(self, game: int) -> list[PlayedMove]: ...


class GameInfo(NamedTuple):
    """What a game says of itself. None stands for what it does not say."""

    players: int
    observations: int
    actions: int
    simultaneous: bool
    perfect_information: bool | None = None
    has_chance: bool | None = None
    can_search: bool = False
    is_cooperative: bool = False
    #: The least and the most return, and the most moves.
    returns: tuple[float, float] | None = None
    longest: int | None = None
    #: Whether some actions are only gaps in the numbering.
    has_gaps: bool = False


class Defaults(NamedTuple):
    #: The value of each parameter, by its name in lower case.
    parameters: dict[str, Any]
    #: Whether it may have parameters that it does not list.
    is_open: bool
    #: What the game itself sets of a ruleset's other keys.
    ruleset: dict[str, Any]
    #: A digest of the code that the game's user may edit.
    digest: str


class Engine(Protocol):
    """A game under any parameters. It is pickled, and called in worker processes. `changes` are to the defaults."""

    @property
    def name(self) -> str: ...

    def defaults(self) -> Defaults: ...

    def info(self, changes: Mapping[str, Any]) -> GameInfo: ...

    def simulator(self, changes: Mapping[str, Any], seeds: NDArray[np.uint64], events: Sequence[str]) -> Simulator: ...
