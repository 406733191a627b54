"""A network as compiled code reads it: all its weights in one array, and a record of where each layer lies."""

from collections.abc import Mapping
from functools import lru_cache
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents.network.shapes import MAX_DEPTH, MAX_WIDTH, Widths, aims_of, as_read, situation_width, weight_shapes
from forgod_agents.network.simd import LANES
from forgod_core.compiling.compiler import Floats
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.actions import ALL_ACTIONS
from forgod_env.observations import ENCODERS, Encoder

MAX_GROUPS = max(len(encoder.groups) for encoder in ENCODERS.values())
#: Room for any network: for an observation with its pools, and for what a decision leaves to learn from.
MAX_INPUTS = max(len(as_read(encoder).names) for encoder in ENCODERS.values()) + MAX_GROUPS * MAX_WIDTH
MAX_ACTIVATIONS = (2 * MAX_GROUPS + MAX_DEPTH + 3) * MAX_WIDTH


class Layer(Record):
    """Where a layer lies in the weights: a row of `outputs` for each input from `start` on, and then the bias."""

    start: int = field(np.int32)
    bias: int = field(np.int32)
    outputs: int = field(np.int32)  # With zeros up to a whole number of vectors.
    width: int = field(np.int32)  # Without them.
    at: int = field(np.int32)  # Where its outputs lie in a decision's activations.


class Rows(Record):
    """One of the encoder's groups."""

    start: int = field(np.int32)
    count: int = field(np.int32)
    width: int = field(np.int32)
    masked: bool = field(np.bool_)
    pool: Layer = field(Layer)  # It has no outputs unless the group is pooled. After them lies the row that gave each.
    aim: Layer = field(Layer)


class Network(Record):
    start: int = field(np.int64)  # Of its weights, among those of other networks.
    length: int = field(np.int64)
    encoder: int = field(np.int32)  # Its place in `ENCODERS`.
    entries: int = field(np.int32)  # Of an observation.
    situation: int = field(np.int32)  # The first of those, which are in no group.
    group_count: int = field(np.int32)
    groups: Many[Rows] = field(Rows, MAX_GROUPS)
    depth: int = field(np.int32)
    trunk: Many[Layer] = field(Layer, MAX_DEPTH)
    value: Layer = field(Layer)  # Its weights are one row, as long as the trunk's last outputs.
    intent: Layer = field(Layer)
    shifts: int = field(np.int32)  # Where those of the first kind of move lie in the weights.
    scores: int = field(np.int32)
    logits: int = field(np.int32)  # Where those of the legal moves lie in the activations, which they end.
    # By action:
    kinds: Row = field(np.int16, ALL_ACTIONS)
    aims: Row = field(np.int16, ALL_ACTIONS)  # The group, or `NONE`.
    rows: Row = field(np.int32, ALL_ACTIONS)  # Where its row starts in the observation.
    signs: Row = field(np.float32, ALL_ACTIONS)
    bias: Row = field(np.float32, ALL_ACTIONS)  # Added to its logit.


class Packing:
    """Where the arrays of one shape of network lie. `network` is an array of one `Network`."""

    def __init__(self, encoder: Encoder, widths: Widths) -> None:
        encoder = as_read(encoder)
        self.shapes, self.starts, self.size = weight_shapes(encoder, widths), dict[str, int](), 0
        for name, shape in self.shapes.items():
            self.starts[name] = self.size
            self.size += prod(_stretch(name, shape))
        self.network, self._filled = Network.zeros(), 0
        network: Network = self.network[0]
        network.length, network.encoder = self.size, list(ENCODERS).index(encoder.name)
        network.entries, network.situation = len(encoder.names), situation_width(encoder)
        network.group_count, network.depth = len(encoder.groups), len(widths.trunk)
        for rows, group in zip(network.groups, encoder.groups, strict=False):
            rows.start, rows.count, rows.width, rows.masked = group.start, group.rows, group.width, group.masked
            self._place(rows.aim, f"aim_{group.name}", rooms=0)
            if group.pooled:
                self._place(rows.pool, f"pool_{group.name}", rooms=2)
        for number in range(network.depth):
            self._place(network.trunk[number], f"trunk_{number}")
        self._place(network.value, "value", rooms=0)
        self._place(network.intent, "intent")
        network.shifts, network.scores = self.starts["kind_shift"], self.starts["kind_score"]
        network.logits = self._filled
        aims = aims_of(encoder.groups)
        network.kinds[:], network.aims[:], network.signs[:] = aims.kinds, aims.groups, aims.signs
        for number, group in enumerate(encoder.groups):
            network.rows[aims.groups == number] = group.start + group.width * aims.rows[aims.groups == number]
        #: The floats that a decision leaves.
        self.activations = self._filled + _padded(ALL_ACTIONS)

    def pack(self, weights: Mapping[str, NDArray[Any]]) -> Floats:
        packed = aligned_zeros(self.size)
        for name, view in self.views(packed).items():
            view[:] = weights[name]
        return packed

    def views(self, packed: Floats) -> dict[str, NDArray[np.float32]]:
        """Each array by name, where it lies in the packed weights or their gradient."""
        views = {}
        for name, shape in self.shapes.items():
            rows, width = _stretch(name, shape)
            stretch = packed[self.starts[name] :][: rows * width].reshape(rows, width)
            views[name] = stretch[:, : prod(shape) // rows].reshape(shape)
        return views

    def _place(self, layer: Layer, name: str, rooms: int = 1) -> None:
        layer.start, layer.bias = self.starts[f"{name}_weight"], self.starts[f"{name}_bias"]
        (layer.width,) = self.shapes[f"{name}_bias"]
        layer.outputs, layer.at = _padded(layer.width), self._filled
        self._filled += rooms * int(layer.outputs)


@lru_cache
def packing_of(encoder: str, widths: Widths) -> Packing:
    return Packing(ENCODERS[encoder], widths)


def aligned_zeros(*shape: int) -> NDArray[np.float32]:
    """An array of zeros that starts at a cache line, so that no vector lies across more lines than it must."""
    size = int(np.prod(shape))
    room = np.zeros(size + LANES, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:size].reshape(shape)


def _stretch(name: str, shape: tuple[int, ...]) -> tuple[int, int]:
    """The rows that an array takes, and their padded width."""
    return (shape[0], _padded(shape[1])) if len(shape) > 1 and name != "value_weight" else (1, _padded(shape[0]))


def _padded(width: int) -> int:
    return width + -width % LANES
