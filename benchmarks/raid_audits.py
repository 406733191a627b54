"""Audits and tunes raid bosses whose faults are known.

    python benchmarks/raid_audits.py good --out runs/raid       # The four examples have none.
    python benchmarks/raid_audits.py bad --out runs/raid        # Each of raid/bad/ has the sign that it is named for.
    python benchmarks/raid_audits.py exploits --out runs/raid   # Each of raid/exploits/ has that degenerate play.
    python benchmarks/raid_audits.py tuning --out runs/raid     # raid/doubled.yaml is to come back to its intent.

The same command continues a run that was stopped.
"""

import json
from argparse import ArgumentParser
from pathlib import Path

from commands import forgod
from tables import print_header, print_row

from forgod_raid.ruleset import EXAMPLES

BOSSES = Path(__file__).with_name("raid")
INTENT = ("attempts", "duration", "failure_causes", "demand", "risk", "luck")


def not_cleared(document, kinds=""):
    """The findings of those kinds, or of all, that are confirmed, undecided or untested."""
    found = [f"`{each['id']}` {each['verdict']}" for each in document["findings"] if each["verdict"] != "cleared"]
    found += [f"`{name}` untested" for name in document["untested"]]
    return ", ".join(each for each in found if each[1:].startswith(kinds)) or "None"


def good(out, budget, seeds):
    print_header("Boss", "Seed", "Checks that hold", "Not cleared", "Novices", "Average", "Experts", "Median clear")
    for name in EXAMPLES:
        for seed in seeds or [0]:
            found = forgod("audit", *budget, "--rules", name, "--seed", seed, "--out", out / f"{name}-{seed}")
            holding = sum(check["status"] == "holds" for check in found["checklist"])
            clears, seconds = [f"{each['clears']:.0%}" for each in found["skills"]], found["skills"][1]["seconds"]
            print_row(f"`{name}`", seed, holding, not_cleared(found), *clears, f"{seconds or 0:.0f} s")


def planted(folder, out, budget, seeds):
    """A sign counts only if play confirms it, and not the file alone. No audit is told what to look for."""
    print_header("Boss", *(f"Seed {seed}" for seed in seeds))
    for path in sorted((BOSSES / folder).glob("*.yaml")):
        cells = []
        for seed in seeds:
            found = forgod("audit", *budget, "--rules", path, "--seed", seed, "--out", out / f"{path.stem}-{seed}")
            own = [each for each in found["findings"] if each["kind"] == path.stem and each["unit"] != "count"]
            cells.append(f"{own[0]['verdict']}, {own[0]['effect']:.2f}" if own else "untested")
        print_row(f"`{path.stem}`", *cells)


def tuning(out, budget, _seeds):
    tuned = forgod("tune", *budget, "--rules", BOSSES / "doubled.yaml", "--out", out)
    after = json.loads((out / (tuned["audit_after"] or tuned["audit_before"]) / "findings.json").read_text())
    print(tuned["text"], f"Not cleared, of the intent: {not_cleared(after, INTENT)}.", sep="")
    print(f"Not cleared, of all: {not_cleared(after)}.")
    print("Clears:", ", ".join(f"{each['skill']} {each['clears']:.0%}" for each in after["skills"]))


#: Each benchmark, and its minutes on two cores.
BENCHMARKS = {
    "good": (good, 10),
    "bad": (lambda out, budget, seeds: planted("bad", out, budget, seeds or [0, 1, 2]), 5),
    "exploits": (lambda out, budget, seeds: planted("exploits", out, budget, seeds or [0]), 10),
    "tuning": (tuning, 10),
}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=BENCHMARKS)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", type=float)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seeds", type=int, nargs="+")
    options = parser.parse_args()
    run, minutes = BENCHMARKS[options.benchmark]
    budget = "--env", "raid", "--minutes", options.minutes or minutes, "--workers", options.workers
    run(options.out / options.benchmark, budget, options.seeds)


if __name__ == "__main__":
    main()
