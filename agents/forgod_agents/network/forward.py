"""The forward pass for one decision. Most inputs of every layer are 0, and cost next to nothing."""

import math
from typing import Annotated

import numpy as np
from numba import types
from numpy.typing import NDArray

from forgod_agents.network.packing import MAX_INPUTS, Layer, Network, Rows
from forgod_agents.network.simd import LANES, Vector, fma, load, splat, store, total, where_greater
from forgod_core.compiling.compiler import Floats, compiled, inlined
from forgod_core.compiling.records import Record, Row, field
from forgod_env.engine.state import NONE

#: The legal moves, ascending.
Legal = Annotated[NDArray[np.uint8], types.uint8[::1]]


class Nonzeros(Record):
    """A layer's inputs that are not 0."""

    count: int = field(np.int64)
    numbers: Row = field(np.uint32, MAX_INPUTS + 1)
    values: Row = field(np.float32, MAX_INPUTS + 1)


@inlined
def gather(nonzeros: Nonzeros, signal: Floats, start: int, width: int, first: int) -> None:
    """Take a stretch of the signal as the inputs from number `first` on. If that is 0, they start afresh."""
    count = np.uint64(nonzeros.count if first else 0)
    for number in range(width):
        value = signal[np.uint64(start + number)]
        nonzeros.numbers[count], nonzeros.values[count] = first + number, value
        count += np.uint64(value != 0)
    nonzeros.count = int(count)


@inlined
def linear(layer: Layer, weights: Floats, nonzeros: Nonzeros, unit: int) -> Vector:
    """The layer's outputs from that unit on."""
    sums, start, stride = load(weights, layer.bias + unit), layer.start + unit, int(layer.outputs)
    for index in range(np.uint64(nonzeros.count)):
        sums = fma(splat(nonzeros.values[index]), load(weights, start + nonzeros.numbers[index] * stride), sums)
    return sums


@inlined
def relu(signal: Vector) -> Vector:
    return where_greater(splat(0.0), signal, splat(0.0), signal)


@inlined
def pool(rows: Rows, weights: Floats, observation: Floats, activations: Floats, nonzeros: Nonzeros) -> None:
    """The most that any row gives each unit, and which row that is. `NONE` stands for an empty one."""
    layer, has_empty = rows.pool, False
    for unit in range(0, layer.outputs, LANES):
        store(activations, layer.at + unit, splat(0.0))
    for row in range(rows.count + 1):
        start = rows.start + row * rows.width
        if row < rows.count and rows.masked and observation[start] == 0:
            has_empty = True
        elif row < rows.count or has_empty:
            gather(nonzeros, observation, start, rows.width if row < rows.count else 0, 0)
            for at in range(layer.at, layer.at + layer.outputs, LANES):
                given, most = linear(layer, weights, nonzeros, at - layer.at), load(activations, at)
                giver = splat(row if row < rows.count else NONE)
                store(activations, at, where_greater(given, most, given, most))
                giver_at = at + layer.outputs
                store(activations, giver_at, where_greater(given, most, giver, load(activations, giver_at)))


@inlined
def gather_inputs(network: Network, depth: int, observation: Floats, activations: Floats, nonzeros: Nonzeros) -> None:
    """Gather the inputs of the trunk's layer at that depth, or after the last layer, those of the heads."""
    if depth > 0:
        gather(nonzeros, activations, network.trunk[depth - 1].at, network.trunk[depth - 1].width, 0)
        return
    first = int(network.situation)
    gather(nonzeros, observation, 0, first, 0)
    for group in range(network.group_count):
        layer = network.groups[group].pool
        gather(nonzeros, activations, layer.at, layer.width, first)
        first += layer.width


@inlined
def gather_aim(network: Network, action: int, observation: Floats, nonzeros: Nonzeros) -> None:
    if network.aims[action] != NONE:
        gather(nonzeros, observation, network.rows[action], network.groups[network.aims[action]].width, 0)


@inlined
def move_units(
    network: Network, weights: Floats, action: int, activations: Floats, nonzeros: Nonzeros, unit: int
) -> Vector:
    """The move's hidden units from that one on, before their ReLU. `nonzeros` are those of its aim."""
    shift = network.shifts + network.kinds[action] * network.intent.outputs
    units = load(activations, network.intent.at + unit) + load(weights, shift + unit)
    aim = network.aims[action]
    return units if aim == NONE else units + linear(network.groups[aim].aim, weights, nonzeros, unit)


@compiled
def forward(
    network: Network, weights: Floats, observation: Floats, legal: Legal, activations: Floats, nonzeros: Nonzeros
) -> float:
    """Gives the value, and leaves the log-probability of each legal move in the activations, from `network.logits`."""
    for group in range(network.group_count):
        if network.groups[group].pool.outputs:
            pool(network.groups[group], weights, observation, activations, nonzeros)
    for depth in range(network.depth):
        layer = network.trunk[depth]
        gather_inputs(network, depth, observation, activations, nonzeros)
        for unit in range(0, layer.outputs, LANES):
            store(activations, layer.at + unit, relu(linear(layer, weights, nonzeros, unit)))
    gather_inputs(network, network.depth, observation, activations, nonzeros)
    width = network.intent.outputs
    for unit in range(0, width, LANES):
        store(activations, network.intent.at + unit, linear(network.intent, weights, nonzeros, unit))

    logits = activations[network.logits :][: len(legal)]
    for rank, action in enumerate(legal):
        gather_aim(network, action, observation, nonzeros)
        logit, score = splat(0.0), network.scores + network.kinds[action] * width
        for unit in range(0, width, LANES):
            hidden = relu(move_units(network, weights, action, activations, nonzeros, unit))
            logit = fma(hidden, load(weights, score + unit), logit)
        logits[rank] = network.signs[action] * total(logit) + network.bias[action]
    log_softmax(logits)
    value, last = splat(0.0), network.trunk[network.depth - 1]
    for unit in range(0, last.outputs, LANES):
        value = fma(load(activations, last.at + unit), load(weights, network.value.start + unit), value)
    return total(value) + weights[network.value.bias]  # type: ignore[no-any-return]


@inlined
def log_softmax(logits: Floats) -> None:
    most, odds = logits[0], np.float32(0)
    for logit in logits:
        most = max(most, logit)
    for logit in logits:
        odds += np.float32(math.exp(logit - most))
    shift = most + np.float32(math.log(odds))
    for rank in range(len(logits)):
        logits[rank] -= shift


@compiled
def sample(network: Network, activations: Floats, moves: int, luck: float) -> int:
    """The rank of the legal move that a number from [0, 1) picks. Call it after `forward`."""
    last = 0
    for rank in range(moves):
        chance = math.exp(activations[network.logits + rank])
        if luck < chance:
            return rank
        luck, last = luck - chance, rank if chance > 0 else last
    return last  # The chances have been rounded to a hair under 1.
