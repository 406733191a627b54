"""Muon for the hidden layers' matrices, and Adam for the rest, as the one optimiser that MaskablePPO steps."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import nn
from torch.optim import Adam

from forgod_core.threads import share_out

_MOMENTUM = 0.9
#: Of the quintic that Muon's authors chose to move singular values to about 1 in few iterations.
_QUINTIC, _ITERATIONS = (3.4445, -4.7750, 2.0315), 4
#: The root mean square of a step, for a rate of 1. Adam's is about the same, so one rate serves both.
_STEP_SIZE = 0.2
#: The names of the policy head's arrays begin so.
_HEAD = ("aim_", "kind_")


class MuonAndAdam(Adam):
    """torch's own Muon works in bfloat16, in which it can take longer on a CPU than all the rest of training."""

    def __init__(
        self, weights: Mapping[str, nn.Parameter], rate: float, head_rate: float = 1, threads: int = 1
    ) -> None:
        """`head_rate` is a multiple of the rate."""
        hidden = [name for name in weights if name.endswith("_weight") and name != "value_weight"]
        self._matrices = {name: weights[name] for name in sorted(hidden, key=lambda name: -weights[name].numel())}
        self._head_rate, self._threads = head_rate, threads
        groups = [
            {"params": [weights[name] for name in weights if name not in hidden and name.startswith(_HEAD) == is_head]}
            for is_head in (False, True)
        ]
        super().__init__(groups, rate, eps=1e-5, fused=True)

    def step(self, closure: Any = None) -> Any:
        body, head = self.param_groups
        head["lr"] = body["lr"] * self._head_rate  # The schedule gives every group the same.
        for matrix in self._matrices.values():
            if "momentum" not in self.state[matrix]:
                self.state[matrix]["momentum"] = torch.zeros_like(matrix)
        share_out(self._move, list(self._matrices), self._threads)
        return super().step(closure)

    @torch.no_grad()
    def _move(self, name: str) -> None:
        matrix, group = self._matrices[name], self.param_groups[name.startswith(_HEAD)]
        gradient, matrix.grad = matrix.grad, None
        assert gradient is not None
        momentum = self.state[matrix]["momentum"].lerp_(gradient, 1 - _MOMENTUM)
        size = group["lr"] * _STEP_SIZE * max(matrix.shape) ** 0.5
        direction = gradient.lerp_(momentum, _MOMENTUM)
        # On small matrices, torch's products cost several times NumPy's.
        matrix.sub_(torch.as_tensor(_orthogonal(direction.numpy() if direction.is_cpu else direction)), alpha=size)


def _orthogonal(matrix: Any) -> Any:
    """An array or a tensor with the same singular vectors, and singular values of about 1 (Newton-Schulz)."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    linear, cubic, quintic = _QUINTIC
    matrix = matrix / ((matrix * matrix).sum() ** 0.5 + 1e-7)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (cubic * gram + quintic * gram @ gram) @ matrix
    return matrix
