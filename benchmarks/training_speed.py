"""Training's speed, as a share of that of the same MaskablePPO on an environment that does nothing."""

import time
from collections.abc import Iterator
from itertools import cycle

import torch
from tables import print_header, print_row

from forgod_train import FROM_SCRATCH, Settings
from forgod_train.cast import Cast
from forgod_train.learner import Learner

#: The contestants take turns, so that a busy moment of the machine costs them alike.
ROUNDS = 10
SETTINGS = {"Scripted opponents": {"past": 0}, "The default league": {}, "From scratch": FROM_SCRATCH}


def new_learner(changes: dict) -> Learner:
    """It starts from the champion, so that its games are those of a run that is well under way."""
    settings = Settings(**changes | {"start": "champion"})
    cast = Cast.of(settings)
    learner = Learner(cast.fit(settings), cast)
    for _ in range(4):
        learner.admit(learner.export("past"))
        learner.update()
    return learner


def make_idle(learner: Learner) -> Learner:
    """From here on its environment hands out the arrays of one real rollout again and again, and plays no game."""
    games, real_step, recorded = learner.selfplay, learner.selfplay.step_wait, []

    def record() -> tuple:
        recorded.append((real_step(), games.action_masks(), games.last_step))
        return recorded[-1][0]

    games.step_wait = record
    learner.update()
    steps: Iterator[tuple] = cycle(recorded)

    def replay() -> tuple:
        result, masks, games.last_step = next(steps)
        games.action_masks = lambda: masks
        return result

    games.step_wait, games.reset = replay, lambda: recorded[-1][0][0]
    return learner


def seconds_of(learner: Learner) -> float:
    start = time.process_time()
    learner.update()
    return time.process_time() - start


def main() -> None:
    torch.set_num_threads(1)
    print_header("Against", "Steps a CPU-second", "With an idle environment", "Share")
    for name, changes in SETTINGS.items():
        learners = new_learner(changes), make_idle(new_learner(changes))
        real, idle = map(sum, zip(*([seconds_of(learner) for learner in learners] for _ in range(ROUNDS)), strict=True))
        steps = ROUNDS * learners[0].settings.update_steps
        print_row(name, f"{steps / real:,.0f}", f"{steps / idle:,.0f}", f"{idle / real:.0%}")


if __name__ == "__main__":
    main()
