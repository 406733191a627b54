"""Train a policy by self-play in a league.

The same command continues a run that was stopped, and a larger budget extends one. The run's folder is then an AGENT.
"""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.extras import require_extra
from forgod_cli.output import print_json, say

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
    recipe.add_argument("--exploit", metavar="POLICY", help="start from this policy, and learn to beat it")
    parser.add_argument("--config", metavar="FILE", help="settings as YAML; the other options override it")
    parser.add_argument("--device", default="cpu", help="torch's device for the updates, such as cuda (default: cpu)")
    parser.add_argument("--workers", type=int, metavar="N", help="cores to use, with the same result (default: all)")
    options.add_rules(parser)
    options.add_players(parser)
    options.add_seed(parser)
    options.add_json(parser)
    parser.set_defaults(players=None, seed=None)  # Unless they are given, the config's stand.


def run(arguments: Namespace) -> int:
    require_extra("train")
    from forgod_env.shell import shell_command
    from forgod_train import FROM_SCRATCH, Budget, exploiting, train
    from forgod_train.recipes import load_settings

    recipe = FROM_SCRATCH if arguments.from_scratch else {}
    if arguments.exploit is not None:
        recipe = exploiting(arguments.exploit)
    given = {key: value for key in ("players", "seed") if (value := getattr(arguments, key)) is not None}
    settings = load_settings(recipe, arguments.config, given, arguments.rules, arguments.settings)
    options.with_warnings(settings.ruleset)
    budget = Budget(minutes=arguments.minutes, steps=arguments.steps)
    done = train(
        settings, arguments.out, budget, ProgressLines(budget), device=arguments.device, workers=arguments.workers
    )
    if arguments.json:
        totals = {"policy": str(done.policy_file), "steps": done.steps, **done.stages._asdict()}
        print_json(totals | {"seconds": done.seconds, "taught": done.taught.to_dict(), "curve": done.curve})
    else:
        trial = shell_command(["forgod", "simulate", arguments.out, "pilgrim", "--players", settings.players])
        say(f"{done.policy_file}: {done.steps:,} steps in {done.seconds:.0f} s", done.stages.sentence)
        say(*done.taught.sentences, f"Try it: {trial}")
    return SUCCESS


class ProgressLines:
    """A `progress` for `train`. It prints the first update, the last, and a line every few seconds in between."""

    def __init__(self, budget: "Budget") -> None:
        self._budget, self._due = budget, 0.0
        self._unreported: list[dict[str, Any]] = []

    def __call__(self, metrics: dict[str, Any]) -> None:
        self._unreported.append(metrics)
        spent = min(1, self._budget.spent(metrics["steps"], metrics["seconds"]))
        if metrics["seconds"] >= self._due or spent == 1:
            stage, news = self._news(metrics)
            head = f"{stage:9} {spent:4.0%} {metrics['seconds']:5.0f} s {metrics['steps']:>11,} steps"
            say(f"{head}  {news}", aside=True)
            self._due, self._unreported = metrics["seconds"] + _SECONDS_A_LINE, []

    def _news(self, metrics: dict[str, Any]) -> tuple[str, str]:
        if "exploiter" in metrics:
            return "Exploiter", f"wins {metrics['exploiter']:.2f} x fair share against the learner"
        wins = {name.removeprefix("wins/"): value for name, value in metrics.items() if name.startswith("wins/")}
        news = self._games()
        if wins:
            hardest = min(wins, key=wins.__getitem__)
            news += f"; wins {wins[hardest]:.2f} x fair share against {hardest}"
        return "Self-play" if metrics["imitation_loss"] is None else "Imitation", news

    def _games(self) -> str:
        from forgod_eval.amounts import counted

        updates = [update for update in self._unreported if update.get("games")]
        if not (games := sum(update["games"] for update in updates)):
            return "0 games"
        angel, demon, rounds = (
            sum(update[name] * update["games"] for update in updates) / games for name in ("angel", "demon", "rounds")
        )
        return f"{counted(games, 'game')}: {angel:.0%} angel, {demon:.0%} demon, {rounds:.0f} rounds"
