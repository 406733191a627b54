"""Check a ruleset, print it in full or as a kit for the table, and warn of what is seldom meant."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json, say
from forgod_core.errors import BadInputError


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("name", nargs="?", metavar="RULES", help="a variant's name or a ruleset file")
    source.add_argument("--rules", metavar="NAME|FILE", help="the same as RULES")
    source.add_argument("--template", action="store_true", help="print a file to start from")
    parser.add_argument(
        "--kit", type=options.folder, metavar="DIR", help="write For God's cards, sheets, board and rules, to print"
    )
    options.add_env(parser)
    options.add_settings(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from forgod_core.games import DEFAULT_GAME

    game = options.game(arguments)
    if arguments.kit and game.name != DEFAULT_GAME:
        raise BadInputError(f"--kit: only For God has a kit to print, and {game.title} has none")
    if arguments.template:
        if arguments.settings or arguments.json or arguments.kit:
            raise BadInputError("--template prints a file as it is, and so takes neither --set nor --json nor --kit")
        print(game.template(), end="", flush=True)
        return SUCCESS
    source = arguments.rules if arguments.name is None else arguments.name
    ruleset = game.load_rules(source, arguments.settings)
    if arguments.kit:
        _write_kit(ruleset, source or "default", arguments)
    elif arguments.json:
        print_json(ruleset.to_dict())
    else:
        print(ruleset.to_yaml(), end="", flush=True)
    options.with_warnings(game, ruleset)  # Last, so that they do not scroll away.
    return SUCCESS


def _write_kit(ruleset: Any, source: str, arguments: Namespace) -> None:
    from forgod_env.render.kit import write_kit

    name = Path(source).stem + (", changed" if arguments.settings else "")
    paths = write_kit(ruleset, name, arguments.kit)
    if arguments.json:
        print_json({"files": list(map(str, paths))})
    else:
        say(*(f"Wrote {path}" for path in paths), "Open each in a browser, and print it at 100% on A4 or Letter.")
