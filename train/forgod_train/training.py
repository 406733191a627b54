"""A run from start to finish: take up the checkpoint, update until the budget is spent, and save on the way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from textwrap import shorten
from time import monotonic

import torch

from forgod_core.budget import Budget
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.files import write_atomically
from forgod_core.stopping import time_limit
from forgod_core.tensor_files import POLICY_FILE
from forgod_core.threads import thread_count
from forgod_train import curves, folder
from forgod_train.curves import Metrics
from forgod_train.learner import one_library_thread
from forgod_train.plugin import BaseTrainer, Run, train_plugin
from forgod_train.settings import BaseSettings

#: The time between checkpoints is the longer of these seconds and this share of the run, whose curve keeps growing.
_CHECKPOINT_SECONDS = 10
_CHECKPOINT_SHARE = 0.01
_REASON_LENGTH = 200


def train(
    settings: BaseSettings,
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
    _check_device(device)
    trainer = train_plugin(settings.game).trainer(settings, out, device, threads)
    with folder.claim(out, trainer.record()), one_library_thread(), _memory_of(device):
        curve = _resume(trainer, out)
        is_spent = budget.spent(trainer.steps, _seconds(curve)) >= 1
        if not is_spent:
            with time_limit(budget.minutes, _seconds(curve)):
                _spend(budget, trainer, out, curve, progress)
        policy = trainer.export(str(out))
        # A finished run may have been killed right after its last checkpoint.
        folder.publish(out, trainer.record(), policy, curve)
        if not is_spent or not (out / folder.PICTURE_FILE).exists():
            write_atomically(out / folder.PICTURE_FILE, curves.plot(curve, trainer.panels))
    return trainer.result(Run(policy, out / POLICY_FILE, trainer.steps, _seconds(curve), curve))


def _spend(
    budget: Budget, trainer: BaseTrainer, out: Path, curve: list[Metrics], progress: Callable[[Metrics], None]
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
                folder.write_checkpoint(out, trainer.snapshot(), curve)
                folder.publish(out, trainer.record(), trainer.export(str(out)), curve)
                saved_at = seconds
            progress(curve[-1])


def _seconds(curve: list[Metrics]) -> float:
    return (curve[-1]["seconds"] or 0) if curve else 0


def _resume(trainer: BaseTrainer, out: Path) -> list[Metrics]:
    if not (out / folder.CHECKPOINT_FILE).exists():
        return []
    snapshot, curve = folder.read_checkpoint(out)
    try:
        trainer.restore(snapshot)
    except IllegalMoveError as error:
        raise BadInputError(f"{out}: its games were played by another version of forgod ({error})") from error
    return curve


@contextmanager
def _memory_of(device: str) -> Iterator[None]:
    try:
        yield
    except torch.OutOfMemoryError as error:
        advice = "go on with another device, or begin again with more minibatches, a shorter rollout or lower widths"
        raise BadInputError(f"the device {device!r} is out of memory; {advice}") from error


def _check_device(device: str) -> None:
    """Stable-Baselines3 would fall back to the CPU without a word."""
    try:
        torch.zeros(1, device=device).cpu()
    except (RuntimeError, AssertionError, ImportError) as error:  # Which one depends on the kind of device.
        raise BadInputError(f"the device {device!r} cannot be used: {shorten(str(error), _REASON_LENGTH)}") from error
