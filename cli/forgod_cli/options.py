"""The options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path


def folder(text: str) -> Path:
    """`Path` would take an empty name, as from a shell variable that is not set, for the current folder."""
    if not text:
        raise ArgumentTypeError("the folder's name is empty")
    return Path(text)


def add_settings(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        dest="settings",
        metavar="KEY=VALUE",
        help="change one ruleset key, such as skills.meteor.cost=5; may be repeated",
    )


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="NAME|FILE", help="a variant's name or a ruleset file")
    add_settings(parser)


def add_players(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=int, default=4, metavar="N", help="3 to 6 (default: 4)")


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=0, metavar="S", help="the same seed gives the same games (default: 0)"
    )


def add_workers(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=int, metavar="N", help="cores to use (default: all)")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON document")
