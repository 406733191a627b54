"""Seats agents of any kind at an arena's tables, and asks those that are not compiled for their moves."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents.agent import Agent
from forgod_agents.arena import Arena, Indices
from forgod_agents.book import is_compiled
from forgod_agents.glimpses import ArenaTurns, glimpse
from forgod_agents.lookup import adopt
from forgod_agents.loop.tables import OUTSIDE
from forgod_agents.planner import Planner
from forgod_core.user_code import name_of
from forgod_core.workers import Caller, Workers
from forgod_env.engine.state import NONE


class Seating:
    """An agent for each place round a table. A place with None is the caller's, who plays it through the arena.

    The places keep their order and turn round the table together: `first_seats` has the seat of place 0 in each game.
    """

    def __init__(self, agents: Sequence[Agent | None]) -> None:
        self.agents = list(agents)
        distinct = {id(agent): agent for agent in agents}.values()
        #: The agents that are asked in Python, each with a flag for each place that it has.
        self.asked = [
            (adopt(agent, name_of(agent)), np.array([other is agent for other in agents]))
            for agent in distinct
            if agent is not None and not is_compiled(agent)
        ]
        self._is_callers = np.array([agent is None for agent in agents])

    @property
    def thread_safe(self) -> bool:
        """Whether several threads may each `play` an arena of their own at once."""
        return all(getattr(agent, "thread_safe", False) for agent, _ in self.asked)

    @property
    def batched(self) -> bool:
        """Whether every agent gains from having many games at once."""
        return all(hasattr(agent, "encoder") for agent, _ in self.asked)

    def seats(self, first_seats: NDArray[np.int64]) -> NDArray[np.int64]:
        """Shape (games, places): the seat of each place."""
        return (np.arange(len(self.agents)) + first_seats[:, None]) % len(self.agents)

    def scripts(self, arena: Arena, first_seats: NDArray[np.int64]) -> NDArray[Any]:
        """Each seat's player number or `OUTSIDE`, of shape (games, seats), for `Arena.deal`."""
        if any(agent.has_memory for agent, _ in self.asked):
            arena.keep_history()
        scripts = np.array([arena.enrol(agent) if is_compiled(agent) else OUTSIDE for agent in self.agents])
        return scripts[self.seats(-first_seats)]

    def play(self, arena: Arena, chosen: Indices, first_seats: NDArray[np.int64]) -> None:
        """Play until each chosen game is over or waits for the caller. `first_seats` has a row for all the arena's.

        An agent is asked once for all the games that wait for it, whichever of its places they wait for.
        """
        while True:
            to_act = arena.to_act[chosen]
            places = (to_act - first_seats[chosen]) % len(self.agents)
            waiting = (to_act != NONE) & ~self._is_callers[places]
            if not waiting.any():
                return
            chosen, places = chosen[waiting], places[waiting]
            for agent, has_place in self.asked:
                if len(games := chosen[has_place[places]]):
                    _let_play(agent, arena, games)


def _let_play(agent: Agent, arena: Arena, games: Indices) -> None:
    if isinstance(agent, Planner):
        arena.play(games, np.array([_ask_planner(agent, arena, index) for index in games]))
    else:
        arena.play(games, agent.choose(ArenaTurns(arena, games)))


def _ask_planner(planner: Planner, arena: Arena, index: int) -> int:
    """The arena plays the rest of the plan, so a turn needs only one search."""
    plan = planner.plan(*glimpse(arena, index))
    arena.plan(np.array([index]), arena.to_act[index], arena.enrol(plan.bot), plan.until)
    return plan.move


def workers_for(agents: Sequence[Agent], workers: Workers) -> Workers:
    """A user's code stays in the caller's thread, unless it says that it need not."""
    return workers if Seating(agents).thread_safe else Caller()
