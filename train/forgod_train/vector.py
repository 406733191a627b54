"""A learner for long games: many run at once, and each rollout plays them a little further.

It first imitates a teacher on its own games (DAgger), and then goes on with PPO.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import Annotated, Any, NamedTuple, Protocol

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from pydantic import Field
from torch import Tensor

from forgod_core.networks import ILLEGAL, forward
from forgod_core.seeds import draw
from forgod_core.stopping import check_stopped
from forgod_core.tensor_files import Arrays, nest, unnest
from forgod_train.buffer import Minibatch
from forgod_train.curves import Metrics
from forgod_train.devices import Graphed, Tensors, Weights, forward_in_torch, host_zeros, products_in_bfloat16
from forgod_train.learner import BaseLearner
from forgod_train.settings import BaseSettings, Steps

Actions = NDArray[np.int64]
#: The teacher's share of the moves falls to 0 over this share of the imitation.
_HANDOVER = 0.1
_BELOW_1 = np.float32(1 - 2**-23)


class Observed(NamedTuple):
    inputs: NDArray[np.float32]
    #: Whether each logit's choice is legal, (rows, logits).
    masks: NDArray[np.bool_]
    roles: NDArray[np.int64]


#: From what is seen, and a number from [0, 1) for each row and head: actions, their log-probabilities, and values.
_Actor = Callable[[Observed, NDArray[np.float64]], Sequence[NDArray[Any]]]


class VectorEnv(Protocol):
    """A row for each seat that learns. An action is a choice for each of some heads, (rows, heads)."""

    heads: Sequence[int]

    def observe(self) -> Observed: ...

    def advice(self) -> Actions:
        """What the teacher would do."""

    def step(self, actions: Actions) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Each row's reward, and whether its episode ended. A new one then begins."""

    def take_metrics(self) -> Metrics:
        """The metrics of the episodes that have ended since the last call."""

    def snapshot(self) -> Arrays: ...

    def restore(self, snapshot: Arrays) -> None: ...


class VectorSettings(BaseSettings):
    #: About how many decisions an update plays.
    rollout: Annotated[int, Field(ge=16, le=1 << 20)] = 32_768
    imitation_steps: Steps = 0
    entropy_weight: Annotated[float, Field(ge=1e-6, le=1)] = 0.008
    #: The weight of the teacher's choices in PPO's loss, which cools as the entropy's does.
    teacher_weight: Annotated[float, Field(ge=0, le=100)] = 0
    #: PPO's rate, as a share of the imitation's.
    ppo_rate: Annotated[float, Field(ge=0, le=100)] = 1

    @property
    def update_steps(self) -> int:
        return self.rollout

    def rate_after(self, ppo_steps: int) -> float:
        return super().rate_after(ppo_steps) * (self.ppo_rate if ppo_steps >= self.imitation_steps else 1)


class VectorLearner(BaseLearner):
    settings: VectorSettings

    def __init__(self, settings: VectorSettings, games: VectorEnv, weights: Arrays, device: str = "cpu") -> None:
        """`weights` are a network of `forgod_core.networks`, with the logits of each head in turn."""
        self._games, first = games, games.observe()
        self._heads = [slice(*ends) for ends in pairwise(accumulate(games.heads, initial=0))]
        self._horizon = max(1, settings.rollout // len(first.inputs))
        game = spaces.Box(-1, 1, first.inputs.shape[1:]), spaces.Discrete(sum(games.heads))
        super().__init__(settings, weights, self._evaluate, game, device=device, in_numpy=not settings.bfloat16)
        #: The rollout's observations, with a first axis for its steps.
        self._seen = Observed._make(host_zeros((self._horizon, *each.shape), each.dtype, self.device) for each in first)
        self._chosen, self._advised = np.zeros((2, self._horizon, len(first.inputs), len(self._heads)), np.int64)
        self._starts = torch.tensor([head.start for head in self._heads], device=self.device)
        self._acting, self._judging = Graphed(self._act_in_torch, self.device), Graphed(self._judge_rows, self.device)

    def update(self) -> Metrics:
        with products_in_bfloat16(self.settings.bfloat16):
            return super().update()

    def collect(self) -> tuple[int, Metrics]:
        settings, buffer, games, act = self.settings, self.rollout_buffer, self._games, self._actor()
        self._imitates = self.num_timesteps < settings.imitation_steps
        taught = 1 - self.num_timesteps / (_HANDOVER * settings.imitation_steps) if self._imitates else 0
        shape = self._chosen.shape[:2]
        log_probs, rewards, ended = np.zeros(shape, np.float32), np.zeros(shape, np.float32), np.zeros(shape, bool)
        values = np.zeros((shape[0] + 1, shape[1]), np.float32)
        for step in range(self._horizon):
            check_stopped()
            self._seen.inputs[step], self._seen.masks[step], self._seen.roles[step] = games.observe()
            seen = Observed._make(each[step] for each in self._seen)
            luck = buffer.rng.random((len(self._heads), shape[1])).T
            self._chosen[step], log_probs[step], values[step] = act(seen, luck)
            if self._imitates or settings.teacher_weight:
                self._advised[step] = games.advice()
            is_taught = buffer.rng.random((shape[1], 1)) < taught
            rewards[step], ended[step] = games.step(np.where(is_taught, self._advised[step], self._chosen[step]))
        *_, values[-1] = act(games.observe(), luck)
        buffer.advantages, buffer.values = self._advantages(rewards, ended, values).ravel(), values[:-1].ravel()
        buffer.returns, buffer.log_probs = buffer.values + buffer.advantages, log_probs.ravel()
        buffer.actions = buffer.closed = np.arange(rewards.size)  # `_evaluate` looks the actions up.
        columns = *self._seen, self._chosen, self._advised
        self._rollout = [torch.as_tensor(each, device=self.device).flatten(0, 1) for each in columns]
        return rewards.size, games.take_metrics()

    def optimize(self) -> Metrics:
        if not self._imitates:
            return super().optimize() | {"imitation_loss": None}
        self._update_learning_rate(self.policy.optimizer)
        measured = []
        for samples in self.rollout_buffer.get():
            values, _, entropy, advised = self._judge(self.policy.weights, samples.observations)  # type: ignore[arg-type]
            losses = -advised.mean(), (values - samples.returns).square().mean()
            self.policy.optimizer.zero_grad()
            (losses[0] + self.vf_coef * losses[1]).backward()  # type: ignore[no-untyped-call]
            self.policy.optimizer.step()
            measured.append([each.item() for each in (*losses, entropy.mean())])
        return dict(zip(("imitation_loss", "value_loss", "entropy"), np.mean(measured, axis=0).tolist(), strict=True))

    def snapshot(self) -> Arrays:
        return super().snapshot() | nest({"games": self._games.snapshot()})

    def restore(self, snapshot: Arrays) -> None:
        super().restore(snapshot)
        self._games.restore(unnest(snapshot, "games"))

    def _actor(self) -> _Actor:
        """The latest network. On the CPU, NumPy's products cost less than torch's in full precision."""
        if self.device.type == "cpu" and not self.settings.bfloat16:
            return partial(self._act, self.policy.arrays())
        return self._act_on_device

    def _act(self, weights: Arrays, seen: Observed, luck: NDArray[np.float64]) -> Sequence[NDArray[Any]]:
        logits, values = forward(weights, seen.inputs, seen.roles)
        logits, chosen = np.where(seen.masks, logits, np.float32(ILLEGAL)), np.empty(luck.shape, np.int64)
        rows, log_probs = np.arange(len(logits)), np.zeros(len(logits), np.float32)
        for number, head in enumerate(self._heads):
            odds = np.exp(logits[:, head] - logits[:, head].max(axis=1, keepdims=True))
            chosen[:, number] = draw(odds, luck[:, number])
            log_probs += np.log(odds[rows, chosen[:, number]] / odds.sum(axis=1))
        return chosen, log_probs, values

    @torch.no_grad()
    def _act_on_device(self, seen: Observed, luck: NDArray[np.float64]) -> Sequence[NDArray[Any]]:
        columns = map(torch.as_tensor, (*seen, np.minimum(luck.astype(np.float32), _BELOW_1)))
        return [each.numpy(force=True) for each in self._acting(self.policy.weights, *columns)]

    def _act_in_torch(self, weights: Weights, inputs: Tensor, masks: Tensor, roles: Tensor, luck: Tensor) -> Tensors:
        log_probs, values = self._log_probs(weights, inputs, masks, roles)
        choices = []
        for number, head in enumerate(self._heads):
            # A parallel sum may rise by its rounding where the probability is 0.
            bounds = log_probs[:, head].exp().cumsum(1) * masks[:, head]
            choices.append((bounds > luck[:, number, None] * bounds.amax(1, keepdim=True)).byte().argmax(1))
        chosen = torch.stack(choices, 1)
        return chosen, log_probs.gather(1, chosen + self._starts).sum(1), values

    def _advantages(
        self, rewards: NDArray[np.float32], ended: NDArray[np.bool_], values: NDArray[np.float32]
    ) -> NDArray[np.float32]:
        advantages, later = np.zeros_like(rewards), np.zeros_like(rewards[0])
        for step in reversed(range(len(rewards))):
            future = self.gamma * ~ended[step] * (values[step + 1] + self.gae_lambda * later)
            later = advantages[step] = rewards[step] + future - values[step]
        return advantages

    def _judge(self, weights: Weights, minibatch: Minibatch) -> Tensors:
        """The values, its choices' log-probabilities, the entropy, and the teacher's choices' log-probabilities."""
        return self._judging(weights, *minibatch.rows_of(self._rollout))

    def _judge_rows(self, weights: Weights, inputs: Tensor, masks: Tensor, roles: Tensor, *actions: Tensor) -> Tensors:
        log_probs, values = self._log_probs(weights, inputs, masks, roles)
        own, taught = (log_probs.gather(1, each + self._starts).sum(1) for each in actions)
        return values, own, -(log_probs.exp() * log_probs).sum(1), taught

    def _log_probs(self, weights: Weights, inputs: Tensor, masks: Tensor, roles: Tensor) -> Tensors:
        """Those of every head's choices, and the values."""
        logits, values = forward_in_torch(weights, inputs, roles)
        logits = logits.masked_fill(~masks, ILLEGAL)
        return torch.cat([logits[:, head].log_softmax(1) for head in self._heads], 1), values

    def _evaluate(self, weights: Weights, minibatch: Minibatch, _actions: Tensor) -> Tensor:
        """The teacher's term goes with the entropy's gradient, which is the one that PPO's loss has room for."""
        values, log_probs, entropy, advised = self._judge(weights, minibatch)
        if self.settings.teacher_weight:
            entropy = entropy + self.settings.teacher_weight / self.settings.entropy_weight * (
                advised - advised.detach()
            )
        return torch.stack([values, log_probs, entropy, torch.zeros_like(values)], 1)
