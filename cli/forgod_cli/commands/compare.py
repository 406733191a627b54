"""Judge a change of the rules: which findings went away, stayed or are new.

Players adapt afresh to each ruleset, several times, and are measured on the same deals. The same command continues.
With --quick, nobody adapts, and you get figures in seconds and no verdicts.
"""

import time
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import PurePath
from typing import Any

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_findings, print_json, progress_bar, results_only, say, stage_lines
from forgod_core.errors import BadInputError
from forgod_core.extras import require_extra

_DEFAULT_MINUTES = 10


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help="the rules before: a variant's name or a ruleset file")
    parser.add_argument("b", metavar="B", help="the rules after, which --set changes further")
    parser.add_argument("--quick", action="store_true", help="set the figures of `simulate` side by side")
    options.add_agents(parser, "with --quick: who plays; the last fills the table")
    options.add_job_folder(parser, "compare")
    options.add_budget(parser, _DEFAULT_MINUTES)
    parser.add_argument("--adaptations", type=int, metavar="N", help="to each ruleset (default: 6)")
    options.add_env(parser)
    options.add_settings(parser)
    options.add_usual(parser)


def run(arguments: Namespace) -> int:
    started, game = time.monotonic(), options.game(arguments)
    a, b = game.load_rules(arguments.a, source="A"), game.load_rules(arguments.b, arguments.settings, source="B")
    for rules in dict.fromkeys((a, b)):
        options.with_warnings(game, rules)
    names = _names(arguments.a, arguments.b, arguments.settings)
    shared = {"a": a, "b": b, "players": arguments.players, "seed": arguments.seed, "env": game, "names": names}
    if arguments.quick:
        _look(arguments, shared)
    else:
        _judge(arguments, shared, started)
    return SUCCESS


def _look(arguments: Namespace, shared: dict[str, Any]) -> None:
    from forgod_eval.compare.quick import compare_quickly

    if given := [name for name in ("out", "minutes", "steps", "adaptations") if vars(arguments)[name] is not None]:
        raise BadInputError(f"--quick trains nobody and writes nothing, so it takes no --{given[0]}")
    with results_only(), options.open_workers(arguments) as workers, progress_bar("Playing", 1) as advance:
        found = compare_quickly(
            **shared, agents=arguments.agents, games=arguments.games, workers=workers, progress=advance
        )
    if arguments.json:
        print_json(found.model_dump(mode="json"))
    else:
        say(*found.lines())


def _judge(arguments: Namespace, shared: dict[str, Any], started: float) -> None:
    if arguments.agents:
        raise BadInputError("--agent needs --quick: a full comparison trains its own players")
    require_extra("train")
    budget = options.budget(arguments, _DEFAULT_MINUTES)
    from forgod_eval.compare.report import summary
    from forgod_eval.compare.running import ADAPTATIONS, compare
    from forgod_eval.folders import REPORT

    with options.open_workers(arguments) as workers, stage_lines(started) as progress:
        comparison, out = compare(
            **shared,
            budget=budget,
            out=arguments.out,
            adaptations=ADAPTATIONS if arguments.adaptations is None else arguments.adaptations,
            workers=workers,
            progress=progress,
            tell=partial(say, aside=True),
            started=started,
        )
    print_findings(summary(comparison), out / REPORT, comparison, as_json=arguments.json)


def _names(a: str, b: str, settings: list[str]) -> tuple[str, str]:
    """The results may be shared, so a path keeps only as much of its end as tells it from the other."""
    paths = [path.relative_to(path.anchor).parts for path in map(PurePath, (a, b))]
    kept = next((count for count in range(1, max(map(len, paths)) + 1) if paths[0][-count:] != paths[1][-count:]), 1)
    a, b = ("/".join(parts[-kept:]) for parts in paths)
    return a, f"{b} with {', '.join(settings)}" if settings else b
