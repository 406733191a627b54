"""A game's moves as a block of text, with a line such as `p2: step E, attack troll, end` for each turn."""

import re
from collections.abc import Iterable, Iterator

from forgod_core.compiling.records import copy_records
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_env.engine.actions import Action, is_go
from forgod_env.engine.events import Event
from forgod_env.game import Game
from forgod_env.notation import move_texts

_LINE = re.compile(r"(?:p(\d)\s*:)?(.*)", re.IGNORECASE)


class BadMoveError(BadInputError):
    """A move that cannot be played. `line` counts from 0 within the block."""

    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


def play_as_steps(game: Game, action: int) -> list[int]:
    """Play the action, and give it back with `go` written out as its steps.

    A later release may find other ways for `go`, while a step will always mean the same.
    """
    if not is_go(action):
        game.play(action)
        return [action]
    watched = Game.resume(game.ruleset, copy_records(game.states), record=True)  # Recording every move is slow.
    game.play(action)
    watched.play(action)
    return [Action.STEP + happening.subject for happening in watched.events or () if happening.event == Event.STEP]


def write_moves(game: Game, actions: Iterable[int]) -> Iterator[str]:
    """Play the actions, and give the lines. Another seat's answer, such as to a trade, has a line of its own."""
    moves: list[str] = []
    round_number = 0
    for action in actions:
        if not moves:
            seat = game.to_act
            assert seat is not None
            texts = move_texts(game.players, seat, game.notation)
            if game.round != round_number:
                round_number = game.round
                yield f"# round {round_number}"
        moves.append(texts[action])
        game.play(action)
        if action == Action.END or game.to_act != seat:
            yield f"p{seat}: {', '.join(moves)}"
            moves.clear()
    if moves:
        yield f"p{seat}: {', '.join(moves)}"


def read_moves(game: Game, block: str) -> Iterator[int]:
    """Play the block, and give its actions."""
    for number, (line, seat, move) in enumerate(_written(block), start=1):
        # `end` is always legal, so only the seat shows that a line was lost.
        if seat is not None and not game.over and seat != game.to_act:
            raise BadMoveError(f"move {number}: {move!r} is given to p{seat}, but p{game.to_act} is to act", line)
        try:
            yield from play_as_steps(game, game.action_of(move))
        except IllegalMoveError as error:
            raise BadMoveError(f"move {number}: {error}", line) from None


def _written(block: str) -> Iterator[tuple[int, int | None, str]]:
    """Each move with its line, and its seat if the line names one."""
    for line, text in enumerate(block.split("\n")):
        _, seat, moves, _ = _LINE.split(text.partition("#")[0].strip(), maxsplit=1)
        for move in filter(None, map(str.strip, moves.split(","))):
            yield line, int(seat) if seat else None, move
