"""The champion alone against a table of each preset, and each preset alone against a table of champions."""

from argparse import ArgumentParser

from tables import alone, percent, print_header, print_row

from forgod_agents import PRESETS, find_agent


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("policy", nargs="?", default="champion")
    parser.add_argument("--games", type=int, default=2016, help="for each figure (default: 2016)")
    given = parser.parse_args()

    champion = find_agent(given.policy)
    print_header("Preset", "Champion, 4 players", "Preset, 4 players", "Champion, 3 players", "Champion, 6 players")
    for preset in PRESETS:
        tables = (champion, preset, 4), (preset, champion, 4), (champion, preset, 3), (champion, preset, 6)
        print_row(preset, *(percent(alone(one, other, given.games, players)) for one, other, players in tables))


if __name__ == "__main__":
    main()
