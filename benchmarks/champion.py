"""How strong the champions are: against each other, against the presets, and under rules that they never met."""

from argparse import ArgumentParser

import numpy as np
from tables import alone, percent, print_header, print_row

from forgod_agents import PRESETS
from forgod_agents.lookup import CHAMPION, CHAMPIONS, FIRST_CHAMPION
from forgod_core.rules.overrides import changed_keys
from forgod_env.ruleset import load_ruleset
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.train.randomization import random_ruleset

#: No run seeds its rulesets with a single number.
RULESET_SEEDS = range(9000, 9010)
#: In fair shares.
TARGET = 1.2


def peers(games: int) -> None:
    tables = (FIRST_CHAMPION, *CHAMPIONS)
    print_header("Alone against three of", *(f"`{name}`" for name in tables))
    for one in CHAMPIONS:
        print_row(f"`{one}`", *("" if one == other else percent(alone(one, other, games)) for other in tables))


def presets(games: int) -> None:
    print_header("Preset", "Champion, 4 players", "Preset, 4 players", "Champion, 3 players", "Champion, 6 players")
    for preset in PRESETS:
        tables = (CHAMPION, preset, 4), (preset, CHAMPION, 4), (CHAMPION, preset, 3), (CHAMPION, preset, 6)
        print_row(f"`{preset}`", *(percent(alone(one, other, games, players)) for one, other, players in tables))


def strangers(games: int) -> None:
    """The best preset is the one that wins most at tables of all the presets, in games of their own."""
    print_header("Ruleset", "Keys changed", "Best preset", *(f"`{name}`" for name in (*CHAMPIONS, FIRST_CHAMPION)))
    default, passed = load_ruleset(), 0
    for seed in RULESET_SEEDS:
        rules = random_ruleset(default, np.random.default_rng(seed))
        best = best_preset(rules, games)
        wins = [4 * alone(name, best, games, rules=rules).mean() for name in (*CHAMPIONS, FIRST_CHAMPION)]
        passed += wins[0] >= TARGET
        print_row(seed, len(changed_keys(default.to_dict(), rules.to_dict())), f"`{best}`", *(f"{w:.2f}" for w in wins))
    print(f"\n`{CHAMPION}` wins {TARGET} fair shares under {passed} of {len(RULESET_SEEDS)}.")


def best_preset(rules, games: int) -> str:
    roster = Roster.of(rules, 4, {}, {})
    played = roster.table(others=roster.naive).play(np.uint64(2), range(4 * games), watch=False)
    return max(PRESETS, key=lambda name: played.shares[played.drawn == PRESETS.index(name)].mean())


def main() -> None:
    parts = {part.__name__: part for part in (peers, presets, strangers)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int, default=2016, help="for each figure (default: 2016)")
    given = parser.parse_args()
    parts[given.part](given.games)


if __name__ == "__main__":
    main()
