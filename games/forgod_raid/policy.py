"""A trained player, which plays without torch, and its file."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, Self, get_args

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.networks import flatten
from forgod_core.networks import Shapes, initial_weights, shapes_of
from forgod_core.policies import NetworkHeader, NetworkPolicy
from forgod_raid.engine.actions import MOVES, USES
from forgod_raid.sight.layout import BRIEF

#: A policy picks its move and its use apart.
HEADS = MOVES, USES
#: What a policy can be told to play for: a clear, or a clear that shows one kind of degenerate play.
Goal = Literal["clear", "safe_spot", "kiting", "revive_chain"]
GOALS: tuple[Goal, ...] = get_args(Goal)


class PolicyHeader(NetworkHeader):
    goal: Goal = "clear"

    @property
    def shapes(self) -> Shapes:
        return shapes_of(BRIEF, self.widths, sum(HEADS), len(GOALS))


class Policy(NetworkPolicy[PolicyHeader]):
    """One network for every seat and boss. It reads the start of the observation, and takes its likeliest action."""

    kind, header_model = "policy for the raid", PolicyHeader

    @classmethod
    def untrained(cls, widths: Sequence[int], seed: int) -> Self:
        header = PolicyHeader(widths=(*widths,))
        return cls("untrained", header, initial_weights(header.shapes, seed))

    def playing_for(self, goal: Goal) -> Self:
        """A goal that it has never trained for begins as `clear`."""
        shifts = self.weights["role_shift"]
        weights = self.weights | {"role_shift": np.where(shifts.any(axis=1, keepdims=True), shifts, shifts[0])}
        return type(self)(self.name, self.header.model_copy(update={"goal": goal}), weights)

    @cached_property
    def flat(self) -> NDArray[np.float32]:
        return flatten(self.weights, GOALS.index(self.header.goal))
