"""How strong and how fast the bots are: one of each against a table of each, on the same deals."""

import time
from argparse import ArgumentParser
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tables import print_header, print_row

from forgod_agents import BOTS, PRESETS, find_table
from forgod_core.tables import Games
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE
from forgod_env.names import Side
from forgod_eval.matches import play_match

#: The rusher's stages, by the event that marks each.
STAGES = {
    "Hits a holy hero": Event.HIT_HOLY,
    "Turns corrupt": Event.TURN_CORRUPT,
    "Learns the sword's place": Event.LEARN_SWORD,
    "Takes the sword": Event.TAKE_SWORD,
    "Ends the game": Event.ENDING,
}
RUSHED = ("random", "rusher", "pilgrim", "guardian")


def print_table(header: list[str], rows: list[list[str]]) -> None:
    print_header(*header)
    for row in rows:
        print_row(*row)


def wins(games: Games) -> str:
    return f"{games.shares[:, 0].mean():.1%}"


def course(games: Games) -> list[str]:
    angel = (games.endings == Side.ANGEL).mean()
    return [f"{(games.endings != NONE).mean():.1%}", f"{angel:.1%}", f"{np.median(games.rounds):g}"]


def reached(first_rounds: NDArray[Any]) -> str:
    rounds = first_rounds[first_rounds > 0]
    return f"{len(rounds) / len(first_rounds):.1%}, round {np.median(rounds):g}" if len(rounds) else "never"


def speed(name: str, players: int, games: int, seed: int) -> float:
    """Decisions a second of CPU time, at a table of that bot alone."""
    start = time.process_time()
    played = play_match(find_table([name], players), games, seed=seed, workers=1).games
    return float(played.decisions.sum() / (time.process_time() - start))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each pairing (default: 2000)")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    played = {
        pair: play_match(find_table(pair, given.players), given.games, seed=given.seed, tally=True, workers=1).games
        for pair in product(PRESETS, BOTS)
    }
    print_table(["One, against", *BOTS], [[one, *(wins(played[one, other]) for other in BOTS)] for one in PRESETS])
    first_rounds = [played["rusher", name].tallies["first_round"][:, 0] for name in RUSHED]
    print_table(
        ["The rusher", *(f"Against {name}" for name in RUSHED)],
        [[stage, *(reached(rounds[:, event]) for rounds in first_rounds)] for stage, event in STAGES.items()],
    )
    speeds = {name: speed(name, given.players, given.games, given.seed) for name in BOTS}
    print_table(
        ["A table of", "Finished", "Angel ending", "Median rounds", "Decisions a CPU-second", "x random"],
        [
            [name, *course(played[name, name]), f"{speeds[name]:,.0f}", f"{speeds[name] / speeds['random']:.2f}"]
            for name in PRESETS
        ],
    )


if __name__ == "__main__":
    main()
