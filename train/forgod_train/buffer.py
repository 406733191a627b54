"""A rollout buffer in which each seat learns from its own reward.

Stable-Baselines3 takes each game for one player, so a decision would bootstrap from whichever seat moves next, and the
last mover's result would be everyone's. Here a decision earns what its seat is paid until the seat decides again or
the game ends, and bootstraps from that seat's next decision.
"""

from collections.abc import Generator
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer, MaskableRolloutBufferSamples

from forgod_agents.tensor_files import Arrays
from forgod_env.engine.state import NONE
from forgod_train.selfplay import Step

#: What is known of a decision before it is known what it led to.
_DECISION = ("observations", "actions", "advice", "action_masks", "values", "log_probs")


class SeatBuffer(MaskableRolloutBuffer):
    """When a rollout stops, each seat's last decision in a game is still open. It is carried into the next rollout.

    Arrays have a column for each game. Row s is for seat s's carried decision, and the rollout's steps follow.
    """

    def __init__(self, steps: int, *args: Any, players: int, minibatches: int, **kwargs: Any) -> None:
        self.players, self.minibatches = players, minibatches
        #: Shuffles the samples, in place of NumPy's global generator.
        self.rng = np.random.default_rng(0)
        self.carried: Arrays = {}
        super().__init__(players + steps, *args, **kwargs)

    def reset(self) -> None:
        super().reset()
        shape = self.buffer_size, self.n_envs
        self.seats = np.full(shape, NONE)
        self.advice = np.full(shape, NONE)
        self.paid = np.zeros((*shape, self.players))
        self.ended = np.zeros(shape, np.bool_)
        self.closed = np.zeros(shape, np.bool_)
        for name, rows in self.carried.items():
            getattr(self, name)[: self.players] = rows
        self.pos = self.players

    def note(self, step: Step) -> None:
        """Call before `add`, for the same step."""
        self.seats[self.pos], self.paid[self.pos], self.ended[self.pos], self.advice[self.pos] = step

    def compute_returns_and_advantage(self, last_values: torch.Tensor, dones: NDArray[Any]) -> None:
        """GAE along each seat's own decisions. An open one lends its value, so `last_values` are not needed."""
        shape = self.n_envs, self.players
        # Going backwards, these tell for each seat what comes after the present row, up to its next decision.
        reward, next_value, next_advantage = np.zeros((3, *shape))
        has_sequel = np.zeros(shape, np.bool_)
        open_rows, open_rewards = np.full(shape, NONE), np.zeros(shape)
        for row in reversed(range(self.buffer_size)):
            ended = self.ended[row]
            reward[ended] = next_value[ended] = next_advantage[ended] = 0
            has_sequel[ended] = True
            reward += self.paid[row]

            games = np.flatnonzero(self.seats[row] != NONE)
            mover = games, self.seats[row, games]
            closed, value = has_sequel[mover], self.values[row, games]
            future = next_value[mover] + self.gae_lambda * next_advantage[mover]
            advantage = np.where(closed, reward[mover] + self.gamma * future - value, 0)
            self.advantages[row, games], self.closed[row, games] = advantage, closed

            opener = games[~closed], mover[1][~closed]
            open_rows[opener], open_rewards[opener] = row, reward[opener]
            reward[mover], next_value[mover], next_advantage[mover], has_sequel[mover] = 0, value, advantage, True
        self.returns = self.advantages + self.values
        self._carry(open_rows.T, open_rewards)

    def get(self, batch_size: int | None = None) -> Generator[MaskableRolloutBufferSamples, None, None]:  # type: ignore[override]
        """The closed decisions in even parts. Their number varies, so a fixed `batch_size` would leave a stub."""
        return self._minibatches(self.actions)

    def get_advice(self) -> Generator[MaskableRolloutBufferSamples, None, None]:
        """Likewise, with the teacher's actions in place of those that were played."""
        return self._minibatches(self.advice)

    def _minibatches(self, actions: NDArray[Any]) -> Generator[MaskableRolloutBufferSamples, None, None]:
        rows, games = self.rng.permutation(np.argwhere(self.closed)).T
        columns = self.observations, actions, self.values, self.log_probs, self.advantages, self.returns
        # PPO divides a minibatch's advantages by their deviation, which takes two of them.
        for part in np.array_split(np.arange(len(rows)), min(self.minibatches, len(rows) // 2)):
            chosen = rows[part], games[part]
            yield MaskableRolloutBufferSamples(
                *(self.to_torch(column[chosen], copy=False) for column in (*columns, self.action_masks))
            )

    def _carry(self, rows: NDArray[np.int64], rewards: NDArray[np.float64]) -> None:
        """`rows` (players, games) has each seat's open decision or `NONE`, and `rewards` what it has earned so far."""
        self.carried = {name: getattr(self, name)[rows, np.arange(self.n_envs)] for name in _DECISION}
        self.carried["seats"] = np.where(rows == NONE, NONE, np.arange(self.players)[:, None])
        self.carried["paid"] = np.eye(self.players)[:, None, :] * rewards
