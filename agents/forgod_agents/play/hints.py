"""What the champion would play, and how often that wins."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from forgod_agents.arena import Arena
from forgod_agents.lookup import champion
from forgod_agents.loop.tables import OUTSIDE
from forgod_agents.play.walks import safely
from forgod_core.errors import IllegalMoveError
from forgod_env import Game
from forgod_env.engine.state import NONE

_MOST = 3
_LEAST_CHANCE = 0.05
#: The games behind a win chance. They put it within 7 points, 19 times in 20.
PLAYOUTS = 200
#: The rounds that a playout waits for an ending, so that a hint is quick under any rules.
_HORIZON = 60


class Hint(NamedTuple):
    move: str
    #: How often the champion would choose it here.
    chance: float
    #: The seat's mean share of the win, if champions play on in every seat.
    win_chance: float


def hints_for(game: Game) -> list[Hint]:
    """The champion's likeliest moves for the seat to act, from what that seat knows alone."""
    assert game.to_act is not None
    policy = champion()
    chances = policy.probabilities(policy.encoder(game, game.to_act)[None], game.mask()[None])[0]
    rated = zip(game.legal(), chances[game.legal_actions()].round(2).tolist(), strict=True)
    best, *others = sorted(rated, key=lambda pair: -pair[1])[:_MOST]
    worlds = [game.imagine(game.to_act, seed) for seed in range(PLAYOUTS)]
    return [
        Hint(move, chance, _win_chance(worlds, safely(game, move)))
        for move, chance in (best, *(pair for pair in others if pair[1] >= _LEAST_CHANCE))
    ]


def _win_chance(worlds: list[Game], moves: list[str]) -> float:
    """Every hint is tried in the same worlds, so that luck favours none of them."""
    game, arena = worlds[0], Arena(len(worlds), worlds[0].players, worlds[0].ruleset)
    for row, world in enumerate(map(Game.copy, worlds)):
        with suppress(IllegalMoveError):  # A prompt may cut a walk short.
            for move in moves:
                world.play(move)
        arena.resume(row, world, np.uint64(row), np.full(game.players, OUTSIDE))
    player, going = arena.enrol(champion()), np.flatnonzero(arena.to_act != NONE)
    arena.plan(going[:, None], np.arange(game.players), player, game.round + _HORIZON)
    arena.play(going, arena.advise(going, player))
    return round(float(arena.tables["shares"][:, game.state.to_act].mean()), 2)
