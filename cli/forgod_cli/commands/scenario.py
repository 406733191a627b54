"""Play scenario files and check what they expect.

Exits 1 if a move is illegal or an expectation fails, and 2 if a file is malformed or its position impossible.
"""

import sys
from argparse import ArgumentParser, Namespace

from forgod_cli import options
from forgod_cli.exits import BAD_INPUT, FAILED_CHECK, SUCCESS
from forgod_cli.output import print_json, say
from forgod_core.errors import BadInputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    options.add_rules(parser)
    parser.add_argument("--show", action="store_true", help="tell what happened, and draw the final position")
    parser.add_argument("--json", action="store_true", help="print the final position; for several files, a list")


def run(arguments: Namespace) -> int:
    from forgod_env.render import narrate, render_text
    from forgod_env.scenario import load_scenario, run_scenario, snapshot

    ruleset = options.ruleset(arguments)
    aside = sys.stderr if arguments.json else sys.stdout
    codes: list[int] = []
    results: list[object] = []
    for file in arguments.files:
        try:
            outcome = run_scenario(load_scenario(file, ruleset), record=arguments.show)
        except BadInputError as error:
            print(f"forgod: {error}", file=sys.stderr)
            codes.append(BAD_INPUT)
            results.append(None)
            continue
        game = outcome.game
        if game.events is not None:
            print(
                *(narrate(game, event) for event in game.events), render_text(game, reveal=True), sep="\n", file=aside
            )
        for remark in (*(f"warning: {warning}" for warning in outcome.warnings), *outcome.failures):
            say(f"{file}: {remark}", aside=True)
        codes.append(FAILED_CHECK if outcome.failures else SUCCESS)
        results.append(snapshot(game) if arguments.json else None)

    print(f"{codes.count(SUCCESS)} of {len(codes)} scenarios passed", file=aside)
    if arguments.json and results != [None]:
        print_json(results if len(results) > 1 else results[0])
    return max(codes)
