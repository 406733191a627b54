"""Guesses how the rivals play, from what all can see of them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from forgod_agents.bot import Bot
from forgod_env import Game
from forgod_env.engine.endings import score
from forgod_env.engine.heroes import is_corrupt
from forgod_env.names import Side

#: The odds that are left to a strategy that is set on one ending, for a hero who is on the way to the other.
UNLIKELY = 0.1


def likelihoods(game: Game, bots: Sequence[Bot]) -> NDArray[np.float64]:
    """Shape (players, bots): how likely each seat is to play as each bot does. A row sums to 1."""
    heroes = [game.state.heroes[seat] for seat in range(game.players)]
    courses = [score(hero, Side.DEMON) + is_corrupt(hero) for hero in heroes]
    odds = np.where(np.outer(courses, [_fixed_bias(bot) for bot in bots]) < 0, UNLIKELY, 1.0)
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _fixed_bias(bot: Bot) -> float:
    """A bot's fixed leaning: above 0 for the demon ending, below for the angel's, and 0 if its points sway it."""
    return bot.strategy.demon_bias if bot.strategy and not bot.strategy.points_sway else 0.0
