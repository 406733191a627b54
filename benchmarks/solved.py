"""Audits games whose result under perfect play is known, and compares the verdicts on the seats with that.

    python benchmarks/solved.py --out runs/solved
    python benchmarks/solved.py --out runs/solved --games nim_1357 mnk_554 --seeds 0

The same command continues a run that was stopped.
"""

from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import NamedTuple

from commands import forgod
from tables import print_header, print_row


class Solved(NamedTuple):
    env: str
    #: The first seat's score under perfect play, in the unit of its finding. The second's follows from it.
    value: float
    #: The seat whose edge is a fault.
    faulty: str | None = None


#: The learner and the margins were developed on these.
DEVELOPED = {
    "tictactoe": Solved("pettingzoo.classic.tictactoe_v3:env", 1),
    "hex_5": Solved("openspiel:hex(board_size=5)", 2, "p0"),
    "nim_123": Solved("openspiel:nim(pile_sizes=1;2;3,is_misere=False)", 0, "p1"),
    "kuhn": Solved("openspiel:kuhn_poker", -1 / 18),
    "pig": Solved("openspiel:pig", 1.0612),
}
#: Self-play was seen to go astray in these while the margins were set.
HARD = {
    "nim_1357": Solved("openspiel:nim(pile_sizes=1;3;5;7,is_misere=False)", 0, "p1"),
    "mnk_554": Solved("openspiel:mnk(m=5,n=5,k=4)", 1),
    "connect_four_4x5": Solved("openspiel:connect_four(rows=4,columns=5)", 1),
    "connect_four": Solved("pettingzoo.classic.connect_four_v3:env", 2, "p0"),
}
#: Nothing was developed on these.
HELD_OUT = {
    "hex_4": Solved("openspiel:hex(board_size=4)", 2, "p0"),
    "mnk_443": Solved("openspiel:mnk(m=4,n=4,k=3)", 2, "p0"),
    "nim_345": Solved("openspiel:nim(pile_sizes=3;4;5,is_misere=False)", 2, "p0"),
    "rock_paper_scissors": Solved("openspiel:matrix_rps", 1),
    "goofspiel_4": Solved("openspiel:goofspiel(num_cards=4,imp_info=True)", 1),
    "connect_four_4x6": Solved("openspiel:connect_four(rows=4,columns=6)", 0, "p1"),
}
GAMES = DEVELOPED | HARD | HELD_OUT


def judge(game: Solved, document: dict) -> tuple[str, str, str]:
    """The first seat's figure, the seats' verdicts, and whether they are right."""
    seats = sorted((each for each in document["findings"] if each["kind"] == "seat"), key=lambda each: each["id"])
    decided = [each for each in seats if each["verdict"] != "undecided"]
    is_wrong = any((each["verdict"] == "confirmed") != (each["subject"] == game.faulty) for each in decided)
    figure = "{:.3f} ({:.2f} to {:.2f})".format(seats[0]["effect"], *seats[0]["interval"])
    result = "WRONG" if is_wrong else "Right" if decided == seats else "Undecided"
    return figure, ", ".join(each["verdict"] for each in seats), result


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(DEVELOPED))
    parser.add_argument("--seeds", nargs="+", default=["0", "1", "2"])
    parser.add_argument("--minutes", default="10")
    parser.add_argument("--workers", default="2", help="cores for each audit")
    parser.add_argument("--at-once", type=int, default=1, help="audits that run at the same time")
    given = parser.parse_args()

    def audit(job: tuple[str, str]) -> dict:
        name, seed = job
        budget = "--minutes", given.minutes, "--workers", given.workers
        return forgod("audit", "--env", GAMES[name].env, "--seed", seed, "--out", given.out / name / seed, *budget)

    jobs = list(product(given.games, given.seeds))
    print_header("Game", "Seed", "Known", "The first seat", "Verdicts", "Result")
    with ThreadPoolExecutor(given.at_once) as pool:
        for (name, seed), document in zip(jobs, pool.map(audit, jobs), strict=True):
            print_row(f"`{name}`", seed, f"{GAMES[name].value:.3f}", *judge(GAMES[name], document))


if __name__ == "__main__":
    main()
