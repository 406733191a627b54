"""How strong the planner is, and how long it thinks: alone against a table of a preset, with classes rotated."""

import time
from argparse import ArgumentParser
from dataclasses import dataclass, field

import numpy as np
from tables import alone, gain, percent, print_header, print_row

from forgod_agents import PRESETS, Planner
from forgod_agents.planner.agent import SIMULATIONS
from forgod_agents.planner.plans import HABIT
from forgod_env.ruleset import load_ruleset
from forgod_eval.ladder import play_ladder

PLAYERS = 4
RULESETS = {
    "default": load_ruleset(None),
    "changed": load_ruleset(
        "guarded_castle",
        ["setup.cards=2", "turn.movement_dice=3", "turn.move_after_acting=true", "victory.demon_king_needs_card=false"],
    ),
}
#: The rules, the table's preset and the simulations. None stands for the preset with the best rating under those rules.
ROWS = {
    "default": ("default", None, SIMULATIONS),
    "changed": ("changed", None, SIMULATIONS),
    "smaller": ("default", None, SIMULATIONS // 4),
    "larger": ("default", None, SIMULATIONS * 4),
    "rusher": ("default", "rusher", SIMULATIONS),
    "guardian": ("default", "guardian", SIMULATIONS),
    "champion": ("default", "champion", SIMULATIONS),
}


@dataclass(frozen=True)
class TimedPlanner(Planner):
    seconds: list[float] = field(default_factory=list)

    def plan(self, game, seed=0):
        start = time.thread_time()
        plan = super().plan(game, seed)
        if plan.until == game.round:  # It is a whole turn's plan, and no answer given out of habit.
            self.seconds.append(time.thread_time() - start)
        return plan


def best_preset(rules: str, seed: int) -> str:
    agents = play_ladder(PRESETS, 360, PLAYERS, RULESETS[rules], seed, workers=1).summary()["agents"]
    return max(agents, key=lambda agent: agent["rating"])["name"]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--games", type=int, default=504, help="for each row (default: 504)")
    parser.add_argument("--seed", type=int, default=2)
    given = parser.parse_args()

    best = {rules: best_preset(rules, given.seed) for rules in {ROWS[row][0] for row in given.rows}}
    header = ["Rules", "Against", "Simulations", "Wins", f"Points above `{HABIT}`", "ms a search: mean, 99th centile"]
    print_header(*header)
    won = {}
    for row in given.rows:
        rules, table, simulations = ROWS[row]
        planner, table = TimedPlanner(simulations), table or best[rules]
        won[row], habit = (
            alone(agent, table, given.games, PLAYERS, RULESETS[rules], given.seed) for agent in (planner, HABIT)
        )
        ms = 1000 * np.array(planner.seconds)
        times = f"{ms.mean():.0f}, {np.percentile(ms, 99):.0f}"
        print_row(rules, f"`{table}`", f"{simulations:,}", percent(won[row]), gain(won[row], habit), times)
    for more, fewer in (("default", "smaller"), ("larger", "default")):
        if more in won and fewer in won:
            print(f"\n{ROWS[more][2]:,} simulations over {ROWS[fewer][2]:,}, in points: {gain(won[more], won[fewer])}")


if __name__ == "__main__":
    main()
