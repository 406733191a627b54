"""Makes any agent play otherwise: without something, keener on it, or for another goal."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from forgod_agents import Agent, Bot
from forgod_agents.policy import Policy, Steered
from forgod_env.engine.bans import ban_bits
from forgod_env.engine.state import Goal
from forgod_env.ruleset.cards import CardKind
from forgod_env.ruleset.monsters import MonsterKind
from forgod_plugin.tables import Role

#: What is added to a policy's logits for the moves that it is pushed to make.
PUSH = 2.0


@dataclass(frozen=True)
class Steering:
    remark: str
    #: The bans, which the game enforces whoever has the seat. A policy sees them.
    bans: tuple[str | CardKind | MonsterKind, ...] = ()
    #: The changes to a bot's parameters that make it plan for the same.
    parameters: Mapping[str, float] = field(default_factory=dict)
    #: What a policy is told, which moves it is pushed to, and what it is denied so that it turns to what is left.
    goal: Goal | None = None
    pushed: tuple[int, ...] = ()
    denied: tuple[str | CardKind | MonsterKind, ...] = ()
    #: How many seats on the ally sits, and the percentage of moves that are random. Both apply to bots and policies.
    ally: int = 0
    blunders: int = 0

    def __call__(self, player: Agent | Role) -> Role:
        role = Role.of(player)
        agent, name, bans = role.agent, f"{role.name}, {self.remark}", role.bans | ban_bits(self.bans)
        if isinstance(agent, Bot) and agent.strategy:
            shared = {key: value for key in ("ally", "blunders") if (value := getattr(self, key))}
            return Role(name, Bot(name, agent.strategy.changed({**self.parameters, **shared})), bans)
        if isinstance(agent, Policy) and (self.pushed or self.blunders):
            agent = Steered(name, agent, self.pushed, PUSH, self.blunders)
        goal = role.goal if self.goal is None else self.goal
        return Role(name, agent, bans | ban_bits(self.denied), goal, self.ally or role.ally)
