"""Play the games of one of an audit's findings again, and print what they show."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json, progress_bar
from forgod_core.extras import require_extra


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("audit", type=options.folder, metavar="DIR", help="the audit's folder")
    parser.add_argument("finding", metavar="ID", help="such as class/warrior")
    parser.add_argument("--games", type=int, required=True, metavar="N", help="at each table that the finding needs")
    parser.add_argument("--first-look", action="store_true", help="among the champions, as before any training")
    parser.add_argument("--scripted", action="store_true", help="among the weak players: scripted, or random ones")
    options.add_agents(parser, "each agent that the audit was given, for a finding on one of them")
    parser.add_argument("--seed", type=int, metavar="S", help="other games (default: the audit's own)")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write a row for each seat of each game")
    options.add_env(parser)
    options.add_workers(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    require_extra("train")
    from forgod_eval.audit.reproducing import reproduce

    given = {name: getattr(arguments, name) for name in ("env", "first_look", "scripted", "agents", "seed", "csv")}
    with options.open_workers(arguments) as workers, progress_bar("Playing", arguments.games) as advance:
        finding = reproduce(
            arguments.audit, arguments.finding, arguments.games, **given, workers=workers, progress=advance
        )
    if arguments.json:
        print_json(finding.model_dump(mode="json", exclude={"rests_on", "retries", "replays", "reproduce", "scripted"}))
        return SUCCESS
    print(f"{finding.id}: {finding.verdict}, against a threshold of {finding.threshold:g}")
    for reading in finding.readings:
        low, high = reading.interval
        print(
            f"  {reading.effect:.3f} ({low:.3f} to {high:.3f}) {reading.unit}, {reading.games:,} games: {reading.label}"
        )
    return SUCCESS
