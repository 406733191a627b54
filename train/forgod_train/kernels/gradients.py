"""The network's outputs for some steps of a rollout, and the gradient of a loss on them."""

import math
from typing import NamedTuple

from forgod_agents.network.batches import Workspace
from forgod_agents.network.forward import Nonzeros, forward, gather, gather_aim, gather_inputs, move_units, relu
from forgod_agents.network.packing import Layer, Network, Rows
from forgod_agents.network.simd import LANES, Vector, fma, load, splat, store, total, where_greater
from forgod_env.engine.compiler import FloatRows, Floats, Ints, compiled, entry, inlined
from forgod_env.engine.machine import prefetch
from forgod_env.engine.records import Many
from forgod_env.engine.state import NONE
from forgod_train.kernels.rollouts import Step

#: The columns of the outputs, and of the loss's slope in each.
VALUE, LOG_PROB, ENTROPY = range(3)
#: A move that is less likely than this, and was not made, has too small a gradient to be worth its time.
_NEGLIGIBLE = 1e-5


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
    workspace: Many[Workspace],
    steps: Many[Step],
    observations: FloatRows,
    chosen: Ints,
    ranks: Ints,
    activations: FloatRows,
    outputs: FloatRows,
) -> None:
    """For each chosen step, a row of `activations` and of `outputs`. The log-probability is of the move of that rank."""
    net = network[0]
    for row, index in enumerate(chosen):
        prefetch(observations, chosen[min(row + 1, len(chosen) - 1)], 4 * net.entries)
        legal = steps[index].legal[: steps[index].legal_count]
        outputs[row, VALUE] = forward(net, weights, observations[index], legal, activations[row], workspace[0].nonzeros)
        log_probs, entropy = activations[row, net.logits :], 0.0
        for rank in range(len(legal)):
            entropy -= math.exp(log_probs[rank]) * log_probs[rank]
        outputs[row, LOG_PROB], outputs[row, ENTROPY] = log_probs[ranks[row]], entropy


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
def back_through_layer(layer: Layer, way: Pass, nonzeros: Nonzeros) -> None:
    for unit in range(0, layer.outputs, LANES):
        add_outer(layer, way.gradient, nonzeros, unit, load(way.slopes, layer.at + unit))


@inlined
def pass_back(layer: Layer, first: int, source: Layer, way: Pass, nonzeros: Nonzeros) -> None:
    """To the slopes of the ReLU layer whose outputs are the layer's inputs from number `first` on."""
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
    for unit in range(0, network.intent.outputs, LANES):
        units = move_units(network, way.weights, action, way.activations, nonzeros, unit)
        add(way.gradient, network.scores + kind + unit, splat(slope) * relu(units))
        slopes = where_greater(units, zeros, splat(slope) * load(way.weights, network.scores + kind + unit), zeros)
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


@compiled
def back_through_trunk(network: Network, way: Pass, nonzeros: Nonzeros) -> None:
    """From the slopes of the two heads."""
    gather_inputs(network, network.depth, way.observation, way.activations, nonzeros)
    for head in (network.value, network.intent):
        back_through_layer(head, way, nonzeros)
        pass_back(head, 0, network.trunk[network.depth - 1], way, nonzeros)
    for depth in range(network.depth - 1, -1, -1):
        gather_inputs(network, depth, way.observation, way.activations, nonzeros)
        back_through_layer(network.trunk[depth], way, nonzeros)
        if depth > 0:
            pass_back(network.trunk[depth], 0, network.trunk[depth - 1], way, nonzeros)
    first = int(network.situation)
    for group in range(network.group_count):
        if network.groups[group].pool.outputs:
            pass_back(network.trunk[0], first, network.groups[group].pool, way, nonzeros)
            first += network.groups[group].pool.width
    for group in range(network.group_count):
        if network.groups[group].pool.outputs:
            back_through_pool(network.groups[group], way, nonzeros)


@entry
def add_gradient(
    network: Many[Network],
    weights: Floats,
    workspace: Many[Workspace],
    steps: Many[Step],
    observations: FloatRows,
    chosen: Ints,
    ranks: Ints,
    activations: FloatRows,
    outputs: FloatRows,
    slopes: FloatRows,
    gradient: Floats,
) -> None:
    """After `evaluate_steps`, given the loss's slope in each of its outputs."""
    net, space = network[0], workspace[0]
    for row, index in enumerate(chosen):
        prefetch(observations, chosen[min(row + 1, len(chosen) - 1)], 4 * net.entries)
        prefetch(activations, row + 1, 4 * (net.logits + LANES))
        way = Pass(weights, gradient, observations[index], activations[row], space.activations[:])
        for unit in range(0, net.logits, LANES):
            store(way.slopes, unit, splat(0.0))
        way.slopes[net.value.at] = slopes[row, VALUE]
        for rank in range(steps[index].legal_count):
            log_prob = activations[row, net.logits + rank]
            chance, was_made = math.exp(log_prob), rank == ranks[row]
            if was_made or chance > _NEGLIGIBLE:
                slope = slopes[row, LOG_PROB] * (was_made - chance)
                slope -= slopes[row, ENTROPY] * chance * (log_prob + outputs[row, ENTROPY])
                back_through_move(net, way, space.nonzeros, steps[index].legal[rank], slope)
        back_through_trunk(net, way, space.nonzeros)
