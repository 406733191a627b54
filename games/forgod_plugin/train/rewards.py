"""What training pays a seat.

For the usual goal that is its share of the win, and nothing for a loss or an unfinished game. This is the environment's
reward shifted and scaled, because under a discount a negative reward would pay the losers to put off the end.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents.arena import Arena, Indices
from forgod_agents.teaching import haste
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE, Goal
from forgod_env.limits import MAX_PLAYERS
from forgod_env.names import Side
from forgod_env.shaping import Bonus, terms_of
from forgod_env.shaping.terms import Term

#: Gives what each seat is paid at the end of some games that are over, of shape (games, MAX_PLAYERS).
RewardFunction = Callable[[Arena, Indices], NDArray[np.float64]]

#: What a hunt is paid for each monster that it slays, and for each essence.
_HUNT = Bonus(event=Event.SLAY, per="each", weight=0.1), Bonus(event=Event.HIT_MONSTER, per="amount", weight=0.002)


def goal_payoff(arena: Arena, over: Indices) -> NDArray[np.float64]:
    """Each seat is paid for its own goal."""
    states, shares = arena.states, arena.tables["shares"][over]
    if not (goals := states["heroes"]["goal"][over]).any():
        return np.asarray(shares)
    endings, rounds, players = (states[name][over, None] for name in ("ending", "round_number", "players"))
    allies = (np.arange(MAX_PLAYERS) + states["heroes"]["ally"][over]) % players
    payoffs = {
        Goal.WIN: shares,
        Goal.RUSH: shares * haste(arena.ruleset, rounds),
        Goal.ANGEL: shares * (endings == Side.ANGEL),
        Goal.DEMON: shares * (endings == Side.DEMON),
        Goal.STALL: ((endings == NONE) + rounds / arena.ruleset.max_rounds) / 2,
        Goal.ALLY: shares + np.take_along_axis(shares, allies, axis=1),
    }
    return np.select([goals == goal for goal in payoffs], list(payoffs.values()))


def shaping_terms(bonuses: Sequence[Bonus], strength: float) -> NDArray[Any]:
    """A `Term` for each bonus at that share of its weight, and those of a hunt."""
    hunt = terms_of(_HUNT)
    hunt["goal"] = Goal.HUNT
    return np.concatenate([terms_of(bonuses, strength).view(np.uint8), hunt.view(np.uint8)]).view(Term.dtype)
