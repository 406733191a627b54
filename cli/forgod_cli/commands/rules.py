"""Check a ruleset, print it in full, and say what no hero can reach."""

from argparse import ArgumentParser, Namespace

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("name", nargs="?", metavar="RULES", help="a variant's name or a ruleset file")
    source.add_argument("--rules", metavar="NAME|FILE", help="the same as RULES")
    options.add_env(parser)
    options.add_settings(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    game = options.game(arguments)
    ruleset = game.load_rules(arguments.rules if arguments.name is None else arguments.name, arguments.settings)
    if arguments.json:
        print_json(ruleset.to_dict())
    else:
        print(ruleset.to_yaml(), end="", flush=True)
    options.with_warnings(game, ruleset)  # Last, so that they do not scroll away.
    return SUCCESS
