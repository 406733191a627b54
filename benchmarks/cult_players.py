"""How well the cult's players do, on seeds that nothing was tuned or trained on. Each works on one core.

    python benchmarks/cult_players.py agents [AGENT ...]       # By default random, steward and champion.
    python benchmarks/cult_players.py search                   # What ten more minutes of CMA-ES add to the steward.
    python benchmarks/cult_players.py scratch --out runs/cult  # PPO from scratch for 30 minutes, with three seeds.
    python benchmarks/cult_players.py planner

`cult_audits.py learning` shows which narrow styles PPO finds.
"""

import time
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
from commands import forgod
from tables import gain, percent, print_header, print_row

from forgod_core.workers import Threads
from forgod_cult import load_rules
from forgod_cult.agents import Planner, Steward, find_agent, reference_tactics
from forgod_cult.audit.hunters import REFERENCE, Hunter
from forgod_cult.audit.hunting import WIDE_SPREAD, Crusades
from forgod_cult.scoring import score
from forgod_cult.tables import CultTable
from forgod_eval.audit.budget import StageBudget

SEED = np.uint64(2**51)
HEADER = "Player", "Wins", "Score", "Value", "Decisions of the median win", "CPU-seconds a game"


def measure(name, agent, count):
    """Prints the agent's row, and gives its games."""
    table = CultTable((agent,), load_rules())
    table.play(SEED, range(count, count + 1))  # It may have to compile.
    began = time.process_time()
    parts = [
        table.play(SEED, range(count)[first : first + table.unit]).games() for first in range(0, count, table.unit)
    ]
    seconds, games = (time.process_time() - began) / count, parts[0].joined(parts)
    found = games.statistics()
    length = f"{found['median_win_decisions']:,.0f}" if found["median_win_decisions"] else ""
    print_row(
        name, percent(wins(games)), f"{found['score']:.1f}", f"{found['mean_value']:.3f}", length, f"{seconds:.2g}"
    )
    return games


def wins(games):
    return games.shares[:, 0]


def against_the_steward(name, agent, count):
    print_header(*HEADER)
    usual, other = measure("`steward`", Steward(), count), measure(name, agent, count)
    print(f"\nIt wins {gain(wins(other), wins(usual))} points more.")


def agents(options):
    print_header(*HEADER)
    for name in options.agents or ("random", "steward", "champion"):
        measure(f"`{name}`", find_agent(name), options.games or 2000)


def search(options):
    """It searches as an audit does."""
    minutes = options.minutes or 10
    budget = StageBudget(60 * minutes, True, Threads(1))
    trials = Crusades(Hunter(REFERENCE, "", load_rules()), np.uint64(options.seeds[0]), budget)
    trials.once([reference_tactics()])
    found = trials.evolve(reference_tactics(), WIDE_SPREAD, until=1)[-1]
    against_the_steward(f"After {minutes:g} minutes of search", Steward(tactics=found), options.games or 2000)


def scratch(options):
    print_header(*HEADER)
    results = []
    for seed in options.seeds:
        budget = "--minutes", options.minutes or 30, "--workers", 1, "--seed", seed
        forgod("train", "--env", "cult", "--from-scratch", *budget, "--out", out := options.out / f"scratch-{seed}")
        games = measure(f"Seed {seed}", find_agent(out), options.games or 2000)
        results.append((wins(games).mean(), score(games.achievements)))
    print("\nThe medians: it wins {:.1%} and scores {:.1f}.".format(*np.median(results, axis=0)))


def planner(options):
    against_the_steward("`planner`", Planner(), options.games or 500)


def main():
    benchmarks = {each.__name__: each for each in (agents, search, scratch, planner)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("agents", nargs="*")
    parser.add_argument("--games", type=int)
    parser.add_argument("--minutes", type=float)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--out", type=Path, default=Path("runs/cult"))
    options = parser.parse_args()
    benchmarks[options.benchmark](options)


if __name__ == "__main__":
    main()
