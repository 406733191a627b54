"""Play agents against each other, one a seat, rotated through the seats.

An AGENT is a built-in name, a strategy's file, a training run's folder, a policy file, or module:object for your own.
"""

from argparse import ArgumentParser, Namespace
from typing import Any

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json, progress_bar, results_only, say
from forgod_core.printable import printable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("agents", nargs="+", metavar="AGENT", help="one a seat, or fewer with --players")
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="default: 1000")
    parser.add_argument("--players", type=int, metavar="N", help="fill the table up to N with the last AGENT")
    parser.add_argument("--rotate-classes", action="store_true", help="share classes out evenly (default: draw them)")
    parser.add_argument("--save", metavar="DIR", help="write a replay of each game into this new or empty folder")
    options.add_env(parser)
    options.add_rules(parser)
    options.add_seed(parser)
    options.add_workers(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from forgod_eval.matches import play_match

    game, ruleset, games = options.game(arguments), options.ruleset(arguments), arguments.games
    more = {"classes": "rotate"} if arguments.rotate_classes else {}
    with results_only(), options.open_workers(arguments) as workers, progress_bar("Playing", games) as advance:
        agents = game.find_table(arguments.agents, ruleset, arguments.players)
        match = play_match(
            agents,
            games,
            ruleset,
            arguments.seed,
            env=game,
            workers=workers,
            progress=advance,
            save=arguments.save,
            **more,
        )
    if arguments.json:
        print_json(match.summary())
    else:
        say(*_table(match.summary(), match.games.sentences()))
    return SUCCESS


def _table(summary: dict[str, Any], sentences: list[str]) -> list[str]:
    names = [printable(agent["name"]) for agent in summary["agents"]]
    width = max(map(len, names))
    if summary["fair_share"] is None:
        names, width = [party := ", ".join(names)], len(party)
        lines = [f"{'party':<{width}}    wins  95% interval"]
    else:
        lines = [f"{'agent':<{width}}    wins  95% interval (fair share {summary['fair_share']:.1%})"]
    for name, agent in zip(names, summary["agents"], strict=False):
        low, high = agent["interval"]
        lines.append(f"{name:<{width}}  {agent['win_share']:6.1%}  {low:.1%} to {high:.1%}")
    return [
        *lines,
        "",
        *sentences,
        f"{summary['decisions']:,} decisions in {summary['seconds']:.2f} s",
    ]
