"""A trained network that plays with NumPy alone, and its file."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from forgod_agents.teaching import Taught
from forgod_agents.tensor_files import Arrays, read_tensors, write_tensors
from forgod_env import BadInputError
from forgod_env.engine.actions import ACTIONS
from forgod_env.observations import ENCODERS, Encoder
from forgod_env.validation import Model, validate

FORMAT = 1
#: The policy's name within a training run's folder.
POLICY_FILE = "policy.safetensors"


class Layer(NamedTuple):
    weight: NDArray[np.float32]  # (outputs, inputs)
    bias: NDArray[np.float32]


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
    ruleset: dict[str, Any]
    players: int
    steps: int
    taught: Taught


@dataclass(frozen=True, eq=False)
class Policy:
    """A `Thinker`: linear layers with ReLU between them, the last of which scores the actions."""

    name: str
    layers: tuple[Layer, ...]
    encoder: Encoder
    #: Every key of the ruleset that it was trained under. It plays under any other too.
    rules: dict[str, Any]
    players: int
    steps: int
    taught: Taught

    def probabilities(self, observations: NDArray[np.float32], masks: NDArray[np.int8]) -> NDArray[np.float64]:
        """Shape (rows, actions), 0 wherever the mask is. Each row of `masks` must allow some action."""
        signal = observations.reshape(len(observations), len(self.encoder.names))
        for weight, bias in self.layers[:-1]:
            signal = np.maximum(signal @ weight.T + bias, 0)
        weight, bias = self.layers[-1]
        logits = np.where(masks, signal @ weight.T + bias, -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True)).astype(np.float64)
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def decide(
        self, observations: NDArray[np.float32], masks: NDArray[np.int8], luck: NDArray[np.float64]
    ) -> NDArray[np.int64]:
        return draw(self.probabilities(observations, masks), luck)

    def save(self, path: Path) -> None:
        header = _Header(
            format=FORMAT,
            encoder=EncoderMark.of(self.encoder),
            ruleset=self.rules,
            players=self.players,
            steps=self.steps,
            taught=self.taught,
        )
        arrays = {
            f"{n}.{part}": array for n, layer in enumerate(self.layers) for part, array in layer._asdict().items()
        }
        write_tensors(path, "policy", header.model_dump(mode="json"), arrays)

    @classmethod
    def load(cls, source: str | os.PathLike[str]) -> Self:
        """From a policy file, or a training run's folder."""
        path = Path(source)
        if path.is_dir():
            path /= POLICY_FILE
            if not path.exists():
                raise BadInputError(f"{source}: is a folder with no {POLICY_FILE}; `forgod train` makes one")
        data, arrays = read_tensors(path, "policy", FORMAT)
        header = validate(_Header, data, str(path))
        encoder = ENCODERS.get(header.encoder.name)
        if encoder is None or EncoderMark.of(encoder) != header.encoder:
            raise BadInputError(
                f"{path}: was trained with the encoder {header.encoder.name!r}, "
                f"which {'has other entries' if encoder else 'does not exist'} in this forgod; train it again"
            )
        layers = _layers(arrays, len(encoder.names), path)
        return cls(os.fspath(source), layers, encoder, header.ruleset, header.players, header.steps, header.taught)


def draw(probabilities: NDArray[np.floating[Any]], luck: NDArray[np.float64]) -> NDArray[np.int64]:
    """A column for each row, picked by its number from [0, 1). One of probability 0 is never picked."""
    bounds = probabilities.cumsum(axis=1, dtype=np.float64)
    return np.asarray((bounds > luck[:, None] * bounds[:, -1:]).argmax(axis=1), np.int64)


def _layers(arrays: Arrays, width: int, path: Path) -> tuple[Layer, ...]:
    damaged = BadInputError(f"{path}: is damaged: its arrays are no network from {width} entries to {ACTIONS} actions")
    layers: list[Layer] = []
    while arrays:
        weight, bias = (arrays.pop(f"{len(layers)}.{part}", np.empty(())) for part in Layer._fields)
        if bias.ndim != 1 or weight.shape != (len(bias), width):
            raise damaged
        if not all(array.dtype == np.float32 and np.isfinite(array).all() for array in (weight, bias)):
            raise damaged
        layers.append(Layer(weight, bias))
        width = len(bias)
    if not layers or width != ACTIONS:
        raise damaged
    return tuple(layers)
