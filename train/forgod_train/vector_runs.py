"""`forgod train` for a game that `vector.py` learns."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import BadInputError
from forgod_core.games import GameSpec
from forgod_core.policies import NetworkPolicy
from forgod_core.tensor_files import Arrays
from forgod_train.casting import mark_of
from forgod_train.curves import Metrics, Panel
from forgod_train.folder import RunRecord
from forgod_train.plugin import BaseTrainer, TrainOptions, one_agent, read_config
from forgod_train.vector import VectorEnv, VectorLearner, VectorSettings

Policy = TypeVar("Policy", bound=NetworkPolicy[Any])
Settings = TypeVar("Settings", bound=VectorSettings)

IMITATION = Panel("Surprise at the teacher's choices, in nats", ["imitation_loss"])


def trained(start: Policy, learner: VectorLearner, name: str) -> Policy:
    header = start.header.model_copy(update={"steps": start.header.steps + learner.num_timesteps})
    return replace(start, name=name, header=header, weights=learner.averaged)


class VectorTrainer(BaseTrainer):
    def __init__(
        self, settings: VectorSettings, start: NetworkPolicy[Any], games: VectorEnv, device: str, teacher: Any = None
    ) -> None:
        """`teacher` is the agent that the settings name, if they name one."""
        self._marks = [] if teacher is None else [(teacher.name, mark_of(teacher))]
        self._start, self._learner = start, VectorLearner(settings, games, start.weights, device)

    @property
    def steps(self) -> int:  # type: ignore[override]
        return self._learner.num_timesteps

    def record(self) -> RunRecord:
        start, settings = self._start, self._learner.settings
        values = {"env": settings.game.name, **settings.model_dump(mode="json")}
        marks = [(start.name, mark_of(start))] if values.get("start") else []
        return RunRecord(values, {"entries": len(start.weights["trunk_0_weight"])}, marks + self._marks)

    def update(self) -> Metrics:
        return self._learner.update()

    def export(self, name: str) -> NetworkPolicy[Any]:
        return trained(self._start, self._learner, name)

    def snapshot(self) -> Arrays:
        return self._learner.snapshot()

    def restore(self, snapshot: Arrays) -> None:
        self._learner.restore(snapshot)


def read_settings(
    settings: type[Settings], from_scratch: Mapping[str, Any], game: GameSpec, options: TrainOptions
) -> Settings:
    """Of a game with no rivals, whose settings have a `ruleset`, a `start` and a `teacher`."""
    if options.exploit:
        raise BadInputError(
            f"--exploit: a {game.name} has no rival to beat; to train on from a policy, set `start` in --config"
        )
    if options.opponents:
        raise BadInputError(f"--opponent: a {game.name} has no rival to play")
    values, ruleset = read_config(game, options, settings)
    values |= one_agent("--teacher", "teacher", options.teachers)
    recipe = from_scratch if options.from_scratch else {"imitation_steps": 0} if values.get("start") else {}
    return settings(**{**recipe, **values, "ruleset": ruleset})


def stage_of(updates: Sequence[Metrics]) -> str:
    return "PPO" if updates[-1]["imitation_loss"] is None else "Imitation"


def layout_of(record: np.dtype[Any]) -> NDArray[np.uint8]:
    """A checkpoint's games are taken up only if this digest of their record is as it was."""
    return np.frombuffer(hashlib.sha256(repr(record.descr).encode()).digest(), np.uint8)
