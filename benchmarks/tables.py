"""What the benchmarks of playing strength share."""

from forgod_eval.matches import play_match
from forgod_eval.statistics import Share, paired_difference
from forgod_plugin.tables import ROTATE


def alone(agent: object, against: object, games: int, players: int = 4, rules: object = None, seed: int = 1):
    """The agent's share of each game, at a table of the other. Training never meets these deals."""
    table = [agent, *[against] * (players - 1)]
    return play_match(table, games, rules, seed, classes=ROTATE, workers=1).games.shares[:, 0]


def percent(shares) -> str:
    share = Share.of(shares)
    return f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"


def gain(one, other) -> str:
    """In points, deal by deal."""
    gap = paired_difference(one, other)
    return f"{100 * gap.value:+.1f} ({100 * gap.low:+.1f} to {100 * gap.high:+.1f})"


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
