"""Training's steps a second: on two cores over one, and over those of another install of forgod."""

import json
import subprocess
import sys
from argparse import ArgumentParser
from statistics import median

from tables import print_header, print_row

from forgod_core.threads import thread_count

#: Any version can run this. It starts from its own champion, so that its games are those of a run that is well under
#: way. The first update loads the compiled code, and is not timed.
TRIAL = """
import json, sys, tempfile
from forgod_train import Budget, Settings, train
settings = Settings(start="champion")
budget = Budget(steps=settings.update_steps + int(sys.argv[1]))
with tempfile.TemporaryDirectory() as out:
    curve = train(settings, out, budget, **json.loads(sys.argv[2])).curve
print((curve[-1]["steps"] - curve[0]["steps"]) / (curve[-1]["seconds"] - curve[0]["seconds"]))
"""
ONE, TWO, OTHER = "One core", "Two cores", "The other install"


def speed(python: list[str], options: dict, steps: int) -> float:
    command = [*python, "-c", TRIAL, str(steps), json.dumps(options)]
    return float(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PYTHON", help="the other install's; it trains as it does by default")
    parser.add_argument("--steps", type=int, default=1_000_000, help="in each trial")
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    if thread_count("workers", None) < 2:
        parser.error("this needs two cores")

    contestants = {ONE: ([sys.executable], {"workers": 1}), TWO: ([sys.executable], {"workers": 2})}
    if given.against:
        contestants[OTHER] = [given.against, "-I"], {}  # Isolated, so that it does not import this checkout.
    # The contestants take turns, so that a busy moment of the machine costs them alike.
    rounds = [{name: speed(*way, given.steps) for name, way in contestants.items()} for _ in range(given.rounds)]

    print_header("Training", "Steps a second")
    for name in contestants:
        print_row(name, f"{median(speeds[name] for speeds in rounds):,.0f}")
    print_header("Steps a second", "Median", "Least", "Most")
    for over, under in [(TWO, ONE), (ONE, OTHER), (TWO, OTHER)]:
        if under in contestants:
            ratios = [speeds[over] / speeds[under] for speeds in rounds]
            print_row(f"{over} over {under.lower()}", *(f"{pick(ratios):.2f}" for pick in (median, min, max)))


if __name__ == "__main__":
    main()
