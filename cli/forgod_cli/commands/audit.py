"""Hunt for degenerate strategies under a ruleset, and report what is broken.

Writes report.html, findings.json and replays. Ctrl-C leaves a report of what is known, and the same command continues.
"""

import sys
import time
from argparse import ArgumentParser, Namespace

from forgod_cli import options
from forgod_cli.exits import FAILED_CHECK, SUCCESS
from forgod_cli.extras import require_extra
from forgod_cli.output import StageLines, print_findings

_DEFAULT_MINUTES = 5
_ANY = "any"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=options.folder, metavar="DIR", required=True, help="the audit's folder")
    options.add_budget(parser, _DEFAULT_MINUTES)
    parser.add_argument(
        "--fail-on",
        action="extend",
        nargs="+",
        default=[],
        metavar="KIND",
        help=f"exit with 1 if a finding of such a kind is confirmed, such as rush, stall or {_ANY}",
    )
    parser.add_argument(
        "--focus",
        action="extend",
        nargs="+",
        default=[],
        metavar="FINDING",
        help="give these findings or kinds more of the games, until they are decided",
    )
    options.add_rules(parser)
    options.add_usual(parser)


def run(arguments: Namespace) -> int:
    started = time.monotonic()
    require_extra("train")
    from forgod_env.ruleset import load_ruleset
    from forgod_eval.audit.document import Verdict
    from forgod_eval.audit.report import summary
    from forgod_eval.folders import REPORT

    budget, kinds = options.budget(arguments, _DEFAULT_MINUTES), _kinds(arguments.fail_on)
    game = load_ruleset(arguments.rules, arguments.settings), arguments.players, arguments.seed
    from forgod_eval.audit.running import audit

    report = arguments.out / REPORT
    try:
        with options.open_workers(arguments) as workers:
            found = audit(
                arguments.out,
                budget,
                *game,
                focus=arguments.focus,
                workers=workers,
                progress=StageLines(started),
                started=started,
            )
    except KeyboardInterrupt:
        if report.exists():
            print(f"What is known so far is in {report}. The same command continues.", file=sys.stderr)
        raise
    print_findings(summary(found), report, found, as_json=arguments.json)
    if failed := [each.id for each in found.findings if each.verdict == Verdict.CONFIRMED and each.kind in kinds]:
        print(f"forgod: --fail-on: confirmed {', '.join(failed)}", file=sys.stderr)
    return FAILED_CHECK if failed else SUCCESS


def _kinds(given: list[str]) -> set[str]:
    from forgod_env import BadInputError
    from forgod_env.mistakes import did_you_mean
    from forgod_eval.audit.document import Kind

    words, known = {word.strip().lower() for each in given for word in each.split(",")}, [*map(str, Kind), _ANY]
    if (word := min(words - set(known), default=None)) is not None:
        raise BadInputError(f"--fail-on: {word!r} is not one of {', '.join(known)}{did_you_mean(word, known)}")
    return set(known) if _ANY in words else words
