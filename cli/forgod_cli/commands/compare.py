"""Judge a change of the rules: which findings went away, stayed or are new.

Players adapt afresh to each ruleset, several times, and are measured on the same deals. The same command continues.
"""

import time
from argparse import ArgumentParser, Namespace
from pathlib import PurePath

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_findings, stage_lines
from forgod_core.extras import require_extra

_DEFAULT_MINUTES = 10


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help="the rules before: a variant's name or a ruleset file")
    parser.add_argument("b", metavar="B", help="the rules after, which --set changes further")
    options.add_job_folder(parser, "compare")
    options.add_budget(parser, _DEFAULT_MINUTES)
    parser.add_argument("--adaptations", type=int, default=6, metavar="N", help="to each ruleset (default: 6)")
    options.add_env(parser)
    options.add_settings(parser)
    options.add_usual(parser)


def run(arguments: Namespace) -> int:
    started = time.monotonic()
    require_extra("train")
    game = options.game(arguments)
    a, b = game.load_rules(arguments.a, source="A"), game.load_rules(arguments.b, arguments.settings, source="B")
    for rules in dict.fromkeys((a, b)):
        options.with_warnings(game, rules)
    budget = options.budget(arguments, _DEFAULT_MINUTES)
    from forgod_eval.compare.report import summary
    from forgod_eval.compare.running import compare
    from forgod_eval.folders import REPORT

    with options.open_workers(arguments) as workers, stage_lines(started) as progress:
        comparison, out = compare(
            a,
            b,
            budget,
            arguments.out,
            arguments.players,
            arguments.seed,
            env=game,
            adaptations=arguments.adaptations,
            names=_names(arguments.a, arguments.b, arguments.settings),
            workers=workers,
            progress=progress,
            started=started,
        )
    print_findings(summary(comparison), out / REPORT, comparison, as_json=arguments.json)
    return SUCCESS


def _names(a: str, b: str, settings: list[str]) -> tuple[str, str]:
    """The results may be shared, so a path keeps only as much of its end as tells it from the other."""
    paths = [path.relative_to(path.anchor).parts for path in map(PurePath, (a, b))]
    kept = next((count for count in range(1, max(map(len, paths)) + 1) if paths[0][-count:] != paths[1][-count:]), 1)
    a, b = ("/".join(parts[-kept:]) for parts in paths)
    return a, f"{b} with {', '.join(settings)}" if settings else b
