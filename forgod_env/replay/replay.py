"""A game as its set-up and its moves."""

import operator
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, Self, SupportsIndex

from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.files import write_atomically
from forgod_core.options import whole_number
from forgod_core.stopping import check_stopped
from forgod_core.validation import refuse_newer, validate, without_numpy
from forgod_env.engine.actions import Action
from forgod_env.engine.state import NONE
from forgod_env.game import Game
from forgod_env.names import HeroClass
from forgod_env.replay.document import (
    FORMAT,
    MAX_REPLAY_BYTES,
    ReplayFile,
    Result,
    entry,
    listed,
    place_of_moves,
    read_keys,
    rules_entry,
)
from forgod_env.replay.moves import BadMoveError, play_as_steps, read_moves, write_moves
from forgod_env.ruleset import Ruleset, RulesLike, load_ruleset
from forgod_env.scenario import load_scenario
from forgod_env.scenario.writing import position_keys, quoted

_PICKS = range(Action.CLASS, Action.CUT)
#: The keys of a scenario that say no part of its position.
_BESIDE_POSITION = {"format", "title", "rules", "seed", "play", "expect"}


@dataclass(frozen=True)
class Replay:
    """All that decides a game, finished or not. Make one with `from_game`, `of` or `load`, which check every move."""

    ruleset: Ruleset
    seed: int
    players: int
    #: A class for each seat, or `"pick"` if the first moves choose them.
    classes: tuple[str, ...] | Literal["pick"]
    #: Indices of the action space, with steps in place of `go`.
    actions: bytes
    #: A name for each seat, or none at all.
    agents: tuple[str, ...] = ()
    title: str = ""
    #: Where the moves start, in the keys of a scenario. None for a game that starts at the deal.
    position: dict[str, Any] | None = field(default=None, hash=False)
    #: The moves after which a viewer opens it.
    moment: int = 0

    @classmethod
    def from_game(cls, game: Game, *, agents: Iterable[str] = (), title: str = "") -> Self:
        """The game from its `beginning` to now."""
        return cls._playing(game.beginning(), game.actions, agents, title)

    @classmethod
    def of(
        cls,
        ruleset: RulesLike,
        seed: int,
        classes: Sequence[HeroClass | str | None],
        actions: Iterable[SupportsIndex],
        *,
        agents: Iterable[str] = (),
        title: str = "",
    ) -> Self:
        """The game in which these actions were played. `classes` has one for each seat, or None where it was drawn.

        If the actions begin with `class` moves, it was a game of picked classes.
        """
        played = list(map(operator.index, actions))
        words = [given.word if isinstance(given, HeroClass) else given for given in without_numpy(classes)]
        picked = bool(played) and played[0] in _PICKS
        game = Game(len(classes), ruleset, seed, classes="pick" if picked else words)
        return cls._playing(game, played, agents, title)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a replay and play it through. A damaged one raises `BadInputError`."""
        path = Path(path)
        data = read_keys(path)
        refuse_newer(data.get("format"), FORMAT, str(path))
        file = validate(ReplayFile, data, str(path))
        ruleset = load_ruleset(file.rules, source=f"{path}: rules", folder=path.parent)
        try:
            game = _first_position(file, ruleset)
            replay = cls._without_moves(game, file.agents, file.title or "")
            replay = replace(replay, actions=bytes(read_moves(game, file.moves)))
        except BadMoveError as error:
            raise BadInputError(f"{place_of_moves(path, error.line)}: {error}") from None
        except BadInputError as error:
            raise BadInputError(*(f"{path}: {line}" for line in error.args)) from None
        reached = Result.of(game, len(replay.actions))
        if file.result not in (None, reached):
            raise BadInputError(
                f"{path}: result: is {file.result}, but the moves lead to {reached}. "
                "The file was cut short or changed; if you meant that, remove `result`"
            )
        return replace(replay, moment=min(file.moment, len(replay.actions)))

    @classmethod
    def _playing(cls, game: Game, actions: Iterable[int], agents: Iterable[str], title: str) -> Self:
        replay, steps = cls._without_moves(game, agents, title), bytearray()
        for number, action in enumerate(actions, start=1):
            check_stopped()
            try:
                steps.extend(play_as_steps(game, action))
            except IllegalMoveError as error:
                raise IllegalMoveError(f"move {number}: {error}") from None
        return replace(replay, actions=bytes(steps))

    @classmethod
    def _without_moves(cls, game: Game, agents: Iterable[str], title: str) -> Self:
        state, names = game.state, tuple(map(_encodable, agents))
        if len(names) not in (0, game.players):
            raise BadInputError(f"agents must be {game.players} names, one for each seat, not {len(names)}")
        given = [state.heroes[seat].hero_class for seat in range(game.players)]
        classes: tuple[str, ...] | Literal["pick"]
        classes = "pick" if NONE in given else tuple(HeroClass(hero_class).word for hero_class in given)
        dealt = cls(game.ruleset, int(state.chance.seed), game.players, classes, b"", names, _encodable(title))
        is_dealt = dealt.start().states.tobytes() == game.states.tobytes()
        return dealt if is_dealt else replace(dealt, position=position_keys(game))

    def start(self, record: bool = False) -> Game:
        """The position before the first move."""
        if self.position is None:
            return Game(self.players, self.ruleset, self.seed, classes=self.classes, record=record)
        return load_scenario(self.position, self.ruleset).position(self.seed, record=record)

    def play(self, record: bool = False) -> Game:
        """The final position. With `record`, its `events` list all that happened."""
        game = self.start(record)
        for action in self.actions:
            game.play(action)
        return game

    def at(self, moves: int, record: bool = False) -> Game:
        """The position after that many moves."""
        return self.cut(moves).play(record)

    def cut(self, moves: int) -> Self:
        """The replay of its first moves."""
        moves = whole_number("the move", moves, 0, len(self.actions))
        return replace(self, actions=self.actions[:moves], moment=min(self.moment, moves))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the file whole or not at all, and make its folder."""
        content = self._text().encode()
        if len(content) > MAX_REPLAY_BYTES:
            raise BadInputError(
                f"{path}: cannot be saved: a replay of {len(self.actions):,} moves takes {len(content):,} bytes, "
                f"and the limit of a file is {MAX_REPLAY_BYTES:,}"
            )
        write_atomically(Path(path), content)

    def _text(self) -> str:
        game = self.start()
        moves = [f"  {line}" for line in write_moves(game, self.actions)]
        classes = self.classes if isinstance(self.classes, str) else listed(self.classes)
        # The moves come last, so that a file cut short anywhere either lacks them or contradicts its result.
        lines = [
            f"format: {FORMAT}",
            f"title: {quoted(self.title)}",
            *([f"moment: {self.moment}"] if self.moment else []),
            f"players: {self.players}",
            f"seed: {self.seed}",
            f"classes: {classes}" if self.position is None else entry("start", self.position),
            f"agents: {listed(map(quoted, self.agents))}",
            f"result: {Result.of(game, len(self.actions))}",
            rules_entry(self.ruleset),
            "moves: |",
            *moves,
        ]
        return "\n".join(lines) + "\n"


def _first_position(file: ReplayFile, ruleset: Ruleset) -> Game:
    if file.start is None:
        classes = file.classes if isinstance(file.classes, str) else [given.word for given in file.classes]
        return Game(file.players, ruleset, file.seed, classes=classes)
    if strays := sorted(_BESIDE_POSITION & file.start.keys()):
        raise BadInputError(f"start: holds only a position, so remove its `{strays[0]}`")
    if "classes" in file.model_fields_set:
        raise BadInputError("classes: the heroes of `start` have theirs, so remove it")
    game = load_scenario(file.start, ruleset, source="start").position(file.seed)
    if game.players != file.players:
        raise BadInputError(f"players: is {file.players}, but `start` has {game.players} heroes")
    return game


def _encodable(text: str) -> str:
    """An agent may be named by a path, whose stray bytes Python holds as characters that UTF-8 lacks."""
    return str(text).encode(errors="replace").decode()
