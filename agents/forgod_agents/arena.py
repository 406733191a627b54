"""Many games in which bots move by themselves, inside compiled code, and other seats wait to be told."""

from hashlib import blake2b
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_agents.bot import Bot
from forgod_agents.bots.choosing import RANDOM
from forgod_agents.bots.strategy import Script, Strategy, write_book
from forgod_agents.bots.tables import OUTSIDE, PAUSED, Table, advise_tables, fill_masks, mark_legal, play_tables
from forgod_agents.history import History, Plan
from forgod_env import Game, IllegalMoveError
from forgod_env.engine.actions import ACTIONS
from forgod_env.engine.calls import SILENT
from forgod_env.engine.chance import seeds_from
from forgod_env.engine.chronicle import Chronicle
from forgod_env.engine.events import open_log
from forgod_env.engine.records import Record, take_records
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.tables import compile_rules
from forgod_env.engine.tally import Tally
from forgod_env.limits import MAX_PLAYERS
from forgod_env.observations import Encoder
from forgod_env.observations.custom import conceal_each
from forgod_env.options import ClassesLike, opening
from forgod_env.ruleset import Ruleset
from forgod_env.stopping import check_stopped

Indices = NDArray[np.int64]

_AGENTS_LUCK = 2**40
_RECORDS: dict[str, type[Record]] = {
    "states": GameState,
    "tables": Table,
    "tallies": Tally,
    "chronicles": Chronicle,
    "_book": Script,
    "_opening": GameState,
    "_scratch": GameState,
}


class Arena:
    """`size` places for games. Methods take the indices of the games that they concern. One thread at a time.

    With `skip_forced`, an outside seat is not asked for a move that is its only legal one. With `history`, a `game`
    has its moves from the deal on, so that it can be saved as a replay.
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
    ) -> None:
        self.players, self.ruleset, self.rules = players, ruleset, compile_rules(ruleset)
        self._opening = opening(self.ruleset, players, classes)
        self.states, self.tables = GameState.zeros(size), Table.zeros(size)
        self.tables["skips_forced"] = skip_forced
        self._scripts: dict[Strategy | None, int] = {None: RANDOM}
        self._book = write_book([None])
        #: With `tally`, the sums of each game's events. With `chronicle`, those and a closer record as well.
        self.tallies = Tally.zeros(size if tally or chronicle else 0)
        self.chronicles = Chronicle.zeros(size if chronicle else 0)
        self._log = open_log() if len(self.tallies) else SILENT
        self._scratch = GameState.zeros()
        self._histories: dict[int, History] | None = {} if history else None

    @property
    def to_act(self) -> NDArray[np.int16]:
        """Shape (size,): the outside seat that each game waits for, or `NONE` where it is over."""
        return self.states["to_act"]

    def enrol(self, bot: Bot) -> int:
        """The bot's script: the number that stands for its strategy in this arena."""
        script = self._scripts.setdefault(bot.strategy, len(self._book))
        if script == len(self._book):
            pages = self._book.view(np.uint8), write_book([bot.strategy]).view(np.uint8)
            self._book = np.concatenate(pages).view(Script.dtype)
        return script

    def deal(self, chosen: Indices, seeds: NDArray[np.uint64], scripts: NDArray[Any]) -> None:
        """Start the games of `Game(seed=...)`. `scripts` (len(chosen), players) has a script or `OUTSIDE` a seat.

        With another number of seats than the arena's own, the classes are drawn.
        """
        players = scripts.shape[-1]
        first = self._opening if players == self.players else opening(self.ruleset, players, None)
        self._seat_agents(chosen, seeds, scripts)
        self._start(chosen, seeds, first)

    def resume(self, index: int, game: Game, seed: np.uint64, scripts: NDArray[Any]) -> None:
        """Go on from a copy of `game`, which has this arena's ruleset and players. `seed` is for the agents' luck."""
        self.start_from(np.array([index]), game.states, np.array([seed]), scripts)

    def start_from(
        self, chosen: Indices, states: NDArray[Any], seeds: NDArray[np.uint64], scripts: NDArray[Any]
    ) -> None:
        """As `resume`, from a `GameState` for each of `chosen`. It may be an `opening` that has its seed."""
        self._seat_agents(chosen, seeds, scripts)
        self._start(chosen, states["chance"]["seed"], states)

    def plan(self, chosen: Indices, seats: ArrayLike, scripts: ArrayLike, until: ArrayLike) -> None:
        """From each game's next `play`, the seat follows the script to the end of round `until`, and then its own."""
        self._check(scripts, OUTSIDE)
        self.tables["plans"][chosen, np.asarray(seats)] = scripts
        self.tables["plan_until"][chosen, np.asarray(seats)] = until
        if self._histories is not None:
            for index, *plan in np.broadcast(chosen, seats, scripts, until):
                self._histories[index].told.append(Plan(*plan))

    def advise(self, chosen: Indices, scripts: ArrayLike) -> NDArray[np.int64]:
        """What each script would play for the seat to act, or `NONE` where the game is over.

        `scripts` is one for all, or one for each of `chosen`, which may name a game more than once.
        """
        self._check(scripts, RANDOM)
        asked, actions = np.full(len(chosen), scripts, np.int64), np.empty(len(chosen), np.int64)
        advise_tables(self.states, self.tables, self._book, self._scratch, self.rules, chosen, asked, actions)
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
        """As `play`, but an illegal action gives False instead of an error."""
        if self._run(chosen, actions, self._opening) != NONE:
            return False
        if self._histories is not None:
            for index, action in zip(chosen.tolist(), actions.tolist(), strict=True):
                self._histories[index].told.append(action)
        return True

    def observe(self, chosen: Indices, encoder: Encoder) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """The observations and masks of the seats to act, in games that are not over.

        The encoder may be an agent's own code, so it is given only those seats' views.
        """
        views, seats = take_records(self.states, chosen), self.to_act[chosen].astype(np.int64)
        masks = np.empty((len(chosen), ACTIONS), np.int8)
        fill_masks(views, masks)
        conceal_each(views, seats)
        return encoder.encode(views, self.rules, seats), masks

    def luck(self, chosen: Indices) -> NDArray[np.float64]:
        """A number from [0, 1) for each game's next decision. It tells nothing of the dice, or of other seats' luck."""
        bits = seeds_from(self.tables["seat_luck"][chosen, self.to_act[chosen]], self.tables["decisions"][chosen])
        return (bits >> np.uint64(11)) * 2.0**-53

    def take_events(self, chosen: Indices) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """The tallies' counts and amounts, each (len(chosen), players, EVENTS), which then start again from zero."""
        seats = self.tallies["seats"][:, : self.players]
        counts, amounts = seats["counts"][chosen], seats["amounts"][chosen]
        seats["counts"][chosen] = seats["amounts"][chosen] = 0
        return counts, amounts

    def game(self, index: int) -> Game:
        """A copy of one game."""
        if self._histories is not None:
            return self._histories[range(len(self.states))[index]].game(self._book)
        return Game.resume(self.ruleset, take_records(self.states, np.array([index])))

    def __getstate__(self) -> dict[str, Any]:
        """Records travel as bytes: a dtype that has been through pickle is one that Numba takes long to recognise."""
        records = {name: getattr(self, name).view(np.uint8).tobytes() for name in _RECORDS}
        return records | {name: getattr(self, name) for name in ("players", "ruleset", "_scripts", "_histories")}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.players, self.ruleset, self.rules = saved["players"], saved["ruleset"], compile_rules(saved["ruleset"])
        self._scripts, self._histories = saved["_scripts"], saved["_histories"]
        for name, record in _RECORDS.items():
            setattr(self, name, np.frombuffer(bytearray(saved[name]), record.dtype))
        self._log = open_log() if len(self.tallies) else SILENT

    def _check(self, scripts: ArrayLike, least: int) -> None:
        """Compiled code would read past the book."""
        numbers = np.asarray(scripts)
        if numbers.size and not least <= numbers.min() <= numbers.max() < len(self._book):
            raise ValueError("a script must be a number that this arena's `enrol` gave")

    def _seat_agents(self, chosen: Indices, seeds: NDArray[np.uint64], scripts: NDArray[Any]) -> None:
        self._check(scripts, OUTSIDE)
        tables = self.tables
        tables["luck"][chosen] = seeds_from(seeds, np.full(len(chosen), _AGENTS_LUCK))
        tables["seat_luck"][chosen] = _hashed(seeds)
        tables["scripts"][chosen, : scripts.shape[-1]] = scripts
        tables["plan_until"][chosen] = NONE
        tables["decisions"][chosen] = 0
        for records in (self.tallies, self.chronicles):
            if len(records):
                records.view(np.uint8).reshape(len(records), -1)[chosen] = 0

    def _start(self, chosen: Indices, seeds: NDArray[np.uint64], first: NDArray[Any]) -> None:
        self.tables["seed"][chosen] = seeds
        self.tables["undealt"][chosen] = True
        if self._histories is not None:
            for row, index in enumerate(chosen.tolist()):
                self._histories[index] = History(self.ruleset, first[row % len(first)], self.tables[index])
        self._run(chosen, np.full(len(chosen), NONE), first)

    def _run(self, chosen: Indices, actions: NDArray[np.int64], first: NDArray[Any]) -> int:
        games = self.states, self.tables, self.tallies, self.chronicles
        while True:
            check_stopped()
            outcome = play_tables(*games, self._book, first, self._scratch, self.rules, self._log, chosen, actions)
            if outcome != PAUSED:
                return outcome
            actions = actions[:0]


def _hashed(seeds: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Shape (len(seeds), MAX_PLAYERS). The engine's own mixing of seeds can be undone, but a hash cannot."""
    digests = (blake2b(seed.to_bytes(8), digest_size=8 * MAX_PLAYERS).digest() for seed in np.ravel(seeds).tolist())
    return np.frombuffer(b"".join(digests), "<u8").reshape(-1, MAX_PLAYERS)
