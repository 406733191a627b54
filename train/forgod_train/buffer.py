"""A rollout, as MaskablePPO's update reads it."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer, MaskableRolloutBufferSamples
from torch import Tensor

from forgod_core.stopping import check_stopped


class Minibatch(NamedTuple):
    """It stands in for the observations, which are too large to be copied."""

    buffer: Any
    chosen: NDArray[np.int64]

    def rows_of(self, columns: Sequence[Tensor]) -> list[Tensor]:
        """Its steps, out of columns that have the whole rollout's."""
        chosen = torch.as_tensor(self.chosen, device=columns[0].device)
        return [column.index_select(0, chosen) for column in columns]


class StepBuffer(MaskableRolloutBuffer):
    """Whoever fills it sets `actions`, `values`, `log_probs`, `advantages`, `returns` and `closed`."""

    #: The steps of which it is known what they led to.
    closed: NDArray[np.intp]

    def __init__(self, *args: Any, minibatches: int, **kwargs: Any) -> None:
        #: `rng` shuffles the samples, in place of NumPy's global generator.
        self.minibatches, self.rng = minibatches, np.random.default_rng(0)
        super().__init__(*args, **kwargs)

    def reset(self) -> None:
        """Every rollout writes over the whole of the last."""

    def get(self, batch_size: int | None = None) -> Generator[MaskableRolloutBufferSamples, None, None]:  # type: ignore[override]
        """The closed steps in even parts. Their number varies, so a fixed `batch_size` would leave a stub."""
        return self._minibatches(self.actions)

    def _minibatches(self, actions: NDArray[np.int64]) -> Generator[MaskableRolloutBufferSamples, None, None]:
        # PPO divides a minibatch's advantages by their deviation, which takes two of them.
        for part in np.array_split(self.rng.permutation(self.closed), min(self.minibatches, len(self.closed) // 2)):
            check_stopped()
            chosen = np.sort(part)
            columns = actions, self.values, self.log_probs, self.advantages, self.returns
            tensors = (torch.as_tensor(column[chosen], device=self.device) for column in columns)
            yield MaskableRolloutBufferSamples(Minibatch(self, chosen), *tensors, None)  # type: ignore[arg-type, call-arg]
