"""Plays agents against each other, rotated through the seats."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from forgod_core.errors import BadInputError
from forgod_core.games import GameLike, find_game
from forgod_core.options import as_seed, whole_number
from forgod_core.tables import BaseTable, Games
from forgod_core.validation import without_numpy
from forgod_core.workers import WorkersLike
from forgod_eval.datasets.writing import recording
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
    dataset: str | os.PathLike[str] | None = None,
    observation: object = None,
    minari: str | None = None,
    **options: Any,
) -> Match:
    """One agent a seat. In game g, agent a has seat (a + g) mod players, and the deal depends on `seed` and g alone.

    `progress` is told how many more games are done. `save` is a new or empty folder for a replay of each game.
    `dataset` is another for the decisions, with that `observation`, and `minari` is the id of its copy for Minari.
    `options` are those of the game's `table`.
    """
    game, games = find_game(env), whole_number("games", games, 1, MAX_GAMES)
    if dataset is None and not (observation is None and minari is None):
        raise BadInputError("observation and minari are for a dataset, so name its folder too")
    if dataset is not None and save is not None and os.path.realpath(dataset) == os.path.realpath(save):
        raise BadInputError(f"{dataset}: cannot hold both the replays and the dataset")
    with ExitStack() as folders:
        if save is not None:
            options["keep"] = folders.enter_context(game.saving(save, games))
        if dataset is not None:
            agents = game.find_agents(agents, rules := game.load_rules(rules))
            names, seed = [agent.name for agent in agents], int(as_seed(seed))
            options["record"] = folders.enter_context(recording(dataset, game, rules, names, seed, observation, minari))
        (match,) = play_matches([agents], games, rules, seed, env=game, workers=workers, progress=progress, **options)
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
    record: Callable[[Games, list[Any]], None] | None = None,
    **options: Any,
) -> list[Match]:
    """`play_match` for each lineup, on the same deals. The workers are shared, so only the sum of `seconds` is exact.

    `keep` is given each game's replay, and `record` each unit's games and their histories, in order.
    """
    game, games = find_game(env), whole_number("games", games, 1, MAX_GAMES)
    ruleset, options = game.load_rules(rules), without_numpy(options) | ({"history": True} if keep or record else {})
    tables = [game.table(game.find_agents(lineup, ruleset), ruleset, **options) for lineup in lineups]
    play, workers = partial(_play_unit, tables, as_seed(seed), bool(keep), bool(record)), game.workers(workers)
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
                part, replays, histories = next(shared) if table.may_leave else play(unit)
                parts.append(part)
                if keep is not None:
                    for replay in replays:
                        keep(replay)
                if record is not None:
                    record(part, histories)
                progress(len(part.seeds))
            begun, start = start, time.perf_counter()
            matches.append(Match([agent.name for agent in table.places], parts[0].joined(parts), start - begun))
    return matches


def _play_unit(
    tables: Sequence[BaseTable], seed: np.uint64, keeps: bool, records: bool, job: tuple[int, range]
) -> tuple[Games, list[Any], list[Any]]:
    played = tables[job[0]].play(seed, job[1], watch=False)
    return played.games(), played.replays(seed) if keeps else [], played.histories() if records else []
