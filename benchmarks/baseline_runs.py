"""The training runs of `baselines.py`. They are kept, so a benchmark that was stopped goes on."""

import runpy
import shutil
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple

from forgod_core.budget import Budget
from forgod_core.games import find_game
from forgod_tasks.tasks import FROZEN
from forgod_train import train
from forgod_train.plugin import TrainOptions, train_plugin

PPO = runpy.run_path(str(Path(__file__).parents[1] / "examples/ppo.py"))
CHECKPOINTS = 4
_SHAPED, _LATE = {"shaping": "progress"}, {"late_starts": 0.5}
#: A fight has thousands of steps, so few of them are under way at once.
_RAID = {"steps": 200_000, "num_envs": 32, "rollout": 128, "aids": _SHAPED}
#: Few of its steps offer a choice, so the mean entropy is small.
_RECALL = {"steps": 200_000, "entropy_weight": 0.2}

#: The settings of examples/ppo.py on each task.
STOCK = {
    "FirstBoss-v0": {"steps": 300_000},
    "Recall-v0": _RECALL,
    "Achievements-v0": {"steps": 300_000},
    "Victory-v0": {"steps": 300_000, "aids": _SHAPED},
    "FullGame-v0": {"steps": 1_000_000, "aids": _SHAPED | _LATE},
    "HiddenHands-v0": {"steps": 300_000, "aids": _SHAPED | _LATE},
    "Champions-v0": {"steps": 300_000, "aids": _SHAPED | _LATE},
    "Healer-v0": _RAID,
    "Party-v0": _RAID,
    "NewBosses-v0": _RAID,
}
RECURRENT = {"Recall-v0": _RECALL | {"memory": 64}}


class Recipe(NamedTuple):
    """A run of `forgod train`, and the tasks that its policy plays."""

    game: str
    rules: object
    steps: int
    tasks: tuple[str, ...]
    settings: dict = {}


_FOR_GOD = "FullGame-v0", "HiddenHands-v0", "Champions-v0"
OURS = {
    "first_boss": Recipe("cult", FROZEN / "first_boss.yaml", 260_000, ("FirstBoss-v0",)),
    "recall": Recipe("cult", FROZEN / "recall.yaml", 130_000, ("Recall-v0",)),
    "cult": Recipe("cult", FROZEN / "cult.yaml", 1_000_000, ("Achievements-v0", "Victory-v0")),
    "for_god": Recipe("forgod", FROZEN / "for_god.yaml", 4_000_000, _FOR_GOD, {"encoder": "tactics"}),
    "raid": Recipe("raid", "gauntlet", 1_000_000, ("Healer-v0", "Party-v0", "NewBosses-v0")),
}


def train_stock(task: str, settings: dict, seed: int, out: Path) -> None:
    if not (out / "curve.json").exists():
        # `forgod benchmark` scores it, so its own evaluation is the smallest that a party allows.
        run = {"seed": seed, "out": out, "checkpoints": CHECKPOINTS, "evaluation_games": 4}
        with redirect_stdout(sys.stderr):
            PPO["run"](PPO["Settings"](f"forgod_tasks:{task}", **settings, **run))


def train_ours(recipe: Recipe, seed: int, out: Path, device: str) -> None:
    game = find_game(recipe.game)
    options = TrainOptions(None, recipe.settings | {"seed": seed}, str(recipe.rules), [], False, None)
    settings = train_plugin(game).settings(game, options)
    for part in range(1, CHECKPOINTS + 1):
        if not (kept := out / f"checkpoint-{part}.safetensors").exists():
            budget = Budget(steps=recipe.steps * part // CHECKPOINTS)
            run = train(settings, out / "run", budget, device=device, workers=1)
            shutil.copy(run.policy_file, kept)
