"""MaskablePPO in a league, one update at a time, with a state that can be saved and taken up again exactly."""

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.utils import explained_variance

from forgod_agents.policy import Policy
from forgod_agents.tensor_files import Arrays, nest, unnest
from forgod_env.engine.state import NONE
from forgod_env.limits import MAX_PLAYERS
from forgod_env.names import Side
from forgod_train.buffer import SeatBuffer
from forgod_train.cast import Cast
from forgod_train.imitation import imitate
from forgod_train.league import League
from forgod_train.network import Network, first_weights
from forgod_train.selfplay import SelfPlay
from forgod_train.settings import Settings

#: docs/training.md explains each. One that does not apply to an update is None.
Metrics = dict[str, float | None]

#: The policy that is exported is a mean of the weights over about this latest share of the PPO updates.
_AVERAGED_SHARE = 0.05


class Learner(MaskablePPO):
    policy: Network
    rollout_buffer: SeatBuffer

    def __init__(self, settings: Settings, cast: Cast, device: str = "cpu") -> None:
        self.settings, self.cast = settings, cast
        self.league = League(settings, cast.opponents)
        self.selfplay = SelfPlay(settings, self.league)
        encoder = self.selfplay.encoder
        self._averaged = (
            cast.start.weights if cast.start else first_weights(encoder, settings.widths, self.selfplay.rng)
        )
        super().__init__(
            Network,
            self.selfplay,
            learning_rate=lambda _remaining: settings.rate_after(self.ppo_steps),
            n_steps=settings.rollout,
            n_epochs=settings.epochs,
            gamma=settings.discount,
            gae_lambda=settings.gae_lambda,
            clip_range=settings.clip_range,
            ent_coef=settings.entropy_weight,
            vf_coef=settings.value_weight,
            rollout_buffer_class=SeatBuffer,
            rollout_buffer_kwargs={
                "seats": MAX_PLAYERS * len(self.selfplay.games.seating),
                "minibatches": settings.minibatches,
            },
            policy_kwargs={
                "encoder": encoder,
                "widths": settings.widths,
                "weights": self._averaged,
                "bfloat16": settings.bfloat16,
            },
            device=device,
        )
        self.set_logger(Logger(None, []))

    def update(self) -> Metrics:
        """Play one rollout and learn from it."""
        buffer, selfplay = self.rollout_buffer, self.selfplay
        # Chance follows from the seed and the step, so a checkpoint needs no generator's state.
        self.policy.rng = buffer.rng = selfplay.rng = np.random.default_rng([self.num_timesteps, self.settings.seed])
        selfplay.results.clear()
        selfplay.teachers = self.cast.teachers if self.num_timesteps < self.settings.imitation_steps else ()
        selfplay.shaping.strength = self.settings.fading(self.ppo_steps)
        self.ent_coef = self.settings.entropy_weight * self.settings.cooling(self.ppo_steps)
        self.league.call_up(selfplay.rng, self.ppo_steps)
        self.learn(self.n_steps * self.n_envs, self._note_step, reset_num_timesteps=False)
        self._average()
        logged = {name.removeprefix("train/"): float(value) for name, value in self.logger.name_to_value.items()}
        explained = explained_variance(buffer.values[buffer.closed], buffer.returns[buffer.closed])
        return {
            **_of_games(selfplay.results),
            "entropy": -logged["entropy_loss"],
            **{name: logged.get(name) for name in ("imitation_loss", "approx_kl", "clip_fraction", "value_loss")},
            "explained_variance": None if np.isnan(explained) else explained,
            **{f"wins/{name}": wins for name, wins in self.league.standings().items()},
        }

    def train(self) -> None:
        if not self.selfplay.teachers:
            super().train()
        else:
            for name, loss in imitate(self.policy, self.rollout_buffer, self.settings, self.max_grad_norm).items():
                self.logger.record(f"train/{name}", loss)

    def export(self, name: str) -> Policy:
        return self._as_policy(self._averaged, name)

    def admit(self, policy: Policy) -> None:
        """Add a past policy to the league."""
        self.league.admit(policy, self.selfplay.games.seating["member"])

    def snapshot(self) -> Arrays:
        """All that the next update depends on, besides the settings and the cast."""
        parts = {
            "play": self.selfplay.snapshot(),
            "league": self.league.snapshot(),
            "carried": self.rollout_buffer.carried,
            "averaged": self._averaged,
        }
        for name, parameter in self.policy.weights.items():
            tensors = {"value": parameter.detach(), **self.policy.optimizer.state[parameter]}
            parts[name] = {key: tensor.cpu().numpy() for key, tensor in tensors.items()}
        return nest(parts) | {"steps": np.array(self.num_timesteps)}

    def restore(self, snapshot: Arrays) -> None:
        self.num_timesteps = int(snapshot["steps"])
        self.league.restore(unnest(snapshot, "league"), self._as_policy)
        self.selfplay.restore(unnest(snapshot, "play"))
        self.rollout_buffer.carried, self._averaged = unnest(snapshot, "carried"), unnest(snapshot, "averaged")
        for name, parameter in self.policy.weights.items():
            tensors = {key: torch.tensor(array, device=self.device) for key, array in unnest(snapshot, name).items()}
            parameter.detach().copy_(tensors.pop("value"))
            self.policy.optimizer.state[parameter] = tensors

    @property
    def ppo_steps(self) -> int:
        return self.settings.stages(self.num_timesteps).ppo_steps

    def _as_policy(self, weights: Arrays, name: str = "past") -> Policy:
        settings, steps = self.settings, self.num_timesteps
        history = settings.ruleset.to_dict(), settings.players, steps, self.cast.taught(settings, steps)
        return Policy(name, weights, settings.widths, self.selfplay.encoder, *history)

    def _average(self) -> None:
        """A mean takes the noise out of the latest weights, as a rate that ends at 0 would, but the run can go on."""
        pull = np.float32(1 / max(1, _AVERAGED_SHARE * self.ppo_steps / self.settings.update_steps))
        self._averaged = {
            name: pull * latest + (1 - pull) * self._averaged[name] for name, latest in self.policy.arrays().items()
        }

    def _note_step(self, *_namespaces: object) -> bool:
        self.rollout_buffer.note(self.selfplay.last_step)
        return True


def _of_games(results: list[tuple[int, int]]) -> Metrics:
    endings, rounds = np.array(results).reshape(-1, 2).T
    columns = {"finished": endings != NONE, **{side.word: endings == side for side in Side}, "rounds": rounds}
    return {"games": len(results)} | {
        name: float(column.mean()) if results else None for name, column in columns.items()
    }
