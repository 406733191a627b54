"""Training's steps a second with a GPU, over those with the same machine's CPU alone."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tables import print_header, print_row

from forgod_core.games import find_game
from forgod_core.threads import thread_count
from forgod_train.learner import one_library_thread
from forgod_train.plugin import TrainOptions, train_plugin

#: A game, and what differs from its default settings. A champion's games are those of a run that is well under way.
CASES = {
    "For God": ("forgod", {"start": "champion", "imitation_steps": 0}),
    "For God, 512 games": ("forgod", {"start": "champion", "imitation_steps": 0, "games": 512}),
    "The raid": ("raid", {"start": "champion", "imitation_steps": 0}),
    "The raid, 512 fights": ("raid", {"start": "champion", "imitation_steps": 0, "fights": 512, "rollout": 131_072}),
    "sprint.py": ("sprint:Sprint", {}),
}


def warm_trainer(env: str, changes: dict, device: str, workers: int):
    """Its first updates load the compiled code, start the workers and capture the graphs."""
    plugin = train_plugin(game := find_game(env))
    settings = plugin.settings(game, TrainOptions(None, {}, None, (), False, None)).model_copy(update=changes)
    with TemporaryDirectory() as out:
        trainer = plugin.trainer(settings, Path(out), device, workers)
    trainer.update()
    speed(trainer, 1)
    return trainer


def speed(trainer, seconds: float) -> float:
    steps, start = trainer.steps, perf_counter()
    while perf_counter() - start < seconds:
        trainer.update()
    return (trainer.steps - steps) / (perf_counter() - start)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--seconds", type=float, default=1.5, help="in each trial, rounded up to whole updates")
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    sys.path.append(str(Path(__file__).parents[1] / "examples"))

    print_header("Training", "Workers", "Steps a second, cpu", given.device, "Median ratio", "Least", "Most")
    for name, case in CASES.items():
        for workers in sorted({2, thread_count("workers", None)}):
            with one_library_thread():
                trainers = [warm_trainer(*case, device, workers) for device in ("cpu", given.device)]
                # The devices take turns, so that a busy moment of the machine costs them alike.
                rounds = [[speed(trainer, given.seconds) for trainer in trainers] for _ in range(given.rounds)]
            speeds = (f"{median(column):,.0f}" for column in zip(*rounds, strict=True))
            ratios = [on_device / on_cpu for on_cpu, on_device in rounds]
            print_row(name, workers, *speeds, *(f"{pick(ratios):.2f}" for pick in (median, min, max)))


if __name__ == "__main__":
    main()
