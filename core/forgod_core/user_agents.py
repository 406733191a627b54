"""A user's own agent, as a function of observations, masks and luck."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import AgentError
from forgod_core.user_code import blaming, instance_of


@dataclass(frozen=True, eq=False)
class UserAgent:
    name: str
    function: Callable[..., Any]

    @classmethod
    def adopt(cls, given: object, name: str) -> Self:
        if not callable(decide := getattr(agent := instance_of(given, name), "decide", agent)):
            raise AgentError(
                f"{name} is no agent: it must be a function of (observations, masks, luck), or have `decide`"
            )
        return cls(name, decide)

    def decide(
        self, observations: NDArray[np.float32], masks: NDArray[Any], luck: NDArray[np.float64]
    ) -> NDArray[np.int64]:
        """Its action for each row, once that is checked."""
        with blaming(self.name, "failed to decide"):
            actions = np.asarray(self.function(observations, masks.astype(np.int8), luck))
        if actions.size != len(masks) or actions.dtype.kind not in "iu":
            raise AgentError(
                f"the agent {self.name} must give an integer for each of {len(masks)} rows, "
                f"not {actions.dtype} of shape {actions.shape}"
            )
        for mask, action in zip(masks, actions.ravel().tolist(), strict=True):
            if not (0 <= action < len(mask) and mask[action]):
                raise AgentError(f"the agent {self.name} gave the action {action}, which its mask does not allow")
        return actions.astype(np.int64).ravel()


def private_seeds(seeds: NDArray[np.uint64], players: int) -> NDArray[np.uint64]:
    """A seed for each seat's luck, (games, players). Unlike one from `mix`, it tells nothing of the game's."""
    keys = (f"{seed} {seat}".encode() for seed in seeds.tolist() for seat in range(players))
    hashes = b"".join(blake2b(key, digest_size=8).digest() for key in keys)
    return np.frombuffer(hashes, "<u8").reshape(len(seeds), players)
