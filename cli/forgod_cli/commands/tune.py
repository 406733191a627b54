"""Search for the smallest change to the rules that meets their intent.

Writes tuned.yaml, a fresh audit of it, and report.html. The same command continues.
"""

import time
from argparse import ArgumentParser, Namespace

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_findings, stage_lines
from forgod_core.extras import require_extra

_DEFAULT_MINUTES = 15


def add_arguments(parser: ArgumentParser) -> None:
    options.add_job_folder(parser, "tune")
    options.add_budget(parser, _DEFAULT_MINUTES)
    key = "change only these, such as truce.rounds=4..10 or turn.attacks=2,3 (default: as the findings suggest)"
    options.add_list(parser, "--key", "KEY[=VALUES]", key, dest="keys")
    fix = "clear only these findings or kinds, such as class/warrior or rush (default: all, the gravest first)"
    options.add_list(parser, "--fix", "FINDING", fix)
    parser.add_argument("--audit", type=options.folder, metavar="DIR", help="start from this audit of the same rules")
    options.add_env(parser)
    options.add_rules(parser)
    options.add_usual(parser)


def run(arguments: Namespace) -> int:
    started = time.monotonic()
    require_extra("train")

    rules, budget = options.ruleset(arguments), options.budget(arguments, _DEFAULT_MINUTES)
    from forgod_eval.folders import REPORT
    from forgod_eval.tune.report import summary
    from forgod_eval.tune.running import tune

    with options.open_workers(arguments) as workers, stage_lines(started) as progress:
        tuning, out = tune(
            budget,
            arguments.out,
            rules,
            arguments.players,
            arguments.seed,
            env=arguments.env,
            keys=arguments.keys,
            fix=[name for given in arguments.fix for name in given.split(",")],
            audit=arguments.audit,
            workers=workers,
            progress=progress,
            started=started,
        )
    print_findings(summary(tuning, out), out / REPORT, tuning, as_json=arguments.json)
    return SUCCESS
