"""Who has the other seats."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents.arena import Arena, Indices
from forgod_agents.bot import Bot
from forgod_agents.bots.tables import OUTSIDE
from forgod_agents.finding import AgentLike, find_agents
from forgod_env import BadInputError, IllegalMoveError
from forgod_env.engine.state import NONE

#: One for all the other seats, or one for each, in seat order from the learner's.
OpponentsLike = AgentLike | Sequence[AgentLike]


class Opponents:
    """Seats are counted from the learner's, so the same table serves wherever the learner sits."""

    def __init__(self, given: OpponentsLike, players: int) -> None:
        listed = list(given) if isinstance(given, Sequence) and not isinstance(given, str) else [given] * (players - 1)
        if len(listed) != players - 1:
            raise BadInputError(f"opponents must be one agent or a list of {players - 1}, not a list of {len(listed)}")
        agents = find_agents(listed, "opponents")
        self._players = players
        self._agents = agents
        #: Each thinker, with a flag for each place that it has.
        self.thinkers = [
            (agent, np.array([False, *(other is agent for other in agents)]))
            for agent in {id(agent): agent for agent in agents}.values()
            if not isinstance(agent, Bot)
        ]

    def scripts(self, arena: Arena, seats: NDArray[np.int64]) -> NDArray[Any]:
        """Shape (len(seats), players), for `Arena.deal`, with the learner in `seats`."""
        scripts = [OUTSIDE, *(arena.enrol(agent) if isinstance(agent, Bot) else OUTSIDE for agent in self._agents)]
        return np.array(scripts)[(np.arange(self._players) - seats[:, None]) % self._players]

    def reply(self, arena: Arena, chosen: Indices, seats: NDArray[np.int64]) -> None:
        """Ask the thinkers, each for all its games at once, until every chosen game is over or waits for `seats`."""
        while len(chosen := chosen[(arena.to_act[chosen] != NONE) & (arena.to_act[chosen] != seats[chosen])]):
            places = (arena.to_act[chosen] - seats[chosen]) % self._players
            for thinker, has_place in self.thinkers:
                if len(asked := chosen[has_place[places]]):
                    actions = thinker.decide(*arena.observe(asked, thinker.encoder), arena.luck(asked))
                    try:
                        arena.play(asked, np.array(actions, np.int64).reshape(len(asked)))
                    except IllegalMoveError as error:
                        raise IllegalMoveError(f"the opponent {thinker.name}, in {error}") from None
