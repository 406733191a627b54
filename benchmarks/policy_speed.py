"""The games that four champions play in a CPU-second, over those of another install of forgod."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from statistics import median

#: Any version can run this. The first match loads the compiled code.
TRIAL = """
import sys, time
from forgod_eval.matches import play_match
games = int(sys.argv[1])
play_match(["champion"] * 4, 4, workers=1)
start = time.process_time()
play_match(["champion"] * 4, games, workers=1)
print(games / (time.process_time() - start))
"""


def speed(python: list[str], games: int) -> float:
    """BLAS gets one thread, since its idle ones would be charged to a version that does not limit them."""
    command, limited = [*python, "-c", TRIAL, str(games)], os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return float(subprocess.run(command, stdout=subprocess.PIPE, check=True, env=limited).stdout)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("against", metavar="PYTHON", help="the other install's")
    parser.add_argument("--games", type=int, default=2048, help="in each trial")
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()

    pythons = [sys.executable], [given.against, "-I"]  # Isolated, so that it does not import this checkout.
    rounds = [[speed(python, given.games) for python in pythons] for _ in range(given.rounds)]
    ours, theirs = (median(speeds) for speeds in zip(*rounds, strict=True))
    ratios = [one / other for one, other in rounds]
    print(
        f"{ours:,.0f} games against {theirs:,.0f}: {median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"
    )


if __name__ == "__main__":
    main()
