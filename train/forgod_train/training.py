"""A run from start to finish: take up the checkpoint, update until the budget is spent, and save on the way."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod
from pathlib import Path
from textwrap import shorten
from time import monotonic

import torch

from forgod_agents.network import weight_shapes
from forgod_agents.policy import POLICY_FILE, Policy
from forgod_agents.teaching import Stages, Taught
from forgod_agents.tensor_files import MAX_BYTES
from forgod_env import BadInputError, IllegalMoveError
from forgod_env.files import write_atomically
from forgod_env.observations import find_encoder
from forgod_env.stopping import time_limit
from forgod_env.threads import thread_count
from forgod_train import curves, folder
from forgod_train.cast import Cast
from forgod_train.learner import Metrics, one_library_thread
from forgod_train.settings import Budget, Settings
from forgod_train.trainer import Trainer

#: The time between checkpoints is the longer of these seconds and this share of the run, whose curve keeps growing.
_CHECKPOINT_SECONDS = 10
_CHECKPOINT_SHARE = 0.01
#: The bytes of the observations in one update.
_MAX_ROLLOUT_BYTES = 8 << 30
_REASON_LENGTH = 200


@dataclass(frozen=True)
class Run:
    """A run's result. Its figures cover the whole run, with all that came before the last stop."""

    policy: Policy
    policy_file: Path
    steps: int
    stages: Stages
    seconds: float
    #: The metrics of each update.
    curve: list[Metrics]
    taught: Taught


def train(
    settings: Settings,
    out: Path,
    budget: Budget,
    progress: Callable[[Metrics], None] = lambda _metrics: None,
    *,
    device: str = "cpu",
    workers: int | None = None,
) -> Run:
    """Start the run in the folder `out`, or continue it. `progress` is given the metrics of each new update.

    `workers` is the number of cores, by default all. The result does not depend on it.
    """
    out, threads = Path(out), thread_count("workers", workers)
    settings, cast = folder.as_begun(out, settings, Cast.of(settings))
    settings = cast.fit(settings)
    _check_size(settings)
    _check_device(device)
    with folder.claim(out, settings, cast), one_library_thread():
        trainer = Trainer(settings, cast, device, threads)
        curve = _resume(trainer, out)
        is_spent = budget.spent(trainer.steps, _seconds(curve)) >= 1
        if not is_spent:
            with time_limit(budget.minutes, _seconds(curve)):
                _spend(budget, trainer, out, curve, progress)
        policy = trainer.export(str(out))
        folder.publish(out, policy, curve)  # A finished run may have been killed right after its last checkpoint.
        if not is_spent or not (out / folder.PICTURE_FILE).exists():
            write_atomically(out / folder.PICTURE_FILE, curves.plot(curve))
    stages = settings.stages(policy.steps)
    return Run(policy, out / POLICY_FILE, policy.steps, stages, _seconds(curve), curve, policy.taught)


def _spend(
    budget: Budget, trainer: Trainer, out: Path, curve: list[Metrics], progress: Callable[[Metrics], None]
) -> None:
    seconds = saved_at = _seconds(curve)
    start = monotonic() - seconds
    with curves.open_log(out / folder.LOG_FOLDER, trainer.steps) as writer:
        while budget.spent(trainer.steps, seconds) < 1:
            metrics = trainer.update()
            seconds = monotonic() - start
            curve.append({"steps": trainer.steps, "seconds": seconds} | metrics)
            curves.log(writer, curve[-1])
            is_due = seconds - saved_at >= max(_CHECKPOINT_SECONDS, _CHECKPOINT_SHARE * seconds)
            if is_due or budget.spent(trainer.steps, seconds) >= 1:
                writer.flush()
                folder.write_checkpoint(out, trainer.snapshot(), curve)
                folder.publish(out, trainer.export(str(out)), curve)
                saved_at = seconds
            progress(curve[-1])


def _seconds(curve: list[Metrics]) -> float:
    return (curve[-1]["seconds"] or 0) if curve else 0


def _resume(trainer: Trainer, out: Path) -> list[Metrics]:
    if not (out / folder.CHECKPOINT_FILE).exists():
        return []
    snapshot, curve = folder.read_checkpoint(out)
    try:
        trainer.restore(snapshot)
    except IllegalMoveError as error:
        raise BadInputError(f"{out}: its games were played by another version of forgod ({error})") from error
    return curve


def _check_size(settings: Settings) -> None:
    """A checkpoint that is too large to be read would be the end of the run."""
    encoder = find_encoder(settings.encoder)
    observation, weights = 4 * len(encoder.names), 4 * sum(map(prod, weight_shapes(encoder, settings.widths).values()))
    # The learner and an exploiter each have weights, their mean and two moments. Half is left for moves and the curve.
    if (settings.kept + 2 * 4) * weights > MAX_BYTES // 2:
        raise BadInputError(f"a checkpoint could exceed the limit of {MAX_BYTES >> 30} GiB; lower widths or kept")
    if settings.update_steps * observation > _MAX_ROLLOUT_BYTES:
        raise BadInputError(
            f"an update would exceed the limit of {_MAX_ROLLOUT_BYTES >> 30} GiB; lower games or rollout"
        )


def _check_device(device: str) -> None:
    """Stable-Baselines3 would fall back to the CPU without a word."""
    try:
        torch.zeros(1, device=device).cpu()
    except (RuntimeError, AssertionError, ImportError) as error:  # Which one depends on the kind of device.
        raise BadInputError(f"the device {device!r} cannot be used: {shorten(str(error), _REASON_LENGTH)}") from error
