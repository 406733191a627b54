"""A user's own agent, and what kind it is."""

import reprlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, SupportsIndex

import numpy as np

from forgod_agents.agent import Agent
from forgod_agents.turns import Turns
from forgod_core.errors import AgentError, IllegalMoveError
from forgod_core.simulators import Indices
from forgod_core.threads import one_blas_thread
from forgod_core.user_agents import UserAgent, first_illegal, refuse_strangers, traits_of
from forgod_core.user_code import blaming
from forgod_env import Game
from forgod_env.observations import ENCODERS, FULL_STATE, Encoder, find_encoder


class IllegalAgentMoveError(AgentError, IllegalMoveError):
    """An agent gave a move that the rules do not allow."""


@dataclass(frozen=True, eq=False)
class UserStateAgent(Agent):
    name: str
    function: Callable[..., Any]
    thread_safe: bool
    has_memory: bool

    def choose(self, turns: Turns) -> Indices:
        contexts = turns.contexts(self) if self.has_memory else []
        return np.array([self._ask(*turns.glimpse(row), *contexts[row : row + 1]) for row in range(len(turns.games))])

    def _ask(self, game: Game, seed: int, *context: object) -> int:
        shown = game.copy()  # The agent may play on in its own.
        with blaming(self.name, "failed to move"):
            move = self.function(shown, seed % 2**32, *context)
        if isinstance(move, bool) or not isinstance(move, str | SupportsIndex) or np.ndim(move):  # type: ignore[arg-type]
            raise AgentError(f"the agent {self.name} must give a move's text or index, not {reprlib.repr(move)}")
        try:
            return game.action_of(move)
        except IllegalMoveError as error:
            raise _illegal(self, str(error)) from None


@dataclass(frozen=True, eq=False)
class UserBatchAgent(UserAgent, Agent):
    encoder: Encoder = field(kw_only=True)

    def choose(self, turns: Turns) -> Indices:  # type: ignore[override]
        observations, masks = turns.observe(self.encoder)
        with one_blas_thread():
            actions = self._ask(observations, masks, turns.luck, turns.contexts(self) if self.has_memory else None)
        if (row := first_illegal(actions, masks)) is not None:
            raise _illegal(self, turns.game(turns.games[row]).refusal(actions[row]))
        return actions


def as_user_agent(given: Any, name: str) -> UserStateAgent | UserBatchAgent:
    """The user's function or object as an agent of that name."""
    refuse_strangers(given, name, Agent)
    # A subclass of a bot has `decide`, but no encoder.
    if callable(getattr(given, "decide", None)) and (hasattr(given, "encoder") or not isinstance(given, Agent)):
        return UserBatchAgent(name, given.decide, *traits_of(given), encoder=_encoder_of(given, name))
    move = getattr(given, "move", given)
    if not callable(move):
        raise AgentError(
            f"{name} is no agent: it is {reprlib.repr(given)}, and must be a function of (game, seed), "
            "or have a method `move` or `decide`"
        )
    return UserStateAgent(name, move, *traits_of(given))


def _encoder_of(given: Any, name: str) -> Encoder:
    """Its `encoder`, or else the built-in one that has its `observation_shape`."""
    encoder = getattr(given, "encoder", None)
    if encoder is None and (shape := getattr(given, "observation_shape", None)):
        forms = ((each, form) for each in ENCODERS.values() for form in (each, each.extended or each))
        if (encoder := next((each for each, form in forms if form.shape == shape), None)) is None:
            raise AgentError(
                f"the agent {name} reads observations of the shape {shape}, which no encoder of For God has. "
                "Say which `encoder` it was trained with, or which game as `env`"
            )
    if not isinstance(encoder, Encoder | str):
        raise AgentError(f"the agent {name} has `decide`, so it needs an `encoder`, such as observations.VECTOR")
    if (encoder := find_encoder(encoder)).fill is FULL_STATE.fill:
        raise AgentError(f"the agent {name} cannot have the encoder FULL_STATE: it may see only what its seat knows")
    return encoder


def _illegal(agent: Agent, refusal: str) -> IllegalAgentMoveError:
    return IllegalAgentMoveError(f"the agent {agent.name} made an illegal move: {refusal}")
