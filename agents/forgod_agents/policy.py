"""A trained network, which plays without torch, and its file."""

import hashlib
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_agents.agent import Agent
from forgod_agents.loop.players import Player
from forgod_agents.network import Widths, weight_shapes
from forgod_agents.network.batches import Workspace, decide_rows
from forgod_agents.network.packing import Packing, packing_of
from forgod_agents.network.shapes import as_read, situation_width
from forgod_agents.teaching import Taught
from forgod_agents.turns import Turns
from forgod_core.errors import BadInputError
from forgod_core.tensor_files import Arrays, policy_path, read_tensors, write_tensors
from forgod_core.validation import Model, validate
from forgod_env.engine.actions import ACTIONS, ALL_ACTIONS
from forgod_env.observations import ENCODERS, Encoder

FORMAT = 3
#: Format 2 lacked only some keys of `Taught`, which have defaults.
_READABLE = range(2, FORMAT + 1)


class EncoderMark(Model):
    """Tells one encoder from another, and from a later version of itself."""

    name: str
    digest: str

    @classmethod
    def of(cls, encoder: Encoder) -> Self:
        return cls(name=encoder.name, digest=hashlib.sha256("\n".join(encoder.names).encode()).hexdigest()[:16])


class _Header(Model):
    format: int
    encoder: EncoderMark
    widths: Widths
    ruleset: dict[str, Any]
    players: int
    steps: int
    taught: Taught


@dataclass(frozen=True, eq=False)
class Policy(Agent):
    """It keeps its critic, so that training can go on from it."""

    name: str
    weights: Arrays
    widths: Widths
    encoder: Encoder
    #: Every key of the ruleset that it was trained under. It plays under any other too.
    rules: dict[str, Any]
    players: int
    steps: int
    taught: Taught

    @property
    def packing(self) -> Packing:
        return packing_of(self.encoder.name, self.widths)

    @cached_property
    def packed(self) -> NDArray[np.float32]:
        return self.packing.pack(self.weights)

    def probabilities(self, observations: NDArray[np.float32], masks: NDArray[np.int8]) -> NDArray[np.float64]:
        """Each action's probability, (rows, actions), and 0 where masked. Each row of `masks` must allow an action."""
        chances = np.zeros(np.shape(masks), np.float32)
        self._run(observations, masks, np.zeros(len(masks)), chances)
        return np.asarray(chances / chances.sum(axis=1, keepdims=True, dtype=np.float64))

    def choose(self, turns: Turns) -> NDArray[np.int64]:
        return self.decide(*turns.observe(self.encoder), turns.luck)

    def decide(
        self, observations: NDArray[np.float32], masks: NDArray[np.int8], luck: NDArray[np.float64]
    ) -> NDArray[np.int64]:
        return self._run(observations, masks, luck, np.empty((0, ACTIONS), np.float32))

    def _run(
        self, observations: ArrayLike, masks: ArrayLike, luck: ArrayLike, chances: NDArray[np.float32]
    ) -> NDArray[np.int64]:
        """Compiled code checks no bounds, so each array is given its shape here."""
        rows = len(allowed := np.require(masks, np.int8, ["C", "W"]))
        if allowed.shape not in ((rows, ACTIONS), (rows, ALL_ACTIONS)) or not allowed.any(axis=1).all():
            raise BadInputError(
                f"masks must have the shape (rows, {ACTIONS}), or (rows, {ALL_ACTIONS}) under an extended ruleset, "
                "and each row must allow some action"
            )
        seen = self.as_read(np.asarray(observations, np.float32), rows)
        drawn, actions = np.require(luck, np.float64, ["C", "W"]).reshape(rows), np.empty(rows, np.int64)
        decide_rows(self.packing.network, self.packed, Workspace.zeros(), seen, allowed, drawn, actions, chances)
        return actions

    def as_read(self, observations: NDArray[np.float32], rows: int) -> NDArray[np.float32]:
        """Either form of the encoder's observations, in the one that the network reads."""
        encoder, read = self.encoder, as_read(self.encoder)
        if encoder.extended and observations.size == rows * len(encoder.extended.names):
            whole = observations.reshape(rows, len(encoder.extended.names))
            return np.require(whole[:, : len(read.names)], requirements=["C", "W"])
        given, seen = observations.reshape(rows, len(encoder.names)), np.zeros((rows, len(read.names)), np.float32)
        seen[:, : situation_width(encoder)] = given[:, : situation_width(encoder)]
        for group, wider in zip(encoder.groups, read.groups, strict=True):
            wider.table(seen)[:, : group.rows] = group.table(given)
        return seen

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "packed"}

    def save(self, path: Path) -> None:
        header = _Header(
            format=FORMAT,
            encoder=EncoderMark.of(self.encoder),
            widths=self.widths,
            ruleset=self.rules,
            players=self.players,
            steps=self.steps,
            taught=self.taught,
        )
        write_tensors(path, "policy", header.model_dump(mode="json"), self.weights)

    @classmethod
    def load(cls, source: str | os.PathLike[str]) -> Self:
        """The policy in a policy file, or in a training run's folder."""
        path = policy_path(source)
        data, arrays = read_tensors(path, "policy", _READABLE)
        header = validate(_Header, data, str(path))
        encoder = ENCODERS.get(header.encoder.name)
        if encoder is None or EncoderMark.of(encoder) != header.encoder:
            raise BadInputError(
                f"{path}: was trained with the encoder {header.encoder.name!r}, "
                f"which {'has other entries' if encoder else 'does not exist'} in this forgod; train it again"
            )
        is_sound = all(array.dtype == np.float32 and np.isfinite(array).all() for array in arrays.values())
        if not is_sound or {name: array.shape for name, array in arrays.items()} != weight_shapes(
            encoder, header.widths
        ):
            raise BadInputError(f"{path}: is damaged: its arrays are no network of the widths in its header")
        history = header.ruleset, header.players, header.steps, header.taught
        return cls(os.fspath(source), arrays, header.widths, encoder, *history)


@dataclass(frozen=True)
class Steered(Agent):
    """A policy that is made to play otherwise."""

    name: str
    policy: Policy
    #: Actions, and what is added to their logits.
    pushed: tuple[int, ...] = ()
    push: float = 0
    #: The percentage of its moves that it makes at random.
    blunders: int = 0

    def page(self, start: int = 0) -> NDArray[Any]:
        """An array of one `Player`, whose weights begin at `start`."""
        page = Player.zeros()
        page["network"], page["blunders"] = self.policy.packing.network, self.blunders
        page["network"]["start"] = start
        page["network"]["bias"][0, list(self.pushed)] = self.push
        return page

    def choose(self, turns: Turns) -> NDArray[np.int64]:
        return turns.advice(self.page(), self.policy.packed)
