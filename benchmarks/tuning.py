"""Lets `forgod tune` cure five of the planted faults, and counts the cures.

    python benchmarks/tuning.py --out runs/tuning

It is told which finding to clear, but neither what was planted nor any key. A cure counts if the fresh audit clears the
finding and confirms nothing graver than it was, leaving aside what an audit of the game as written confirms too.
The same command continues a run that was stopped.
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from calibration import FAULTS, audit
from tables import print_header, print_row

from forgod_eval.audit.document import Verdict
from forgod_eval.changes import value_text
from forgod_eval.tune.document import ClaimOutcome, ClaimResult, Tuning

#: Five kinds of fault that the audit finds, and that are not in the map.
CHOSEN = ("free_skill", "overpaid_card", "double_hp", "endless_monster", "easy_angels")


def tune(name: str, out: Path, minutes: str) -> tuple[Tuning, float]:
    """By the command, as a designer would. Gives the seconds that it took too."""
    rules = Path(__file__).with_name("planted") / f"{name}.yaml"
    command = [Path(sys.executable).with_name("forgod"), "tune", "--rules", rules, "--fix", FAULTS[name], "--out", out]
    printed = subprocess.run([*command, "--minutes", minutes, "--json"], check=True, stdout=subprocess.PIPE).stdout
    return Tuning.model_validate_json(printed), json.loads((out / "journal.json").read_bytes())["seconds"]


def severity(result: ClaimResult | None) -> float:
    return result.gravity if result and result.verdict == Verdict.CONFIRMED else 0


def cell(result: ClaimResult | None) -> str:
    return f"{result.reading.effect:.2f}, {result.verdict}" if result else "untested"


def graver(fault: ClaimOutcome, tuning: Tuning) -> list[str]:
    return [each.id for each in tuning.outcomes if severity(each.after) > severity(fault.before)]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", default="15")
    arguments = parser.parse_args()
    tunings = {name: tune(name, arguments.out / name, arguments.minutes) for name in CHOSEN}
    usual = {each.id for each in audit(arguments.out / "default").findings if each.verdict == Verdict.CONFIRMED}
    print_header(
        "Fault", "Finding", "Before", "Change", "After", "Graver: usual", "Graver: other", "Seconds", "Cured", "`met`"
    )
    cured = 0
    for name, (tuning, seconds) in tunings.items():
        fault = next(each for each in tuning.outcomes if each.id == FAULTS[name])
        others = [f"`{each}`" for each in graver(fault, tuning) if each not in usual]
        is_cured = fault.after is not None and fault.after.verdict == Verdict.CLEARED and not others
        cured += is_cured
        print_row(
            f"`{name}`",
            f"`{fault.id}`",
            cell(fault.before),
            "; ".join(f"`{edit.key}` {value_text(edit.old)} to {value_text(edit.new)}" for edit in tuning.change),
            cell(fault.after),
            len(graver(fault, tuning)) - len(others),
            ", ".join(others) or "None",
            f"{seconds:.0f}",
            *("Yes" if holds else "No" for holds in (is_cured, tuning.met)),
        )
    print(f"\n{cured} of {len(CHOSEN)} cured.")


if __name__ == "__main__":
    main()
