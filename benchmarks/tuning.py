"""Plants one fault in each of five copies of `balanced`, lets `forgod tune` loose on each, and counts the cures.

    python benchmarks/tuning.py --out runs/tuning

It is told neither the fault nor any key. A cure counts if the first audit confirms the fault, and the fresh audit
clears it and confirms nothing graver than it was. The same command continues a run that was stopped.
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from tables import print_header, print_row

from forgod_env.files import read_yaml
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.document import Verdict
from forgod_eval.changes import value_text
from forgod_eval.tune.document import Outcome, Result, Tuning

#: Rulesets of `planted/`, and the finding that each should give.
FAULTS = {
    "free_skill": "dominant/burst",
    "endless_monster": "farm/harpy",
    "easy_angels": "ending/demon",
    "cheap_meteor": "dominant/meteor",
    "overpaid_card": "dominant/growth",
}


def tune(name: str, out: Path, minutes: str) -> tuple[Tuning, float]:
    """By the command, as a designer would. Gives the seconds that it took too."""
    planted = load_ruleset(read_yaml(Path(__file__).with_name("planted") / f"{name}.yaml") | {"extends": "balanced"})
    (rules := out / f"{name}.yaml").write_text(planted.to_yaml())
    command = [Path(sys.executable).with_name("forgod"), "tune", "--rules", rules, "--out", out / name, "--json"]
    printed = subprocess.run([*command, "--minutes", minutes], check=True, stdout=subprocess.PIPE).stdout
    return Tuning.model_validate_json(printed), json.loads((out / name / "journal.json").read_bytes())["seconds"]


def is_confirmed(result: Result | None) -> bool:
    return result is not None and result.verdict == Verdict.CONFIRMED


def is_cured(fault: Outcome | None, gravest: Outcome | None) -> bool:
    if not (fault and is_confirmed(fault.before) and fault.after and fault.after.verdict == Verdict.CLEARED):
        return False
    return gravest is None or gravest.after.gravity < fault.before.gravity


def cell(result: Result | None) -> str:
    return f"{result.reading.effect:.2f}, {result.verdict}" if result else "untested"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", default="15")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    print_header("Fault", "Finding", "Before", "After", "Its gravity", "Gravest left", "Change", "Seconds", "Cured")
    cured = 0
    for name, wanted in FAULTS.items():
        tuning, seconds = tune(name, arguments.out, arguments.minutes)
        fault = next((each for each in tuning.outcomes if each.id == wanted), None)
        left = (each for each in tuning.outcomes if is_confirmed(each.after))
        gravest = max(left, key=lambda each: each.after.gravity, default=None)
        cured += is_cured(fault, gravest)
        print_row(
            f"`{name}`",
            f"`{wanted}`",
            *(cell(fault and getattr(fault, side)) for side in ("before", "after")),
            f"{fault.before.gravity:.2f}" if fault and fault.before else "",
            f"`{gravest.id}`, {gravest.after.gravity:.2f}" if gravest else "None",
            "; ".join(f"`{edit.key}` {value_text(edit.old)} to {value_text(edit.new)}" for edit in tuning.change),
            f"{seconds:.0f}",
            "Yes" if is_cured(fault, gravest) else "No",
        )
    print(f"\n{cured} of {len(FAULTS)} cured.")


if __name__ == "__main__":
    main()
