"""Hunt for degenerate strategies under a ruleset, and report what is broken.

Writes report.html, findings.json and replays. Ctrl-C leaves a report of what is known, and the same command continues.
"""

import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from forgod_cli import options
from forgod_cli.exits import FAILED_CHECK, SUCCESS, TOO_LITTLE_EVIDENCE
from forgod_cli.output import print_findings, say, stage_lines
from forgod_core.amounts import counted
from forgod_core.extras import require_extra
from forgod_core.shell import shell_command

_DEFAULT_MINUTES = 10
_LISTED = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=options.folder, metavar="DIR", required=True, help="the audit's folder")
    options.add_budget(parser, _DEFAULT_MINUTES)
    fail_on = "such as rush, stall or any: exit with 1 if one is confirmed, and with 3 if the evidence is too little"
    options.add_list(parser, "--fail-on", "KIND", fail_on)
    focus = "give these findings or kinds more of the games, until they are decided"
    options.add_list(parser, "--focus", "FINDING", focus)
    options.add_agents(parser, "audit this agent too: how it wins, whether that is degenerate, and what beats it")
    options.add_env(parser)
    options.add_rules(parser)
    options.add_usual(parser)


def run(arguments: Namespace) -> int:
    started = time.monotonic()
    require_extra("train")
    from forgod_eval.audit.plugin import audit_plugin
    from forgod_eval.folders import REPORT

    budget = options.budget(arguments, _DEFAULT_MINUTES)
    game, rules = options.game(arguments), options.ruleset(arguments)
    from forgod_eval.audit.folder import RUN_FOLDER
    from forgod_eval.audit.gate import kinds_named
    from forgod_eval.audit.running import audit

    has_budget = arguments.minutes or arguments.games or arguments.steps
    if not has_budget and (arguments.out / RUN_FOLDER.record_file).is_file():
        budget = RUN_FOLDER.read_record(arguments.out, game).budget
    kinds, report = kinds_named("--fail-on", arguments.fail_on, game, rules, arguments.players), arguments.out / REPORT
    try:
        with options.open_workers(arguments) as workers, stage_lines(started) as progress:
            found = audit(
                arguments.out,
                budget,
                rules,
                arguments.players,
                arguments.seed,
                env=game,
                focus=arguments.focus,
                agents=arguments.agents,
                workers=workers,
                progress=progress,
                started=started,
            )
    except KeyboardInterrupt:
        if report.exists():
            say(f"What is known so far is in {report}. The same command continues.", aside=True)
        raise
    print_findings(audit_plugin(game).summary(found), report, found, as_json=arguments.json)
    return _fail_on(kinds, arguments.out, arguments.env) if kinds else SUCCESS


def _fail_on(kinds: list[str], out: Path, env: str | None) -> int:
    from forgod_eval.audit.gate import Gate

    def tell(*lines: str) -> None:
        say(f"forgod: --fail-on: {lines[0]}", *lines[1:], aside=True)

    gate = Gate.of(out, kinds, env)
    if gate.confirmed:
        tell(f"confirmed {', '.join(gate.confirmed)}")
        return FAILED_CHECK
    if gate.passed:
        tolerated = f"; undecided but within the tolerance: {', '.join(gate.tolerated)}" if gate.tolerated else ""
        tell(f"passed, with {counted(len(gate.cleared), 'claim')} cleared{tolerated}")
        return SUCCESS
    some = ", ".join([*gate.open[:_LISTED], *(["..."] if gate.open[_LISTED:] else [])])
    if command := gate.next_command(out):
        hope = "By the evidence so far, this budget should be enough:"
        if disputed := gate.folder.journal.complete and gate.need_training():
            hope = (
                f"On {len(disputed)} of them the populations differ or are still learning. More steps may settle that:"
            )
        advice = [hope, f"  {shell_command(command)}"]
    else:
        advice = ["Hardly any game bears on one of these kinds, as when none finishes, so more games will not help."]
    tell(f"too little evidence on {counted(len(gate.open), 'claim')}: {some}", *advice)
    return TOO_LITTLE_EVIDENCE
