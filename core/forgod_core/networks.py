"""A plain network with a policy's logits and a value, as named arrays."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from forgod_core.tensor_files import Arrays

#: The logit of an illegal action. It is finite, so that its part in the entropy is 0 and not NaN.
ILLEGAL = -1e8
MAX_WIDTH = 4096
#: The sizes of the hidden layers.
Widths = Annotated[tuple[Annotated[int, Field(ge=1, le=MAX_WIDTH)], ...], Field(min_length=1, max_length=8)]
Shapes = dict[str, tuple[int, ...]]


def shapes_of(inputs: int, widths: Sequence[int], logits: int, roles: int) -> Shapes:
    """A role is what the network is told of its task. It shifts the first hidden layer."""
    shapes: Shapes = {"role_shift": (roles, widths[0])}
    for number, (before, width) in enumerate(zip((inputs, *widths), widths, strict=False)):
        shapes |= {f"trunk_{number}_weight": (before, width), f"trunk_{number}_bias": (width,)}
    outputs = {"logit_matrix": logits, "value_weight": 1}
    biases = {"logit_bias": (logits,), "value_bias": (1,)}
    return shapes | {name: (widths[-1], size) for name, size in outputs.items()} | biases


def initial_weights(shapes: Shapes, seed: int) -> Arrays:
    """He's initialisation, with outputs that start small, so that it plays about at random."""
    rng = np.random.default_rng(seed)

    def drawn(name: str, shape: tuple[int, ...]) -> Any:
        size = 0 if name.endswith(("_bias", "_shift")) else (1 if "trunk" in name else 0.1) * (2 / shape[0]) ** 0.5
        return rng.standard_normal(shape, np.float32) * np.float32(size)

    return {name: drawn(name, shape) for name, shape in shapes.items()}


def have_shapes(arrays: Arrays, shapes: Shapes) -> bool:
    """Whether arrays from a file are finite, and of those names and shapes."""
    is_sound = all(array.dtype == np.float32 and np.isfinite(array).all() for array in arrays.values())
    return is_sound and {name: array.shape for name, array in arrays.items()} == shapes


def forward(weights: Mapping[str, Any], inputs: Any, roles: Any) -> tuple[Any, Any]:
    """The logits, (rows, logits), and the values, (rows,). It takes NumPy's arrays or torch's."""
    signal, shift, layer = inputs, weights["role_shift"][roles], 0
    while f"trunk_{layer}_weight" in weights:
        signal = (signal @ weights[f"trunk_{layer}_weight"] + weights[f"trunk_{layer}_bias"] + shift).clip(min=0)
        shift, layer = 0, layer + 1
    values = signal @ weights["value_weight"] + weights["value_bias"]
    return signal @ weights["logit_matrix"] + weights["logit_bias"], values[:, 0]
