"""Plants one fault in each of several rulesets, audits each, and counts the faults that are found.

    python benchmarks/calibration.py --out runs/calibration

A fault counts if its finding is confirmed, and in the default game it is cleared or clearly smaller: the two
intervals do not overlap. One that strong players do not show may count as a fault of a first game, by the same rule.
With several budgets, as in `--minutes 3 10`, a fault that one misses gets the next. The same command continues a run
that was stopped.
"""

import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tables import print_header, print_row

from forgod_eval.audit.document import Document, Finding, Reading, Verdict

#: Each ruleset of `planted/`, and the finding that it should give.
FAULTS = {
    "overpaid_card": "deal/growth",
    "free_skill": "dominant/burst",
    "defenceless_monster": "encounter/golem/riskless",
    "double_hp": "class/mage",
    "shortcut": "rush/sprinter",
    "cheap_meteor": "stall/staller",
    "endless_monster": "farm/harpy",
    "friendly_strikes": "collusion/accomplice",
    "endless_raids": "kingmaker/accomplice",
    "far_homes": "seat/p0",
    "easy_angels": "ending/demon",
    "lottery": "luck/skill",
    "unaffordable_skill": "dead_content/poison",
    "useless_training": "loop/train",
}


def audit(out: Path, *options: str) -> Document:
    """By the command, as a designer would."""
    command = [str(Path(sys.executable).with_name("forgod")), "audit", "--out", str(out), "--json", *options]
    return Document.model_validate_json(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def finding_of(document: Document, name: str) -> Finding | None:
    return next((finding for finding in document.findings if finding.id == name), None)


def is_found(planted: Finding | None, default: Finding | Reading | None) -> bool:
    if planted is None or default is None or planted.verdict != Verdict.CONFIRMED:
        return False
    if default.verdict == Verdict.CLEARED:
        return True
    if planted.effect > planted.threshold:
        return planted.interval[0] > default.interval[1]
    return planted.interval[1] < default.interval[0]


def cell(finding: Finding | Reading | None) -> str:
    if finding is None:
        return "untested"
    return f"{finding.effect:.2f} ({finding.interval[0]:.2f} to {finding.interval[1]:.2f}), {finding.verdict}"


def judge(name: str, planted: Document, default: Document) -> tuple[str, str, str]:
    """The finding with the fault and without it, and among whom it is found."""
    own, usual = finding_of(planted, name), finding_of(default, name)
    first = next((finding for finding in planted.first_game if finding.id == name), None)
    if not is_found(own, usual) and usual and is_found(first, usual.scripted):
        return f"{cell(own)}; scripted {cell(first)}", f"scripted {cell(usual.scripted)}", "In a first game"
    return cell(own), cell(usual), "Yes" if is_found(own, usual) else "No"


def parse_options(description: str) -> Namespace:
    parser = ArgumentParser(description=description)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", nargs="+", default=["10"])
    parser.add_argument("--workers", default="1", help="cores for each audit")
    parser.add_argument("--at-once", type=int, default=2, help="audits that run at the same time")
    return parser.parse_args()


def audit_each(rulesets: Mapping[str, Path | str], minutes: str, options: Namespace) -> dict[str, Document]:
    """Each in the folder `OUT/MINUTES/NAME`."""

    def run(name: str) -> Document:
        budget = "--minutes", minutes, "--workers", options.workers
        return audit(options.out / minutes / name, "--rules", str(rulesets[name]), *budget)

    with ThreadPoolExecutor(options.at_once) as pool:
        return dict(zip(rulesets, pool.map(run, rulesets), strict=True))


def main() -> None:
    options, rows = parse_options(__doc__), {}
    default = audit(options.out / "default")
    missed = {name: Path(__file__).with_name("planted") / f"{name}.yaml" for name in FAULTS}
    for minutes in options.minutes:
        for name, document in audit_each(missed, minutes, options).items():
            rows[name] = f"`{FAULTS[name]}`", minutes, *judge(FAULTS[name], document, default)
            if rows[name][-1] != "No":
                del missed[name]
    print_header("Ruleset", "Finding", "Minutes", "With the fault", "Without", "Found")
    for name, row in rows.items():
        print_row(f"`{name}`", *row)
    print(f"\n{len(FAULTS) - len(missed)} of {len(FAULTS)} found.")


if __name__ == "__main__":
    main()
