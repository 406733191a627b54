"""One seat of a game in words, for language models. A game gives the words, and its one-seat environment the play."""

import json
import string
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.mistakes import show
from forgod_core.options import whole_number
from forgod_core.printable import printable
from forgod_core.replies import read_move
from forgod_core.rules.ruleset import BaseRuleset

Info = dict[str, Any]

MAX_VIEW, MAX_MOVE = 200_000, 200
#: Of longer news, only the end is told.
MAX_NEWS = 8_000
_ASK = "Reply with one legal move, alone on your last line."


class TextEnv(gymnasium.Env[str, str], ABC):
    """An observation is a whole prompt: the rules, the news since the seat's last move, the position and the moves.

    A reply that is no legal move changes nothing, and is answered with the same view and the reason. The reply that
    makes `max_illegal` of those in a row terminates as a loss. Every info has `legal_moves`, `illegal_move` and
    `error`, beside what the one-seat environment gives.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 1}
    #: The reward of a forfeit.
    loss = 0.0

    def __init__(
        self,
        seat_env: gymnasium.Env[Any, Any],
        ruleset: BaseRuleset,
        show_rules: bool,
        max_illegal: int,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise BadInputError(f"render_mode must be ansi or None, not {show(render_mode)}")
        self.seat_env, self.render_mode, self._shows_rules = seat_env, render_mode, show_rules
        self._max_illegal = whole_number("max_illegal", max_illegal, 1)
        names = printable(json.dumps(ruleset.to_dict(), ensure_ascii=False))
        characters = "".join(sorted({*string.digits, *string.ascii_letters, *string.punctuation, *_cases(names)}))
        self._characters = frozenset(f"{characters}\n")
        self.observation_space = gymnasium.spaces.Text(MAX_VIEW, charset=f"{characters}\n")
        self.action_space = gymnasium.spaces.Text(MAX_MOVE, charset=characters)
        self._legal, self._info, self._view, self._shown, self._illegal = dict[str, int](), Info(), "", "", 0

    def _begin(self, info: Info) -> None:
        """Called once the one-seat environment has been reset."""

    @abstractmethod
    def _names(self) -> Sequence[str]:
        """The text of each action."""

    @abstractmethod
    def _rules(self) -> Iterable[str]: ...

    @abstractmethod
    def _news(self, action: int | None) -> Iterable[str]:
        """What the seat saw of that action and all that followed, or with None of the episode's start."""

    @abstractmethod
    def _position(self) -> Iterable[str]: ...

    @abstractmethod
    def _menu(self, legal: Mapping[str, int]) -> Iterable[str]: ...

    def rules_text(self) -> str:
        """The rules of the episode under way, as for a system prompt."""
        if not self._view:
            raise ResetNeeded("call reset() first")
        return self._section("Rules", self._rules())

    def configure(self, **changes: Any) -> None:
        """Change what the one-seat environment's `configure` does, for the coming episodes."""
        self.seat_env.get_wrapper_attr("configure")(**changes)

    def text_of(self, action: int) -> str:
        """The move that is that action of the one-seat environment."""
        return self._names()[action]

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, Info]:
        if self._np_random not in (None, self.seat_env.np_random):
            self.seat_env.np_random = self._np_random
        _, info = self.seat_env.reset(seed=seed, options=options)
        self._np_random, self._np_random_seed = self.seat_env.np_random, self.seat_env.np_random_seed
        self._begin(info)
        self._look(None, info, is_over=False)
        return self._show()

    def step(self, action: str) -> tuple[str, float, bool, bool, Info]:
        if not self._legal:
            raise ResetNeeded("no episode is under way: call reset() first")
        if not isinstance(action, str):
            raise IllegalMoveError(f"a move must be text, such as {next(iter(self._legal))!r}, not {show(action)}")
        try:
            number = self._legal[read_move(action, self._legal, self._names())]
        except IllegalMoveError as error:
            return self._refuse(str(error))
        self._legal = {}  # If an opponent fails, the episode cannot go on.
        _, reward, terminated, truncated, info = self.seat_env.step(number)
        self._look(number, info, is_over=terminated or truncated)
        view, info = self._show()
        return view, float(reward), terminated, truncated, info

    def render(self) -> Any:
        return self._shown if self.render_mode else None

    def close(self) -> None:
        self.seat_env.close()

    def _refuse(self, error: str) -> tuple[str, float, bool, bool, Info]:
        self._illegal += 1
        if is_lost := self._illegal == self._max_illegal:
            self._legal, error = {}, f"{error} That makes {self._illegal} in a row, so you forfeit the game."
        view, info = self._show(self._escaped(error))
        return view, self.loss if is_lost else 0.0, is_lost, False, info

    def _look(self, action: int | None, info: Info, is_over: bool) -> None:
        names, allowed = self._names(), [] if is_over else np.flatnonzero(info["action_mask"]).tolist()
        self._legal, self._info, self._illegal = {names[number]: number for number in allowed}, info, 0
        sections = [
            self._section("Rules", self._rules() if self._shows_rules else ()),
            self._section("So far" if action is None else "Since your last move", _latest(self._news(action))),
            self._section("Now", self._position()),
            self._section("Legal moves", self._menu(self._legal) if self._legal else ()),
        ]
        self._view = "\n\n".join(filter(None, sections))

    def _show(self, error: str = "") -> tuple[str, Info]:
        closing = f"{error} {_ASK if self._legal else ''}".strip()
        self._shown = f"{self._view}\n\n{closing}".rstrip()[-MAX_VIEW:]
        own = {"legal_moves": tuple(self._legal), "illegal_move": bool(error), "error": error}
        return self._shown, self._info | {"action_mask": self._info["action_mask"].copy()} | own

    def _section(self, heading: str, lines: Iterable[str]) -> str:
        text = "\n".join(map(self._escaped, lines))
        return text and f"# {heading}\n{text}"

    def _escaped(self, line: str) -> str:
        """One line, of the observation space's characters."""
        if self._characters.issuperset(line := printable(line)):
            return line
        return "".join(each if each in self._characters else ascii(each)[1:-1] for each in line)


def listing(moves: Iterable[tuple[str, str]]) -> list[str]:
    """A line for each move, with its note in brackets."""
    return [f"{move} ({note})" if note else move for move, note in moves]


def _cases(text: str) -> str:
    return text + text.upper() + text.lower() + " ".join(set(text)).title() + " "


def _latest(news: Iterable[str]) -> list[str]:
    lines, room = list[str](), MAX_NEWS
    for line in reversed(list(news)):
        if (room := room - len(line) - 1) < 0:
            lines.append("(Earlier events are left out.)")
            break
        lines.append(line)
    return lines[::-1]
