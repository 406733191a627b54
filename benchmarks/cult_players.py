"""How well the cult's players do, on seeds that nothing was tuned or trained on. Each works on one core.

    python benchmarks/cult_players.py agents [AGENT ...]       # By default random, steward and champion.
    python benchmarks/cult_players.py search                   # What ten more minutes of CMA-ES add to the steward.
    python benchmarks/cult_players.py scratch --out runs/cult  # PPO from scratch for 30 minutes, with three seeds.
    python benchmarks/cult_players.py planner
    python benchmarks/cult_players.py close [AGENT ...]        # The audit's closest calls, with no further search.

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
from forgod_cult.agents import Planner, Steward, find_agent, write_tactics
from forgod_cult.audit.hunters import REFERENCE, hunters
from forgod_cult.audit.hunting import hunt
from forgod_cult.audit.measuring import absence
from forgod_cult.audit.seating import Player
from forgod_cult.restrictions import CLOSE, restrictions
from forgod_cult.scoring import score
from forgod_cult.tables import CultTable
from forgod_eval.audit.budget import StageBudget
from forgod_eval.statistics import Estimate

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
    """It searches as an audit does, and keeps the tactics that it finds."""
    minutes, ruleset, start = options.minutes or 10, load_rules(), Steward()
    CultTable((start,), ruleset).play(SEED, range(1))  # The first game is slow, and would pass for the pace of all.
    budget, seed = StageBudget(60 * minutes, True, Threads(1)), np.uint64(options.seeds[0])
    found = hunt(hunters(ruleset)[REFERENCE], start.tactics, Player(), [], seed, budget)[0].tactics
    write_tactics(options.out / "steward.yaml", found)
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


def close(options):
    under, numbers = restrictions(load_rules()), range(options.games or 1000)
    print_header("Player", "Rules", "Value", "Gain", "Days of a crusade")
    for name in options.agents or ("steward", "champion"):
        usual = CultTable((agent := find_agent(name),), load_rules()).play(SEED, numbers)
        print_row(f"`{name}`", "Default", f"{usual.values.mean():.3f}", "", f"{absence(usual).mean():.2f}")
        for restriction in CLOSE:
            played = CultTable((agent,), under[restriction]).play(SEED, numbers)
            gains = played.values - usual.values
            gap = Estimate.normal(gains.mean(), gains.var(ddof=1) / len(gains))
            gained = f"{gap.value:+.3f} ± {gap.high - gap.value:.3f}"
            print_row("", f"`{restriction}`", f"{played.values.mean():.3f}", gained, f"{absence(played).mean():.2f}")


def main():
    benchmarks = {each.__name__: each for each in (agents, search, scratch, planner, close)}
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
