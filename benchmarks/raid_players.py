"""How well the raid's players do, on seeds that nothing was tuned or trained on.

python benchmarks/raid_players.py examples   # Each agent, and experts with no ratio above 0.6.
python benchmarks/raid_players.py new        # The bosses of raid/new/, which were written after the bots.
python benchmarks/raid_players.py run
python benchmarks/raid_players.py memory     # Winning actions, played again on other seeds.
python benchmarks/raid_players.py policy runs/mine --rules kiln_warden [--phase 1] [--shows kiting]
"""

from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

import numpy as np
from tables import percent, print_header, print_row

from forgod_core.games import find_game
from forgod_core.workers import Threads
from forgod_eval.audit.budget import StageBudget
from forgod_raid import load_boss, load_run
from forgod_raid.agents import PartyFile
from forgod_raid.audit.hunters import REFERENCE, references
from forgod_raid.audit.hunting import hunt
from forgod_raid.audit.measuring import DEGENERATE
from forgod_raid.fights import Fights, observations_of
from forgod_raid.names import Outcome
from forgod_raid.opening import Restriction
from forgod_raid.ruleset import EXAMPLES

SEED, HUNT = np.uint64(2027), 80_000


def table(agent, rules, **changes):
    game = find_game("raid")
    return replace(game.table(game.find_table([agent], rules, None), rules), **changes)


def play(own, games):
    return own.play(SEED, range(games))


def best_split(boss, games=HUNT, **changes):
    """The table of experts that the audit would take for its reference, from a small hunt."""
    hunter = replace(references(boss)[REFERENCE], **changes)
    party, _ = hunt(hunter, boss, PartyFile(), np.uint64(0), StageBudget(games, False, Threads()))
    return hunter.tables(boss, party)[0]


def examples(options):
    agents = "novice", "average", "expert", "champion"
    print_header("Boss", *(f"`{agent}`" for agent in agents), "Experts with no ratio above 0.6")
    for boss in map(load_boss, EXAMPLES):
        # The usual split is no start for this hunt, so it needs more.
        even = best_split(boss, 3 * HUNT, most=6, totals=[(24, 24, 24)])
        assert max(ratio for each in even.ratios for _, ratio in each) <= 0.6
        tables = [*(table(agent, boss) for agent in agents), even]
        print_row(f"`{boss.file.id}`", *(f"{play(each, options.games).cleared.mean():.0%}" for each in tables))


def renamed(boss):
    """The boss with another name for each of its phases, patterns and enemies."""
    data, names = boss.to_dict(), {*boss.encounter.listed, *boss.file.phases} - {"reaction"}
    references = ("spawn", "then", "by", "primary_failure", "secondary_failure", "patterns")
    maps = ("patterns", "phases", "new", "vary", "passive", "movement", "majors", "bosses", "adds", "swarm")

    def rename(value, key=""):
        if isinstance(value, dict):
            return {rename(name, "by") if key in maps else name: rename(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [rename(each, key) for each in value]
        return f"x{value[::-1]}" if key in references and value in names else value

    return load_boss(rename(data))


def new(options):
    print_header("Boss", "Experts, the usual split", "Experts, the best split", "Blind to telegraphs", "Renamed")
    for path in sorted(Path(__file__).with_name("raid").glob("new/*.yaml")):
        best = best_split(boss := load_boss(path))
        usual, blind = table("expert", boss), replace(best, restriction=Restriction(blind_warnings=True))
        rates = [f"{play(each, options.games).cleared.mean():.0%}" for each in (usual, best, blind)]
        is_same = np.array_equal(*(play(table("expert", each), 32).summaries for each in (boss, renamed(boss))))
        print_row(f"`{path.stem}`", *rates, "The same" if is_same else "Different")


def run(options):
    print_header("Party", "Finishes the run")
    for agent, spends in (("expert", True), ("expert", False), ("average", True), ("champion", True)):
        finished = play(table(agent, load_run(), spends=spends), options.games).cleared
        print_row(f"`{agent}`{'' if spends else ', never spending'}", percent(finished))


def memory(options):
    """An action that is no longer legal does nothing."""
    print_header("Boss", "Clears with the actions of a clear")
    for boss in map(load_boss, EXAMPLES):
        played = play(table("expert", boss), 32)
        replay = played.replay(int(played.cleared.argmax()))
        fights = Fights([replay.opening], np.arange(options.games // 4, dtype=np.uint64))
        for actions in replay.actions:
            fights.actions[:] = actions * observations_of(fights.records)[1][:, range(len(actions)), actions]
            if not fights.step():
                break
        print_row(f"`{boss.file.id}`", percent(fights.records["outcome"] == Outcome.CLEAR))


def policy(options):
    played = play(table(options.policy, boss := load_boss(options.rules), phase=options.phase), options.games)
    print(f"It clears {percent(played.cleared)}, and removes {played.progress.mean():.0%} of the health.")
    if options.shows:
        shown = played.cleared & (DEGENERATE[options.shows].nearness(played) == 1)
        reference = play(best_split(boss), options.games).cleared
        print(f"{percent(shown)} are clears that show it. The reference clears {percent(reference)}.")


def main():
    benchmarks = {each.__name__: each for each in (examples, new, run, memory, policy)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("policy", nargs="?", default="champion")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--rules", default="kiln_warden")
    parser.add_argument("--phase", type=int)
    parser.add_argument("--shows", choices=DEGENERATE)
    options = parser.parse_args()
    benchmarks[options.benchmark](options)


if __name__ == "__main__":
    main()
