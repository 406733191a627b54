"""A rollout as the compiled loop writes it."""

from collections.abc import Generator
from typing import Any

import numpy as np
from gymnasium import spaces
from sb3_contrib.common.maskable.buffers import MaskableRolloutBufferSamples

from forgod_plugin.train.kernels.rollouts import OPEN, Transition, estimate_advantages
from forgod_train.buffer import StepBuffer
from forgod_train.devices import host_zeros


class SeatBuffer(StepBuffer):
    """`kernels.rollouts` fills its `steps` and `observations`. An action is given as its rank among the legal moves."""

    def __init__(self, steps: int, seen: spaces.Box, *args: Any, **kwargs: Any) -> None:
        super().__init__(steps, seen, *args, **kwargs)
        self.steps = Transition.zeros(rows := steps * self.n_envs)
        self.observations = host_zeros((rows, int(np.prod(seen.shape))), np.float32, self.device)

    def finish(self) -> None:
        """Call when it is full."""
        estimate_advantages(self.steps, self.gamma, self.gae_lambda)
        self.values, self.advantages, self.log_probs = (
            self.steps[key].copy() for key in ("value", "advantage", "log_prob")
        )
        self.actions, self.returns = self.steps["rank"].astype(np.int64), self.values + self.advantages
        self.closed = np.flatnonzero(self.steps["sequel"] != OPEN)

    def get_advice(self) -> Generator[MaskableRolloutBufferSamples, None, None]:
        """As `get`, with the teacher's moves in place of those that were made."""
        return self._minibatches(self.steps["advice"].astype(np.int64))
