"""A rollout, as MaskablePPO's update reads it."""

from collections.abc import Generator
from typing import Any, NamedTuple

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer, MaskableRolloutBufferSamples

from forgod_env.stopping import check_stopped
from forgod_train.kernels.rollouts import OPEN, Step, estimate_advantages


class Minibatch(NamedTuple):
    """It stands in for the observations, which are too large to be copied."""

    buffer: "SeatBuffer"
    chosen: NDArray[np.int64]


class SeatBuffer(MaskableRolloutBuffer):
    """`kernels.rollouts` fills its `steps` and `observations`. An action is given as its rank among the legal moves."""

    def __init__(self, steps: int, seen: spaces.Box, *args: Any, minibatches: int, **kwargs: Any) -> None:
        self.minibatches, rows = minibatches, steps * kwargs["n_envs"]
        self.steps, self.observations = Step.zeros(rows), np.zeros((rows, int(np.prod(seen.shape))), np.float32)
        #: Shuffles the samples, in place of NumPy's global generator.
        self.rng = np.random.default_rng(0)
        super().__init__(steps, seen, *args, **kwargs)

    def reset(self) -> None:
        """Every rollout writes over the whole of the last."""

    def finish(self) -> None:
        """Call when it is full."""
        estimate_advantages(self.steps, self.gamma, self.gae_lambda)
        self.values, self.advantages, self.log_probs = (
            self.steps[key].copy() for key in ("value", "advantage", "log_prob")
        )
        self.returns = self.values + self.advantages
        #: The steps of which it is known what they led to.
        self.closed = np.flatnonzero(self.steps["sequel"] != OPEN)

    def get(self, batch_size: int | None = None) -> Generator[MaskableRolloutBufferSamples, None, None]:  # type: ignore[override]
        """The closed steps in even parts. Their number varies, so a fixed `batch_size` would leave a stub."""
        return self._minibatches(self.steps["rank"].astype(np.int64))

    def get_advice(self) -> Generator[MaskableRolloutBufferSamples, None, None]:
        """Likewise, with the teacher's moves in place of those that were made."""
        return self._minibatches(self.steps["advice"].astype(np.int64))

    def _minibatches(self, ranks: NDArray[np.int64]) -> Generator[MaskableRolloutBufferSamples, None, None]:
        # PPO divides a minibatch's advantages by their deviation, which takes two of them.
        for part in np.array_split(self.rng.permutation(self.closed), min(self.minibatches, len(self.closed) // 2)):
            check_stopped()
            chosen = np.sort(part)
            columns = ranks, self.values, self.log_probs, self.advantages, self.returns
            tensors = (torch.as_tensor(column[chosen], device=self.device) for column in columns)
            yield MaskableRolloutBufferSamples(Minibatch(self, chosen), *tensors, None)  # type: ignore[arg-type, call-arg]
