"""A `Simulator` of games that Python plays one by one, and that may raise, hang or break their API."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import GameError
from forgod_core.processes import watched
from forgod_core.simulators import GameInfo, Indices, PlayedMove
from forgod_core.user_code import blamed
from forgod_generic.playing import reset_seeds


class ApiError(Exception):
    """A game does not keep to its library's API. The message goes on from "it"."""


class Episode(ABC):
    """One game. It writes its results into its own rows of the simulator's arrays."""

    #: The seats that must act.
    pending: Sequence[int]
    truncated = False

    @abstractmethod
    def observe(self, seat: int, observation: NDArray[np.float32], mask: NDArray[np.bool_]) -> None:
        """Fill in the two rows, which are zeros."""

    @abstractmethod
    def step(self, actions: Sequence[int]) -> None:
        """Play an action for each pending seat."""

    @abstractmethod
    def moves(self) -> list[PlayedMove]: ...

    def search(self, simulations: int, seed: int) -> int:
        raise ApiError("has no search")


#: Makes an episode from its number, its seed, its row of the returns and its row of the events.
Start = Callable[[int, int, NDArray[np.float64], NDArray[np.bool_]], Episode]


def seed_globals(seed: int) -> None:
    """A game may well draw from the global generators."""
    random.seed(seed)
    np.random.seed(seed)


@contextmanager
def guarded(name: str, where: Callable[[], str] = lambda: "") -> Iterator[Callable[[], None]]:
    """A block that calls the game's own code. Gives a function to call between the calls."""
    with watched() as advance:
        try:
            yield advance
        except ApiError as error:
            raise GameError(f"the game {name} breaks its API{where()}: it {error}") from None
        except (Exception, SystemExit) as error:
            raise blamed(error, name, f"failed{where()}", GameError) from error


class PythonSimulator:
    def __init__(self, name: str, info: GameInfo, start: Start, seeds: NDArray[np.uint64], events: int) -> None:
        self._name, self._outline, self._game = name, info, 0
        self._seeds: list[int] = reset_seeds(seeds).tolist()
        self.returns, self.events = np.zeros((len(seeds), info.players)), np.zeros((len(seeds), events), bool)
        seed_globals(self._seeds[0])
        self._episodes: list[Episode] = []
        with self._guarded() as advance:
            for self._game, seed in enumerate(self._seeds):  # noqa: B020 - An error names the game.
                self._episodes.append(start(self._game, seed, self.returns[self._game], self.events[self._game]))
                advance()
        self._live = list(range(len(seeds)))

    @property
    def truncated(self) -> NDArray[np.bool_]:
        return np.array([episode.truncated for episode in self._episodes])

    def pending(self) -> tuple[Indices, Indices]:
        self._live = [game for game in self._live if self._episodes[game].pending]
        pairs = [(game, seat) for game in self._live for seat in self._episodes[game].pending]
        games, seats = np.array(pairs, np.int64).reshape(-1, 2).T
        return games, seats

    def observe(self, games: Indices, seats: Indices) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        observations = np.zeros((len(games), self._outline.observations), np.float32)
        masks = np.zeros((len(games), self._outline.actions), bool)
        with self._guarded() as advance:
            for game, seat, observation, mask in zip(games.tolist(), seats.tolist(), observations, masks, strict=True):
                self._game = game
                self._episodes[game].observe(seat, observation, mask)
                advance()
            self._require(masks.any(axis=1), games, "gives the seat to act no legal action")
            self._require(np.isfinite(observations).all(axis=1), games, "gives an observation that is not finite")
        return observations, masks

    def step(self, games: Indices, seats: Indices, actions: Indices) -> None:
        joint: dict[int, list[int]] = {}
        for game, action in zip(games.tolist(), actions.tolist(), strict=True):
            joint.setdefault(game, []).append(action)
        with self._guarded() as advance:
            for game, own in joint.items():
                self._game = game
                self._episodes[game].step(own)
                advance()
            self._require(np.isfinite(self.returns[games]).all(axis=1), games, "gives a reward that is not finite")

    def search(self, games: Indices, simulations: int, luck: NDArray[np.float64]) -> Indices:
        actions = []
        with self._guarded() as advance:
            for game, share in zip(games.tolist(), luck.tolist(), strict=True):
                self._game = game
                actions.append(self._episodes[game].search(simulations, int(share * 2**31)))
                advance()
        return np.array(actions, np.int64)

    def moves(self, game: int) -> list[PlayedMove]:
        return self._episodes[game].moves()

    def _guarded(self) -> AbstractContextManager[Callable[[], None]]:
        return guarded(self._name, lambda: f" in the game of seed {self._seeds[self._game]}")

    def _require(self, holds: Any, games: Indices, fault: str) -> None:
        if not holds.all():
            self._game = games[holds.argmin()]
            raise ApiError(fault)
