"""What examples/ppo.py learns with and without the aids. The runs are kept, so a benchmark that was stopped goes on."""

import json
import runpy
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tables import percent, print_header, print_row

from forgod_eval.matches import play_match

PPO = runpy.run_path(str(Path(__file__).parents[1] / "examples/ppo.py"))
SHAPING, LATE = {"shaping": "progress"}, {"late_starts": 0.5}
AIDS = {"both": SHAPING | LATE, "shaping": SHAPING, "late": LATE, "none": {}}


class Trial(NamedTuple):
    #: The settings of the example, and what training alone has besides the aids.
    settings: dict
    training: dict
    score: str


FOR_GOD = {"opponents": "random", "observation": "tactics", "round_cap": "lose", "threads": 1}
TRIALS = {
    "forgod": Trial({"env": "forgod_env:ForGod-v0", "options": FOR_GOD}, {}, "Wins against three `random`"),
    "cult": Trial({"env": "forgod_cult:Cult-v0"}, {"reward": "win"}, "Bosses slain"),
    "raid": Trial(
        {"env": "forgod_tasks:Healer-v0", "num_envs": 32, "rollout": 128, "evaluation_games": 100}, {}, "Clears"
    ),
}


def record_of(aids: str, seed: int, given: Namespace) -> dict:
    trial, out = TRIALS[given.env], given.out / f"{given.env}-{aids}-{given.steps}-{seed}"
    if not (out / "curve.json").exists():
        run = {"aids": trial.training | AIDS[aids], "seed": seed, "steps": given.steps, "out": out}
        with redirect_stdout(sys.stderr):
            PPO["run"](PPO["Settings"](**trial.settings, **run))
    return json.loads((out / "curve.json").read_text())


def score(env: str, record: dict) -> str:
    if env == "cult":
        bosses = play_match([PPO["Agent"](record["settings"]["out"])], 200, env=env).games.bosses
        return f"{bosses.mean():.2f}"
    returns = np.array(record["returns"])
    # Among four players a loss pays -1/3, and a win 1.
    return percent(((3 * returns + 1) / 4).clip(0, 1) if env == "forgod" else returns)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--env", choices=TRIALS, default="forgod")
    parser.add_argument("--aids", choices=AIDS, nargs="+", default=list(AIDS))
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--out", type=Path, default=Path("runs/stock_ppo"))
    given = parser.parse_args()
    print_header("Aids", "Seed", "Steps", "CPU-minutes", TRIALS[given.env].score)
    for aids in given.aids:
        for seed in given.seeds:
            record = record_of(aids, seed, given)
            spent = f"{record['curve'][-1]['steps']:,}", f"{record['curve'][-1]['minutes']:.1f}"
            print_row(aids, seed, *spent, score(given.env, record))


if __name__ == "__main__":
    main()
