"""The logits of `forgod_core.networks`, for one decision in compiled code. They do not depend on any batch."""

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.compiler import Floats, compiled
from forgod_core.networks import MAX_WIDTH
from forgod_core.tensor_files import Arrays

#: The numbers that `run_network` needs to work in.
SCRATCH = 2 * MAX_WIDTH


def flatten(weights: Arrays, role: int) -> NDArray[np.float32]:
    """The network in that role: for each layer its width, its biases and its matrix, and then a 0."""
    trunk = [f"trunk_{layer}" for layer in range(sum(name.startswith("trunk") for name in weights) // 2)]
    layers = [(weights[f"{name}_bias"], weights[f"{name}_weight"]) for name in trunk]
    layers[0] = layers[0][0] + weights["role_shift"][role], layers[0][1]
    layers.append((weights["logit_bias"], weights["logit_matrix"]))
    parts = (part for bias, matrix in layers for part in ([len(bias)], bias, matrix.ravel()))
    return np.concatenate([*parts, [0]], dtype=np.float32, casting="unsafe")


@compiled
def run_network(network: Floats, inputs: Floats, scratch: Floats) -> int:
    """Gives where in `scratch` the logits begin. Most inputs and units are 0, and are skipped."""
    at, signal, half = 0, inputs, 0
    while network[at] > 0:
        width = int(network[at])
        out, matrix = scratch[half : half + width], at + 1 + width
        for unit in range(width):
            out[unit] = network[at + 1 + unit]
        for row in range(len(signal)):
            if signal[row] != 0:
                _add(out, network[matrix + row * width :], signal, row)
        at = matrix + len(signal) * width
        for unit in range(width if network[at] > 0 else 0):
            out[unit] = max(out[unit], np.float32(0))
        signal, half = out, MAX_WIDTH - half
    return MAX_WIDTH - half


@compiled
def _add(out: Floats, weights: Floats, signal: Floats, row: int) -> None:
    value = signal[row]
    for unit in range(len(out)):
        out[unit] += value * weights[unit]
