"""Searches the scripted bot's parameters for a strategy that wins, with CMA-ES."""

from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_agents import PRESETS, Arena, Bot, Strategy
from forgod_agents.bots.strategy import PARAMETERS
from forgod_env import BadInputError
from forgod_env.engine.chance import seeds_from
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.mistakes import did_you_mean
from forgod_env.options import as_seed, whole_number
from forgod_env.ruleset import Ruleset, RulesLike, load_ruleset
from forgod_env.threads import one_blas_thread
from forgod_eval.evolution import Evolution
from forgod_eval.matches import MAX_GAMES
from forgod_eval.workers import Workers, WorkersLike, as_workers

#: The candidates of one generation, and the games that each plays.
CANDIDATES = 32
TRIAL = 256
GENERATION = CANDIDATES * TRIAL
#: The games on which a hunt's find is measured.
FINAL_TRIAL = 2048
#: The first spread of the candidates, as a share of each parameter's scale.
SPREAD = 0.12
#: The share of the opponents that are earlier finds, once there are any.
FINDS_SHARE = 0.4
#: The share of the tables at which all the opponents are the same.
UNMIXED_SHARE = 0.5
#: A match numbers its games from 0, so it never replays a game of a search that had the same seed.
_FIRST_GAME = 2**52


class Find(NamedTuple):
    strategy: Strategy
    #: Against the field that it was hunted in, on games that the search did not use.
    win_share: float


@one_blas_thread()
def search(
    start: Strategy,
    field: Sequence[Bot] | None = None,
    *,
    games: int,
    hunts: int = 1,
    vary: Sequence[str] = ("*",),
    players: int = 4,
    rules: RulesLike = None,
    seed: int = 0,
    workers: WorkersLike = None,
    progress: Callable[[int], None] = lambda _games: None,
) -> list[Find]:
    """A find for each hunt. Each hunt goes on from the last one's find, which joins the field.

    `field` is by default the presets. `games` is the budget of all the hunts, rounded down to whole generations.
    `vary` names the parameters that may change, with `*` as a wildcard. `progress` is told of more games done.
    """
    hunts = whole_number("hunts", hunts, 1, MAX_GAMES // GENERATION)
    generations = whole_number("games", games, hunts * GENERATION, MAX_GAMES) // (hunts * GENERATION)
    opponents = [Bot.named(name) for name in PRESETS] if field is None else list(field)
    if not opponents:
        raise BadInputError("the field needs at least one bot")
    rng, names = np.random.default_rng(int(as_seed(seed))), _named(vary)
    players = whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS)
    trials = _Trials(load_ruleset(rules), players, opponents, rng, as_workers(workers))
    evolution = Evolution(start, names, int(rng.integers(2**32)), candidates=CANDIDATES, spread=SPREAD)
    finds: list[Find] = []
    for _ in range(hunts):
        for _ in range(generations):
            evolution.breed(lambda candidates: trials.play(candidates, TRIAL))
            progress(GENERATION)
        strategy = evolution.partway(1)
        finds.append(Find(strategy, float(trials.play([strategy], FINAL_TRIAL)[0])))
        trials.finds.append(Bot(f"find {len(finds)}", strategy))
    return finds


def _named(patterns: Sequence[str]) -> list[str]:
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern.lower()) for name in PARAMETERS):
            raise BadInputError(f"there is no parameter {pattern!r} to vary{did_you_mean(pattern, PARAMETERS)}")
    names = [name for name in PARAMETERS if any(fnmatchcase(name, pattern.lower()) for pattern in patterns)]
    if len(names) < 2:
        raise BadInputError("a search needs at least 2 parameters to vary")
    return names


class _Trials:
    """Each trial has fresh deals and opponents, which are the same for all its candidates."""

    def __init__(
        self, ruleset: Ruleset, players: int, field: Sequence[Bot], rng: np.random.Generator, workers: Workers
    ) -> None:
        self.ruleset, self.players, self.field, self.rng, self.workers = ruleset, players, field, rng, workers
        self.finds: list[Bot] = []

    def play(self, candidates: Sequence[Strategy], games: int) -> NDArray[np.float64]:
        """Each candidate's share of the wins."""
        seeds = seeds_from(self.rng.integers(2**64, dtype=np.uint64), _FIRST_GAME + np.arange(games))
        trial = partial(_win_share, self.ruleset, (*self.field, *self.finds), self._draw_opponents(games), seeds)
        return np.array(self.workers.all(trial, candidates))

    def _draw_opponents(self, games: int) -> NDArray[np.int64]:
        """Shape (games, players): places in the field, with the finds after it."""
        shape = games, self.players
        seated = self.rng.integers(len(self.field), size=shape)
        if self.finds:
            finds = len(self.field) + self.rng.integers(len(self.finds), size=shape)
            seated = np.where(self.rng.random(shape) < FINDS_SHARE, finds, seated)
        return np.where(self.rng.random((games, 1)) < UNMIXED_SHARE, seated[:, :1], seated)


def _win_share(
    ruleset: Ruleset, field: Sequence[Bot], seated: NDArray[np.int64], seeds: NDArray[np.uint64], candidate: Strategy
) -> float:
    """The candidate goes round the table, in place of the opponent who is seated there."""
    games, players = seated.shape
    rows, arena = np.arange(games), Arena(games, players, ruleset)
    seats, scripts = rows % players, np.array([arena.enrol(bot) for bot in field])[seated]
    scripts[rows, seats] = arena.enrol(Bot("candidate", candidate))
    arena.deal(rows, seeds, scripts)
    return float(arena.tables["shares"][rows, seats].mean())
