"""Each agent alone against a table of each other one, on the same deals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import BadInputError
from forgod_core.games import GameLike, find_game
from forgod_core.workers import WorkersLike
from forgod_eval.matches import play_matches
from forgod_eval.ratings import Pairing, rate
from forgod_eval.statistics import Share


@dataclass(frozen=True)
class Ladder:
    names: list[str]
    #: Each pairing's shares of the win, (games, players), the lone agent's first. A row is the same deal in all.
    shares: dict[Pairing, NDArray[np.float64]]

    def summary(self) -> dict[str, Any]:
        games, players = self.shares[Pairing(0, 1)].shape
        ratings = rate(self.shares, len(self.names))
        return {
            "games": games,
            "players": players,
            "fair_share": 1 / players,
            "agents": [
                {"name": name, "rating": rating.value, "interval": [rating.low, rating.high]}
                for name, rating in zip(self.names, ratings, strict=True)
            ],
            "pairings": [self._pairing_summary(pairing) for pairing in self.shares],
        }

    def _pairing_summary(self, pairing: Pairing) -> dict[str, Any]:
        shares = self.shares[pairing]
        wins = Share.of(shares[:, 0])
        return {
            "alone": self.names[pairing.alone],
            "table": self.names[pairing.table],
            "indices": list(pairing),
            "win_share": wins.value,
            "interval": [wins.low, wins.high],
            "unfinished": int((~shares.any(axis=1)).sum()),
        }


def pairings(agents: int) -> list[Pairing]:
    return [Pairing(*pair) for pair in permutations(range(agents), 2)]


def play_ladder(
    agents: Sequence[Any],
    games: int,
    players: int | None = None,
    rules: object = None,
    seed: int = 0,
    *,
    env: GameLike = None,
    workers: WorkersLike = None,
    progress: Callable[[int], None] = lambda _games: None,
) -> Ladder:
    """Each pairing plays the `games` of `play_match`, on even deals. `progress` is told of more games done."""
    game = find_game(env)
    ruleset = game.load_rules(rules)
    if not (game.is_contest(ruleset) or game.is_solitaire):
        raise BadInputError(f"a ladder needs a game of rivals, and {game.title} has none; compare returns by simulate")
    players = game.count_players(ruleset, players)
    found = game.find_agents(agents, ruleset)
    if len(found) < 2:
        raise BadInputError(f"a ladder needs 2 agents or more, not {len(found)}")
    paired, names = pairings(len(found)), [agent.name for agent in found]
    if game.is_solitaire:
        alone = [[agent] for agent in found]
        matches = play_matches(alone, games, ruleset, seed, env=game, workers=workers, progress=progress)
        return Ladder(names, {pair: _duel(*(matches[each].games.shares for each in pair)) for pair in paired})
    tables = [[found[alone], *[found[table]] * (players - 1)] for alone, table in paired]
    matches = play_matches(
        tables, games, ruleset, seed, env=game, workers=workers, progress=progress, **game.even_deals
    )
    shares = {pairing: match.games.shares for pairing, match in zip(paired, matches, strict=True)}
    return Ladder(names, shares)


def _duel(one: NDArray[np.float64], other: NDArray[np.float64]) -> NDArray[np.float64]:
    """Two agents' shares, from their wins of the same deals alone. A deal that both or neither wins is shared."""
    return np.hstack([1 + one - other, 1 + other - one]) / 2
