"""A user's own agent, and what kind it is."""

import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from forgod_agents.agent import BatchAgent, StateAgent
from forgod_core.errors import AgentError, IllegalMoveError
from forgod_env.observations import FULL_STATE, Encoder


class IllegalAgentMoveError(AgentError, IllegalMoveError):
    """An agent gave a move that the rules do not allow."""


@dataclass(frozen=True, eq=False)
class _UserStateAgent:
    name: str
    move: Callable[..., Any]
    thread_safe: bool


@dataclass(frozen=True, eq=False)
class _UserBatchAgent:
    name: str
    encoder: Encoder
    decide: Callable[..., Any]
    thread_safe: bool


def as_user_agent(given: Any, name: str) -> StateAgent | BatchAgent:
    """The user's function or object as an agent of that name."""
    thread_safe = getattr(given, "thread_safe", False) is True
    if callable(getattr(given, "decide", None)):
        if not isinstance(getattr(given, "encoder", None), Encoder):
            raise AgentError(f"the agent {name} has `decide`, so it needs an `encoder`, such as observations.VECTOR")
        if given.encoder.fill is FULL_STATE.fill:
            raise AgentError(
                f"the agent {name} cannot have the encoder FULL_STATE: it may see only what its seat knows"
            )
        return _UserBatchAgent(name, given.encoder, given.decide, thread_safe)
    move = getattr(given, "move", given)
    if not callable(move):
        raise AgentError(
            f"{name} is no agent: it is {reprlib.repr(given)}, and must be a function of (game, seed), "
            "or have a method `move` or `decide`"
        )
    return _UserStateAgent(name, move, thread_safe)
