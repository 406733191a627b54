"""The compiled loops of `Batch`."""

from typing import NamedTuple

import numpy as np

from forgod_core.compiling.chance import below, mix
from forgod_core.compiling.compiler import Counts, Flags, FloatRows, Ints, Masks, compiled
from forgod_core.compiling.records import Many, Record, field
from forgod_env.engine.choices import is_legal
from forgod_env.engine.compiler import entry
from forgod_env.engine.endings import final_reward, is_over
from forgod_env.engine.events import EVENTS, Log
from forgod_env.engine.flow import play
from forgod_env.engine.legal import write_mask
from forgod_env.engine.machine import prefetch
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import BUSY_BYTES, NONE, GameState


class Stream(Record):
    """The chance of one place in a batch, which depends on no other place."""

    seed: np.uint64 = field(np.uint64)
    deals: int = field(np.int64)
    random_actions: int = field(np.int64)


class Lanes(NamedTuple):
    """A batch's arrays, each with a row to a game."""

    games: Many[GameState]
    finals: Many[GameState]  # The last game that ended in each place.
    streams: Many[Stream]
    actions: Ints
    to_act: Ints
    masks: Masks
    rewards: FloatRows
    terminated: Flags
    truncated: Flags
    counts: Counts
    amounts: Counts


@entry
def first_illegal(games: Many[GameState], actions: Ints) -> int:
    for index in range(len(games)):
        if not is_legal(games[index], actions[index]):
            return index
    return NONE


@entry
def draw_actions(games: Many[GameState], streams: Many[Stream], actions: Ints) -> None:
    for index in range(len(games)):
        game, stream = games[index], streams[index]
        stream.random_actions += 1
        actions[index] = game.legal[below(mix(~stream.seed, stream.random_actions), game.legal_count)]


@compiled
def count_step(lanes: Lanes, index: int, log: Log) -> None:
    for seat in range(lanes.games[index].players):
        for event in range(EVENTS):
            lanes.counts[index, seat, event] = lanes.amounts[index, seat, event] = 0
    for number in range(log.length):
        happening = log.entries[number]
        if happening.seat != NONE:
            lanes.counts[index, happening.seat, happening.event] += 1
            lanes.amounts[index, happening.seat, happening.event] += happening.amount


@entry
def step_games(lanes: Lanes, opening: Many[GameState], rules: Many[Rules], logs: Many[Log]) -> None:
    """Play each game's action. A game that ends, or whose action is `NONE`, is dealt afresh."""
    log = logs[0]
    for index in range(len(lanes.games)):
        prefetch(lanes.games, index + 2, BUSY_BYTES)
        game, action = lanes.games[index], lanes.actions[index]
        if log.on:
            log.length = 0
        if action != NONE:
            play(game, rules[0], log, action)
        if log.on:
            count_step(lanes, index, log)

        over = is_over(game)
        lanes.terminated[index] = over and game.ending != NONE
        lanes.truncated[index] = over and game.ending == NONE
        for seat in range(game.players):
            lanes.rewards[index, seat] = final_reward(game, seat)
        if over:
            lanes.finals[index] = game
        if over or action == NONE:
            stream = lanes.streams[index]
            lanes.games[index] = opening[0]
            game.chance.seed = mix(stream.seed, stream.deals)
            stream.deals += 1
            play(game, rules[0], log, NONE)
        lanes.to_act[index] = game.to_act
        write_mask(game, game.to_act, lanes.masks[index])
