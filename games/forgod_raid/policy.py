"""A trained player, which plays without torch, and its file."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, Self, get_args

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.networks import flatten
from forgod_core.errors import BadInputError
from forgod_core.networks import Shapes, forward, initial_weights, shapes_of
from forgod_core.policies import NetworkHeader, NetworkPolicy
from forgod_core.simulators import Indices
from forgod_raid.engine.actions import ACTIONS, FIRST_REVIVE, MOVES, STAY, USES
from forgod_raid.loop.seats import Driver, Lineup
from forgod_raid.sight.layout import BRIEF, SIZE
from forgod_raid.turns import Agent, Turns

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


class Policy(NetworkPolicy[PolicyHeader], Agent):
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

    def choose(self, turns: Turns) -> Indices:
        lineup = Lineup.zeros()
        lineup["seats"]["driver"] = Driver.NETWORK
        return turns.advice(lineup, self.flat)

    def decide(self, observations: NDArray[np.float32], masks: NDArray[Any], luck: NDArray[np.float64]) -> Indices:
        if (np.shape(observations), np.shape(masks)) != ((len(masks), SIZE), (len(masks), ACTIONS)):
            raise BadInputError(f"observations must have the shape (rows, {SIZE}), and masks (rows, {ACTIONS})")
        logits, _ = forward(self.weights, observations[:, :BRIEF], GOALS.index(self.header.goal))
        logits = np.where(head_masks(masks), logits, -np.inf)
        return joined(logits[:, :MOVES].argmax(axis=1), logits[:, MOVES:].argmax(axis=1))


def head_masks(masks: NDArray[Any]) -> NDArray[np.bool_]:
    """From masks of actions, (..., ACTIONS), those of the moves and then the uses, (rows, MOVES + USES)."""
    grid = masks.reshape(-1, MOVES, USES)
    return np.hstack([grid[:, :, 0], grid[:, STAY]]).astype(np.bool_)


def joined(moves: Indices, uses: Indices) -> Indices:
    """The actions of those choices. A revive is cast standing still."""
    return np.asarray(np.where(uses >= FIRST_REVIVE, STAY, moves) * USES + uses)
