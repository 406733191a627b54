"""The network's outputs for some steps of a rollout, and the gradient of a loss on them."""

import math
from typing import NamedTuple

import numpy as np

from forgod_agents.network.batches import Workspace
from forgod_agents.network.forward import Nonzeros, forward, gather, gather_aim, gather_inputs, move_units, relu
from forgod_agents.network.packing import MAX_ACTIVATIONS, MAX_INPUTS, Layer, Network, Rows
from forgod_agents.network.simd import LANES, Vector, fma, load, splat, store, total, where_greater
from forgod_core.compiling.compiler import FloatRows, Floats, Ints, compiled, inlined
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.compiler import entry
from forgod_env.engine.machine import prefetch
from forgod_env.engine.state import NONE
from forgod_plugin.train.kernels.rollouts import Transition

#: The columns of the outputs, and of the loss's slope in each. The activity is the sum of the trunk's units.
VALUE, LOG_PROB, ENTROPY, ACTIVITY = range(OUTPUTS := 4)
#: The steps whose gradients for a large layer are summed in registers, before they are added in memory.
_BLOCK = 64
#: A move that is less likely than this, and was not made, has too small a gradient to be worth its time.
_NEGLIGIBLE = 1e-5


class SparseInputs(Record):
    """A layer's inputs in a block of steps: for each input, the steps in which it is not 0."""

    counts: Row = field(np.uint8, MAX_INPUTS)
    steps: Row = field(np.uint8, MAX_INPUTS, _BLOCK)
    values: Row = field(np.float32, MAX_INPUTS, _BLOCK)


class Backspace(Record):
    """What one thread needs for the backward pass. Only the pages that it touches take memory."""

    slopes: Row = field(np.float32, _BLOCK * MAX_ACTIVATIONS)  # For each step of a block, laid out as its activations.
    columns: SparseInputs = field(SparseInputs)
    nonzeros: Nonzeros = field(Nonzeros)


class Pass(NamedTuple):
    """One step's way back through the network. `slopes` is laid out as `activations`, and `gradient` as `weights`."""

    weights: Floats
    gradient: Floats
    observation: Floats
    activations: Floats
    slopes: Floats


@entry
def evaluate_steps(
    network: Many[Network],
    weights: Floats,
    steps: Many[Transition],
    observations: FloatRows,
    chosen: Ints,
    ranks: Ints,
    activations: FloatRows,
    outputs: FloatRows,
    workspace: Many[Workspace],
) -> None:
    """Fill a row of `activations` and `outputs` for each chosen step. The log-probability is of that rank's move."""
    net = network[0]
    for row, index in enumerate(chosen):
        prefetch(observations, chosen[min(row + 1, len(chosen) - 1)], 4 * net.entries)
        legal = steps[index].legal[: steps[index].legal_count]
        outputs[row, VALUE] = forward(net, weights, observations[index], legal, activations[row], workspace[0].nonzeros)
        log_probs, entropy = activations[row, net.logits :], 0.0
        for rank in range(len(legal)):
            entropy -= math.exp(log_probs[rank]) * log_probs[rank]
        outputs[row, LOG_PROB], outputs[row, ENTROPY] = log_probs[ranks[row]], entropy
        activity = splat(0.0)
        for unit in range(net.trunk[0].at, net.intent.at, LANES):
            activity = activity + load(activations[row], unit)
        outputs[row, ACTIVITY] = total(activity)


@inlined
def add(array: Floats, start: int, vector: Vector) -> None:
    store(array, start, load(array, start) + vector)


@inlined
def add_outer(layer: Layer, gradient: Floats, nonzeros: Nonzeros, unit: int, slopes: Vector) -> None:
    """The gradient of the layer's weights for the units from that one on."""
    add(gradient, layer.bias + unit, slopes)
    for index in range(nonzeros.count):
        start = layer.start + nonzeros.numbers[index] * layer.outputs + unit
        store(gradient, start, fma(splat(nonzeros.values[index]), slopes, load(gradient, start)))


@inlined
def note_inputs(columns: SparseInputs, nonzeros: Nonzeros, step: int) -> None:
    for index in range(np.uint64(nonzeros.count)):
        number = nonzeros.numbers[index]
        place = columns.counts[number]
        columns.steps[number, place], columns.values[number, place] = step, nonzeros.values[index]
        columns.counts[number] = place + 1


@compiled
def add_block(layer: Layer, gradient: Floats, columns: SparseInputs, slopes: Floats, stride: int) -> None:
    """Add a whole block's gradient of the weights as `add_outer` does, without the bias, and empty the columns."""
    for number in range((layer.bias - layer.start) // layer.outputs):
        count, columns.counts[number] = columns.counts[number], 0
        for unit in range(0, layer.outputs if count else 0, LANES):
            start = layer.start + number * layer.outputs + unit
            sums, steps, values = load(gradient, start), columns.steps[number], columns.values[number]
            for index in range(np.uint64(count)):
                sums = fma(splat(values[index]), load(slopes, steps[index] * stride + layer.at + unit), sums)
            store(gradient, start, sums)


@inlined
def pass_back(layer: Layer, first: int, source: Layer, way: Pass, nonzeros: Nonzeros) -> None:
    """Pass the slopes back to the ReLU layer whose outputs are this layer's inputs from number `first` on."""
    for index in range(nonzeros.count):
        number = int(nonzeros.numbers[index])
        if first <= number < first + source.width:
            products = splat(0.0)
            for unit in range(0, layer.outputs, LANES):
                row = load(way.weights, layer.start + number * layer.outputs + unit)
                products = fma(row, load(way.slopes, layer.at + unit), products)
            way.slopes[source.at + number - first] += total(products)


@inlined
def back_through_move(network: Network, way: Pass, nonzeros: Nonzeros, action: int, slope: float) -> None:
    """`slope` is that of the move's logit."""
    gather_aim(network, action, way.observation, nonzeros)
    kind, zeros = network.kinds[action] * network.intent.outputs, splat(0.0)
    signed = splat(slope * network.signs[action])
    for unit in range(0, network.intent.outputs, LANES):
        units = move_units(network, way.weights, action, way.activations, nonzeros, unit)
        add(way.gradient, network.scores + kind + unit, signed * relu(units))
        slopes = where_greater(units, zeros, signed * load(way.weights, network.scores + kind + unit), zeros)
        add(way.gradient, network.shifts + kind + unit, slopes)
        add(way.slopes, network.intent.at + unit, slopes)
        if network.aims[action] != NONE:
            add_outer(network.groups[network.aims[action]].aim, way.gradient, nonzeros, unit, slopes)


@inlined
def back_through_pool(rows: Rows, way: Pass, nonzeros: Nonzeros) -> None:
    """Each unit's slope goes to the row that gave its output."""
    layer, zeros = rows.pool, splat(0.0)
    for row in range(NONE, rows.count):
        start = rows.start + row * rows.width
        if row == NONE or not rows.masked or way.observation[start] != 0:
            gather(nonzeros, way.observation, start, 0 if row == NONE else rows.width, 0)
            for unit in range(0, layer.outputs, LANES):
                apart = load(way.activations, layer.at + layer.outputs + unit) + splat(-row)
                slopes = where_greater(apart * apart, zeros, zeros, load(way.slopes, layer.at + unit))
                add_outer(layer, way.gradient, nonzeros, unit, slopes)


@inlined
def back_through_heads(
    network: Network, way: Pass, nonzeros: Nonzeros, step: Transition, rank: int, outputs: Floats, slopes: Floats
) -> None:
    """Pass the loss's slopes back to the intent, and the critic's and the activity's parts of them to the trunk."""
    zeros = splat(0.0)
    for unit in range(0, network.logits, LANES):
        slope = slopes[ACTIVITY] if network.trunk[0].at <= unit < network.intent.at else 0.0
        store(way.slopes, unit, where_greater(load(way.activations, unit), zeros, splat(slope), zeros))
    for each in range(step.legal_count):
        log_prob = way.activations[network.logits + each]
        chance, was_made = math.exp(log_prob), each == rank
        if was_made or chance > _NEGLIGIBLE:
            slope = slopes[LOG_PROB] * (was_made - chance) - slopes[ENTROPY] * chance * (log_prob + outputs[ENTROPY])
            back_through_move(network, way, nonzeros, step.legal[each], slope)
    last, value = network.trunk[network.depth - 1], network.value
    way.gradient[value.bias] += slopes[VALUE]
    for unit in range(0, last.outputs, LANES):
        signal = load(way.activations, last.at + unit)
        add(way.gradient, value.start + unit, splat(slopes[VALUE]) * signal)
        passed = splat(slopes[VALUE]) * load(way.weights, value.start + unit)
        add(way.slopes, last.at + unit, where_greater(signal, zeros, passed, zeros))


@inlined
def back_through_layer(network: Network, depth: int, way: Pass, nonzeros: Nonzeros) -> None:
    """Go back through the trunk's layer at that depth, or the intent after the last. `nonzeros` keeps its inputs."""
    layer = network.intent if depth == network.depth else network.trunk[depth]
    for unit in range(0, layer.outputs, LANES):
        add(way.gradient, layer.bias + unit, load(way.slopes, layer.at + unit))
    gather_inputs(network, depth, way.observation, way.activations, nonzeros)
    if depth > 0:
        pass_back(layer, 0, network.trunk[depth - 1], way, nonzeros)
    first = int(network.situation)
    for group in range(0 if depth > 0 else network.group_count):
        if network.groups[group].pool.outputs:
            pass_back(layer, first, network.groups[group].pool, way, nonzeros)
            first += network.groups[group].pool.width


@entry
def add_gradient(
    network: Many[Network],
    weights: Floats,
    steps: Many[Transition],
    observations: FloatRows,
    chosen: Ints,
    ranks: Ints,
    activations: FloatRows,
    outputs: FloatRows,
    slopes: FloatRows,
    gradient: Floats,
    backspace: Many[Backspace],
) -> None:
    """Add the chosen steps' gradient, given the loss's slope in each output. Call it after `evaluate_steps`."""
    net, space = network[0], backspace[0]
    for start in range(0, len(chosen), _BLOCK):
        for depth in range(net.depth, -1, -1):
            for row in range(start, min(start + _BLOCK, len(chosen))):
                own = space.slopes[(row - start) * net.logits :]
                way = Pass(weights, gradient, observations[chosen[row]], activations[row], own)
                if depth == net.depth:
                    prefetch(observations, chosen[min(row + 1, len(chosen) - 1)], 4 * net.entries)
                    prefetch(activations, row + 1, 4 * (net.logits + LANES))
                    back_through_heads(
                        net, way, space.nonzeros, steps[chosen[row]], ranks[row], outputs[row], slopes[row]
                    )
                back_through_layer(net, depth, way, space.nonzeros)
                note_inputs(space.columns, space.nonzeros, row - start)
                for group in range(0 if depth > 0 else net.group_count):
                    if net.groups[group].pool.outputs:
                        back_through_pool(net.groups[group], way, space.nonzeros)
            layer = net.intent if depth == net.depth else net.trunk[depth]
            add_block(layer, gradient, space.columns, space.slopes[:], net.logits)
