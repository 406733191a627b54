"""The planner as an agent."""

from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np

from forgod_agents.agent import Agent
from forgod_agents.planner.halving import best_option
from forgod_agents.planner.plans import Plan, candidates
from forgod_agents.planner.rollouts import PROBES, Rollouts
from forgod_agents.turns import Turns
from forgod_core.errors import IllegalMoveError
from forgod_core.options import as_seed, whole_number
from forgod_core.simulators import Indices
from forgod_env import Game

PLANNER = "planner"
SIMULATIONS = 256
MAX_SIMULATIONS = 100_000


@dataclass(frozen=True)
class Planner(Agent):
    """`simulations` is the most games that one search plays out."""

    simulations: int = SIMULATIONS
    name: str = PLANNER
    thread_safe: ClassVar[bool] = True

    def __post_init__(self) -> None:
        vars(self).update(simulations=whole_number("a planner's simulations", self.simulations, 1, MAX_SIMULATIONS))

    @classmethod
    def named(cls, name: str) -> Self:
        """The planner for a name such as `planner:512`."""
        budget = name.partition(":")[2]
        is_number = budget.isdecimal() and len(budget) <= len(str(MAX_SIMULATIONS))
        return cls(
            whole_number(f"the N of {PLANNER}:N", int(budget) if is_number else budget, 1, MAX_SIMULATIONS), name
        )

    def choose(self, turns: Turns) -> Indices:
        return np.array([self.plan(*turns.glimpse(row)).move for row in range(len(turns.games))])

    def plan(self, game: Game, seed: int = 0) -> Plan:
        """The move, and the bot that is to play the rest of the turn. It reads nothing that is hidden from the seat."""
        if game.over:
            raise IllegalMoveError("there is no move to choose: the game is over")
        luck, plans = as_seed(seed), candidates(game)
        if len(plans) == 1:
            return plans[0]
        rollouts = Rollouts(game, luck, size=max(self.simulations, PROBES * len(plans)))
        plans = rollouts.distinct(plans)
        best = best_option(
            len(plans), self.simulations, lambda tried, worlds: rollouts.worths([plans[n] for n in tried], worlds)
        )
        return plans[best]
