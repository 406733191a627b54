"""Parses the command line, runs the command, and turns what goes wrong into an exit code."""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from typing import NoReturn

from forgod_cli.commands import (
    audit,
    benchmark,
    compare,
    ladder,
    play,
    replay,
    reproduce,
    rules,
    scenario,
    search,
    simulate,
    train,
    tune,
)
from forgod_cli.exits import BAD_INPUT, INTERRUPTED, TOO_LITTLE_EVIDENCE
from forgod_cli.options import whole_number
from forgod_cli.output import show_cursor
from forgod_cli.streams import discard, open_streams, text_only
from forgod_core.errors import BadInputError
from forgod_core.printable import printable
from forgod_core.stopping import OutOfTimeError

COMMANDS = (audit, reproduce, compare, tune, train, simulate, ladder, benchmark, search, scenario, replay, play, rules)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        open_streams()  # With no standard error, argparse would print the usage among the results.
        super().error(printable(message))


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="forgod", description="Train on, simulate and audit For God, a boss raid, or a game of your own."
    )
    parser.add_argument("--version", action="version", version=f"forgod {version('forgod')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in COMMANDS:
        summary = str(module.__doc__).partition("\n")[0]
        command = commands.add_parser(module.__name__.rpartition(".")[2], help=summary, description=module.__doc__)
        command.register("type", int, whole_number)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    # The work limits BLAS to one thread anyway. This spares starting the others.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    open_streams()
    with text_only():
        return _exit_code(arguments)


def _exit_code(arguments: argparse.Namespace) -> int:
    try:
        with _no_interrupt_lost():
            code = _run(arguments)
        print(end="", flush=True)  # An error in writing the results shows here, and not on the way out.
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        _finish_output()
        return INTERRUPTED
    except OSError as error:
        _finish_output()
        print(f"forgod: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _interrupted()
    return code


def _run(arguments: argparse.Namespace) -> int:
    from forgod_core.games import find_game

    try:
        if not hasattr(arguments, "env"):
            find_game()  # With all of it imported, a first run compiles everything, and no later command has to.
        return int(arguments.run(arguments))
    except BadInputError as error:
        print(f"forgod: {error}", file=sys.stderr)
        return BAD_INPUT
    except OutOfTimeError as error:
        print(f"forgod: {error}", file=sys.stderr)
        return TOO_LITTLE_EVIDENCE


def _interrupted() -> int:
    print("forgod: interrupted", file=sys.stderr, flush=True)
    return INTERRUPTED


def _finish_output() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        discard(sys.stdout)


@contextmanager
def _no_interrupt_lost() -> Iterator[None]:
    """Python drops a Ctrl-C that lands in a finaliser or in a callback from C, and the compiler has many of both.

    Nothing can be raised from there, so the process exits at once. That is safe, as every file is written atomically.
    """
    usual = sys.unraisablehook

    def exit_on_interrupt(lost: "sys.UnraisableHookArgs") -> None:
        if isinstance(lost.exc_value, KeyboardInterrupt):
            _finish_output()
            show_cursor()
            os._exit(_interrupted())
        usual(lost)

    sys.unraisablehook = exit_on_interrupt
    try:
        yield
    finally:
        sys.unraisablehook = usual
