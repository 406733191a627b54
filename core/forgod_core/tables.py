"""Who sits where, and what comes of it. A game follows from a table, a seed and a number."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.figures import Figure
from forgod_core.rules.ruleset import BaseRuleset

#: One game as plain data, in as little as plays it back.
ExampleData = dict[str, Any]


@dataclass(frozen=True)
class Games:
    """A match's games, with a row for each. Second axes run over the agents in the order given, not the seats."""

    #: Whether the agents win or lose as one, so that each has the whole of a win.
    together: ClassVar[bool] = False

    seeds: NDArray[np.uint64]
    finished: NDArray[np.bool_]
    decisions: NDArray[np.int64]
    seats: NDArray[np.int8]
    shares: NDArray[np.float64]  # Of the win.

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, column.name) for part in parts]) for column in fields(cls)))

    def wins_by(self) -> dict[str, Iterator[Figure]]:
        """The wins by each thing that a player is dealt. The keys are plural nouns, and those of a match's summary."""
        seats = range(self.seats.shape[1])
        return {} if self.together else {"seats": (self.wins_of(f"p{seat}", self.seats == seat) for seat in seats)}

    def wins_of(self, name: str, chosen: NDArray[np.bool_]) -> Figure:
        """The mean share of the win among the chosen players of each game."""
        return Figure(name, (self.shares * chosen).sum(axis=1), chosen.sum(axis=1))

    def course(self) -> Iterator[Figure]:
        """How the games went and ended."""
        yield Figure("unfinished", ~self.finished)

    def statistics(self) -> dict[str, Any]:
        """What a game adds to a match's summary."""
        return {
            topic: [{"name": each.name, "win_share": each.value, "count": each.count} for each in figures if each.count]
            for topic, figures in self.wins_by().items()
        }

    def agent_statistics(self, place: int) -> dict[str, Any]:
        """What it adds to one agent's part of the summary."""
        return {}

    def sentences(self) -> list[str]:
        """The course of the games in words."""
        return []


class BasePlayed(ABC):
    """A table's games once they are over. Second axes run over the table's places, not the seats."""

    numbers: range
    players: int

    def __len__(self) -> int:
        return len(self.numbers)

    @property
    @abstractmethod
    def lengths(self) -> NDArray[Any]:
        """How long each game lasted, in any unit."""

    @abstractmethod
    def games(self) -> Games: ...

    @abstractmethod
    def example_data(self, row: int, watched: int | None = None) -> ExampleData | None:
        """That row's game, or None if it was too long to keep. The `watched` place is by default the first."""

    def replays(self, seed: np.uint64) -> list[Any]:
        """What `GameSpec.saving` keeps of each game, if the table was asked to keep it."""
        return []

    def histories(self) -> list[Any]:
        """What the game's `Recorder` needs of each game, if the table was asked to keep it."""
        return []


@dataclass(frozen=True, eq=False)
class BaseTable(ABC):
    """The places keep their order and rotate through the seats: in game g, place p has seat (p + g) mod players.

    Tables meet the same deals and dice, so the games of two can be compared one by one.
    """

    places: tuple[Any, ...]
    ruleset: BaseRuleset

    @property
    @abstractmethod
    def cost(self) -> int:
        """The cost of one game, in the games of an `AuditBudget`."""

    @property
    @abstractmethod
    def unit(self) -> int:
        """The games in one unit of a proof, which is a multiple of the players."""

    @property
    def match_unit(self) -> int:
        """The games in one unit of a match. It is fixed, so results do not depend on the number of workers."""
        return self.unit

    @property
    def may_leave(self) -> bool:
        """Whether its games may be played outside the caller's thread."""
        return True

    @property
    @abstractmethod
    def is_common(self) -> bool:
        """Whether every seat is drawn from the meta-strategy."""

    @abstractmethod
    def play(self, seed: np.uint64, games: range, *, watch: bool = True) -> BasePlayed:
        """Play the games of those numbers. Without `watch`, they need leave only what a match reports."""
