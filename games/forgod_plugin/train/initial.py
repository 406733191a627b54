"""The weights that a new `forgod_agents.network` starts from."""

from typing import Any

import numpy as np

from forgod_agents.network import Widths, weight_shapes
from forgod_core.tensor_files import Arrays
from forgod_env.observations import Encoder

#: The output arrays, which start small so that a new policy is about uniform and its critic says about 0.
_OUTPUTS = ("kind_score", "value_weight")


def first_weights(encoder: Encoder, widths: Widths, rng: np.random.Generator) -> Arrays:
    """He's initialisation."""

    def drawn(name: str, shape: tuple[int, ...]) -> Any:
        scale = 0 if len(shape) == 1 else (0.1 if name in _OUTPUTS else 1) * (2 / shape[0]) ** 0.5
        return rng.standard_normal(shape, np.float32) * np.float32(scale)

    return {name: drawn(name, shape) for name, shape in weight_shapes(encoder, widths).items()}
