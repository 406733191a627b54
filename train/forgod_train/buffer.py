"""A rollout buffer in which each seat learns from its own reward.

Stable-Baselines3 takes each column of a rollout for one player, so a decision would bootstrap from whichever seat moves
next, and the last mover's result would be everyone's. Here a decision earns what its seat is paid until the seat
decides again or the game ends, and bootstraps from that seat's next decision.
"""

from collections.abc import Generator
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer, MaskableRolloutBufferSamples

from forgod_agents.tensor_files import Arrays
from forgod_env.engine.state import NONE
from forgod_train.selfplay import Step

#: What is known of a decision before it is known what it led to.
_DECISION = ("seats", "observations", "actions", "advice", "action_masks", "values", "log_probs")


class SeatBuffer(MaskableRolloutBuffer):
    """Arrays have a row for each decision. A seat's latest is open, and is carried from one rollout into the next.

    `seats` is how many there are in all the games together.
    """

    def __init__(
        self,
        steps: int,
        seen: spaces.Box,
        moves: spaces.Discrete[np.int64],
        device: torch.device | str,
        *,
        seats: int,
        minibatches: int,
        **kwargs: Any,
    ) -> None:
        self.minibatches, rows = minibatches, seats + steps * kwargs["n_envs"]
        #: Shuffles the samples, in place of NumPy's global generator.
        self.rng = np.random.default_rng(0)
        self.carried: Arrays = {}
        self._open = np.full(seats, NONE)
        self.seats, self.actions, self.advice, self._sequels = np.zeros((4, rows), np.int64)
        self.values, self.log_probs, self.rewards, self.advantages, self.returns = np.zeros((5, rows), np.float32)
        self.observations = np.zeros((rows, *seen.shape), np.float32)
        self.action_masks = np.zeros((rows, moves.n), np.int8)
        self.closed = np.zeros(rows, np.bool_)
        super().__init__(steps, seen, moves, device, **kwargs)

    def reset(self) -> None:
        self._open[:], self._sequels[:], self.closed[:], self.pos = NONE, NONE, False, 0
        if self.carried:
            self._append(self.carried)

    def note(self, step: Step) -> None:
        """Call before `add`, for the same step."""
        self._step = step

    def add(self, *args: Any, action_masks: Any = None, **_kwargs: Any) -> None:
        observations, actions, _rewards, _starts, values, log_probs = args
        step = self._step
        earlier = self._open[step.seats]
        self._close(earlier, step.paid, self.pos + np.arange(len(earlier)))
        judged = values.cpu().numpy().ravel(), log_probs.cpu().numpy()
        columns = step.seats, observations, actions.ravel(), step.advice, action_masks, *judged
        self._append(dict(zip(_DECISION, columns, strict=True)))
        self._close(self._open[step.ended], step.paid_at_end, np.full(len(step.ended), NONE))
        self._open[step.ended] = NONE

    def compute_returns_and_advantage(self, last_values: torch.Tensor, dones: NDArray[Any]) -> None:
        """GAE along each seat's own decisions. An open one lends its value, so `last_values` are not needed."""
        sequels, advantages = self._sequels, self.advantages
        advantages[:] = 0
        # No seat decides twice in one step, nor in the carried rows, which come first.
        first = self.pos - self.buffer_size * self.n_envs
        for rows in reversed(np.split(np.arange(self.pos), range(first, self.pos, self.n_envs))):
            future = (self.values[sequels[rows]] + self.gae_lambda * advantages[sequels[rows]]) * (
                sequels[rows] != NONE
            )
            advantages[rows] = (self.rewards[rows] + self.gamma * future - self.values[rows]) * self.closed[rows]
        self.returns = advantages + self.values
        self.carried = {name: getattr(self, name)[self._open[self._open != NONE]] for name in _DECISION}

    def get(self, batch_size: int | None = None) -> Generator[MaskableRolloutBufferSamples, None, None]:  # type: ignore[override]
        """The closed decisions in even parts. Their number varies, so a fixed `batch_size` would leave a stub."""
        return self._minibatches(self.actions)

    def get_advice(self) -> Generator[MaskableRolloutBufferSamples, None, None]:
        """Likewise, with the teacher's actions in place of those that were played."""
        return self._minibatches(self.advice)

    def _minibatches(self, actions: NDArray[Any]) -> Generator[MaskableRolloutBufferSamples, None, None]:
        """What the network reads with NumPy stays off the device."""
        closed = self.rng.permutation(np.flatnonzero(self.closed))
        # PPO divides a minibatch's advantages by their deviation, which takes two of them.
        for rows in np.array_split(closed, min(self.minibatches, len(closed) // 2)):
            targets = self.values, self.log_probs, self.advantages, self.returns
            yield MaskableRolloutBufferSamples(
                torch.from_numpy(self.observations[rows]),
                torch.from_numpy(actions[rows]),
                *(self.to_torch(column[rows], copy=False) for column in targets),
                self.action_masks[rows],  # type: ignore[call-arg]
            )

    def _append(self, decisions: dict[str, Any]) -> None:
        start, self.pos = self.pos, self.pos + len(decisions["seats"])
        for name, column in decisions.items():
            getattr(self, name)[start : self.pos] = column
        self._open[decisions["seats"]] = np.arange(start, self.pos)

    def _close(self, rows: NDArray[np.int64], rewards: NDArray[Any], sequels: NDArray[np.int64]) -> None:
        """A row is `NONE` for a seat that has not yet decided in its game."""
        known = rows != NONE
        self.rewards[rows[known]], self._sequels[rows[known]] = rewards[known], sequels[known]
        self.closed[rows[known]] = True
