"""Search the scripted bot's parameters for a strategy that wins, and write it as YAML.

A BOT is a preset's name or a strategy file. An AGENT is a bot or a trained policy.
"""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json, progress_bar, say
from forgod_core.errors import BadInputError
from forgod_core.shell import shell_command

if TYPE_CHECKING:
    from forgod_agents import Bot


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("start", metavar="BOT", help="where the search begins")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the YAML file to write")
    parser.add_argument("--against", nargs="+", metavar="AGENT", help="the field (default: all the presets)")
    parser.add_argument("--games", type=int, default=250_000, metavar="N", help="in all (default: 250000)")
    parser.add_argument(
        "--hunts", type=int, default=1, metavar="N", help="each result joins the opponents (default: 1)"
    )
    parser.add_argument(
        "--vary", nargs="+", default=["*"], metavar="NAME", help="parameters, such as 'skills.*' (default: all)"
    )
    options.add_players(parser)
    parser.set_defaults(players=4)
    options.add_rules(parser)
    options.add_seed(parser)
    options.add_workers(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from forgod_agents import Bot
    from forgod_agents.lookup import find_role
    from forgod_agents.policy import Policy
    from forgod_agents.presets import SUFFIXES, save_strategy
    from forgod_eval.search import search

    if arguments.out.suffix.lower() not in SUFFIXES:
        raise BadInputError(f"--out {arguments.out}: a strategy file's name must end in {' or '.join(SUFFIXES)}")
    if not os.access(arguments.out.parent, os.W_OK) or arguments.out.is_dir():
        raise BadInputError(f"--out {arguments.out}: cannot be written; it must be a file in a folder that exists")
    if (start := _bot(arguments.start).strategy) is None:
        raise BadInputError("random has no parameters to search; begin with a preset or a strategy file")
    ruleset = options.ruleset(arguments)
    with options.open_workers(arguments) as workers, progress_bar("Searching", arguments.games) as advance:
        responses = search(
            start,
            arguments.against and [find_role("--against", name, Bot, Policy) for name in arguments.against],
            games=arguments.games,
            hunts=arguments.hunts,
            vary=arguments.vary,
            players=arguments.players,
            rules=ruleset,
            seed=arguments.seed,
            workers=workers,
            progress=advance,
        )
    save_strategy(responses[-1].strategy, arguments.out, f"Found by: {_command(arguments)}")
    if arguments.json:
        print_json({"out": str(arguments.out), "win_shares": [each.win_share for each in responses]})
    else:
        for number, response in enumerate(responses, 1):
            say(f"Hunt {number}: {response.win_share:.1%} of the wins (fair share {1 / arguments.players:.1%})")
        say(f"Wrote {arguments.out}")
    return SUCCESS


def _bot(name: str) -> "Bot":
    from forgod_agents import Bot
    from forgod_agents.presets import SUFFIXES

    return Bot.load(name) if name.lower().endswith(SUFFIXES) else Bot.named(name)


def _command(arguments: Namespace) -> str:
    """The command that repeats this search, with every option that decides the result."""
    words = ["forgod", "search", arguments.start]
    words += ["--against", *arguments.against] if arguments.against else []
    words += ["--vary", *arguments.vary] if arguments.vary != ["*"] else []
    words += ["--rules", arguments.rules] if arguments.rules else []
    words += [word for setting in arguments.settings for word in ("--set", setting)]
    words += [word for key in ("games", "hunts", "players", "seed") for word in (f"--{key}", str(vars(arguments)[key]))]
    return shell_command([*words, "--out", arguments.out.name])
