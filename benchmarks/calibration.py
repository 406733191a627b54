"""Plants one fault in each of several rulesets, audits each, and counts the faults that are found.

    python benchmarks/calibration.py --out runs/calibration

A fault counts if its finding is confirmed, and in the default game it is cleared or clearly smaller: the two
intervals do not overlap. Failing that among learned players, it may count among scripted ones, by the same rule.
Only the audit of the default game is told which findings to focus on.
With several budgets, as in `--minutes 3 10`, a fault that one misses gets the next. The same command continues a run
that was stopped.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from commands import forgod
from tables import print_header, print_row

from forgod_eval.audit.document import Finding, Reading, Verdict
from forgod_plugin.audit.document import ForGodDocument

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

#: From a ruleset's name, its audit and that audit's folder: whether what was planted is found, and the row's cells.
Look = Callable[[str, ForGodDocument, Path], tuple[bool, Sequence[str]]]


def audit(out: Path, *options: str) -> ForGodDocument:
    return ForGodDocument.model_validate(forgod("audit", "--out", out, *options))


def finding_of(document: ForGodDocument, name: str) -> Finding | None:
    return next((finding for finding in document.findings if finding.id == name), None)


def is_found(planted: Finding | Reading | None, default: Finding | Reading | None) -> bool:
    if planted is None or default is None or planted.verdict != Verdict.CONFIRMED:
        return False
    if default.verdict == Verdict.CLEARED:
        return True
    if planted.effect > default.effect:
        return planted.interval[0] > default.interval[1]
    return planted.interval[1] < default.interval[0]


def cell(finding: Finding | Reading | None) -> str:
    if finding is None:
        return "untested"
    return f"{finding.effect:.2f} ({finding.interval[0]:.2f} to {finding.interval[1]:.2f}), {finding.verdict}"


def judge(name: str, planted: ForGodDocument, default: ForGodDocument) -> tuple[str, str, str]:
    """The finding with the fault and without it, and among whom it is found."""
    own, usual = finding_of(planted, name), finding_of(default, name)
    if own and usual and not is_found(own, usual) and is_found(own.scripted, usual.scripted):
        return f"{cell(own)}; scripted {cell(own.scripted)}", f"scripted {cell(usual.scripted)}", "Among scripts"
    return cell(own), cell(usual), "Yes" if is_found(own, usual) else "No"


def parse_options(description: str) -> Namespace:
    parser = ArgumentParser(description=description)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", nargs="+", default=["20"])
    parser.add_argument("--workers", default="1", help="cores for each audit")
    parser.add_argument("--at-once", type=int, default=2, help="audits that run at the same time")
    return parser.parse_args()


def count_found(rulesets: Mapping[str, Path], options: Namespace, look: Look, *columns: str) -> None:
    """Prints a row for each ruleset, from the first budget at which it is found, or else the last."""
    missed, rows = dict(rulesets), {}

    def run(minutes: str, name: str) -> tuple[bool, Sequence[str]]:
        folder, budget = options.out / minutes / name, ("--minutes", minutes, "--workers", options.workers)
        return look(name, audit(folder, "--rules", str(rulesets[name]), *budget), folder)

    with ThreadPoolExecutor(options.at_once) as pool:
        for minutes in options.minutes:
            names = list(missed)
            for name, (found, cells) in zip(names, pool.map(partial(run, minutes), names), strict=True):
                rows[name] = minutes, *cells
                if found:
                    del missed[name]
    print_header("Ruleset", "Minutes", *columns)
    for name, row in rows.items():
        print_row(f"`{name}`", *row)
    print(f"\n{len(rulesets) - len(missed)} of {len(rulesets)} found.")


def main() -> None:
    options = parse_options(__doc__)
    default = audit(options.out / "control", "--seed", "1", "--focus", *FAULTS.values())

    def look(name: str, document: ForGodDocument, _folder: Path) -> tuple[bool, Sequence[str]]:
        cells = judge(FAULTS[name], document, default)
        return cells[-1] != "No", (f"`{FAULTS[name]}`", *cells)

    planted = {name: Path(__file__).with_name("planted") / f"{name}.yaml" for name in FAULTS}
    count_found(planted, options, look, "Finding", "With the fault", "Without", "Found")


if __name__ == "__main__":
    main()
