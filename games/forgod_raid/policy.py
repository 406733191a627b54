"""A trained player, which plays without torch, and its file."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from forgod_core.compiling.networks import flatten
from forgod_core.errors import BadInputError
from forgod_core.networks import Shapes, Widths, have_shapes, initial_weights, shapes_of
from forgod_core.tensor_files import Arrays, policy_path, read_tensors, write_tensors
from forgod_core.validation import Model, validate
from forgod_raid.engine.actions import MOVES, USES
from forgod_raid.sight.layout import BRIEF

FORMAT, _KIND = 1, "policy for the raid"
#: A policy picks its move and its use apart.
HEADS = MOVES, USES
#: What a policy can be told to play for: a clear, or a clear that shows one kind of degenerate play.
Goal = Literal["clear", "safe_spot", "kiting", "revive_chain"]
GOALS: tuple[Goal, ...] = get_args(Goal)


class PolicyHeader(Model):
    format: int = FORMAT
    widths: Widths
    steps: Annotated[int, Field(ge=0)] = 0
    goal: Goal = "clear"

    @property
    def shapes(self) -> Shapes:
        return shapes_of(BRIEF, self.widths, sum(HEADS), len(GOALS))


@dataclass(frozen=True, eq=False)
class Policy:
    """One network for every seat and boss. It reads the start of the observation, and takes its likeliest action."""

    name: str
    header: PolicyHeader
    weights: Arrays

    @classmethod
    def untrained(cls, widths: Sequence[int], seed: int) -> Self:
        header = PolicyHeader(widths=(*widths,))
        return cls("untrained", header, initial_weights(header.shapes, seed))

    def playing_for(self, goal: Goal) -> Self:
        """A goal that it has never trained for begins as `clear`."""
        shifts = self.weights["role_shift"]
        weights = self.weights | {"role_shift": np.where(shifts.any(axis=1, keepdims=True), shifts, shifts[0])}
        return replace(self, header=self.header.model_copy(update={"goal": goal}), weights=weights)

    @cached_property
    def flat(self) -> NDArray[np.float32]:
        return flatten(self.weights, GOALS.index(self.header.goal))

    def save(self, path: Path) -> None:
        write_tensors(path, _KIND, self.header.model_dump(mode="json"), self.weights)

    @classmethod
    def load(cls, source: str | os.PathLike[str], name: str | None = None) -> Self:
        """The policy in a policy file, or in a training run's folder."""
        data, arrays = read_tensors(path := policy_path(source), _KIND, range(1, FORMAT + 1))
        header = validate(PolicyHeader, data, str(path))
        if not have_shapes(arrays, header.shapes):
            raise BadInputError(f"{path}: is damaged: its arrays are no network of the sizes in its header")
        return cls(name or os.fspath(source), header, arrays)
