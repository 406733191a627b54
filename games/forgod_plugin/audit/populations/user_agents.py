"""The agents that a user brings to an audit, and what the audit's record keeps of them."""

from collections.abc import Sequence
from hashlib import sha256

from forgod_agents import Agent, Bot
from forgod_agents.policy import Policy
from forgod_core.tensor_files import digest
from forgod_core.user_code import shareable
from forgod_eval.audit.folder import UserAgent
from forgod_plugin.audit.populations.agent_files import BestResponse


def user_agent_of(agent: Agent) -> UserAgent:
    data = data_of(agent)
    return UserAgent(name=shareable(agent.name), mark=_digest(data) if data else None)


def data_of(agent: Agent) -> BestResponse | None:
    if isinstance(agent, Bot):
        return agent.strategy
    return agent if type(agent) is Policy else None


def subjects(user_agents: Sequence[object]) -> list[str]:
    """The subject of the claims on each user agent."""
    return ["agent", *(f"agent_{number}" for number in range(2, len(user_agents) + 1))][: len(user_agents)]


def _digest(data: BestResponse) -> str:
    return digest(data.weights) if isinstance(data, Policy) else sha256(data.model_dump_json().encode()).hexdigest()
