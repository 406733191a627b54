"""Tells when a scenario's `rolls` are not the dice that its moves needed."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import copy_records
from forgod_core.options import as_seed
from forgod_env.game import Game
from forgod_env.limits import MAX_ROLLS
from forgod_env.ruleset import Ruleset
from forgod_env.scenario.position import build_position
from forgod_env.scenario.schema import ScenarioFile


def roll_warnings(file: ScenarioFile, game: Game) -> Iterator[str]:
    """`game` has had the file's moves, up to any that was illegal."""
    given, left, played = len(file.rolls), int(game.state.chance.fixed_count), file.play[: len(game.actions)]
    if left and played == file.play and "rolls" not in file.expect.model_fields_set:
        yield f"rolls: {left} of the {given} left over, never rolled: {file.rolls[-left:]}"
    elif given and not left and (moment := _running_out(file, game.ruleset, played)):
        yield f"rolls: the {given} given ran out {moment}, so the dice after them were random"


def _running_out(file: ScenarioFile, ruleset: Ruleset, moves: list[str]) -> str | None:
    states = build_position(file, ruleset, as_seed(file.seed))
    if _takes_a_spare_die(ruleset, states, None):
        return "before the first move"
    game = Game.resume(ruleset, states)
    for number, move in enumerate(moves, 1):
        if _takes_a_spare_die(ruleset, game.states, move):
            return f"at move {number} ({move})"
        game.play(move)
    return None


def _takes_a_spare_die(ruleset: Ruleset, states: NDArray[Any], move: str | None) -> bool:
    """The engine counts no random dice, so a copy of the game is given one more to roll."""
    states = copy_records(states)
    chance = states[0].chance
    if chance.fixed_count == MAX_ROLLS:
        return False
    chance.fixed[:] = np.insert(chance.fixed[:-1], 0, 1)
    chance.fixed_count += 1
    game = Game.resume(ruleset, states)
    if move is not None:
        game.play(move)
    return bool(game.state.chance.fixed_count == 0)
