"""The routes that an explorer tells apart: the ending, whether it came early, and the card that paid most for it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.tables import compile_rules
from forgod_env.limits import MAX_CARD_KINDS
from forgod_env.names import Side
from forgod_env.ruleset import Ruleset
from forgod_plugin.played import Played

#: The last card stands for none.
_SHAPE = len(Side), 2, MAX_CARD_KINDS + 1
ROUTES = int(np.prod(_SHAPE))
#: Fewer wins than this say nothing of a player's routes.
LEAST_WINS = 30


def route_numbers(ruleset: Ruleset, endings: NDArray[Any], rounds: NDArray[Any], cards: NDArray[Any]) -> NDArray[Any]:
    """`cards` has a last axis more than the others: how often each was completed. With no ending, it means nothing."""
    sides = endings.clip(min=0)
    points = np.array([compile_rules(ruleset)[0].cards[key] for key in ("faith", "demon")])
    paid = cards * points[(sides == Side.DEMON).astype(int)]
    card = np.where(paid.max(axis=-1) > 0, paid.argmax(axis=-1), MAX_CARD_KINDS)
    return np.asarray(np.ravel_multi_index((sides, rounds < ruleset.intent.rounds.min, card), _SHAPE))


def routes_of(played: Played) -> NDArray[Any]:
    """The number of the lead's route in each game."""
    return route_numbers(played.table.ruleset, played.endings, played.rounds, played.tally("cards")[:, 0])


def route_shares(routes: NDArray[Any], shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each route's share of a player's wins, from its route and its share of the win in each game."""
    wins = shares.sum()
    return np.bincount(routes, shares, ROUTES) / wins if wins >= LEAST_WINS else np.zeros(ROUTES)
