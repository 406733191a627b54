"""Plays agents against each other, rotated through the seats."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents import OUTSIDE, Agent, Arena, Bot
from forgod_agents.finding import find_agents
from forgod_env.engine.chance import seeds_from
from forgod_env.engine.state import NONE
from forgod_env.names import Side
from forgod_env.options import ClassesLike, as_seed, whole_number
from forgod_env.ruleset import Ruleset, RulesLike, load_ruleset
from forgod_env.threads import thread_count
from forgod_eval.statistics import share_interval

#: Games in one unit of work. It is fixed, so results do not depend on the number of workers.
UNIT = 256
MAX_GAMES = 100_000_000


@dataclass(frozen=True)
class Games:
    """A row for each game. Second axes run over the agents in the order given, not over the seats."""

    seeds: NDArray[np.uint64]
    endings: NDArray[np.int16]  # A `Side`, or -1 for a game that was stopped.
    rounds: NDArray[np.int16]
    decisions: NDArray[np.int64]
    seats: NDArray[np.int8]
    classes: NDArray[np.int16]
    shares: NDArray[np.float64]  # Of the win.
    tallies: NDArray[Any]  # `SeatTally` records. It has no columns unless they were asked for.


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
    agents: Sequence[Agent | str],
    games: int,
    rules: RulesLike = None,
    seed: int = 0,
    *,
    classes: ClassesLike = None,
    tally: bool = False,
    workers: int | None = None,
    progress: Callable[[int], None] = lambda _games: None,
) -> Match:
    """One agent a seat. In game g, agent a has seat (a + g) mod players, and the deal depends on `seed` and g alone.

    An agent may be given by its name, as for `find_agent`.
    With `tally`, each agent's events are summed for each game. `progress` is told how many more games are done.
    """
    games = whole_number("games", games, 1, MAX_GAMES)
    table = find_agents(agents)
    plan = _Plan(table, load_ruleset(rules), as_seed(seed), classes, tally)
    plan.play(range(0))  # Loads the compiled code before the clock starts.
    units = [range(start, min(start + UNIT, games)) for start in range(0, games, UNIT)]
    start, parts = time.perf_counter(), []
    pool = ThreadPoolExecutor(thread_count("workers", workers))
    try:
        for part in pool.map(plan.play, units):
            parts.append(part)
            progress(len(part.seeds))
    finally:
        pool.shutdown(cancel_futures=True)
    seconds = time.perf_counter() - start
    columns = {column.name: np.concatenate([getattr(part, column.name) for part in parts]) for column in fields(Games)}
    return Match([agent.name for agent in table], Games(**columns), seconds)


@dataclass(frozen=True)
class _Plan:
    agents: Sequence[Agent]
    ruleset: Ruleset
    seed: np.uint64
    classes: ClassesLike
    tally: bool

    def play(self, numbers: range) -> Games:
        players, rows = len(self.agents), np.arange(len(numbers))
        arena = Arena(len(rows), players, self.ruleset, classes=self.classes, tally=self.tally)
        seats = (np.arange(players) + (rows + numbers.start)[:, None]) % players
        seated = seats.argsort(axis=1)
        seeds = seeds_from(self.seed, rows + numbers.start)
        scripts = np.array([arena.enrol(agent) if isinstance(agent, Bot) else OUTSIDE for agent in self.agents])
        arena.deal(rows, seeds, scripts[seated])
        self._let_thinkers_play(arena, seated)
        by_agent = rows[:, None], seats
        return Games(
            seeds=seeds,
            endings=arena.states["ending"].copy(),
            rounds=arena.states["round_number"].copy(),
            decisions=arena.tables["decisions"].copy(),
            seats=seats.astype(np.int8),
            classes=arena.states["heroes"]["hero_class"][by_agent],
            shares=arena.tables["shares"][by_agent],
            tallies=arena.tallies["seats"][by_agent] if self.tally else np.empty((len(rows), 0)),
        )

    def _let_thinkers_play(self, arena: Arena, seated: NDArray[np.intp]) -> None:
        """An agent that has several seats is asked once for all of them."""
        first_seen = np.array(
            [next(n for n, other in enumerate(self.agents) if other is agent) for agent in self.agents]
        )
        while len(waiting := np.flatnonzero(arena.to_act != NONE)):
            deciders = first_seen[seated[waiting, arena.to_act[waiting]]]
            for number, agent in enumerate(self.agents):
                chosen = waiting[deciders == number]
                if len(chosen) and not isinstance(agent, Bot):
                    actions = agent.decide(*arena.observe(chosen, agent.encoder), arena.luck(chosen))
                    arena.play(chosen, np.array(actions, np.int64).reshape(len(chosen)))
