"""Prompts and the list of legal moves. A rule gives its options as bits, where bit i stands for the argument i."""

from forgod_env.engine.compiler import compiled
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


@compiled
def allow(game: GameState, verb: int, options: int) -> None:
    """Add the verb's moves to the legal ones. For a verb with no argument, `options` is true or false."""
    count, action = int(game.legal_count), int(verb)
    while options:
        game.legal[count] = action  # Written either way and kept only if counted: a branch here would mispredict.
        count += options & 1
        action += 1
        options >>= 1
    game.legal_count = count


@compiled
def is_legal(game: GameState, action: int) -> bool:
    for index in range(game.legal_count):
        if game.legal[index] == action:
            return True
    return False
