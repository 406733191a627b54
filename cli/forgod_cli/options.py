"""The options that several commands share."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any

from forgod_cli.output import results_only, say
from forgod_core.extras import require_extra

if TYPE_CHECKING:
    from forgod_core.games import GameSpec
    from forgod_core.workers import WorkersLike
    from forgod_eval.audit.budget import AuditBudget

_MAX_DIGITS = 100
_ENV = re.compile(r"""^env[ \t]*:[ \t]*["']?(\w+)""", re.IGNORECASE | re.MULTILINE)


def whole_number(text: str) -> int:
    """What `type=int` means in every command: `2000`, `2_000`, `2000.0` or `2e3`, read exactly."""
    with suppress(ArithmeticError):
        number = Decimal(text)
        if number.adjusted() < _MAX_DIGITS and number == number.to_integral_value():
            return int(number)
    raise ArgumentTypeError(f"must be a whole number such as 2000 or 2e3, not {text!r}")


def folder(text: str) -> Path:
    """`Path` would take an empty name, as from a shell variable that is not set, for the current folder."""
    if not text:
        raise ArgumentTypeError("the folder's name is empty")
    return Path(text)


def add_job_folder(parser: ArgumentParser, command: str) -> None:
    parser.add_argument(
        "--out", type=folder, metavar="DIR", help=f"default: runs/{command}-, and a mark of its settings"
    )


def add_budget(parser: ArgumentParser, minutes: float) -> None:
    parser.add_argument("--minutes", type=float, metavar="M", help=f"for all of it (default: {minutes})")
    parser.add_argument("--games", type=int, metavar="N", help="or an exact budget: this many games in all")
    parser.add_argument("--steps", type=int, metavar="N", help="and steps of training (each defaults to the other)")


def budget(arguments: Namespace, minutes: float) -> "AuditBudget":
    """The budget that the options of `add_budget` give, or else those minutes."""
    from forgod_eval.audit.budget import AuditBudget

    given = {name: value for name in ("minutes", "steps", "games") if (value := vars(arguments)[name]) is not None}
    return AuditBudget(**given or {"minutes": minutes})


def add_list(parser: ArgumentParser, option: str, metavar: str, purpose: str, dest: str | None = None) -> None:
    """Add an option that takes several values, and may be repeated."""
    parser.add_argument(option, action="extend", nargs="+", default=[], dest=dest, metavar=metavar, help=purpose)


def add_agents(parser: ArgumentParser, purpose: str) -> None:
    add_list(parser, "--agent", "AGENT", purpose, dest="agents")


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


def add_env(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--env",
        metavar="GAME",
        help="forgod (the default), raid, cult, openspiel:GAME, or module:function for your own PettingZoo game",
    )


def game(arguments: Namespace, replay: Path | None = None) -> "GameSpec":
    """The game of `add_env`, or else the one that `replay` names, or else the default one."""
    from forgod_core.games import find_game

    env = getattr(arguments, "env", None)
    return find_game(_named_game(replay) if replay and not env else env)


def _named_game(path: Path) -> str | None:
    """The built-in game that a replay names. For God's name none, and what is no file is left to its reader."""
    from forgod_core.files import MAX_FILE_BYTES, read_text
    from forgod_core.games import is_built_in

    if not os.path.isfile(path) or path.stat().st_size > MAX_FILE_BYTES:  # noqa: PTH113 - Path.is_file may raise.
        return None
    named = _ENV.search(read_text(path))
    return named[1] if named and is_built_in(named[1]) else None


def ruleset(arguments: Namespace) -> Any:
    """The ruleset that the options of `add_rules` give."""
    spec = game(arguments)
    return with_warnings(spec, spec.load_rules(arguments.rules, arguments.settings))


def with_warnings(spec: "GameSpec", rules: Any) -> Any:
    for sentence in spec.warnings(rules):
        say(f"forgod: warning: {sentence}", aside=True)
    return rules


def add_players(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=int, metavar="N", help="for For God, 3 to 6 (default: 4)")


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=0, metavar="S", help="the same seed gives the same games (default: 0)"
    )


def add_workers(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=int, metavar="N", help="cores to use (default: all)")
    parser.add_argument("--ray", metavar="ADDRESS", help="use the cores of the Ray cluster at HOST:PORT")


@contextmanager
def open_workers(arguments: Namespace) -> Iterator["WorkersLike"]:
    """The workers that the options of `add_workers` ask for. Print the results after leaving the context."""
    if arguments.ray is None:
        yield arguments.workers
        return
    require_extra("ray")
    from forgod_eval.cluster import connect

    # Ray tells of deaths on stdout.
    with results_only(), connect(arguments.ray, arguments.workers, game(arguments)) as cluster:
        yield cluster


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def add_usual(parser: ArgumentParser) -> None:
    """Add the options of a command that plays many games at tables of its own making."""
    for add in (add_players, add_seed, add_workers, add_json):
        add(parser)
