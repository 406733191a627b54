"""The agents that a run's settings name."""

import hashlib
from typing import NamedTuple, Self

from forgod_agents import Agent, Bot
from forgod_agents.book import is_compiled
from forgod_agents.lookup import find_agents
from forgod_agents.policy import Policy
from forgod_agents.teaching import Taught
from forgod_core.errors import BadInputError
from forgod_core.user_code import shareable
from forgod_plugin.train.rewards import RewardFunction, goal_payoff
from forgod_plugin.train.settings import Settings
from forgod_train.casting import find_named, mark_of


class Cast(NamedTuple):
    opponents: tuple[Agent, ...]
    teachers: tuple[Agent, ...] = ()
    start: Policy | None = None
    payoff: RewardFunction = goal_payoff

    @classmethod
    def of(cls, settings: Settings) -> Self:
        opponents = tuple(find_cast("opponents", name) for name in settings.opponents)
        teachers = tuple(find_cast("teachers", name) for name in settings.teachers if settings.imitation_steps)
        start = find_cast("start", settings.start) if settings.start else None
        if not isinstance(start, Policy | None):
            raise BadInputError(f"start: {settings.start!r} is not a trained policy")
        return cls(opponents, teachers, start)

    @property
    def asked(self) -> list[Agent]:
        """The agents that do not move inside the compiled loop."""
        return [agent for agent in (*self.opponents, *self.teachers) if not is_compiled(agent)]

    def fit(self, settings: Settings) -> Settings:
        """The settings, with the network of the policy that they start from."""
        if self.start is None:
            return settings
        network = {"encoder": self.start.encoder.name, "widths": self.start.widths}
        for key in settings.model_fields_set & network.keys():
            if getattr(settings, key) != network[key]:
                raise BadInputError(f"{key}: must be that of {self.start.name} ({network[key]}), or be left out")
        return settings.model_copy(update=network)

    def marks(self) -> dict[str, str]:
        """A digest of how each agent plays, by name. A run cannot go on against others than it began with."""
        agents = (agent for agent in (*self.opponents, *self.teachers, self.start) if agent)
        return {agent.name: _mark(agent) for agent in agents}

    def taught(self, settings: Settings, steps: int) -> Taught:
        """What a run that has made `steps` has been taught, with what its starting policy was."""
        stages = settings.stages(steps)
        taught = Taught(
            shaping=settings.shaping,
            late_starts=settings.late_starts,
            imitated=tuple(dict.fromkeys(map(shareable, settings.teachers))) if stages.imitation_steps else (),
            opponents=tuple(map(shareable, settings.opponents)) if settings.alone or settings.mirror < 1 else (),
            reinforced=stages.ppo_steps > 0,
            random_rules=settings.random_rules > 0 or settings.random_content > 0,
            roles=settings.bans + settings.goals > 0,
        )
        return self.start.taught.then(taught) if self.start else taught


def find_cast(key: str, name: str) -> Agent:
    return find_named(key, name, lambda given: find_agents([given], key)[0])


def _mark(agent: Agent) -> str:
    if not isinstance(agent, Bot):
        return mark_of(agent)
    # Stored runs have the marks of strategies from before these two lists.
    strategy = repr(agent.strategy).replace(", added_cards=(), added_monsters=()", "")
    return hashlib.sha256(strategy.encode()).hexdigest()[:16]
