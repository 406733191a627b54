"""One game, played move by move from Python."""

import io
import operator
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import copy_records
from forgod_core.errors import IllegalMoveError
from forgod_core.options import as_seed, whole_number
from forgod_env.engine.actions import ALL_ACTIONS
from forgod_env.engine.calls import REFUSED, SILENT, conceal_from, fill_mask, imagine_for, try_play
from forgod_env.engine.endings import final_reward
from forgod_env.engine.events import Event, open_log
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.tables import compile_rules
from forgod_env.names import Side
from forgod_env.notation import Notation, move_actions, move_texts, notation_of, tidy_move
from forgod_env.options import ClassesLike, opening
from forgod_env.ruleset import Ruleset, RulesLike, load_ruleset


class Happening(NamedTuple):
    """One event. `Event` gives the meaning of `subject` and `amount`; -1 stands for none."""

    event: Event
    seat: int
    subject: int
    amount: int


_Pickled = tuple[Ruleset, bytes, list[Happening] | None, bytes, bytearray]


class Game:
    """A game of For God, waiting for its next decision.

    `rules` is a variant's name, a file's path, a dict of overrides or a `Ruleset`. `classes` is a class for each seat,
    None to draw them, or `"pick"`. With `record`, `events` lists all that has happened, hidden draws included.
    """

    def __init__(
        self,
        players: int = 4,
        rules: RulesLike = None,
        seed: int = 0,
        *,
        classes: ClassesLike = None,
        record: bool = False,
    ) -> None:
        ruleset = load_ruleset(rules)
        states = opening(ruleset, players, classes)
        states["chance"]["seed"] = as_seed(seed)
        self._begin(ruleset, states, record)

    @classmethod
    def resume(cls, ruleset: Ruleset, states: NDArray[Any], *, record: bool = False) -> Self:
        """Take over an array of one valid `GameState`, and run it on to its next decision."""
        game = cls.__new__(cls)
        game._begin(ruleset, states, record)
        return game

    def remember(self, beginning: bytes, actions: Iterable[int]) -> None:
        """Give a resumed game its past: the bytes of the `GameState` that it came from, and the moves since."""
        self._first, self._actions = beginning, bytearray(actions)

    def _begin(self, ruleset: Ruleset, states: NDArray[Any], record: bool) -> None:
        self._first, self._actions = states.tobytes(), bytearray()
        self._attach(ruleset, states, [] if record else None)
        self._run(NONE)

    def _attach(self, ruleset: Ruleset, states: NDArray[Any], events: list[Happening] | None) -> None:
        self.ruleset = ruleset
        self.events = events
        #: The engine's arrays, each of one record, for compiled code to read.
        self.states, self.rules = states, compile_rules(ruleset)
        self._log = SILENT if events is None else open_log()
        self._legal, self._legal_count = states["legal"][0].data, states["legal_count"].data
        self.players: int = states["players"].item()
        self._seat: int = states["to_act"].item()

    @property
    def state(self) -> GameState:
        """The whole state, hidden parts included, to read: `game.state.heroes[0].hp`."""
        state: GameState = self.states[0]
        return state

    @cached_property
    def notation(self) -> Notation:
        """The words of its ruleset's moves, and their number."""
        return notation_of(self.ruleset)

    @property
    def to_act(self) -> int | None:
        """The seat that must decide, or None when the game is over."""
        return None if self._seat == NONE else self._seat

    @property
    def over(self) -> bool:
        """Whether the game has ended, or was stopped at `max_rounds`."""
        return self._seat == NONE

    @property
    def round(self) -> int:
        return int(self.state.round_number)

    @property
    def ending(self) -> str | None:
        """`"angel"`, `"demon"`, or None for a game that goes on or was stopped."""
        return None if self.state.ending == NONE else Side(self.state.ending).word

    @property
    def winners(self) -> list[int]:
        return [seat for seat in range(self.players) if self.state.winners[seat]]

    @property
    def rewards(self) -> list[float]:
        """Each seat's reward. They sum to zero, and are all 0 unless the game has an ending."""
        return [final_reward(self.state, seat) for seat in range(self.players)]

    @property
    def actions(self) -> bytes:
        """The moves played since its `beginning`, as indices."""
        return bytes(self._actions)

    def legal(self) -> list[str]:
        """The moves of the seat to act, as text."""
        texts = move_texts(self.players, self._seat, self.notation)
        return [texts[action] for action in self._legal[: self._legal_count[0]]]

    def legal_actions(self) -> list[int]:
        """The moves of the seat to act, as ascending indices of the action space."""
        return list(self._legal[: self._legal_count[0]])

    def mask(self, seat: int | None = None) -> NDArray[np.int8]:
        """Shape (actions,): 1 for each legal move of the seat, by default the one to act."""
        mask = np.empty(self.notation.actions, np.int8)
        fill_mask(self.states, self._seat if seat is None else self.check_seat(seat), mask)
        return mask

    def play(self, move: str | SupportsIndex) -> None:
        """Make a move, given as text or as an index. An illegal one raises `IllegalMoveError` and changes nothing."""
        action = self._action_of(move) if isinstance(move, str) else operator.index(move)
        if not 0 <= action < ALL_ACTIONS or not self._run(action):
            raise IllegalMoveError(self.refusal(move))
        self._actions.append(action)

    def action_of(self, move: str | SupportsIndex) -> int:
        """The index of a legal move, given as for `play`. An illegal one raises `IllegalMoveError`."""
        action = self._action_of(move) if isinstance(move, str) else operator.index(move)
        if action not in self.legal_actions():
            raise IllegalMoveError(self.refusal(move))
        return action

    def copy(self) -> Self:
        """An independent game that meets the same luck."""
        game = type(self).__new__(type(self))
        game._first, game._actions = self._first, self._actions.copy()
        game._attach(self.ruleset, copy_records(self.states), None if self.events is None else self.events.copy())
        return game

    @property
    def origin(self) -> bytes:
        """The bytes of the `GameState` that it began from. With `actions`, they fix the game."""
        return self._first

    def beginning(self, *, record: bool = False) -> Self:
        """A new game, as this one was before its first move: at the deal, or where it was resumed or imagined."""
        return self.resume(self.ruleset, _states_from(self._first), record=record)

    def view(self, seat: int) -> NDArray[Any]:
        """An array of one `GameState`, in which all that is hidden from the seat is zero."""
        states = copy_records(self.states)
        conceal_from(states, self.check_seat(seat))
        return states

    def imagine(self, seat: int, seed: int) -> Self:
        """A game that looks the same to the seat, with hands, deck, sword and dice to come drawn afresh from `seed`."""
        states = copy_records(self.states)
        imagine_for(states, self.rules, self.check_seat(seat), as_seed(seed))
        return self.resume(self.ruleset, states)

    def refusal(self, move: str | SupportsIndex) -> str:
        """The message for an illegal move."""
        name = repr(move) if isinstance(move, str) else f"action {move}"
        if self.over:
            return f"{name} is illegal: the game is over"
        if not isinstance(move, str) and 0 <= operator.index(move) < self.notation.actions:
            name += f" ({move_texts(self.players, self._seat, self.notation)[move]})"
        return f"{name} is illegal for p{self._seat}, whose moves are: {', '.join(self.legal())}"

    def check_seat(self, seat: int) -> int:
        return (
            seat if type(seat) is int and 0 <= seat < self.players else whole_number("seat", seat, 0, self.players - 1)
        )

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> _Pickled:
        return self.ruleset, self.states.tobytes(), self.events, self._first, self._actions

    def __setstate__(self, saved: _Pickled) -> None:
        ruleset, data, events, self._first, self._actions = saved
        self._attach(ruleset, _states_from(data), events)

    def __repr__(self) -> str:
        status = f"p{self._seat} to act" if not self.over else f"{self.ending or 'no'} ending"
        return f"<Game of {self.players}, round {self.round}, {status}>"

    def _repr_png_(self) -> bytes:
        """A notebook shows what is public."""
        from forgod_env.render.picture import render_picture

        png = io.BytesIO()
        render_picture(self).save(png, "PNG")
        return png.getvalue()

    def _run(self, action: int) -> bool:
        seat = try_play(self.states, self.rules, self._log, action)
        if seat == REFUSED:
            return False
        self._seat = seat
        if self.events is not None:
            entries = self._log["entries"][0, : self._log["length"].item()].tolist()
            self.events += [Happening(Event(event), *rest) for event, *rest in entries]
            self._log["length"] = 0
        return True

    def _action_of(self, text: str) -> int:
        actions = move_actions(self.players, self._seat, self.notation)
        if text not in actions:
            try:
                text = tidy_move(text, self.notation)
            except ValueError as error:
                raise IllegalMoveError(str(error)) from None
        return actions.get(text, NONE)


def _states_from(data: bytes) -> NDArray[Any]:
    return np.frombuffer(bytearray(data), GameState.dtype)
