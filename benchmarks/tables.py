"""What the benchmarks of playing strength share."""

from forgod_eval.matches import play_match
from forgod_eval.statistics import Share


def alone(agent: object, against: object, games: int, players: int = 4):
    """The agent's share of each game, at a table of the other. Training never meets these deals."""
    table = [agent, *[against] * (players - 1)]
    return play_match(table, games, seed=1, classes="rotate", workers=1).games.shares[:, 0]


def percent(shares) -> str:
    share = Share.of(shares)
    return f"{share.value:.1%} ({100 * share.low:.1f} to {100 * share.high:.1f})"


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
