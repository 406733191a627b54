"""Score agents on the benchmark's tasks, and give each method's interquartile mean.

An AGENT is any that `simulate` takes, or module:function:ARGUMENT for what your function gives. {task} and {game} in
it stand for the names of each task and its game. As TASK=AGENT or GAME=AGENT it plays only those tasks.
"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from typing import Any

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json, progress_bar, results_only, say
from forgod_core.errors import BadInputError
from forgod_core.extras import require_extra
from forgod_core.printable import printable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("agents", nargs="*", metavar="AGENT", help="each is a method of one run")
    parser.add_argument(
        "--method",
        action="append",
        nargs="+",
        default=[],
        dest="methods",
        metavar=("NAME", "AGENT"),
        help="a method's name, and then an agent for each of its runs; may be repeated",
    )
    options.add_list(parser, "--task", "TASK|GAME", "the tasks to play (default: all)", dest="tasks")
    parser.add_argument("--list", action="store_true", help="list the tasks, and play none")
    parser.add_argument("--episodes", type=int, metavar="N", help="for a quick look, which is no standard score")
    parser.add_argument("--out", type=options.folder, metavar="DIR", help="write benchmark.json and benchmark.png")
    options.add_workers(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from forgod_core.files import write_atomically, writing
    from forgod_tasks.benchmark import Benchmark, plot

    if arguments.list:
        return _list(arguments)
    if out := arguments.out:
        require_extra("train")
    with results_only():
        benchmark = Benchmark(_methods(arguments), arguments.tasks, arguments.episodes)
        if out:
            with writing(out / "benchmark.json"):  # A folder that cannot be made is refused before the games.
                pass
        with options.open_workers(arguments) as workers, progress_bar("Playing", benchmark.episodes) as advance:
            document = benchmark.run(workers, advance)
    if out:
        write_atomically(out / "benchmark.json", json.dumps(document, indent=2, ensure_ascii=False) + "\n")
    say(*_table(document), *_notes(document), aside=arguments.json)
    if arguments.json:
        print_json(document)
    if out:
        write_atomically(out / "benchmark.png", plot(document))
        say(f"Plot: {out / 'benchmark.png'}", aside=arguments.json)
    return SUCCESS


def _methods(arguments: Namespace) -> dict[str, list[str]]:
    methods: dict[str, list[str]] = {}
    for name, *agents in [*([agent, agent] for agent in arguments.agents), *arguments.methods]:
        if not agents:
            raise BadInputError(f"--method {name}: give the method's name, and then an agent for each of its runs")
        if name in methods:
            raise BadInputError(f"{name} is named twice; for several runs of one method, use --method NAME AGENT...")
        methods[name] = agents
    return methods


def _list(arguments: Namespace) -> int:
    from forgod_tasks import find_tasks
    from forgod_tasks.benchmark import describe

    tasks = find_tasks(arguments.tasks)
    if arguments.json:
        print_json({"tasks": list(map(describe, tasks))})
    else:
        say(*_columns([["task", "game", "tests"], *([task.name, task.game, task.tests] for task in tasks)]))
    return SUCCESS


def _table(document: dict[str, Any]) -> list[str]:
    methods = document["methods"]
    rows = [["", *(printable(method["name"]) for method in methods)]]
    for name in (task["name"] for task in document["tasks"]):
        rows.append([name, *(_cell(method["tasks"].get(name)) for method in methods)])
    rows.append(["runs", *(f" {method['runs']}" for method in methods)])
    rows.append(["IQM", *map(_overall, methods)])
    rows.append(["95% interval", *(" to".join(map(_score, method["interval"] or ())) or " -" for method in methods)])
    return _columns(rows)


def _score(score: float) -> str:
    return f"{score: z.2f}"


def _cell(result: dict[str, Any] | None) -> str:
    return " -" if result is None else _score(result["score"]) + "*" * (result["reads"] == "view")


def _overall(method: dict[str, Any]) -> str:
    return " -" if method["iqm"] is None else _score(method["iqm"]) + "*" * _reads_views(method)


def _reads_views(method: dict[str, Any]) -> bool:
    return any(result["reads"] == "view" for result in method["tasks"].values())


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _notes(document: dict[str, Any]) -> Iterator[str]:
    methods = document["methods"]
    yield ""
    yield "Random play scores 0, and the most that a task pays scores 1. A task's figure is the mean of the runs."
    if any(map(_reads_views, methods)):
        yield "*: it read its seat's view of the game, and not just the task's observation."
    if not document["standard"]:
        yield "These are no standard scores, since --episodes changed the number of episodes."
    for method in (method for method in methods if method["missing"]):
        yield f"{method['name']} has no IQM, since it cannot play every task. Choose tasks with --task."
        for reason in dict.fromkeys(method["missing"].values()):
            yield f"  {', '.join(task for task, why in method['missing'].items() if why == reason)}: {reason}"
