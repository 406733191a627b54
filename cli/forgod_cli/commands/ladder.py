"""Rate agents, and show who beats whom: each alone against a table of each other.

An AGENT is a built-in name, a strategy's file, a training run's folder, a policy file, or module:object for your own.
"""

from argparse import ArgumentParser, Namespace
from typing import Any

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json, progress_bar, results_only
from forgod_core.amounts import counted, percent
from forgod_core.printable import printable

#: The default number of games, which shares seats and classes out exactly at every number of players.
GAMES = 720
_LINE, _RANK, _CELL, _SHORTEST_NAME = 80, 3, 6, 12


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("agents", nargs="*", metavar="AGENT", help="2 or more (default: random, the presets, champion)")
    parser.add_argument("--games", type=int, default=GAMES, metavar="N", help=f"for each pairing (default: {GAMES})")
    options.add_players(parser)
    options.add_env(parser)
    options.add_rules(parser)
    options.add_seed(parser)
    options.add_workers(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from forgod_eval.ladder import pairings, play_ladder

    game, ruleset = options.game(arguments), options.ruleset(arguments)
    names, games = arguments.agents or game.usual_agents(ruleset), arguments.games
    total = games * (len(names) if game.is_solitaire else len(pairings(len(names))))
    with results_only(), options.open_workers(arguments) as workers, progress_bar("Playing", total) as advance:
        ladder = play_ladder(
            names, games, arguments.players, ruleset, arguments.seed, env=game, workers=workers, progress=advance
        )
    summary = ladder.summary()
    if arguments.json:
        print_json(summary)
    else:
        agents = summary["agents"]
        for agent in agents:
            agent["name"] = printable(agent["name"])
        # Rounded, so that equal agents keep the order given.
        ranking = sorted(range(len(agents)), key=lambda number: -round(agents[number]["rating"], 6))
        print(*_ratings(agents, ranking), "", *_who_beats_whom(summary, ranking), "", *_legend(summary), sep="\n")
    return SUCCESS


def _ratings(agents: list[dict[str, Any]], ranking: list[int]) -> list[str]:
    width = max(len("agent"), *(len(agent["name"]) for agent in agents))
    lines = [f"{'':{_RANK}} {'agent':<{width}}  rating  95% interval"]
    for rank, number in enumerate(ranking, 1):
        name, rating, (low, high) = (agents[number][key] for key in ("name", "rating", "interval"))
        lines.append(f"{rank:{_RANK}} {name:<{width}}  {rating:6.1f}  {low:.1f} to {high:.1f}")
    return lines


def _who_beats_whom(summary: dict[str, Any], ranking: list[int]) -> list[str]:
    names = [agent["name"] for agent in summary["agents"]]
    cells = {tuple(pairing["indices"]): _cell(pairing, summary["fair_share"]) for pairing in summary["pairings"]}
    width = min(max(map(len, names)), max(_SHORTEST_NAME, _LINE - _RANK - 1 - _CELL * len(names)))
    columns = "".join(f"{rank:{_CELL - 1}} " for rank in range(1, len(names) + 1))
    lines = [
        f"Wins in %, of one agent (row) against {summary['players'] - 1} of another (column)",
        f"{'':{_RANK}} {'':{width}}{columns}",
    ]
    for rank, alone in enumerate(ranking, 1):
        row = "".join(f"{cells.get((alone, table), '. '):>{_CELL}}" for table in ranking)
        lines.append(f"{rank:{_RANK}} {_shortened(names[alone], width):<{width}}{row}")
    return [line.rstrip() for line in lines]


def _cell(pairing: dict[str, Any], fair_share: float) -> str:
    low, high = pairing["interval"]
    mark = "+" if low > fair_share else "-" if high < fair_share else " "
    return percent(pairing["win_share"]).removesuffix("%") + mark


def _shortened(name: str, width: int) -> str:
    """Paths and modules differ most at their ends."""
    return name if len(name) <= width else f"..{name[2 - width :]}"


def _legend(summary: dict[str, Any]) -> list[str]:
    pairings = summary["pairings"]
    unfinished = sum(pairing["unfinished"] for pairing in pairings)
    return [
        f"+ and -: the 95% interval is above or below the fair share, {summary['fair_share']:.1%}",
        f"{len(pairings):,} pairings of {counted(summary['games'], 'game')}; {unfinished:,} unfinished in all",
    ]
