"""The compiled network as a function that torch can differentiate, on several cores."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from forgod_agents.network.batches import Workspace
from forgod_agents.network.packing import Packing, aligned_zeros
from forgod_core.threads import share_out, split
from forgod_plugin.train.kernels.gradients import OUTPUTS, Backspace, add_gradient, evaluate_steps
from forgod_train.buffer import Minibatch

#: Each part of a minibatch has a gradient of its own. Their number and order are fixed, and so is their sum's rounding.
_STEPS_A_PART, _MOST_PARTS = 512, 64


class _Shard(NamedTuple):
    workspace: NDArray[Any]
    backspace: NDArray[Any]
    gradient: NDArray[np.float32]


class _Job(NamedTuple):
    rows: slice
    part: _Shard
    #: The leading arguments of both `evaluate_steps` and `add_gradient`.
    arguments: tuple[Any, Any, Any, Any, Any, Any, Any, Any]


class CompiledNetwork:
    """One minibatch at a time: what a call leaves for its gradient lasts until the next call."""

    def __init__(self, packing: Packing, threads: int) -> None:
        self._packing, self._threads, self._weights = packing, threads, aligned_zeros(packing.size)
        self._views, self._activations = packing.views(self._weights), aligned_zeros(0, packing.activations)
        self._parts: list[_Shard] = []
        self._jobs: list[_Job] = []

    def __call__(self, weights: Mapping[str, Tensor], minibatch: Minibatch, ranks: Tensor) -> Tensor:
        """Each step's value, the log-probability of its move of that rank, its entropy, and its activity."""
        outputs: Tensor = _Differentiable.apply(self, minibatch, ranks, *map(weights.get, self._views))  # type: ignore[no-untyped-call]
        return outputs

    def forward(self, minibatch: Minibatch, ranks: Tensor, *weights: Tensor) -> Tensor:
        for view, weight in zip(self._views.values(), weights, strict=True):
            view[:] = weight.numpy(force=True)
        buffer, chosen = minibatch
        stretches = split(len(chosen), min(_MOST_PARTS, max(1, round(len(chosen) / _STEPS_A_PART))))
        self._parts += [
            _Shard(Workspace.zeros(), Backspace.zeros(), aligned_zeros(self._packing.size))
            for _ in stretches[len(self._parts) :]
        ]
        if len(self._activations) < len(chosen):
            self._activations = aligned_zeros(len(chosen) + len(chosen) // 8, self._packing.activations)
        outputs = np.empty((len(chosen), OUTPUTS), np.float32)
        shared = self._packing.network, self._weights, buffer.steps, buffer.observations
        self._jobs = [
            _Job(rows, part, (*shared, chosen[rows], ranks.numpy()[rows], self._activations[rows], outputs[rows]))
            for rows, part in zip(stretches, self._parts, strict=False)
        ]
        share_out(lambda job: evaluate_steps(*job.arguments, job.part.workspace), self._jobs, self._threads)
        return torch.from_numpy(outputs)

    def backward(self, slopes: Tensor) -> list[Tensor]:
        given = slopes.contiguous().numpy()

        def run(job: _Job) -> None:
            rows, part, arguments = job
            part.gradient.fill(0)
            add_gradient(*arguments, given[rows], part.gradient, part.backspace)

        share_out(run, self._jobs, self._threads)
        first, *others = (job.part.gradient for job in self._jobs)
        for other in others:
            first += other
        return [torch.from_numpy(view.copy()) for view in self._packing.views(first).values()]


class _Differentiable(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, network: CompiledNetwork, *arguments: Any) -> Tensor:
        context.network = network
        return network.forward(*arguments)

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[Tensor | None, ...]:
        return None, None, None, *context.network.backward(*slopes)
