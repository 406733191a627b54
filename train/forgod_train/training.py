"""A run from start to finish: take up the checkpoint, update until the budget is spent, and save on the way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

import torch

from forgod_agents.policy import POLICY_FILE, Policy
from forgod_agents.teaching import Stages, Taught
from forgod_env import BadInputError, IllegalMoveError
from forgod_train import folder
from forgod_train.learner import Learner, Metrics
from forgod_train.settings import Budget, Settings

#: The time between checkpoints is the longer of these seconds and this share of the run, whose curve keeps growing.
_CHECKPOINT_SECONDS = 5
_CHECKPOINT_SHARE = 0.01


@dataclass(frozen=True)
class Run:
    """Its figures cover the whole run, with all that came before the last stop."""

    policy: Policy
    policy_file: Path
    steps: int
    stages: Stages
    seconds: float
    #: The metrics of each update.
    curve: list[Metrics]
    taught: Taught


def train(
    settings: Settings, out: Path, budget: Budget, progress: Callable[[Metrics], None] = lambda _metrics: None
) -> Run:
    """Start the run in the folder `out`, or continue it. `progress` is given the metrics of each new update."""
    out = Path(out)
    with folder.claim(out, settings), _one_thread():
        learner = Learner(settings)
        curve = _resume(learner, out)
        seconds = (curve[-1]["seconds"] or 0) if curve else 0
        start, saved_at = monotonic() - seconds, seconds
        while budget.spent(learner.num_timesteps, seconds) < 1:
            metrics = learner.update()
            seconds = monotonic() - start
            curve.append({"steps": learner.num_timesteps, "seconds": seconds} | metrics)
            is_due = seconds - saved_at >= max(_CHECKPOINT_SECONDS, _CHECKPOINT_SHARE * seconds)
            if is_due or budget.spent(learner.num_timesteps, seconds) >= 1:
                folder.write_checkpoint(out, learner.snapshot(), curve)
                folder.publish(out, learner.export(str(out)), curve)
                saved_at = seconds
            progress(curve[-1])
        policy = learner.export(str(out))
        folder.publish(out, policy, curve)  # A finished run may have been killed right after its last checkpoint.
    return Run(policy, out / POLICY_FILE, policy.steps, settings.stages(policy.steps), seconds, curve, policy.taught)


def _resume(learner: Learner, out: Path) -> list[Metrics]:
    if not (out / folder.CHECKPOINT_FILE).exists():
        return []
    snapshot, curve = folder.read_checkpoint(out)
    try:
        learner.restore(snapshot)
    except IllegalMoveError as error:
        raise BadInputError(f"{out}: its games were played by another version of forgod ({error})") from error
    return curve


@contextmanager
def _one_thread() -> Iterator[None]:
    """More threads gain little on a network this small, lose much on a busy machine, and change the sums' rounding."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
