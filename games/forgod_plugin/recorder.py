"""For God's games as episodes. A game is played again from its moves, in which a `go` is still one move."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from forgod_agents.loop.tables import fill_masks
from forgod_core.compiling.records import take_records
from forgod_core.errors import BadInputError
from forgod_core.recorders import Episode, Recorder, by_seat
from forgod_env import Game
from forgod_env.engine.actions import action_count
from forgod_env.engine.state import GameState
from forgod_env.observations import FULL_STATE, VECTOR, Encoder, find_encoder
from forgod_env.observations.custom import conceal_each
from forgod_env.ruleset import Ruleset


def recorder(ruleset: Ruleset, observation: str | Encoder | None) -> Recorder:
    encoder = VECTOR if observation is None else find_encoder(observation)
    if encoder.fill is FULL_STATE.fill:
        raise BadInputError("observation cannot be FULL_STATE: a dataset has only what each seat knows")
    encoder, actions = encoder.under(ruleset), action_count(ruleset.is_extended)
    return Recorder(encoder.name, encoder.shape, encoder.low, encoder.high, actions, partial(_episodes, encoder))


def _episodes(encoder: Encoder, played: Game) -> Iterator[Episode]:
    game, actions = played.beginning(), np.frombuffer(played.actions, np.uint8)
    state = game.states.view(np.uint8).data
    moments = bytearray(state)
    for action in played.actions:
        game.play(action)
        moments += state
    states = np.frombuffer(moments, GameState.dtype)
    for seat, rows in by_seat(states["to_act"][:-1]):
        views, seats = take_records(states, np.append(rows, len(actions))), np.full(len(rows) + 1, seat)
        masks, rewards = np.empty((len(rows), game.notation.actions), np.int8), np.zeros(len(rows))
        fill_masks(views[:-1], masks)
        conceal_each(views, seats)
        rewards[-1] = game.rewards[seat]
        yield Episode(seat, encoder.encode(views, game.rules, seats), masks, actions[rows], rewards)
