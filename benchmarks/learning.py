"""What the default training learns: one policy against three of each opponent, as its run is extended."""

import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

from forgod_agents import Agent, find_agent
from forgod_eval.matches import play_match
from forgod_eval.statistics import share_interval
from forgod_train import Budget, Settings, train

BOTS = ("random", "rusher", "pilgrim")


def wins(policy: Agent, opponent: Agent, games: int) -> str:
    share = play_match([policy, opponent, opponent, opponent], games, workers=1).games.shares[:, 0].mean()
    low, high = share_interval(share, games)
    return f"{share:.1%} ({low:.1%} to {high:.1%})"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def measure(settings: Settings, out: Path, budgets: list[int], games: int) -> None:
    opponents, seconds = [find_agent(name) for name in BOTS], 0.0
    for steps in (settings.imitation_steps, *budgets):
        start = time.process_time()
        run = train(settings, out, Budget(steps=steps))
        seconds += time.process_time() - start
        if steps == settings.imitation_steps:
            opponents.append(run.policy)
        shares = [wins(run.policy, opponent, games) for opponent in opponents]
        print_row(settings.seed, f"{run.steps:,}", f"{seconds:.0f}", *shares)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--steps", type=int, nargs="+", default=[800_000, 2_400_000], help="after the warm start")
    parser.add_argument("--games", type=int, default=500, help="for each figure (default: 500)")
    given = parser.parse_args()

    header = ["Seed", "Steps", "CPU seconds", *(f"Against {name}" for name in (*BOTS, "its warm start"))]
    print_row(*header)
    print_row(*["---"] * len(header))
    for seed in given.seeds:
        with tempfile.TemporaryDirectory() as out:
            measure(Settings(seed=seed), Path(out), sorted(given.steps), given.games)


if __name__ == "__main__":
    main()
