"""The learner for any game: workers play whole games for it, so it keeps none under way."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
import torch
from gymnasium import spaces
from torch import Tensor

from forgod_core.networks import ILLEGAL
from forgod_core.seeds import SeedOffset, mix, seeds_from
from forgod_core.tensor_files import Arrays
from forgod_core.workers import Workers
from forgod_generic.agents import GenericAgent
from forgod_generic.policy import GenericPolicy
from forgod_generic.train.rollouts import Transitions, collect
from forgod_generic.train.settings import GenericSettings
from forgod_train.buffer import Minibatch
from forgod_train.curves import Metrics
from forgod_train.devices import Graphed, Tensors, Weights, forward_in_torch
from forgod_train.learner import BaseLearner

#: The most games that one unit of work has under way.
_MOST_GAMES = 512


class GenericLearner(BaseLearner):
    settings: GenericSettings

    def __init__(
        self,
        settings: GenericSettings,
        workers: Workers,
        start: GenericPolicy | None = None,
        opponent: GenericAgent | None = None,
        *,
        cooled: int = 0,
        device: str = "cpu",
    ) -> None:
        """The rates begin as they are after `cooled` steps."""
        self._start = start or GenericPolicy.untrained(settings.ruleset, settings.widths, settings.seed)
        self._workers, self._opponent, self._cooled = workers, opponent, cooled
        #: The decisions of a game in the last rollout, by which the next is sized.
        self._length: float = settings.ruleset.traits.length
        header = self._start.header
        game = spaces.Box(-np.inf, np.inf, (header.inputs,)), spaces.Discrete(header.actions)
        super().__init__(settings, self._start.weights, self._evaluate, game, device=device)
        self._graphed = Graphed(self._judge, self.device)

    @property
    def ppo_steps(self) -> int:
        return self._cooled + self.num_timesteps

    def collect(self) -> tuple[int, Metrics]:
        settings, policy = self.settings, replace(self._start, weights=self.policy.arrays())
        games = max(2, math.ceil(settings.rollout / self._length))
        seeds = seeds_from(mix(np.uint64(settings.seed), SeedOffset.TRAINING + self.num_timesteps), np.arange(games))
        shards = np.array_split(seeds, min(games, max(settings.shards, math.ceil(games / _MOST_GAMES))))
        rollouts = self._workers.all(partial(collect, settings, policy, self._opponent), shards)
        decisions = sum(each.decisions for each in rollouts)
        self._length = max(1, (self._length + decisions / games) / 2)
        self._fill(Transitions(*map(np.concatenate, zip(*(each.steps for each in rollouts), strict=True))))
        results = {name: np.concatenate([each.results[name] for each in rollouts]) for name in rollouts[0].results}
        means = {name: float(values.mean()) if len(values) else None for name, values in results.items()}
        return max(1, decisions), {"games": games, **means}

    def optimize(self) -> Metrics:
        """PPO divides advantages by their deviation, which takes two of them."""
        return super().optimize() if len(self.rollout_buffer.closed) > 1 else {"entropy": None}

    def export(self, name: str) -> GenericPolicy:
        header = self._start.header.model_copy(update={"steps": self._start.header.steps + self.num_timesteps})
        return replace(self._start, name=name, header=header, weights=self.averaged)

    def snapshot(self) -> Arrays:
        return super().snapshot() | {"length": np.array(self._length)}

    def restore(self, snapshot: Arrays) -> None:
        super().restore(snapshot)
        self._length = float(snapshot["length"])

    def _fill(self, steps: Transitions) -> None:
        buffer = self.rollout_buffer
        buffer.actions, buffer.values, buffer.log_probs = steps.actions, steps.values, steps.log_probs
        buffer.advantages, buffer.returns = steps.advantages, steps.values + steps.advantages
        buffer.closed = np.arange(len(steps.actions))
        self._rollout = [torch.as_tensor(each, device=self.device) for each in (steps.inputs, steps.roles)]

    def _evaluate(self, weights: Weights, minibatch: Minibatch, actions: Tensor) -> Tensor:
        values, log_probs, entropy = self._graphed(weights, *minibatch.rows_of(self._rollout), actions)
        return torch.stack([values, log_probs, entropy, torch.zeros_like(values)], 1)

    def _judge(self, weights: Weights, inputs: Tensor, roles: Tensor, actions: Tensor) -> Tensors:
        """The values, the actions' log-probabilities, and the entropy."""
        header, (logits, values) = self._start.header, forward_in_torch(weights, inputs, roles)
        is_legal = inputs[:, header.observations : header.observations + header.actions] > 0
        log_probs = logits.masked_fill(~is_legal, ILLEGAL).log_softmax(1)
        entropy = -(log_probs.exp() * log_probs).sum(1)
        return values, log_probs.gather(1, actions[:, None])[:, 0], entropy
