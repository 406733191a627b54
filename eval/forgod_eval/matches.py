"""Plays agents against each other, rotated through the seats."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from forgod_core.games import GameLike, find_game
from forgod_core.options import as_seed, whole_number
from forgod_core.tables import BaseTable, Games
from forgod_core.validation import without_numpy
from forgod_core.workers import WorkersLike
from forgod_eval.statistics import share_interval

MAX_GAMES = 100_000_000


@dataclass(frozen=True)
class Match:
    names: list[str]
    games: Games
    #: Wall time of the play, without start-up.
    seconds: float

    def summary(self) -> dict[str, Any]:
        games = self.games
        count, unfinished = len(games.seeds), int((~games.finished).sum())
        # Identical agents can only share out the games that finish.
        to_share = 1 - unfinished / count if len(set(self.names)) == 1 else 1
        return {
            "games": count,
            "decisions": int(games.decisions.sum()),
            "seconds": self.seconds,
            "unfinished": unfinished,
            **games.statistics(),
            "fair_share": None if games.together else to_share / len(self.names),
            "agents": [
                {"name": name, "win_share": share, "interval": list(share_interval(share, count))}
                | games.agent_statistics(place)
                for place, (name, share) in enumerate(zip(self.names, games.shares.mean(axis=0).tolist(), strict=True))
            ],
        }


def play_match(
    agents: Sequence[Any],
    games: int,
    rules: object = None,
    seed: int = 0,
    *,
    env: GameLike = None,
    workers: WorkersLike = None,
    progress: Callable[[int], None] = lambda _games: None,
    save: str | os.PathLike[str] | None = None,
    **options: Any,
) -> Match:
    """One agent a seat. In game g, agent a has seat (a + g) mod players, and the deal depends on `seed` and g alone.

    `progress` is told how many more games are done. `save` is a new or empty folder for a replay of each game.
    `options` are those of the game's `table`.
    """
    game, games = find_game(env), whole_number("games", games, 1, MAX_GAMES)
    with nullcontext() if save is None else game.saving(save, games) as keep:
        (match,) = play_matches(
            [agents], games, rules, seed, env=game, workers=workers, progress=progress, keep=keep, **options
        )
    return match


def play_matches(
    lineups: Sequence[Sequence[Any]],
    games: int,
    rules: object = None,
    seed: int = 0,
    *,
    env: GameLike = None,
    workers: WorkersLike = None,
    progress: Callable[[int], None] = lambda _games: None,
    keep: Callable[[Any], None] | None = None,
    **options: Any,
) -> list[Match]:
    """`play_match` for each lineup, on the same deals. The workers are shared, so only the sum of `seconds` is exact.

    `keep` is given each game's replay, in order.
    """
    game, games = find_game(env), whole_number("games", games, 1, MAX_GAMES)
    ruleset, options = game.load_rules(rules), without_numpy(options) | ({"history": True} if keep else {})
    tables = [game.table(game.find_agents(lineup, ruleset), ruleset, **options) for lineup in lineups]
    play, workers = partial(_play_unit, tables, as_seed(seed)), game.workers(workers)
    game.warm_up()

    def units(number: int) -> Iterator[tuple[int, range]]:
        size = tables[number].match_unit
        return ((number, range(start, min(start + size, games))) for start in range(0, games, size))

    start, matches = time.perf_counter(), []
    with workers.pool(play) as pool:
        # The workers go on from one table to the next. An agent that is not thread-safe stays in this thread.
        shared = pool.in_order(unit for number, table in enumerate(tables) if table.may_leave for unit in units(number))
        for number, table in enumerate(tables):
            parts = []
            for unit in units(number):
                part, replays = next(shared) if table.may_leave else play(unit)
                parts.append(part)
                if keep is not None:
                    for replay in replays:
                        keep(replay)
                progress(len(part.seeds))
            begun, start = start, time.perf_counter()
            matches.append(Match([agent.name for agent in table.places], parts[0].joined(parts), start - begun))
    return matches


def _play_unit(tables: Sequence[BaseTable], seed: np.uint64, job: tuple[int, range]) -> tuple[Games, list[Any]]:
    played = tables[job[0]].play(seed, job[1], watch=False)
    return played.games(), played.replays(seed)
