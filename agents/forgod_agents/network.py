"""The policy's network, written once for both NumPy, which plays, and torch, which trains.

A trunk reads the situation and the pooled rivals. Each legal move is then scored from the trunk's output, the move's
kind and the row that it is aimed at. So what is learned about one rival, monster or direction holds for the others,
and the illegal moves, which are most of them, cost nothing.
"""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from forgod_env.engine.actions import ACTIONS
from forgod_env.engine.state import NONE
from forgod_env.observations.encoder import Encoder, Group
from forgod_env.validation import Model

#: A NumPy array or a torch tensor.
Array = Any
Width = Annotated[int, Field(ge=1, le=2048)]


class Widths(Model):
    """Of the ReLU layers."""

    pool: Width = 48
    trunk: Annotated[tuple[Width, ...], Field(min_length=1, max_length=8)] = (256, 128)
    move: Width = 64


class Operations(NamedTuple):
    """What the two libraries spell differently."""

    array: Callable[[NDArray[Any]], Array]
    linear: Callable[[Array, Array, Array], Array]
    relu: Callable[[Array], Array]
    largest: Callable[[Array], Array]  # Along axis 1.
    join: Callable[[list[Array]], Array]  # Along axis 1.
    take: Callable[[Array, Array], Array]  # Rows.
    add_to: Callable[[Array, Array, Array], object]  # Distinct rows, in place.


def _add_to(array: Array, rows: Array, values: Array) -> None:
    array[rows] += values


NUMPY = Operations(
    array=lambda array: array,
    linear=lambda signal, weight, bias: signal @ weight + bias,
    relu=lambda signal: np.maximum(signal, 0, out=signal),
    largest=lambda signal: signal.max(axis=1),
    join=lambda signals: np.concatenate(signals, axis=1),
    take=lambda array, rows: array.take(rows, axis=0),
    add_to=_add_to,
)


class Moves(NamedTuple):
    """The legal moves of a batch of decisions, one after the other."""

    decisions: NDArray[np.intp]
    actions: NDArray[np.intp]
    #: Each move's place among those of its decision.
    ranks: NDArray[np.intp]
    #: Where each decision's moves begin.
    starts: NDArray[np.intp]

    @classmethod
    def of(cls, masks: NDArray[np.int8]) -> "Moves":
        """Each row of `masks` must allow some action."""
        decisions, actions = np.divmod(np.flatnonzero(masks != 0), int(ACTIONS))
        starts = np.flatnonzero(np.diff(decisions, prepend=NONE))
        return cls(decisions, actions, np.arange(len(actions)) - starts[decisions], starts)

    @property
    def shape(self) -> tuple[int, int]:
        """Of a table with a row for each decision and a column for each rank."""
        return len(self.starts), int(self.ranks.max(initial=0)) + 1

    def ranked(self, ranks: NDArray[np.int64]) -> NDArray[np.int64]:
        """The action of each decision that has that rank."""
        return self.actions.take(self.starts + ranks)


class _Aims(NamedTuple):
    """By action. Moves that differ only in their aim are of one kind."""

    kinds: NDArray[np.intp]
    groups: NDArray[np.intp]
    rows: NDArray[np.intp]


@cache
def _aims(groups: tuple[Group, ...]) -> _Aims:
    numbers, rows = np.full(ACTIONS, NONE), np.zeros(ACTIONS, np.intp)
    for number, group in enumerate(groups):
        for verb in group.verbs:
            numbers[verb : verb + group.rows], rows[verb : verb + group.rows] = number, range(group.rows)
    return _Aims(np.cumsum(rows == 0) - 1, numbers, rows)


def _situation_width(encoder: Encoder) -> int:
    return encoder.groups[0].start if encoder.groups else len(encoder.names)


def weight_shapes(encoder: Encoder, widths: Widths) -> dict[str, tuple[int, ...]]:
    """Every array of the network, by name."""
    pooled = [group for group in encoder.groups if group.pooled]
    trunk = _situation_width(encoder) + len(pooled) * widths.pool, *widths.trunk
    layers = {
        **{f"pool_{group.name}": (group.width, widths.pool) for group in pooled},
        **{f"trunk_{number}": pair for number, pair in enumerate(pairwise(trunk))},
        "value": (trunk[-1], 1),
        "intent": (trunk[-1], widths.move),
        **{f"aim_{group.name}": (group.width, widths.move) for group in encoder.groups},
    }
    shapes: dict[str, tuple[int, ...]] = {}
    for name, (inputs, outputs) in layers.items():
        shapes |= {f"{name}_weight": (inputs, outputs), f"{name}_bias": (outputs,)}
    return shapes | dict.fromkeys(["kind_shift", "kind_score"], (int(_aims(encoder.groups).kinds[-1]) + 1, widths.move))


def judge(
    weights: Mapping[str, Array],
    encoder: Encoder,
    observations: NDArray[np.float32],
    moves: Moves,
    ops: Operations = NUMPY,
) -> tuple[Array, Array]:
    """The value of each decision, shape (decisions, 1), and the logit of each move."""

    def layer(name: str, signal: Array) -> Array:
        return ops.linear(signal, weights[f"{name}_weight"], weights[f"{name}_bias"])

    flat, aims = observations.reshape(len(observations), len(encoder.names)), _aims(encoder.groups)
    inputs = [ops.array(flat[:, : _situation_width(encoder)])]
    for group in (group for group in encoder.groups if group.pooled):
        rows = layer(f"pool_{group.name}", ops.array(group.table(flat).reshape(-1, group.width)))
        inputs.append(ops.relu(ops.largest(rows.reshape(len(flat), group.rows, rows.shape[1]))))
    signal, depth = ops.join(inputs), 0
    while f"trunk_{depth}_weight" in weights:
        signal, depth = ops.relu(layer(f"trunk_{depth}", signal)), depth + 1

    kinds, groups = ops.array(aims.kinds[moves.actions]), aims.groups[moves.actions]
    hidden = ops.take(layer("intent", signal), ops.array(moves.decisions)) + ops.take(weights["kind_shift"], kinds)
    for number, group in enumerate(encoder.groups):
        aimed = np.flatnonzero(groups == number)
        rows = group.table(flat)[moves.decisions[aimed], aims.rows[moves.actions[aimed]]]
        ops.add_to(hidden, ops.array(aimed), layer(f"aim_{group.name}", ops.array(rows)))
    return layer("value", signal), (ops.relu(hidden) * ops.take(weights["kind_score"], kinds)).sum(1)
