"""Keeps a league going: it trains the learner, and now and then freezes a copy or trains an exploiter against it."""

from dataclasses import replace

import numpy as np

from forgod_agents.policy import Policy
from forgod_agents.tensor_files import Arrays, nest, unnest
from forgod_train.cast import Cast
from forgod_train.learner import Learner, Metrics
from forgod_train.recipes import DUEL
from forgod_train.settings import Settings

_TARGET = "learner"


class Trainer:
    def __init__(self, settings: Settings, cast: Cast, device: str = "cpu", threads: int = 1) -> None:
        self._settings, self._device, self._threads = settings, device, threads
        self.learner = Learner(settings, cast, device, threads)
        #: The exploiter in training, if any. While there is one, the learner waits.
        self.exploiter: Learner | None = None
        #: The steps of the learner and all its exploiters.
        self.steps = 0
        if not cast.opponents:
            self.learner.admit(self.export("past"))

    def update(self) -> Metrics:
        self.steps += self._settings.update_steps
        return self._update_exploiter(self.exploiter) if self.exploiter else self._update_learner()

    def export(self, name: str) -> Policy:
        return replace(self.learner.export(name), steps=self.steps)

    def snapshot(self) -> Arrays:
        exploiter = self.exploiter.snapshot() if self.exploiter else {}
        return nest({"learner": self.learner.snapshot(), "exploiter": exploiter}) | {"steps": np.array(self.steps)}

    def restore(self, snapshot: Arrays) -> None:
        self.steps = int(snapshot["steps"])
        self.learner.restore(unnest(snapshot, "learner"))
        if exploiter := unnest(snapshot, "exploiter"):
            self.exploiter = self._new_exploiter()
            self.exploiter.restore(exploiter)

    def _update_learner(self) -> Metrics:
        metrics, settings = self.learner.update(), self._settings
        if self._has_just_passed(settings.snapshot_steps):
            self.learner.admit(self.export("past"))
        if settings.exploiter_steps and self._has_just_passed(settings.exploiter_every):
            self.exploiter = self._new_exploiter()
        return metrics

    def _update_exploiter(self, exploiter: Learner) -> Metrics:
        wins = exploiter.update()[f"wins/{_TARGET}"]
        if exploiter.num_timesteps >= self._settings.exploiter_steps:
            self.learner.admit(exploiter.export("past"))
            self.exploiter = None
        return {"exploiter": wins}

    def _has_just_passed(self, period: int) -> bool:
        """Whether the learner's last update took its steps of PPO to or past a multiple of the period."""
        steps = self.learner.ppo_steps
        return steps > 0 and steps % period < self._settings.update_steps

    def _new_exploiter(self) -> Learner:
        target, seed = self.export(_TARGET), (self._settings.seed + self.learner.num_timesteps) % 2**64
        settings = self._settings.model_copy(update={**DUEL, "goals": 0, "seed": seed})
        return Learner(settings, Cast((target,), start=target), self._device, self._threads)
