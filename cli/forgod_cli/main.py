"""Parses the command line, runs the command, and turns what goes wrong into an exit code."""

import argparse
import os
import sys
from collections.abc import Sequence

from forgod_cli.commands import audit, rules, scenario, simulate, train
from forgod_cli.exits import BAD_INPUT, INTERRUPTED

COMMANDS = (audit, train, simulate, scenario, rules)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="forgod", description="Train on, simulate and audit the board game For God.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in COMMANDS:
        summary = str(module.__doc__).partition("\n")[0]
        command = commands.add_parser(module.__name__.rpartition(".")[2], help=summary, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    # Each worker multiplies a policy's matrices by itself. NumPy's own threads would only fight them for the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        # With the agents imported, a first run compiles everything, and no later command has to.
        import forgod_agents  # noqa: F401
        from forgod_env import BadInputError

        try:
            return int(arguments.run(arguments))
        except BadInputError as error:
            print(f"forgod: {error}", file=sys.stderr)
            return BAD_INPUT
    except BrokenPipeError:  # The reader, such as `head`, has seen enough. Python would flush again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return INTERRUPTED
    except KeyboardInterrupt:
        print("forgod: interrupted", file=sys.stderr)
        return INTERRUPTED
