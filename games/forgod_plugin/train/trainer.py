"""Keeps a league going: it trains the learner, and now and then freezes a copy or trains an exploiter against it."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from forgod_agents.policy import EncoderMark, Policy
from forgod_agents.teaching import Stages, Taught
from forgod_core.tensor_files import Arrays, nest, unnest
from forgod_env.names import Side
from forgod_env.observations import find_encoder
from forgod_env.ruleset.loading import load_ruleset
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.learner import Learner
from forgod_plugin.train.migration import ADDED
from forgod_plugin.train.recipes import DUEL
from forgod_plugin.train.settings import Settings
from forgod_train.curves import ENTROPY, Metrics, Panel
from forgod_train.folder import RunRecord
from forgod_train.plugin import BaseTrainer, Run

_TARGET = "learner"


@dataclass(frozen=True)
class LeagueRun(Run):
    stages: Stages
    taught: Taught

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | self.stages._asdict() | {"taught": self.taught.to_dict()}

    def sentences(self) -> list[str]:
        return [self.stages.sentence, *self.taught.sentences]


class Trainer(BaseTrainer):
    panels = (
        Panel("Wins alone against a table of each, in training (1 is the fair share)", ["wins/*"], level=1),
        Panel("Share of games with each ending", Side.words()),
        Panel("Mean rounds", ["rounds"]),
        ENTROPY,
    )

    def __init__(self, settings: Settings, cast: Cast, device: str = "cpu", threads: int = 1) -> None:
        self._settings, self._device, self._threads = settings, device, threads
        self.learner = Learner(settings, cast, device, threads)
        #: The exploiter in training, if any. While there is one, the learner waits.
        self.exploiter: Learner | None = None
        #: The steps of the learner and all its exploiters.
        self.steps = 0
        if not cast.opponents:
            self.learner.admit(self.export("past"))

    def record(self) -> RunRecord:
        settings, cast = self._settings, self.learner.cast
        encoder, taught = (
            EncoderMark.of(find_encoder(settings.encoder)),
            cast.taught(settings, self.learner.num_timesteps),
        )
        return RunRecord(
            settings.to_dict(),
            encoder.model_dump(),
            list(cast.marks().items()),
            taught.to_dict(),
            ADDED,
            lambda rules: load_ruleset(rules).to_dict(),
        )

    def result(self, run: Run) -> LeagueRun:
        return LeagueRun(**vars(run), stages=self._settings.stages(self.steps), taught=run.policy.taught)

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
