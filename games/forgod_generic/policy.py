"""A trained network for any game, which plays without torch, and its file."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from forgod_core.errors import BadInputError
from forgod_core.seeds import draw
from forgod_core.simulators import Indices
from forgod_core.tensor_files import Arrays, policy_path, read_tensors, write_tensors
from forgod_core.validation import Model, validate
from forgod_generic.playing import Pending
from forgod_generic.ruleset import ActionGroup, GenericRuleset
from forgod_generic.traits import MAX_PLAYERS

FORMAT, _KIND = 1, "policy for another game"
#: The logit of an illegal action. It is finite, so that its part in the entropy is 0 and not NaN.
ILLEGAL = -1e8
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
    widths: Annotated[tuple[Annotated[int, Field(ge=1, le=4096)], ...], Field(min_length=1, max_length=8)]
    #: What the network can be told of its seat. The first is `USUAL`.
    roles: Annotated[tuple[str, ...], Field(min_length=1)]
    steps: Annotated[int, Field(ge=0)] = 0

    @property
    def inputs(self) -> int:
        return self.observations + self.actions + self.players

    def shapes(self) -> dict[str, tuple[int, ...]]:
        shapes: dict[str, tuple[int, ...]] = {"role_shift": (len(self.roles), self.widths[0])}
        for number, (before, width) in enumerate(zip((self.inputs, *self.widths), self.widths, strict=False)):
            shapes |= {f"trunk_{number}_weight": (before, width), f"trunk_{number}_bias": (width,)}
        outputs = {"logit_matrix": self.actions, "value_weight": 1}
        biases = {"logit_bias": (self.actions,), "value_bias": (1,)}
        return shapes | {name: (self.widths[-1], size) for name, size in outputs.items()} | biases


def forward(weights: Mapping[str, Any], inputs: Any, roles: Any) -> tuple[Any, Any]:
    """The logits, (rows, actions), and the values, (rows,). It takes NumPy's arrays or torch's."""
    signal, shift, layer = inputs, weights["role_shift"][roles], 0
    while f"trunk_{layer}_weight" in weights:
        signal = (signal @ weights[f"trunk_{layer}_weight"] + weights[f"trunk_{layer}_bias"] + shift).clip(min=0)
        shift, layer = 0, layer + 1
    values = signal @ weights["value_weight"] + weights["value_bias"]
    return signal @ weights["logit_matrix"] + weights["logit_bias"], values[:, 0]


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
        """He's initialisation, with outputs that start small, so that it plays about at random."""
        sizes = {name: getattr(ruleset.traits.info, name) for name in ("players", "observations", "actions")}
        roles = USUAL, STALLING, AGAINST_RANDOM, *dict.fromkeys(map(without, ruleset.groups))
        header, rng = (
            PolicyHeader(env=ruleset.game.name, **sizes, widths=(*widths,), roles=roles),
            np.random.default_rng(seed),
        )

        def drawn(name: str, shape: tuple[int, ...]) -> Any:
            size = 0 if name.endswith(("_bias", "_shift")) else (1 if "trunk" in name else 0.1) * (2 / shape[0]) ** 0.5
            return rng.standard_normal(shape, np.float32) * np.float32(size)

        return cls(
            "untrained", header, {name: drawn(name, s) for name, s in header.shapes().items()}, ruleset.traits.scale
        )

    def fits(self, ruleset: GenericRuleset) -> bool:
        header = self.header
        return (header.players, header.observations, header.actions) == ruleset.traits.info[:3]

    def role_number(self, role: str) -> int:
        """A role that it was not trained in counts as the usual one."""
        return self.header.roles.index(role) if role in self.header.roles else 0

    def decide_turn(self, pending: Pending, roles: Indices | int) -> Decided:
        seats = np.eye(self.header.players, dtype=np.float32)[pending.seats]
        inputs = np.concatenate([pending.observations / self.scale, pending.masks, seats], axis=1, dtype=np.float32)
        logits, values = forward(self.weights, inputs, roles)
        logits = np.where(pending.masks, logits, np.float32(ILLEGAL))
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        actions = draw(odds, pending.luck)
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
        shapes = {name: array.shape for name, array in arrays.items()}
        is_sound = all(array.dtype == np.float32 and np.isfinite(array).all() for array in arrays.values())
        if not is_sound or shapes != header.shapes() | {"scale": (header.observations,)} or (arrays["scale"] < 1).any():
            raise BadInputError(f"{path}: is damaged: its arrays are no network of the sizes in its header")
        scale = arrays.pop("scale")
        return cls(os.fspath(source), header, arrays, scale)
