"""The players that move inside the compiled loop, each under a number."""

from typing import Any, TypeGuard

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_agents.bot import Bot, bot_page
from forgod_agents.bots import Strategy
from forgod_agents.loop.players import Player
from forgod_agents.network.packing import aligned_zeros
from forgod_agents.policy import Policy, Steered

Compiled = Bot | Policy | Steered

#: The first player of every book: any legal move, each as likely as the next.
RANDOM = 0


def is_compiled(agent: object) -> TypeGuard[Compiled]:
    """A subclass may play otherwise, so it is asked in Python."""
    return type(agent) in (Bot, Policy, Steered)


class Book:
    """`pages` has a `Player` for each number, and `weights` those of all its networks. Arenas may share one."""

    def __init__(self, agents: list[Compiled] | None = None) -> None:
        self.agents: list[Compiled] = []
        self.pages, self.weights = Player.zeros(0), aligned_zeros(0)
        self._numbers: dict[Strategy | Compiled | None, int] = {}
        for agent in agents or [Bot.named("random")]:
            self.add(agent)

    def enrol(self, agent: Compiled) -> int:
        """The agent's number, after adding it if it is new. Bots that have the same strategy share one."""
        known = self._numbers.get(_key(agent))
        return self.add(agent) if known is None else known

    def add(self, agent: Compiled) -> int:
        """A new number, which no other agent has."""
        page = bot_page(agent.strategy) if isinstance(agent, Bot) else self._policy_page(agent)
        self.pages = np.concatenate([self.pages.view(np.uint8), page.view(np.uint8)]).view(Player.dtype)
        self._numbers.setdefault(_key(agent), len(self.agents))
        self.agents.append(agent)
        return len(self.agents) - 1

    def weights_of(self, number: int) -> NDArray[np.float32]:
        """A view of that policy's packed weights, to write others over. It lasts until the next policy is added."""
        network = self.pages[number].network
        return self.weights[network.start :][: network.length]

    def check(self, numbers: ArrayLike, least: int) -> None:
        """Refuse a player number that is out of range, with which compiled code would read past the pages."""
        given = np.asarray(numbers)
        if given.size and not least <= given.min() <= given.max() < len(self.pages):
            raise ValueError("a player must be a number that `enrol` gave")

    def __reduce__(self) -> tuple[Any, ...]:
        return Book, (self.agents,)

    def _policy_page(self, agent: Policy | Steered) -> NDArray[Any]:
        steered = agent if isinstance(agent, Steered) else Steered(agent.name, agent)
        policy, start = steered.policy, len(self.weights)
        grown = aligned_zeros(start + policy.packing.size)
        grown[:start], grown[start:] = self.weights, policy.packed
        self.weights = grown
        return steered.page(start)


def _key(agent: Compiled) -> Strategy | Compiled | None:
    return agent.strategy if isinstance(agent, Bot) else agent
