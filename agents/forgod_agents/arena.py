"""Many games in which bots and policies move by themselves, inside compiled code, and other seats wait to be told."""

from hashlib import blake2b
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_agents.book import RANDOM, Book, Compiled
from forgod_agents.loop.players import Scratch
from forgod_agents.loop.tables import OUTSIDE, PAUSED, TableState, advise_tables, mark_legal, play_tables
from forgod_agents.turns import observe_seats
from forgod_core.compiling.records import Record, record_bytes, take_records
from forgod_core.errors import IllegalMoveError
from forgod_core.memory import Memories
from forgod_core.seeds import SeedOffset, fractions_from, seeds_from
from forgod_core.stopping import check_stopped
from forgod_core.threads import share_out, split
from forgod_env import Game
from forgod_env.engine.calls import SILENT
from forgod_env.engine.chronicle import Chronicle
from forgod_env.engine.events import open_log
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.tables import compile_rules
from forgod_env.engine.tally import Tally
from forgod_env.limits import MAX_PLAYERS
from forgod_env.observations import Encoder
from forgod_env.options import ClassesLike, opening
from forgod_env.ruleset import Ruleset

Indices = NDArray[np.int64]

#: The room for a game's moves at first. It doubles as needed.
_FIRST_MOVES = 1024
#: Fewer games than this are not worth waking a thread for.
_LEAST_PART = 64
_NO_ACTIONS = np.empty(0, np.int64)
_RECORDS: dict[str, type[Record]] = {
    "states": GameState,
    "tables": TableState,
    "tallies": Tally,
    "chronicles": Chronicle,
    "_opening": GameState,
    "_beginnings": GameState,
}


class Arena:
    """`size` places for games. Methods take the indices of the games that they concern. One caller at a time.

    With `skip_forced`, an outside seat is not asked for a move that is its only legal one. With `history`, a `game`
    has its moves from the deal on, so that it can be saved as a replay. `threads` share out the games of one call.
    """

    def __init__(
        self,
        size: int,
        players: int,
        ruleset: Ruleset,
        *,
        classes: ClassesLike = None,
        tally: bool = False,
        chronicle: bool = False,
        skip_forced: bool = False,
        history: bool = False,
        book: Book | None = None,
        threads: int = 1,
    ) -> None:
        self.players, self.ruleset, self.book, self.threads = players, ruleset, book or Book(), threads
        self._opening = opening(self.ruleset, players, classes)
        self.states, self.tables = GameState.zeros(size), TableState.zeros(size)
        self.tables["skips_forced"] = skip_forced
        #: With `tally`, the sums of each game's events. With `chronicle`, those and a closer record as well.
        self.tallies = Tally.zeros(size if tally or chronicle else 0)
        self.chronicles = Chronicle.zeros(size if chronicle else 0)
        self._beginnings = GameState.zeros(size if history else 0)
        #: With `history`, each game's first `tables["decisions"]` are its moves.
        self.moves = np.zeros((len(self._beginnings), _FIRST_MOVES), np.uint8)
        self.memories = Memories()
        self._equip()

    @property
    def to_act(self) -> NDArray[np.int16]:
        """Shape (size,): the outside seat that each game waits for, or `NONE` where it is over."""
        return self.states["to_act"]

    def enrol(self, agent: Compiled) -> int:
        """The number that stands for the bot or policy in this arena."""
        return self.book.enrol(agent)

    def drop_idle_players(self) -> None:
        """Take a new book, of the players that some game has. It numbers them anew."""
        players, plans = self.tables["players"], self.tables["plans"]
        kept = np.union1d(np.union1d(players[players != OUTSIDE], plans[plans != OUTSIDE]), [RANDOM])
        self.book = Book([self.book.agents[number] for number in kept])
        for numbers in (players, plans):
            numbers[:] = np.where(numbers == OUTSIDE, OUTSIDE, kept.searchsorted(numbers))

    def keep_history(self) -> None:
        """Turn `history` on, before any game is dealt."""
        if not len(self.moves):
            self._beginnings = GameState.zeros(len(self.states))
            self.moves = np.zeros((len(self.states), _FIRST_MOVES), np.uint8)

    def deal(self, chosen: Indices, seeds: NDArray[np.uint64], players: NDArray[Any]) -> None:
        """Start the games of `Game(seed=...)`. `players` (len(chosen), seats) has numbers, or `OUTSIDE`."""
        states = take_records(self._opening, np.zeros_like(chosen))
        states["chance"]["seed"] = seeds
        self.start_from(chosen, states, seeds, players)

    def resume(self, index: int, game: Game, seed: np.uint64, players: NDArray[Any]) -> None:
        """Go on from a copy of `game`, which has this arena's ruleset. `seed` is for the agents' luck."""
        self.start_from(np.array([index]), game.states, np.array([seed]), players)

    def start_from(
        self, chosen: Indices, states: NDArray[Any], seeds: NDArray[np.uint64], players: NDArray[Any]
    ) -> None:
        """Go on as `resume` does, from a `GameState` for each of `chosen`, or from an `opening` that has its seed."""
        self.book.check(players, OUTSIDE)
        self.memories.forget(chosen)
        tables = self.tables
        tables["seed"][chosen] = states["chance"]["seed"]
        tables["luck"][chosen] = seeds_from(seeds, np.full(len(chosen), SeedOffset.AGENTS))
        tables["seat_luck"][chosen] = _hashed(seeds)
        tables["players"][chosen, : players.shape[-1]] = players
        tables["plan_until"][chosen], tables["decisions"][chosen], tables["shares"][chosen] = NONE, 0, 0
        for records, first in (
            (self.states, states),
            (self._beginnings, states),
            (self.tallies, None),
            (self.chronicles, None),
        ):
            if len(records):
                record_bytes(records)[chosen] = 0 if first is None else record_bytes(first)
        tables["action"][chosen], tables["running"][chosen] = NONE, True
        self._run(chosen, _NO_ACTIONS)

    def plan(self, chosen: Indices, seats: ArrayLike, players: ArrayLike, until: ArrayLike) -> None:
        """Lend each seat to a player from the game's next `play` to the end of round `until`."""
        self.book.check(players, OUTSIDE)
        self.tables["plans"][chosen, np.asarray(seats)] = players
        self.tables["plan_until"][chosen, np.asarray(seats)] = until

    def advise(self, chosen: Indices, players: ArrayLike) -> NDArray[np.int64]:
        """What each player would do for the seat to act, or `NONE` where the game is over.

        `players` is one for all, or one for each of `chosen`, which may name a game more than once.
        """
        self.book.check(players, RANDOM)
        asked, actions = np.full(len(chosen), players, np.int64), np.empty(len(chosen), np.int64)
        book, scratch = (self.book.pages, self.book.weights), self._scratches[0]
        advise_tables(self.states, self.tables, *book, self.rules, scratch, chosen, asked, actions)
        return actions

    def allows(self, chosen: Indices, actions: NDArray[np.int64]) -> NDArray[np.bool_]:
        """Whether each action is legal in its game."""
        legal = np.empty(len(chosen), np.bool_)
        mark_legal(self.states, chosen, actions, legal)
        return legal

    def play(self, chosen: Indices, actions: NDArray[np.int64]) -> None:
        """Play an action in each game. If any is illegal, raises `IllegalMoveError` and changes no game."""
        if not self.try_play(chosen, actions):
            row = self.allows(chosen, actions).argmin()
            raise IllegalMoveError(f"game {chosen[row]}: {self.game(chosen[row]).refusal(actions[row])}")

    def try_play(self, chosen: Indices, actions: NDArray[np.int64]) -> bool:
        """Play an action in each game as `play` does, but give False for an illegal one instead of raising."""
        return self._run(chosen, actions)

    def observe(self, chosen: Indices, encoder: Encoder) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """The observations and masks of the seats to act, in games that are not over."""
        return observe_seats(take_records(self.states, chosen), self.rules, encoder)

    def luck(self, chosen: Indices) -> NDArray[np.float64]:
        """A number from [0, 1) for each game's next decision. It tells nothing of the dice, or of other seats' luck."""
        tables = self.tables
        return fractions_from(seeds_from(tables["seat_luck"][chosen, self.to_act[chosen]], tables["decisions"][chosen]))

    def take_events(self, chosen: Indices) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """The tallies' counts and amounts, each (len(chosen), players, EVENTS), which then start again from zero."""
        seats = self.tallies["seats"][:, : self.players]
        counts, amounts = seats["counts"][chosen], seats["amounts"][chosen]
        seats["counts"][chosen] = seats["amounts"][chosen] = 0
        return counts, amounts

    def game(self, index: int) -> Game:
        """A copy of one game."""
        game = Game.resume(self.ruleset, take_records(self.states, np.array([index])))
        if len(self.moves):
            game.remember(self._beginnings[index].tobytes(), self.moves[index, : self.tables["decisions"][index]].data)
        return game

    def loop_arguments(self, thread: int = 0) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any, Any]:
        """The leading arguments of `play_tables`, and of any other loop that is built on `run_table`."""
        games = self.states, self.tables, self.tallies, self.chronicles, self.moves
        return *games, self.book.pages, self.book.weights, self.rules, self._scratches[thread], self._logs[thread]

    def unpause(self) -> None:
        """Call when a loop has given `PAUSED`."""
        check_stopped()
        if len(self.moves) and self.tables["decisions"].max() == self.moves.shape[1]:
            self.moves = np.hstack([self.moves, np.zeros_like(self.moves)])

    def __getstate__(self) -> dict[str, Any]:
        """Records travel as bytes: a dtype that has been through pickle is one that Numba takes long to recognise."""
        records = {name: getattr(self, name).view(np.uint8).tobytes() for name in _RECORDS}
        others = "players", "ruleset", "book", "threads", "moves", "memories"
        return records | {name: getattr(self, name) for name in others}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved, moves=saved["moves"].copy())  # An unpickled array may be read-only.
        for name, record in _RECORDS.items():
            setattr(self, name, np.frombuffer(bytearray(saved[name]), record.dtype))
        self._equip()

    def _equip(self) -> None:
        """Build what follows from the other attributes: the compiled rules, and each thread's scratch and log."""
        threads = range(max(1, min(self.threads, len(self.states) // _LEAST_PART)))
        self.rules, self._scratches = compile_rules(self.ruleset), [Scratch.zeros() for _ in threads]
        self._logs = [open_log() if len(self.tallies) else SILENT for _ in threads]

    def _run(self, chosen: Indices, actions: NDArray[np.int64]) -> bool:
        check_stopped()
        threads = min(len(self._scratches), len(chosen) // _LEAST_PART)
        while True:
            if threads > 1:
                outcome = self._run_on_threads(chosen, actions, threads)
            else:
                outcome = play_tables(*self.loop_arguments(), chosen, actions)
            if outcome != PAUSED:
                return outcome == NONE
            self.unpause()
            actions = _NO_ACTIONS

    def _run_on_threads(self, chosen: Indices, actions: NDArray[np.int64], threads: int) -> int:
        if len(actions) and not (legal := self.allows(chosen, actions)).all():
            return int(legal.argmin())
        parts, outcomes = split(len(chosen), threads), []

        def run(thread: int) -> None:
            outcomes.append(play_tables(*self.loop_arguments(thread), chosen[parts[thread]], actions[parts[thread]]))

        share_out(run, range(threads), threads)
        return PAUSED if PAUSED in outcomes else NONE


def _hashed(seeds: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """A hash of each seed for each seat, (len(seeds), MAX_PLAYERS). Unlike the engine's `mix`, it cannot be undone."""
    digests = (blake2b(seed.to_bytes(8), digest_size=8 * MAX_PLAYERS).digest() for seed in np.ravel(seeds).tolist())
    return np.frombuffer(b"".join(digests), "<u8").reshape(-1, MAX_PLAYERS)
