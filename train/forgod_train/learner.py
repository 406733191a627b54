"""MaskablePPO's update on a league's games, with a state that can be saved and taken up again exactly."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.utils import explained_variance

from forgod_agents.network.packing import packing_of
from forgod_agents.policy import Policy
from forgod_agents.tensor_files import Arrays, nest, unnest
from forgod_env.adapters.spaces import action_space
from forgod_env.engine.state import NONE
from forgod_env.names import Side
from forgod_env.observations import find_encoder
from forgod_env.threads import one_blas_thread, share_out, split
from forgod_train.buffer import SeatBuffer
from forgod_train.cast import Cast
from forgod_train.games import Lesson, Shard
from forgod_train.imitation import imitate
from forgod_train.league import League
from forgod_train.network import ActorCritic, first_weights
from forgod_train.on_cpu import CompiledNetwork
from forgod_train.on_device import DeviceNetwork
from forgod_train.rewards import shaping_terms
from forgod_train.settings import Settings

#: One update's metrics, which docs/training.md explains. One that does not apply to the update is None.
Metrics = dict[str, float | None]

#: The games in a shard. The number is fixed, so a run does not depend on the number of threads.
_GAMES_A_SHARD = 16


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


class Learner(MaskablePPO):
    """A MaskablePPO with no environment: the shards fill its buffer."""

    policy: ActorCritic
    rollout_buffer: SeatBuffer

    def __init__(self, settings: Settings, cast: Cast, device: str = "cpu", threads: int = 1) -> None:
        self.settings, self.cast, self._threads, self._encoder = settings, cast, threads, find_encoder(settings.encoder)
        rng = np.random.default_rng(settings.seed)
        self._averaged = cast.start.weights if cast.start else first_weights(self._encoder, settings.widths, rng)
        is_cpu = torch.device(device).type == "cpu"
        self._evaluate = (
            CompiledNetwork(packing_of(settings.encoder, settings.widths), threads)
            if is_cpu
            else DeviceNetwork(self._encoder, torch.device(device), settings.bfloat16)
        )
        super().__init__(
            ActorCritic,
            None,  # type: ignore[arg-type]
            learning_rate=lambda _remaining: settings.rate_after(self.ppo_steps),
            n_steps=settings.rollout,
            n_epochs=settings.epochs,
            gamma=settings.discount,
            gae_lambda=settings.gae_lambda,
            clip_range=settings.clip_range,
            ent_coef=settings.entropy_weight,
            vf_coef=settings.value_weight,
            rollout_buffer_class=SeatBuffer,
            rollout_buffer_kwargs={"minibatches": settings.minibatches},
            policy_kwargs={
                "weights": self._averaged,
                "evaluate": self._evaluate,
                "sparsity": settings.sparsity,
                "head_rate": settings.head_rate,
                "threads": threads if is_cpu else 1,
            },
            device=device,
            _init_setup_model=False,
        )
        self.observation_space = spaces.Box(self._encoder.low, self._encoder.high, self._encoder.shape)
        self.action_space, self.n_envs = action_space(), settings.games
        self._setup_model()
        self.set_logger(Logger(None, []))
        self.league = League(settings, self.export("learner"), cast)
        stretches = split(settings.games, -(-settings.games // _GAMES_A_SHARD))
        self._shards = [Shard(range(settings.games)[lanes], settings, self.league) for lanes in stretches]

    def update(self) -> Metrics:
        """Play one rollout and learn from it."""
        settings, buffer = self.settings, self.rollout_buffer
        # Chance follows from the seed and the step, so a checkpoint needs no generator's state.
        buffer.rng = np.random.default_rng([self.num_timesteps, settings.seed])
        is_taught = self.num_timesteps < settings.imitation_steps
        self.ent_coef = settings.entropy_weight * settings.cooling(self.ppo_steps)
        results = self._play(is_taught)
        self.num_timesteps += settings.update_steps
        self.logger.name_to_value.clear()
        if is_taught:
            logged = imitate(self.policy, buffer, settings, self.max_grad_norm)
        else:
            self.train()
            logged = {name.removeprefix("train/"): float(value) for name, value in self.logger.name_to_value.items()}
        self._average()
        explained = explained_variance(buffer.values[buffer.closed], buffer.returns[buffer.closed])
        return {
            **_of_games(results[~results["seating"]["goal"].any(axis=1)]),
            "entropy": -logged["entropy_loss"],
            **{name: logged.get(name) for name in ("imitation_loss", "approx_kl", "clip_fraction", "value_loss")},
            "explained_variance": None if np.isnan(explained) else explained,
            **{f"wins/{name}": wins for name, wins in self.league.standings().items()},
        }

    def export(self, name: str) -> Policy:
        return self._as_policy(self._averaged, name)

    def admit(self, policy: Policy) -> None:
        """Add a past policy to the league."""
        self.league.admit(policy, np.concatenate([shard.seating["member"] for shard in self._shards]))

    def snapshot(self) -> Arrays:
        """All that the next update depends on, besides the settings and the cast."""
        parts = {"league": self.league.snapshot(), "averaged": self._averaged}
        for number, shard in enumerate(self._shards):
            parts[f"shard{number}"] = shard.snapshot()
        for name, parameter in self.policy.weights.items():
            tensors = {"value": parameter, **self.policy.optimizer.state[parameter]}
            parts[name] = {key: tensor.numpy(force=True) for key, tensor in tensors.items()}
        return nest(parts) | {"steps": np.array(self.num_timesteps)}

    def restore(self, snapshot: Arrays) -> None:
        """A shard that the snapshot lacks deals new games."""
        self.num_timesteps, self._averaged = int(snapshot["steps"]), unnest(snapshot, "averaged")
        self.league.restore(unnest(snapshot, "league"), self._as_policy)
        for number, shard in enumerate(self._shards):
            if games := unnest(snapshot, f"shard{number}"):
                shard.restore(games)
        for name, parameter in self.policy.weights.items():
            tensors = {key: torch.tensor(array, device=self.device) for key, array in unnest(snapshot, name).items()}
            parameter.detach().copy_(tensors.pop("value"))
            self.policy.optimizer.state[parameter] = tensors

    @property
    def ppo_steps(self) -> int:
        return self.settings.stages(self.num_timesteps).ppo_steps

    def _play(self, is_taught: bool) -> NDArray[np.void]:
        """Fill the buffer. Gives the `RESULT` of each game that ended."""
        settings, buffer, results = self.settings, self.rollout_buffer, {}
        self.league.begin_update(self.policy.arrays(), self.ppo_steps)
        terms = shaping_terms(settings.shaping, settings.fading(self.ppo_steps))
        lesson = Lesson(self.num_timesteps // settings.update_steps, buffer, terms, self.cast.payoff, is_taught)
        share_out(lambda shard: results.update({shard: shard.play(lesson)}), self._shards, self._threads)
        ended = np.concatenate([results[shard] for shard in self._shards])
        self.league.note(ended["seating"], ended["shares"])
        buffer.finish()
        if isinstance(self._evaluate, DeviceNetwork):
            self._evaluate.upload(buffer)
        return ended

    def _as_policy(self, weights: Arrays, name: str = "past") -> Policy:
        settings, steps = self.settings, self.num_timesteps
        history = settings.ruleset.to_dict(), settings.players, steps, self.cast.taught(settings, steps)
        return Policy(name, weights, settings.widths, self._encoder, *history)

    def _average(self) -> None:
        """A mean takes the noise out of the latest weights, as a rate that ends at 0 would, but the run can go on."""
        pull = np.float32(1 / max(1, self.settings.averaging * self.ppo_steps / self.settings.update_steps))
        self._averaged = {
            name: pull * latest + (1 - pull) * self._averaged[name] for name, latest in self.policy.arrays().items()
        }


def _of_games(results: NDArray[np.void]) -> Metrics:
    endings = results["ending"]
    columns = {
        "finished": endings != NONE,
        **{side.word: endings == side for side in Side},
        "rounds": results["rounds"],
    }
    return {"games": len(results)} | {
        name: float(column.mean()) if len(results) else None for name, column in columns.items()
    }
