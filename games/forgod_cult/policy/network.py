"""A policy and its file."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import AfterValidator, Field

from forgod_core.compiling.networks import SCRATCH, flatten
from forgod_core.networks import Shapes, initial_weights, shapes_of
from forgod_core.policies import NetworkHeader, NetworkPolicy
from forgod_cult.policy.entries import likeliest_actions
from forgod_cult.policy.inputs import COLUMNS, input_names, read
from forgod_cult.ruleset import Ruleset
from forgod_cult.ruleset.rulesets import default_ruleset
from forgod_cult.slots import ACTIONS


def _observed(name: str) -> str:
    if name not in COLUMNS:
        raise ValueError("must be one of forgod_cult.OBSERVATION_NAMES, or name a restriction")
    return name


class PolicyHeader(NetworkHeader):
    #: What it reads, by name, so that it outlives a change of their order.
    inputs: Annotated[tuple[Annotated[str, AfterValidator(_observed)], ...], Field(max_length=len(COLUMNS))]

    @property
    def shapes(self) -> Shapes:
        return shapes_of(len(self.inputs), self.widths, ACTIONS, 1)


class Policy(NetworkPolicy[PolicyHeader]):
    """It has a logit for every slot, so it plays under any ruleset."""

    kind, header_model = "policy for the cult", PolicyHeader

    @classmethod
    def untrained(cls, ruleset: Ruleset, widths: Sequence[int], seed: int) -> Self:
        header = PolicyHeader(widths=(*widths,), inputs=input_names(ruleset))
        return cls("untrained", header, initial_weights(header.shapes, seed))

    def reading(self, names: Sequence[str]) -> Self:
        """It plays as before, but can learn to read these inputs too."""
        inputs = tuple(dict.fromkeys((*self.header.inputs, *names)))
        first = np.pad(self.weights["trunk_0_weight"], ((0, len(inputs) - len(self.header.inputs)), (0, 0)))
        header = self.header.model_copy(update={"inputs": inputs})
        return type(self)(self.name, header, self.weights | {"trunk_0_weight": first})

    @cached_property
    def columns(self) -> NDArray[np.int64]:
        return np.array([COLUMNS[name] for name in self.header.inputs], np.int64)

    @cached_property
    def _flat(self) -> NDArray[np.float32]:
        return flatten(self.weights, 0)

    def decide(
        self, observations: NDArray[np.float32], masks: NDArray[np.int8], ruleset: Ruleset | None = None
    ) -> NDArray[np.int64]:
        """The likeliest legal action of each row. With no `ruleset` it takes the games to have no restriction."""
        inputs = read(observations, self.columns, ruleset or default_ruleset())
        actions = np.empty(len(masks), np.int64)
        likeliest_actions(self._flat, inputs, masks, np.empty(SCRATCH, np.float32), actions)
        return actions
