"""A trained network for any game, which plays without torch, and its file."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from forgod_core.errors import BadInputError
from forgod_core.networks import ILLEGAL, Widths, forward, have_shapes, initial_weights, shapes_of
from forgod_core.seeds import draw
from forgod_core.simulators import Indices
from forgod_core.tensor_files import Arrays, policy_path, read_tensors, write_tensors
from forgod_core.validation import Model, validate
from forgod_generic.playing import Pending
from forgod_generic.ruleset import ActionGroup, GenericRuleset
from forgod_generic.traits import MAX_PLAYERS

FORMAT, _KIND = 1, "policy for another game"
#: The roles of a seat that plays to win among its equals, that plays to keep the game from ending, and that has random
#: rivals. Each other role is to do `without` a group of actions.
USUAL, STALLING, AGAINST_RANDOM = "usual", "stalling", "against random"


def without(group: ActionGroup) -> str:
    return f"without {' '.join(map(str, group.actions))}"


class PolicyHeader(Model):
    format: int = FORMAT
    env: str
    players: Annotated[int, Field(ge=1, le=MAX_PLAYERS)]
    observations: Annotated[int, Field(ge=0)]
    actions: Annotated[int, Field(ge=1)]
    widths: Widths
    #: What the network can be told of its seat. The first is `USUAL`.
    roles: Annotated[tuple[str, ...], Field(min_length=1)]
    steps: Annotated[int, Field(ge=0)] = 0

    @property
    def inputs(self) -> int:
        return self.observations + self.actions + self.players

    def shapes(self) -> dict[str, tuple[int, ...]]:
        return shapes_of(self.inputs, self.widths, self.actions, len(self.roles))


class Decided(NamedTuple):
    inputs: NDArray[np.float32]
    actions: Indices
    log_probs: NDArray[np.float32]
    values: NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class GenericPolicy:
    """It reads its observation, its legal actions, its seat and its role."""

    name: str
    header: PolicyHeader
    weights: Arrays
    #: What each entry of an observation is divided by.
    scale: NDArray[np.float32]

    @classmethod
    def untrained(cls, ruleset: GenericRuleset, widths: Sequence[int], seed: int) -> Self:
        sizes = {name: getattr(ruleset.traits.info, name) for name in ("players", "observations", "actions")}
        roles = USUAL, STALLING, AGAINST_RANDOM, *dict.fromkeys(map(without, ruleset.groups))
        header = PolicyHeader(env=ruleset.game.name, **sizes, widths=(*widths,), roles=roles)
        return cls("untrained", header, initial_weights(header.shapes(), seed), ruleset.traits.scale)

    def fits(self, ruleset: GenericRuleset) -> bool:
        header = self.header
        return (header.players, header.observations, header.actions) == ruleset.traits.info[:3]

    def role_number(self, role: str) -> int:
        """A role that it was not trained in counts as the usual one."""
        return self.header.roles.index(role) if role in self.header.roles else 0

    def decide(
        self, observations: NDArray[np.float32], masks: NDArray[Any], luck: NDArray[np.float64], seats: Indices
    ) -> Indices:
        return self._decided(observations, masks, luck, seats, 0).actions

    def decide_turn(self, pending: Pending, roles: Indices | int) -> Decided:
        return self._decided(pending.observations, pending.masks, pending.luck, pending.seats, roles)

    def _decided(
        self,
        observations: NDArray[np.float32],
        masks: NDArray[Any],
        luck: NDArray[np.float64],
        seats: Indices,
        roles: Indices | int,
    ) -> Decided:
        seated = np.eye(self.header.players, dtype=np.float32)[seats]
        inputs = np.concatenate([observations / self.scale, masks, seated], axis=1, dtype=np.float32)
        logits, values = forward(self.weights, inputs, roles)
        logits = np.where(masks, logits, np.float32(ILLEGAL))
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        actions = draw(odds, luck)
        return Decided(inputs, actions, np.log(odds[np.arange(len(actions)), actions] / odds.sum(axis=1)), values)

    def act(self, pending: Pending, role: str) -> Indices:
        return self.decide_turn(pending, self.role_number(role)).actions

    def sharpened(self, factor: float) -> Self:
        """The policy with its logits multiplied by `factor`."""
        head = {name: self.weights[name] * np.float32(factor) for name in ("logit_matrix", "logit_bias")}
        return replace(self, weights=self.weights | head)

    def save(self, path: Path) -> None:
        write_tensors(path, _KIND, self.header.model_dump(mode="json"), self.weights | {"scale": self.scale})

    @classmethod
    def load(cls, source: str | os.PathLike[str]) -> Self:
        """The policy in a policy file, or in a training run's folder."""
        data, arrays = read_tensors(path := policy_path(source), _KIND, range(1, FORMAT + 1))
        header = validate(PolicyHeader, data, str(path))
        if not have_shapes(arrays, header.shapes() | {"scale": (header.observations,)}) or (arrays["scale"] < 1).any():
            raise BadInputError(f"{path}: is damaged: its arrays are no network of the sizes in its header")
        scale = arrays.pop("scale")
        return cls(os.fspath(source), header, arrays, scale)
