"""The agents that a user brings to an audit, and what the audit's record keeps of them."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated

from pydantic import AfterValidator

from forgod_agents import Agent, Bot
from forgod_agents.lookup import shareable
from forgod_agents.policy import Policy
from forgod_agents.tensor_files import digest
from forgod_env.printable import printable
from forgod_env.validation import Model
from forgod_eval.audit.populations.psro import BestResponse

MAX_USER_AGENTS = 8


class UserAgent(Model):
    name: Annotated[str, AfterValidator(printable)]
    #: A digest of an agent that is all data, or else None. The audit keeps a copy of such an agent.
    mark: str | None

    @classmethod
    def of(cls, agent: Agent) -> "UserAgent":
        data = data_of(agent)
        return cls(name=shareable(agent.name), mark=_digest(data) if data else None)

    @property
    def identity(self) -> str:
        return self.mark or self.name


def data_of(agent: Agent) -> BestResponse | None:
    if isinstance(agent, Bot):
        return agent.strategy
    return agent if type(agent) is Policy else None


def subjects(user_agents: Sequence[object]) -> list[str]:
    """The subject of the claims on each user agent."""
    return ["agent", *(f"agent_{number}" for number in range(2, len(user_agents) + 1))][: len(user_agents)]


def _digest(data: BestResponse) -> str:
    return digest(data.weights) if isinstance(data, Policy) else sha256(data.model_dump_json().encode()).hexdigest()
