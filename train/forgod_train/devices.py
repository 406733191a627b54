"""What makes a GPU pay for networks so small that launching their kernels takes longer than running them."""

import gc
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from numpy.typing import DTypeLike, NDArray
from torch import Tensor

from forgod_core.networks import forward

Weights = Mapping[str, Tensor]
Tensors = tuple[Tensor, ...]


class Graphed:
    """A function of a network's weights and some columns, which gives more columns. A column has a row for each step.

    On CUDA it is replayed from graphs, and so is its gradient. The function must then treat each row alone, take rows
    of zeros, and never wait for the device; and a call writes over the results and the gradients of the last.
    """

    def __init__(self, function: Callable[..., Tensors], device: torch.device) -> None:
        self._function, self._device = function, device
        self._graphs: dict[tuple[int, bool], tuple[Any, list[Tensor]]] = {}

    def __call__(self, weights: Weights, *columns: Tensor) -> Tensors:
        """The columns may be on any device. If there are none, the results may have any shapes."""
        if self._device.type != "cuda":
            return self._function(weights, *(column.to(self._device) for column in columns))
        rows = len(columns[0]) if columns else None
        # A graph's shapes are fixed, so there is one for each power of two.
        size = 1 << (rows - 1).bit_length() if rows else 0
        with torch.cuda.device(self._device):
            if (key := (size, torch.is_grad_enabled())) not in self._graphs:
                self._graphs[key] = self._capture(weights, columns, size)
            replay, padded = self._graphs[key]
            for place, column in zip(padded, columns, strict=True):
                place[:rows].copy_(column)
            return tuple(result[:rows] for result in replay(dict(weights), *padded))

    def _capture(self, weights: Weights, columns: Sequence[Tensor], size: int) -> tuple[Any, list[Tensor]]:
        padded = [column.new_zeros((size, *column.shape[1:]), device=self._device) for column in columns]
        # A replay need not copy into these, and the weights' own nodes in autograd stay off the capture's stream.
        aliases = {name: weight.detach().requires_grad_() for name, weight in weights.items()}
        gc.collect()  # To free an earlier learner's graphs during a capture would spoil it.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "The AccumulateGrad node's stream")  # torch's own warm-up causes it.
            return torch.cuda.make_graphed_callables(self._function, (aliases, *padded)), padded  # type: ignore[arg-type]


@contextmanager
def products_in_bfloat16(enabled: bool) -> Iterator[None]:
    """torch's products of float32 matrices then round their factors, if the device has a faster way for those."""
    precision = torch.get_float32_matmul_precision()
    torch.set_float32_matmul_precision("medium" if enabled else precision)
    try:
        yield
    finally:
        torch.set_float32_matmul_precision(precision)


def host_zeros(shape: tuple[int, ...], dtype: DTypeLike, device: torch.device) -> NDArray[Any]:
    """An array that will be copied to the device. For CUDA it is pinned, which makes that several times as fast."""
    zeros = np.zeros(shape, dtype)
    return torch.from_numpy(zeros).pin_memory().numpy() if device.type == "cuda" else zeros


def forward_in_torch(weights: Weights, inputs: Tensor, roles: Tensor) -> Tensors:
    """`networks.forward`. A GPU would sum the gradient of a look-up row by row, so there a product picks the roles."""
    if inputs.is_cpu:
        return forward(weights, inputs, roles)
    shifts = weights["role_shift"]
    is_role = roles[:, None] == torch.arange(len(shifts), device=roles.device)
    return forward({**weights, "role_shift": is_role.float() @ shifts}, inputs, slice(None))
