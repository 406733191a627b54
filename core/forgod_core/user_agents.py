"""A user's own agent, as a function of observations, masks and luck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.agents import BaseAgent
from forgod_core.errors import AgentError
from forgod_core.memory import Context
from forgod_core.simulators import Indices
from forgod_core.turns import BaseTurns
from forgod_core.user_code import blaming, instance_of


@dataclass(frozen=True, eq=False)
class UserAgent:
    name: str
    function: Callable[..., Any]
    thread_safe: bool = False
    has_memory: bool = False

    @classmethod
    def adopt(cls, given: object, name: str) -> Self:
        refuse_strangers(agent := instance_of(given, name), name)
        if not callable(decide := getattr(agent, "decide", agent)):
            raise AgentError(
                f"{name} is no agent: it must be a function of (observations, masks, luck), or have `decide`"
            )
        return cls(name, decide, *traits_of(agent))

    def choose(self, turns: BaseTurns) -> Indices:
        return self.decide(*turns.observe(), turns.luck, turns.contexts(self) if self.has_memory else None)

    def decide(
        self,
        observations: NDArray[np.float32],
        masks: NDArray[Any],
        luck: NDArray[np.float64],
        contexts: Sequence[Context] | None = None,
    ) -> Indices:
        """Its action for each row, once that is checked. An agent with memory needs a context for each."""
        actions = self._ask(observations, masks, luck, contexts)
        if (row := first_illegal(actions, masks)) is not None:
            raise AgentError(f"the agent {self.name} gave the action {actions[row]}, which its mask does not allow")
        return actions

    def _ask(
        self,
        observations: NDArray[np.float32],
        masks: NDArray[Any],
        luck: NDArray[np.float64],
        contexts: Sequence[Context] | None,
    ) -> Indices:
        if self.has_memory and contexts is None:
            raise AgentError(f"the agent {self.name} has memory: give `decide` a Context for each row, or call `act`")
        arguments = observations, masks.astype(np.int8), luck, *[contexts] * self.has_memory
        with blaming(self.name, "failed to decide"):
            actions = np.asarray(self.function(*arguments))
        if actions.size != len(masks) or actions.dtype.kind not in "iu":
            raise AgentError(
                f"the agent {self.name} must give an integer for each of {len(masks)} rows, "
                f"not {actions.dtype} of shape {actions.shape}"
            )
        return actions.astype(np.int64).ravel()


def traits_of(given: object) -> tuple[bool, bool]:
    """Whether a user's agent says that it is `thread_safe`, and that it `has_memory`."""
    return getattr(given, "thread_safe", False) is True, getattr(given, "has_memory", False) is True


def refuse_strangers(given: object, name: str, own: type | tuple[()] = ()) -> None:
    """What looks like an agent, but is none of the game whose agents are of the class `own`."""
    if isinstance(given, BaseAgent) and not isinstance(given, own):
        raise AgentError(f"the agent {name} is one of another game")
    is_model = hasattr(given, "predict") and hasattr(given, "observation_space")
    if is_model and not (hasattr(given, "decide") or hasattr(given, "move")):
        raise AgentError(f"{name} is a Stable-Baselines3 model: make an agent of it with forgod_train.sb3_agent")


def first_illegal(actions: Indices, masks: NDArray[Any]) -> int | None:
    """The first row whose mask does not allow its action."""
    within = actions.clip(0, masks.shape[1] - 1)
    is_legal = (within == actions) & (masks[np.arange(len(masks)), within] != 0)
    return None if is_legal.all() else int(is_legal.argmin())


def private_seeds(seeds: NDArray[np.uint64], players: int) -> NDArray[np.uint64]:
    """A seed for each seat's luck, (games, players). Unlike one from `mix`, it tells nothing of the game's."""
    keys = (f"{seed} {seat}".encode() for seed in seeds.tolist() for seat in range(players))
    hashes = b"".join(blake2b(key, digest_size=8).digest() for key in keys)
    return np.frombuffer(hashes, "<u8").reshape(len(seeds), players)
