"""How often players complete each card of examples/expansion.yaml, with no training on it and after some."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from tables import print_header, print_row

from forgod_agents import find_agent
from forgod_agents.lookup import CHAMPION, CHAMPIONS
from forgod_cli.main import main as forgod
from forgod_env.names import Card
from forgod_env.ruleset import load_ruleset
from forgod_plugin.tables import Table

EXPANSION = Path(__file__).parents[1] / "examples/expansion.yaml"
#: With no training, a champion is to complete each card at least this share as often as with it.
TARGET = 0.5


def completions(name: str, games: int) -> dict[str, float]:
    """The share of games in which a hero who is dealt each new card completes it, against three of `champion`."""
    rules = load_ruleset(EXPANSION)
    places, shares = (find_agent(name), *[find_agent(CHAMPION)] * 3), {}
    for card in (card for card in rules.cards.kinds if card.word not in Card.words()):
        played = Table(places, rules, dealt=card, tally=True).play(np.uint64(0), range(games), watch=False)
        shares[card.word] = float((played.tally("cards", card)[:, 0] > 0).mean())
    return shares


def trained(minutes: float, games: int) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        (config := Path(folder, "config.yaml")).write_text(f"start: {CHAMPION}\n")
        out = str(Path(folder, "run"))
        if forgod(
            ["train", "--config", str(config), "--rules", str(EXPANSION), "--minutes", str(minutes), "--out", out]
        ):
            raise SystemExit("The training failed.")
        return completions(out, games)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each figure (default: 2000)")
    parser.add_argument("--minutes", type=float, default=10, help="of training; 0 leaves it out (default: 10)")
    given = parser.parse_args()
    rows = {name: completions(name, given.games) for name in ("generalist", *CHAMPIONS)}
    after = trained(given.minutes, given.games) if given.minutes else {}
    print_header("Player", *(f"`{card}`" for card in rows[CHAMPION]))
    for name, shares in rows.items():
        print_row(f"`{name}`", *(f"{share:.1%}" for share in shares.values()))
    if after:
        print_row(f"`{CHAMPION}` after {given.minutes:g} minutes", *(f"{share:.1%}" for share in after.values()))
        short = [card for card, share in after.items() if rows[CHAMPION][card] < TARGET * share]
        print(f"\nUntrained, `{CHAMPION}` completes these less than half as often: {', '.join(short) or 'none'}.")


if __name__ == "__main__":
    main()
