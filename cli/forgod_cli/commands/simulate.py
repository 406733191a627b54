"""Play agents against each other, one a seat, rotated through the seats.

An AGENT is a built-in name, a strategy's file, a training run's folder, a policy file, or module:object for your own.
"""

from argparse import ArgumentParser, Namespace
from textwrap import wrap
from typing import Any

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json, progress_bar, results_only, say
from forgod_core.printable import printable

_WIDTH = 100


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("agents", nargs="+", metavar="AGENT", help="one a seat, or fewer with --players")
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="default: 1000")
    parser.add_argument("--players", type=int, metavar="N", help="fill the table up to N with the last AGENT")
    parser.add_argument("--rotate-classes", action="store_true", help="share classes out evenly (default: draw them)")
    parser.add_argument("--save", metavar="DIR", help="write a replay of each game into this new or empty folder")
    parser.add_argument(
        "--dataset", type=options.folder, metavar="DIR", help="write every decision into this new or empty folder"
    )
    parser.add_argument("--observation", metavar="NAME", help="For God's encoder for the dataset (default: vector)")
    parser.add_argument("--minari", metavar="ID", help="also give the dataset to Minari, such as forgod/pilgrim-v0")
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
            dataset=arguments.dataset,
            observation=arguments.observation,
            minari=arguments.minari,
            **more,
        )
    summary = match.summary()
    if arguments.json:
        print_json(summary)
    else:
        wins = [line for topic in match.games.wins_by() for line in _wins_by(topic, summary[topic])]
        speed = f"{summary['decisions']:,} decisions in {summary['seconds']:.2f} s"
        say(*_agents(summary), "", *match.games.sentences(), *wins, speed)
    return SUCCESS


def _agents(summary: dict[str, Any]) -> list[str]:
    names, fair_share = [printable(agent["name"]) for agent in summary["agents"]], summary["fair_share"]
    heading, names = ("party", [", ".join(names)]) if fair_share is None else ("agent", names)
    width = max(map(len, [heading, *names]))
    note = "" if fair_share is None else f" (fair share {fair_share:.1%})"
    lines = [f"{heading:<{width}}    wins  95% interval{note}"]
    for name, agent in zip(names, summary["agents"], strict=False):
        interval = "{:.1%} to {:.1%}".format(*agent["interval"])
        endings = [f"{wins / summary['games']:5.1%} {side} ending" for side, wins in agent.get("endings", {}).items()]
        lines.append(f"{name:<{width}}  {agent['win_share']:6.1%}  {interval:<16}  {', '.join(endings)}".rstrip())
    return lines


def _wins_by(topic: str, entries: list[dict[str, Any]]) -> list[str]:
    listed = ", ".join(f"{each['name']}\N{NO-BREAK SPACE}{each['win_share']:.1%}" for each in entries)
    lines = wrap(f"Wins of {topic.replace('_', ' ')}: {listed}", _WIDTH, subsequent_indent="  ") if entries else []
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in lines]
