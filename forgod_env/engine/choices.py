"""Prompts and the list of legal moves. A rule gives its options as bits, where bit i stands for the argument i."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.actions import MOVE
from forgod_env.engine.machine import lowest
from forgod_env.engine.state import GameState


@compiled
def ask(game: GameState, seat: int, question: int) -> None:
    game.to_act = seat
    game.prompt.question = question


@compiled
def bit(condition: bool, argument: int) -> int:
    return (1 if condition else 0) << int(argument)


@compiled
def has(options: int, argument: int) -> bool:
    return options >> int(argument) & 1 == 1


@inlined
def allow(game: GameState, verb: int, options: int) -> None:
    """Add the verb's moves to the legal ones. For a verb with no argument, `options` is true or false."""
    count = int(game.legal_count)
    while options:
        game.legal[count] = verb + lowest(options)
        count += 1
        options &= options - 1
    game.legal_count = count


@inlined
def allow_content(game: GameState, verb: int, options: int) -> None:
    """`allow`, for a verb whose arguments take in cards or monsters. Its moves may come out of order."""
    count = int(game.legal_count)
    while options:
        game.legal[count] = MOVE[verb, lowest(options)]
        count += 1
        options &= options - 1
    game.legal_count = count


@compiled
def sort_legal(game: GameState) -> None:
    legal = game.legal
    for unsorted in range(1, game.legal_count):
        place = unsorted
        while place > 0 and legal[place] < legal[place - 1]:
            legal[place], legal[place - 1] = legal[place - 1], legal[place]
            place -= 1


@compiled
def is_legal(game: GameState, action: int) -> bool:
    for index in range(game.legal_count):
        if game.legal[index] == action:
            return True
    return False
