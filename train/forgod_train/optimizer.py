"""Muon for the hidden layers' matrices, and Adam for the rest, as the one optimiser that MaskablePPO steps."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim import Adam

from forgod_core.threads import share_out
from forgod_train.devices import Graphed, Tensors, Weights

_MOMENTUM = 0.9
#: Of the quintic that Muon's authors chose to move singular values to about 1 in few iterations.
_QUINTIC, _ITERATIONS = (3.4445, -4.7750, 2.0315), 4
#: The root mean square of a step, for a rate of 1. Adam's is about the same, so one rate serves both.
_STEP_SIZE = 0.2
#: The names of the policy head's arrays begin so.
_HEAD = ("aim_", "kind_")
#: On a GPU, matrices with no more rows or columns than this cost little more together than one does alone.
_SMALL = 256


class MuonAndAdam(Adam):
    """torch's own Muon works in bfloat16, in which it can take longer on a CPU than all the rest of training."""

    def __init__(
        self,
        weights: Mapping[str, nn.Parameter],
        rate: float,
        head_rate: float = 1,
        threads: int = 1,
        *,
        in_numpy: bool = True,
    ) -> None:
        """`head_rate` is a multiple of the rate. On the CPU, NumPy's products beat torch's in full precision."""
        hidden = [name for name in weights if name.endswith("_weight") and name != "value_weight"]
        self._matrices = {name: weights[name] for name in sorted(hidden, key=lambda name: -weights[name].numel())}
        self._head_rate, self._threads, self._in_numpy = head_rate, threads, in_numpy
        self._graphed: Graphed | None = None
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
        if all(matrix.is_cpu for matrix in self._matrices.values()):
            share_out(self._move, list(self._matrices), self._threads)
        else:
            self._move_on_device()
        return super().step(closure)

    @torch.no_grad()
    def _move(self, name: str) -> None:
        direction = self._direction(name)
        step = torch.as_tensor(_orthogonal(direction.numpy() if self._in_numpy else direction))
        self._matrices[name].sub_(step, alpha=self._size(name))

    @torch.no_grad()
    def _move_on_device(self) -> None:
        directions = {name: self._direction(name) for name in self._matrices}
        self._graphed = self._graphed or Graphed(_each_orthogonal, next(iter(directions.values())).device)
        for name, step in zip(directions, self._graphed(directions), strict=True):
            self._matrices[name].sub_(step, alpha=self._size(name))

    def _direction(self, name: str) -> Tensor:
        """Nesterov's. It takes the gradient away, so that Adam leaves the matrix alone."""
        matrix = self._matrices[name]
        gradient, matrix.grad = matrix.grad, None
        assert gradient is not None
        momentum = self.state[matrix]["momentum"].lerp_(gradient, 1 - _MOMENTUM)
        return gradient.lerp_(momentum, _MOMENTUM)

    def _size(self, name: str) -> float:
        rate = self.param_groups[name.startswith(_HEAD)]["lr"]
        return float(rate * _STEP_SIZE * max(self._matrices[name].shape) ** 0.5)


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


def _each_orthogonal(matrices: Weights) -> Tensors:
    small = {name: matrix for name, matrix in matrices.items() if min(matrix.shape) <= _SMALL}
    done = dict(zip(small, _orthogonal_together([*small.values()]), strict=True)) if small else {}
    return tuple(done[name] if name in done else _orthogonal(matrix) for name, matrix in matrices.items())


def _orthogonal_together(matrices: Sequence[Tensor]) -> list[Tensor]:
    """`_orthogonal` of each, in one batch. The zeros that pad them to one shape stay zeros, and change nothing."""
    wide = [matrix.T if len(matrix) > matrix.shape[1] else matrix for matrix in matrices]
    batch = wide[0].new_zeros(len(wide), *(max(matrix.shape[axis] for matrix in wide) for axis in (0, 1)))
    places = [batch[number, : len(matrix), : matrix.shape[1]] for number, matrix in enumerate(wide)]
    for place, matrix in zip(places, wide, strict=True):
        place.copy_(matrix)
    linear, cubic, quintic = _QUINTIC
    moved = batch / (torch.linalg.matrix_norm(batch, keepdim=True) + 1e-7)
    for _ in range(_ITERATIONS):
        gram = moved @ moved.mT
        moved = moved.baddbmm(gram.baddbmm(gram, gram, beta=cubic, alpha=quintic), moved, beta=linear)
    batch.copy_(moved)
    return [place if place.shape == matrix.shape else place.T for place, matrix in zip(places, matrices, strict=True)]
