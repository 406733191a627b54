"""Check a ruleset, print it in full, and warn of what is seldom meant."""

from argparse import ArgumentParser, Namespace

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json
from forgod_core.errors import BadInputError


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("name", nargs="?", metavar="RULES", help="a variant's name or a ruleset file")
    source.add_argument("--rules", metavar="NAME|FILE", help="the same as RULES")
    source.add_argument("--template", action="store_true", help="print a file to start from")
    options.add_env(parser)
    options.add_settings(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    game = options.game(arguments)
    if arguments.template:
        if arguments.settings or arguments.json:
            raise BadInputError("--template prints a file as it is, and so takes neither --set nor --json")
        print(game.template(), end="", flush=True)
        return SUCCESS
    ruleset = game.load_rules(arguments.rules if arguments.name is None else arguments.name, arguments.settings)
    if arguments.json:
        print_json(ruleset.to_dict())
    else:
        print(ruleset.to_yaml(), end="", flush=True)
    options.with_warnings(game, ruleset)  # Last, so that they do not scroll away.
    return SUCCESS
