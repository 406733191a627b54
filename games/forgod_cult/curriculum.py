"""Where training's episodes start, and what shaping pays, for the environments and the trainer alike."""

import os
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.mistakes import show
from forgod_cult.agents import Steward
from forgod_cult.batch import Batch
from forgod_cult.replay import Replay
from forgod_cult.ruleset import Ruleset

#: What the shaping `progress` pays for a rise of 1 in the game's value.
VALUE_REWARD = 10


class Scenario(NamedTuple):
    """A replay's actions, and a batch of the one game that they lead to."""

    actions: tuple[int, ...]
    batch: Batch


def load_scenario(ruleset: Ruleset, given: object, source: str) -> Scenario:
    if isinstance(given, str | os.PathLike):
        source, given = os.fspath(given), Replay.load(given)
    if not isinstance(given, Replay):
        raise BadInputError(f"{source}: must be a replay or the path of one, not {show(given)}")
    if given.ruleset != ruleset:
        raise BadInputError(f"{source}: a pool's scenarios have the environment's rules, so pass its `rules`")
    try:
        game = given.play()
    except IllegalMoveError as error:
        raise BadInputError(f"{source}: {error}") from None
    if game.is_over:
        raise BadInputError(f"{source}: its game is over, so no episode can start from it; `cut` it short")
    return Scenario(tuple(given.actions), game.batch)


def start_late(batch: Batch, steward: Steward, shares: Iterable[float | Fraction]) -> None:
    """The steward plays each new game for that share of the decisions in which it would finish it."""
    steward.finish(whole := batch.copy())
    minds = steward.minds(batch.ruleset)
    for row, (length, share) in enumerate(zip(whole.states["decisions"].tolist(), shares, strict=True)):
        Batch(batch.ruleset, batch.states[row : row + 1]).play(minds, int(length * share))
