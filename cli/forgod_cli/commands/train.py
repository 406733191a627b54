"""Train a policy by self-play.

The same command continues a run that was stopped, and a larger budget extends one. The run's folder is then an AGENT.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json, say
from forgod_core.errors import BadInputError
from forgod_core.extras import require_extra
from forgod_core.shell import shell_command

if TYPE_CHECKING:
    from forgod_train import Budget

_SECONDS_A_LINE = 5


def add_arguments(parser: ArgumentParser) -> None:
    budget = parser.add_mutually_exclusive_group(required=True)
    budget.add_argument("--minutes", type=float, metavar="M", help="train until the run has had this long")
    budget.add_argument("--steps", type=int, metavar="N", help="or this many decisions, with the same result each time")
    parser.add_argument("--out", type=options.folder, required=True, metavar="DIR", help="the run's folder")
    recipe = parser.add_mutually_exclusive_group()
    recipe.add_argument("--from-scratch", action="store_true", help="learn with no bot, and no route given")
    recipe.add_argument("--exploit", metavar="AGENT", help="learn to beat this agent, from its weights if it has any")
    several = {"nargs": "+", "action": "extend", "default": [], "metavar": "AGENT"}
    parser.add_argument("--teacher", **several, help="the agents to imitate at first")  # type: ignore[arg-type]
    parser.add_argument("--opponent", **several, help="the fixed members of the league")  # type: ignore[arg-type]
    parser.add_argument("--config", metavar="FILE", help="settings as YAML; the other options override it")
    parser.add_argument("--device", default="cpu", help="torch's device for the updates, such as cuda (default: cpu)")
    parser.add_argument("--workers", type=int, metavar="N", help="cores to use, with the same result (default: all)")
    options.add_env(parser)
    options.add_rules(parser)
    options.add_players(parser)
    options.add_seed(parser)
    options.add_json(parser)
    parser.set_defaults(players=None, seed=None)  # Unless they are given, the config's stand.


def run(arguments: Namespace) -> int:
    require_extra("train")
    from forgod_core.budget import Budget
    from forgod_train import train
    from forgod_train.casting import named_by_user
    from forgod_train.plugin import TrainOptions, train_plugin

    plugin = train_plugin(game := options.game(arguments))
    given = {key: value for key in ("players", "seed") if (value := getattr(arguments, key)) is not None}
    if (arguments.teacher or arguments.opponent) and (arguments.from_scratch or arguments.exploit):
        raise BadInputError("--from-scratch and --exploit decide whom a run meets, so take no --teacher or --opponent")
    teachers, opponents = (list(map(named_by_user, names)) for names in (arguments.teacher, arguments.opponent))
    recipe = arguments.from_scratch, arguments.exploit and named_by_user(arguments.exploit), teachers, opponents
    settings = plugin.settings(
        game, TrainOptions(arguments.config, given, arguments.rules, arguments.settings, *recipe)
    )
    options.with_warnings(game, settings.ruleset)
    budget = Budget(minutes=arguments.minutes, steps=arguments.steps)
    progress = ProgressLines(budget, plugin.news)
    done = train(settings, arguments.out, budget, progress, device=arguments.device, workers=arguments.workers)
    if arguments.json:
        print_json(done.to_dict())
    else:
        rivals = [plugin.opponent] if plugin.opponent and settings.players > 1 else []
        players = ["--players", settings.players] if settings.players > 1 else []
        trial = ["forgod", "simulate", arguments.out, *rivals, *players]
        if arguments.env:
            trial += ["--env", game.name, *(["--rules", arguments.rules] if arguments.rules else [])]
            trial += [word for setting in arguments.settings for word in ("--set", setting)]
        say(f"{done.policy_file}: {done.steps:,} steps in {done.seconds:.0f} s", *done.sentences())
        say(f"Try it: {shell_command(trial)}")
    return SUCCESS


class ProgressLines:
    """A `progress` for `train`. It prints the first update, the last, and a line every few seconds in between."""

    def __init__(self, budget: "Budget", news: Callable[[list[dict[str, Any]]], tuple[str, str]]) -> None:
        self._budget, self._news, self._due = budget, news, 0.0
        self._unreported: list[dict[str, Any]] = []

    def __call__(self, metrics: dict[str, Any]) -> None:
        self._unreported.append(metrics)
        spent = min(1, self._budget.spent(metrics["steps"], metrics["seconds"]))
        if metrics["seconds"] >= self._due or spent == 1:
            stage, news = self._news(self._unreported)
            head = f"{stage:9} {spent:4.0%} {metrics['seconds']:5.0f} s {metrics['steps']:>11,} steps"
            say(f"{head}  {news}", aside=True)
            self._due, self._unreported = metrics["seconds"] + _SECONDS_A_LINE, []
