"""For God's games once they are over, and examples that play them back."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents import OUTSIDE, Arena
from forgod_core.amounts import counted
from forgod_core.compiling.records import copy_records, take_records
from forgod_core.figures import Figure
from forgod_core.tables import BasePlayed, ExampleData, Games
from forgod_core.user_code import shareable
from forgod_core.validation import Model
from forgod_env.engine.chronicle import MAX_MOVES
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE
from forgod_env.game import Game
from forgod_env.limits import MAX_CARD_KINDS, MAX_PLAYERS
from forgod_env.names import HeroClass, Side
from forgod_env.options import opening
from forgod_env.replay.replay import Replay
from forgod_env.ruleset.schema import Ruleset
from forgod_env.words import ClassWord

if TYPE_CHECKING:
    from forgod_plugin.tables import Table


class Example(Model):
    """One game, in as little as plays it back."""

    seed: int
    classes: tuple[ClassWord, ...]
    agents: tuple[str, ...]
    watched: int | None  # The seat that the game is an example for.
    moves: str  # In hexadecimal.
    bans: tuple[int, ...] = ()

    def replay(self, ruleset: Ruleset, title: str) -> Replay:
        states = copy_records(opening(ruleset, len(self.classes), [each.word for each in self.classes]))
        states["chance"]["seed"], states["heroes"]["bans"][0, : len(self.bans)] = self.seed, self.bans
        game = Game.resume(ruleset, states)
        for move in bytes.fromhex(self.moves):
            game.play(move)
        return Replay.from_game(game, agents=self.agents, title=title)


@dataclass(frozen=True)
class ForGodGames(Games):
    endings: NDArray[np.int16]  # A `Side`, or -1 for a game that was stopped.
    rounds: NDArray[np.int16]
    early: NDArray[np.bool_]  # Whether it ended before the intent's first round.
    classes: NDArray[np.int16]
    dealt: NDArray[np.uint32]  # The starting hand, with a bit for each slot.
    tallies: NDArray[Any]  # `SeatTally` records. It has no columns unless they were asked for.

    #: The ruleset's cards, in every row.
    cards: NDArray[np.object_]

    def wins_by(self) -> dict[str, Iterator[Figure]]:
        cards = self.cards[0].kinds if len(self.cards) else ()
        return super().wins_by() | {
            "classes": (self.wins_of(each.word, self.classes == each) for each in HeroClass),
            "starting_cards": (self.wins_of(card.word, self.dealt >> int(card) & 1 == 1) for card in cards),
        }

    def course(self) -> Iterator[Figure]:
        yield from (Figure(f"{side.word} ending", self.endings == side) for side in Side)
        yield from super().course()
        yield Figure("ends early", self.early)
        yield Figure("rounds", self.rounds, is_share=False)

    def statistics(self) -> dict[str, Any]:
        return {
            "endings": {side.word: int((self.endings == side).sum()) for side in Side},
            "early": int(self.early.sum()),
            "rounds": {"mean": float(self.rounds.mean()), "median": float(np.median(self.rounds))},
            **super().statistics(),
        }

    def agent_statistics(self, place: int) -> dict[str, Any]:
        return {"endings": {side.word: float(self.shares[self.endings == side, place].sum()) for side in Side}}

    def sentences(self) -> list[str]:
        endings = ", ".join(counted(int((self.endings == side).sum()), f"{side.word} ending") for side in Side)
        early = f"{counted(int(self.early.sum()), 'game')} ended earlier than intended"
        return [
            f"{counted(len(self.seeds), 'game')}: {endings}, {(~self.finished).sum():,} unfinished",
            f"Rounds: mean {self.rounds.mean():.1f}, median {np.median(self.rounds):g}; {early}",
        ]


class Played(BasePlayed):
    def __init__(
        self, table: "Table", numbers: range, arena: Arena, seats: NDArray[np.int64], drawn: NDArray[np.int64]
    ) -> None:
        self.table, self.numbers, self.players, self.seats = table, numbers, arena.players, seats
        #: Which agent of a mixture has the place.
        self.drawn = drawn
        self._arena, self._by_place = arena, (np.arange(len(seats))[:, None], seats)
        self.seeds, self.rounds, self.endings = (
            arena.tables["seed"],
            arena.states["round_number"],
            arena.states["ending"],
        )
        self.finished: NDArray[np.bool_] = self.endings != NONE
        #: Each place's share of the win, and the same as a multiple of the fair share.
        self.shares: NDArray[np.float64] = arena.tables["shares"][self._by_place]
        self.wins = self.shares * self.players
        self.chronicles = arena.chronicles

    def __reduce__(self) -> tuple[Any, ...]:
        """Most of its arrays are views of the arena's, and need not travel twice."""
        return Played, (self.table, self.numbers, self._arena, self.seats, self.drawn)

    @property
    def lengths(self) -> NDArray[Any]:
        return np.asarray(self.rounds)

    def games(self) -> ForGodGames:
        arena = self._arena
        return ForGodGames(
            seeds=self.seeds.copy(),
            finished=self.finished,
            decisions=arena.tables["decisions"].copy(),
            seats=self.seats.astype(np.int8),
            shares=self.shares,
            endings=self.endings.copy(),
            rounds=self.rounds.copy(),
            early=self.finished & (self.rounds < self.table.ruleset.intent.rounds.min),
            classes=self.hero("hero_class"),
            dealt=self._starting_hands(),
            cards=np.fromiter([self.table.ruleset.cards] * len(self), object),
            tallies=arena.tallies["seats"][self._by_place] if self.table.tally else np.empty((len(self), 0)),
        )

    def _starting_hands(self) -> NDArray[np.uint32]:
        """Dealing again is cheaper than a tally of the whole game."""
        arena = Arena(len(self), self.players, self.table.ruleset, tally=True)
        arena.deal(np.arange(len(self)), self.seeds, np.full(self.players, OUTSIDE))
        held = arena.tallies["seats"]["dealt"][self._by_place] > 0
        return np.asarray(held @ (1 << np.arange(MAX_CARD_KINDS)), np.uint32)

    def replays(self, seed: np.uint64) -> list[Replay]:
        def replay(row: int, number: int) -> Replay:
            names = (shareable(self.names(row)[place]) for place in self.seats[row].argsort())
            return Replay.from_game(self._arena.game(row), agents=names, title=f"Game {number} of seed {seed}")

        return [replay(*each) for each in enumerate(self.numbers)] if self.table.history else []

    def histories(self) -> list[Game]:
        return [self._arena.game(row) for row in range(len(self))] if self.table.history else []

    def example_data(self, row: int, watched: int | None = None) -> ExampleData | None:
        return example.model_dump(mode="json") if (example := self.example(row, watched)) else None

    def hero(self, name: str) -> NDArray[Any]:
        """A field of `Hero`, as the game ended."""
        return np.asarray(self._arena.states["heroes"][name][self._by_place])

    def tally(self, name: str, index: int | slice = slice(None)) -> NDArray[Any]:
        """A field of `SeatTally`, or one entry of it."""
        return np.asarray(self._arena.tallies["seats"][name][:, :, index][self._by_place])

    def count(self, event: Event) -> NDArray[Any]:
        return self.tally("counts", event)

    def chronicle(self, name: str, index: int | slice = slice(None)) -> NDArray[Any]:
        """A field of `SeatChronicle`, or one entry of it."""
        return np.asarray(self.chronicles["seats"][name][:, :, index][self._by_place])

    def happened(self, event: Event, subject: int) -> NDArray[np.bool_]:
        """Whether the game has that event, as far as its trail goes."""
        lengths = self.chronicles["length"]
        trail = self.chronicles["trail"][:, : lengths.max()]
        is_kept = np.arange(trail.shape[1]) < lengths[:, None]
        return np.asarray((is_kept & (trail["event"] == event) & (trail["subject"] == subject)).any(axis=1))

    def lead_tallies(self) -> NDArray[Any]:
        seats = self._arena.tallies["seats"]
        return take_records(np.ascontiguousarray(seats).ravel(), np.arange(len(self)) * MAX_PLAYERS + self.seats[:, 0])

    def names(self, row: int) -> list[str]:
        return self.table.names(self.drawn[row])

    def example(self, row: int, watched: int | None = None) -> Example | None:
        """That row's game, or None if it was too long to keep. The `watched` place is by default the lead's."""
        if (decisions := self._arena.tables["decisions"][row]) > MAX_MOVES:
            return None
        names = self.names(row)
        if watched is None and not self.table.is_common:
            watched = 0
        return Example(
            seed=int(self.seeds[row]),
            classes=tuple(map(HeroClass, self._arena.states["heroes"]["hero_class"][row, : self.players].tolist())),
            agents=tuple(names[place] for place in self.seats[row].argsort()),
            watched=None if watched is None else int(self.seats[row, watched]),
            moves=self.chronicles["moves"][row, :decisions].tobytes().hex(),
            bans=self._arena.states["heroes"]["bans"][row, : self.players].tolist(),
        )
