"""MaskablePPO on self-play, one update at a time, with a state that can be saved and taken up again exactly."""

from statistics import fmean

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.utils import explained_variance

from forgod_agents import Bot
from forgod_agents.policy import Policy
from forgod_agents.tensor_files import Arrays
from forgod_env.engine.state import NONE
from forgod_env.names import Side
from forgod_train.buffer import SeatBuffer
from forgod_train.imitation import imitate
from forgod_train.network import Network
from forgod_train.selfplay import Result, SelfPlay
from forgod_train.settings import Settings

#: docs/training.md explains each. One that does not apply to an update is None.
Metrics = dict[str, float | None]


class Learner(MaskablePPO):
    policy: Network
    rollout_buffer: SeatBuffer

    def __init__(self, settings: Settings) -> None:
        self.settings, self.games = settings, SelfPlay(settings)
        # The first weights can only come from torch's global generator, so it is borrowed and put back.
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(settings.seed)
            super().__init__(
                Network,
                self.games,
                learning_rate=settings.learning_rate,
                n_steps=settings.rollout,
                n_epochs=settings.epochs,
                gamma=settings.discount,
                gae_lambda=settings.gae_lambda,
                clip_range=settings.clip_range,
                ent_coef=settings.entropy_weight,
                vf_coef=settings.value_weight,
                rollout_buffer_class=SeatBuffer,
                rollout_buffer_kwargs={"players": settings.players, "minibatches": settings.minibatches},
                policy_kwargs={"hidden": settings.hidden},
                device="cpu",
            )
        self.set_logger(Logger(None, []))

    def update(self) -> Metrics:
        """Play one rollout and learn from it."""
        buffer = self.rollout_buffer
        # Chance follows from the seed and the step, so a checkpoint needs no generator's state.
        self.policy.rng = buffer.rng = np.random.default_rng([self.num_timesteps, self.settings.seed])
        self.games.results.clear()
        is_warming_up = self.num_timesteps < self.settings.imitation_steps
        self.games.teacher = Bot.named(self.settings.teacher) if is_warming_up else None
        self.learn(self.n_steps * self.n_envs, self._note_step, reset_num_timesteps=False)
        logged = {name.removeprefix("train/"): float(value) for name, value in self.logger.name_to_value.items()}
        explained = explained_variance(buffer.values[buffer.closed], buffer.returns[buffer.closed])
        return {
            **_of_games(self.games.results),
            "entropy": -logged["entropy_loss"],
            **{name: logged.get(name) for name in ("imitation_loss", "approx_kl", "clip_fraction", "value_loss")},
            "explained_variance": None if np.isnan(explained) else explained,
        }

    def train(self) -> None:
        if self.games.teacher is None:
            super().train()
        else:
            for name, loss in imitate(self.policy, self.rollout_buffer, self.settings, self.max_grad_norm).items():
                self.logger.record(f"train/{name}", loss)

    def export(self, name: str) -> Policy:
        settings, steps = self.settings, self.num_timesteps
        rules = settings.ruleset.to_dict()
        layers = self.policy.layers()
        return Policy(name, layers, self.games.encoder, rules, settings.players, steps, settings.taught(steps))

    def snapshot(self) -> Arrays:
        """All that the next update depends on, besides the settings."""
        parts = {"games": self.games.snapshot(), "carried": self.rollout_buffer.carried}
        for name, parameter in self.policy.named_parameters():
            tensors = {"value": parameter.detach(), **self.policy.optimizer.state[parameter]}
            parts[name] = {key: tensor.numpy() for key, tensor in tensors.items()}
        arrays = {f"{part}/{key}": array for part, arrays in parts.items() for key, array in arrays.items()}
        return arrays | {"steps": np.array(self.num_timesteps)}

    def restore(self, snapshot: Arrays) -> None:
        def part(name: str) -> Arrays:
            return {key.partition("/")[2]: array for key, array in snapshot.items() if key.startswith(f"{name}/")}

        self.num_timesteps = int(snapshot["steps"])
        self.games.restore(part("games"))
        self.rollout_buffer.carried = part("carried")
        for name, parameter in self.policy.named_parameters():
            tensors = {key: torch.tensor(array) for key, array in part(name).items()}
            parameter.detach().copy_(tensors.pop("value"))
            self.policy.optimizer.state[parameter] = tensors

    def _note_step(self, *_namespaces: object) -> bool:
        self.rollout_buffer.note(self.games.last_step)
        return True


def _of_games(results: list[Result]) -> Metrics:
    columns: dict[str, list[float]] = {
        "finished": [result.ending != NONE for result in results],
        **{side.word: [result.ending == side for result in results] for side in Side},
        "rounds": [result.rounds for result in results],
        "shaping": [result.shaping for result in results],
    }
    return {"games": len(results)} | {name: fmean(column) if results else None for name, column in columns.items()}
