"""Plays agents against each other, rotated through the seats."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, fields
from functools import cached_property, partial
from itertools import permutations
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_agents import Agent, Arena, Seating
from forgod_agents.lookup import AgentLike, find_agents, shareable
from forgod_env.engine.chance import seeds_from
from forgod_env.engine.records import take_records
from forgod_env.engine.state import NONE
from forgod_env.names import CLASSES, Side
from forgod_env.options import ClassesLike, as_seed, opening, whole_number
from forgod_env.replay import Replay
from forgod_env.replay.folder import saving_into
from forgod_env.ruleset import Ruleset, RulesLike, load_ruleset
from forgod_env.validation import without_numpy
from forgod_eval.statistics import share_interval
from forgod_eval.workers import WorkersLike, as_workers

#: Games in one unit of work. It is fixed, so results do not depend on the number of workers.
UNIT = 256
#: The games in a unit where an agent takes them one by one. Progress and an interrupt wait for a unit.
SLOW_UNIT = 4
MAX_GAMES = 100_000_000
ROTATE = "rotate"

_CLASS_ORDERS = np.array(list(permutations(range(CLASSES))))
_CLASS_LUCK = 2**42


@dataclass(frozen=True)
class Games:
    """A match's games, with a row for each. Second axes run over the agents in the order given, not the seats."""

    seeds: NDArray[np.uint64]
    endings: NDArray[np.int16]  # A `Side`, or -1 for a game that was stopped.
    rounds: NDArray[np.int16]
    decisions: NDArray[np.int64]
    seats: NDArray[np.int8]
    classes: NDArray[np.int16]
    shares: NDArray[np.float64]  # Of the win.
    tallies: NDArray[Any]  # `SeatTally` records. It has no columns unless they were asked for.

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, column.name) for part in parts]) for column in fields(cls)))


@dataclass(frozen=True)
class Match:
    names: list[str]
    games: Games
    #: Wall time of the play, without start-up.
    seconds: float

    def summary(self) -> dict[str, Any]:
        games = self.games
        count, unfinished = len(games.seeds), int((games.endings == NONE).sum())
        # Identical agents can only share out the games that finish.
        to_share = 1 - unfinished / count if len(set(self.names)) == 1 else 1
        return {
            "games": count,
            "decisions": int(games.decisions.sum()),
            "seconds": self.seconds,
            "unfinished": unfinished,
            "endings": {side.word: int((games.endings == side).sum()) for side in Side},
            "rounds": {"mean": float(games.rounds.mean()), "median": float(np.median(games.rounds))},
            "fair_share": to_share / len(self.names),
            "agents": [
                {"name": name, "win_share": share, "interval": list(share_interval(share, count))}
                for name, share in zip(self.names, games.shares.mean(axis=0).tolist(), strict=True)
            ],
        }


def play_match(
    agents: Sequence[AgentLike],
    games: int,
    rules: RulesLike = None,
    seed: int = 0,
    *,
    classes: ClassesLike = None,
    tally: bool = False,
    workers: WorkersLike = None,
    progress: Callable[[int], None] = lambda _games: None,
    save: str | os.PathLike[str] | None = None,
) -> Match:
    """One agent a seat. In game g, agent a has seat (a + g) mod players, and the deal depends on `seed` and g alone.

    `classes` is as for `Game`, or `"rotate"`: in every 3 x players games, each agent has each class once in each seat.
    With `tally`, each agent's events are summed for each game. `progress` is told how many more games are done.
    `save` is a new or empty folder for a replay of each game.
    """
    with nullcontext() if save is None else saving_into(save, whole_number("games", games, 1, MAX_GAMES)) as keep:
        (match,) = play_matches(
            [agents], games, rules, seed, classes=classes, tally=tally, workers=workers, progress=progress, keep=keep
        )
    return match


def play_matches(
    tables: Sequence[Sequence[AgentLike]],
    games: int,
    rules: RulesLike = None,
    seed: int = 0,
    *,
    classes: ClassesLike = None,
    tally: bool = False,
    workers: WorkersLike = None,
    progress: Callable[[int], None] = lambda _games: None,
    keep: Callable[[Replay], None] | None = None,
) -> list[Match]:
    """`play_match` for each table, on the same deals. The workers are shared, so only the sum of `seconds` is exact.

    `keep` is given each game's replay, in order.
    """
    games, ruleset = whole_number("games", games, 1, MAX_GAMES), load_ruleset(rules)
    classes = without_numpy(classes)
    plans = [_Plan(find_agents(table), ruleset, as_seed(seed), classes, tally, keep is not None) for table in tables]
    for plan in plans:
        plan.play(range(0))  # Loads the compiled code before the clock starts.
    start, matches = time.perf_counter(), []
    with as_workers(workers).pool(partial(_play_unit, plans)) as pool:
        # The workers go on from one table to the next. An agent that is not thread-safe stays in this thread.
        shared = pool.in_order(
            (number, unit) for number, plan in enumerate(plans) if plan.may_leave for unit in plan.units(games)
        )
        for plan in plans:
            parts = []
            for unit in plan.units(games):
                part, replays = next(shared) if plan.may_leave else plan.play(unit)
                parts.append(part)
                if keep is not None:
                    for replay in replays:
                        keep(replay)
                progress(len(unit))
            begun, start = start, time.perf_counter()
            matches.append(Match([agent.name for agent in plan.agents], Games.joined(parts), start - begun))
    return matches


def _play_unit(plans: Sequence["_Plan"], job: tuple[int, range]) -> tuple[Games, list[Replay]]:
    return plans[job[0]].play(job[1])


@dataclass(frozen=True)
class _Plan:
    agents: Sequence[Agent]
    ruleset: Ruleset
    seed: np.uint64
    classes: ClassesLike
    tally: bool
    keeps_replays: bool

    @cached_property
    def may_leave(self) -> bool:
        return Seating(self.agents).thread_safe

    def units(self, games: int) -> Iterator[range]:
        size = UNIT if Seating(self.agents).batched else SLOW_UNIT
        return (range(start, min(start + size, games)) for start in range(0, games, size))

    def play(self, unit: range) -> tuple[Games, list[Replay]]:
        seating, rows, numbers = Seating(self.agents), np.arange(len(unit)), np.arange(unit.start, unit.stop)
        arena, seats = self._deal(seating, numbers), seating.seats(numbers)
        seating.play(arena, rows, numbers)
        by_agent = rows[:, None], seats
        games = Games(
            seeds=arena.tables["seed"].copy(),
            endings=arena.states["ending"].copy(),
            rounds=arena.states["round_number"].copy(),
            decisions=arena.tables["decisions"].copy(),
            seats=seats.astype(np.int8),
            classes=arena.states["heroes"]["hero_class"][by_agent],
            shares=arena.tables["shares"][by_agent],
            tallies=arena.tallies["seats"][by_agent] if self.tally else np.empty((len(rows), 0)),
        )
        return games, [self._replay(arena, row, number) for row, number in enumerate(unit) if self.keeps_replays]

    def _replay(self, arena: Arena, row: int, number: int) -> Replay:
        players = len(self.agents)
        names = (shareable(self.agents[(seat - number) % players].name) for seat in range(players))
        return Replay.from_game(arena.game(row), agents=names, title=f"Game {number} of seed {self.seed}")

    def _deal(self, seating: Seating, numbers: NDArray[np.int64]) -> Arena:
        players, rows, seeds = len(self.agents), np.arange(len(numbers)), seeds_from(self.seed, numbers)
        rotates = isinstance(self.classes, str) and self.classes == ROTATE
        states = take_records(opening(self.ruleset, players, None if rotates else self.classes), np.zeros_like(rows))
        states["chance"]["seed"] = seeds
        if rotates:
            by_agent = rows[:, None], seating.seats(numbers)
            states["heroes"]["hero_class"][by_agent] = _rotated_classes(self.seed, numbers, players)
        arena = Arena(len(rows), players, self.ruleset, tally=self.tally, history=self.keeps_replays)
        arena.start_from(rows, states, seeds, seating.scripts(arena, numbers))
        return arena


def _rotated_classes(seed: np.uint64, numbers: NDArray[np.int64], players: int) -> NDArray[np.int64]:
    """Each agent's class, (games, agents). Each goes through the classes in its own order, so all tables come up."""
    cycle, rest = np.divmod(numbers, CLASSES * players)
    visit, first_seat = np.divmod(rest, players)
    keys = ((cycle * players + first_seat) * players)[:, None] + np.arange(players)
    orders = seeds_from(seed, _CLASS_LUCK + keys) % np.uint64(len(_CLASS_ORDERS))
    return np.asarray(_CLASS_ORDERS[orders, visit[:, None]])
