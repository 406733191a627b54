"""Train a policy, play it and the bots, and report whether an early betrayal rush wins.

Writes report.html and findings.json. The same command continues an audit that was stopped.
"""

import sys
import time
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.extras import require_extra
from forgod_cli.output import print_json, progress_bar

_DEFAULT_MINUTES = 5
_SECONDS_A_LINE = 10


def add_arguments(parser: ArgumentParser) -> None:
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--out", type=options.folder, metavar="DIR", help="the audit's folder")
    job.add_argument(
        "--only-rush",
        metavar="AGENT",
        help="train and write nothing: play --games games of one rusher against AGENT, and print its wins by card",
    )
    parser.add_argument("--minutes", type=float, metavar="M", help=f"for the whole audit (default: {_DEFAULT_MINUTES})")
    parser.add_argument("--steps", type=int, metavar="N", help="or an exact budget: this many steps of training")
    parser.add_argument("--games", type=int, metavar="N", help="and this many games in each match")
    options.add_rules(parser)
    options.add_players(parser)
    options.add_seed(parser)
    options.add_workers(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    (_audit if arguments.only_rush is None else _only_rush)(arguments)
    return SUCCESS


def _audit(arguments: Namespace) -> None:
    started = time.monotonic()
    require_extra("train")
    from forgod_env.ruleset import load_ruleset
    from forgod_eval.amounts import counted
    from forgod_eval.audit import wording
    from forgod_eval.audit.folder import REPORT
    from forgod_eval.audit.plan import AuditBudget
    from forgod_eval.audit.running import audit
    from forgod_train import Settings

    given = {name: value for name in ("minutes", "steps", "games") if (value := getattr(arguments, name)) is not None}
    budget = AuditBudget(**given or {"minutes": _DEFAULT_MINUTES})
    players = arguments.players
    ruleset = load_ruleset(arguments.rules, arguments.settings)
    settings = Settings(ruleset=ruleset, players=players, other_tables=0, seed=arguments.seed)
    found = audit(settings, arguments.out, budget, workers=arguments.workers, progress=_Lines(started), started=started)

    answer, wins = found.answer, found.policy_wins["random"]
    print(
        f"Does an early betrayal rush win? {wording.ANSWERS[answer.verdict]}.",
        wording.explain(answer, found.rushes[answer.field], players),
        f"Against {wording.rivals('random', players)} the trained policy wins {wins.value:.1%} "
        f"of {counted(wins.games, 'game')} ({wording.span(wins)}).",
        *([] if found.policy_is_competent else [wording.WEAK_POLICY]),
        f"Report: {arguments.out / REPORT}",
        sep="\n",
        file=sys.stderr if arguments.json else sys.stdout,
    )
    if arguments.json:
        print_json(found.document())


def _only_rush(arguments: Namespace) -> None:
    from forgod_env import BadInputError
    from forgod_env.ruleset import load_ruleset
    from forgod_eval.audit.results import Lineup, play
    from forgod_eval.audit.rush import RUSHER, Rush, by_card

    if arguments.games is None or (arguments.minutes, arguments.steps) != (None, None):
        raise BadInputError("--only-rush takes --games, and neither --minutes nor --steps")
    ruleset, players = load_ruleset(arguments.rules, arguments.settings), arguments.players
    with progress_bar("Playing", arguments.games) as advance:
        lineup = Lineup(RUSHER, arguments.only_rush)
        results = play(lineup, arguments.games, ruleset, players, arguments.seed, arguments.workers, advance)
    shares = {RUSHER: Rush.of(results, ruleset).wins}
    shares |= {card.word: rush.wins for card, rush in by_card(results, ruleset).items()}
    if arguments.json:
        print_json({subject: asdict(wins) for subject, wins in shares.items()})
        return
    print(f"{'subject':<20}{'games':>8}{'wins':>8}  times the fair share")
    for subject, wins in shares.items():
        effect, low, high = (share * players for share in (wins.value, wins.low, wins.high))
        print(f"{subject:<20}{wins.games:>8,}{wins.value:>8.1%}  {effect:.2f} ({low:.2f} to {high:.2f})")


class _Lines:
    """Prints each stage as it begins, and how far it is every few seconds."""

    def __init__(self, started: float) -> None:
        self._started, self._stage, self._due = started, "", 0.0

    def __call__(self, stage: str, done: float) -> None:
        seconds = time.monotonic() - self._started
        if stage != self._stage or seconds >= self._due:
            so_far = f" {done:.0%}" if stage == self._stage else ""
            print(f"{seconds:4.0f} s  {stage}{so_far}", file=sys.stderr, flush=True)
            self._stage, self._due = stage, seconds + _SECONDS_A_LINE
