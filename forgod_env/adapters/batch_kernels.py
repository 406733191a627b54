"""The compiled loops of `Batch`."""

import numpy as np

from forgod_env.engine.chance import mix
from forgod_env.engine.choices import is_legal
from forgod_env.engine.compiler import Flags, FloatRows, Ints, Masks, compiled, entry
from forgod_env.engine.endings import final_reward, is_over
from forgod_env.engine.events import Log
from forgod_env.engine.flow import play
from forgod_env.engine.legal import write_mask
from forgod_env.engine.records import Many, Record, field
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState


class Stream(Record):
    """The seeds of the games that one place in a batch plays, one after another."""

    seed: np.uint64 = field(np.uint64)
    dealt: int = field(np.int64)


@entry
def first_illegal(games: Many[GameState], actions: Ints) -> int:
    for index in range(len(games)):
        if not is_legal(games[index], actions[index]):
            return index
    return NONE


@compiled
def deal_next(games: Many[GameState], index: int, opening: GameState, stream: Stream) -> None:
    games[index] = opening
    games[index].chance.seed = mix(stream.seed, stream.dealt)
    stream.dealt += 1


@entry
def step_games(
    games: Many[GameState],
    finals: Many[GameState],
    streams: Many[Stream],
    opening: Many[GameState],
    rules: Many[Rules],
    log: Many[Log],
    actions: Ints,
    masks: Masks,
    to_act: Ints,
    rewards: FloatRows,
    terminated: Flags,
    truncated: Flags,
) -> None:
    """Play each game's action, or for `NONE` deal it afresh. A game that ends is kept in `finals` and dealt afresh."""
    for index in range(len(games)):
        game = games[index]
        if actions[index] != NONE:
            play(game, rules[0], log[0], actions[index])
        for seat in range(game.players):
            rewards[index, seat] = final_reward(game, seat)
        terminated[index] = game.ending != NONE and is_over(game)
        truncated[index] = game.ending == NONE and is_over(game)
        if is_over(game):
            finals[index] = game
        if is_over(game) or actions[index] == NONE:
            deal_next(games, index, opening[0], streams[index])
            play(game, rules[0], log[0], NONE)
        to_act[index] = game.to_act
        write_mask(game, game.to_act, masks[index])
