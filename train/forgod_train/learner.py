"""MaskablePPO's update on any game's rollouts, with a state that can be saved and taken up again exactly."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.utils import explained_variance

from forgod_core.tensor_files import Arrays, nest, unnest
from forgod_core.threads import one_blas_thread
from forgod_train.buffer import StepBuffer
from forgod_train.curves import Metrics
from forgod_train.network import ActorCritic, Evaluate
from forgod_train.settings import BaseSettings

_LOGGED = "approx_kl", "clip_fraction", "value_loss"


@contextmanager
def one_library_thread() -> Iterator[None]:
    """Keep torch and BLAS to one thread around `update`. We share the work out, and they would change the rounding."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with one_blas_thread():
            yield
    finally:
        torch.set_num_threads(threads)


class BaseLearner(MaskablePPO, ABC):
    """A MaskablePPO with no environment: `collect` fills its buffer."""

    policy: ActorCritic  # type: ignore[assignment]
    rollout_buffer: StepBuffer

    def __init__(
        self,
        settings: BaseSettings,
        weights: Arrays,
        evaluate: Evaluate,
        spaces_of_game: tuple[spaces.Box, spaces.Space[Any]],
        *,
        buffer: type[StepBuffer] = StepBuffer,
        normalize_advantage: bool = True,
        device: str = "cpu",
        threads: int = 1,
        in_numpy: bool = True,
    ) -> None:
        self.settings, self.averaged = settings, weights
        super().__init__(
            ActorCritic,
            None,  # type: ignore[arg-type]
            learning_rate=lambda _remaining: settings.rate_after(self.ppo_steps),
            n_steps=settings.update_steps,
            normalize_advantage=normalize_advantage,
            n_epochs=settings.epochs,
            gamma=settings.discount,
            gae_lambda=settings.gae_lambda,
            clip_range=settings.clip_range,
            ent_coef=settings.entropy_weight,
            vf_coef=settings.value_weight,
            rollout_buffer_class=buffer,
            rollout_buffer_kwargs={"minibatches": settings.minibatches},
            policy_kwargs={
                "weights": weights,
                "evaluate": evaluate,
                "sparsity": settings.sparsity,
                "optimizer_kwargs": {
                    "head_rate": settings.head_rate,
                    "threads": threads if torch.device(device).type == "cpu" else 1,
                    "in_numpy": in_numpy,
                },
            },
            device=device,
            _init_setup_model=False,
        )
        (self.observation_space, self.action_space), self.n_envs = spaces_of_game, 1
        self._setup_model()
        self.set_logger(Logger(None, []))

    @abstractmethod
    def collect(self) -> tuple[int, Metrics]:
        """Play one rollout into the buffer. Gives its steps, and the metrics of its games."""

    def optimize(self) -> Metrics:
        """Learn from the buffer. Gives `entropy` and the losses."""
        self.logger.name_to_value.clear()
        self.train()
        logged = {name.removeprefix("train/"): float(value) for name, value in self.logger.name_to_value.items()}
        return {"entropy": -logged["entropy_loss"], **{name: logged[name] for name in _LOGGED}}

    def update(self) -> Metrics:
        """Play one rollout and learn from it."""
        settings, buffer = self.settings, self.rollout_buffer
        # Chance follows from the seed and the step, so a checkpoint needs no generator's state.
        buffer.rng = np.random.default_rng([self.num_timesteps, settings.seed])
        self.ent_coef = settings.entropy_weight * settings.cooling(self.ppo_steps)
        steps, played = self.collect()
        self.num_timesteps += steps
        learned = dict.fromkeys(_LOGGED) | self.optimize()
        self._average()
        explained = explained_variance(buffer.values[buffer.closed], buffer.returns[buffer.closed])
        return played | learned | {"explained_variance": None if np.isnan(explained) else explained}

    @property
    def ppo_steps(self) -> int:
        """The steps by which the rates cool."""
        return self.num_timesteps

    def snapshot(self) -> Arrays:
        """All that the next update depends on, besides the settings."""
        parts = {"averaged": self.averaged}
        for name, parameter in self.policy.weights.items():
            tensors = {"value": parameter, **self.policy.optimizer.state[parameter]}
            parts[name] = {key: tensor.numpy(force=True) for key, tensor in tensors.items()}
        return nest(parts) | {"steps": np.array(self.num_timesteps)}

    def restore(self, snapshot: Arrays) -> None:
        self.num_timesteps, self.averaged = int(snapshot["steps"]), unnest(snapshot, "averaged")
        for name, parameter in self.policy.weights.items():
            tensors = {key: torch.tensor(array, device=self.device) for key, array in unnest(snapshot, name).items()}
            parameter.detach().copy_(tensors.pop("value"))
            self.policy.optimizer.state[parameter] = tensors

    def _average(self) -> None:
        """A mean takes the noise out of the latest weights, as a rate that ends at 0 would, but the run can go on."""
        pull = np.float32(1 / max(1, self.settings.averaging * self.ppo_steps / self.settings.update_steps))
        self.averaged = {
            name: pull * latest + (1 - pull) * self.averaged[name] for name, latest in self.policy.arrays().items()
        }
