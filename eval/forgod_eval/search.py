"""Searches the scripted bot's parameters for a strategy that wins, with CMA-ES."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_agents import PRESETS, Bot, Strategy
from forgod_agents.bots.strategy import PARAMETERS
from forgod_agents.policy import Policy
from forgod_core.compiling.chance import mix
from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean
from forgod_core.options import as_seed, whole_number
from forgod_core.parameters import Parameter
from forgod_core.seeds import SeedPurpose, seed_for
from forgod_core.threads import one_blas_thread
from forgod_core.workers import WorkersLike, as_workers
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.ruleset import Ruleset, RulesLike, load_ruleset
from forgod_eval.audit.budget import StageBudget, run_stages
from forgod_eval.audit.document import Hunt
from forgod_eval.audit.psro import Oracle, Population, Psro, PsroRound, RoundPhase
from forgod_eval.evolution import Evolution
from forgod_eval.matches import MAX_GAMES
from forgod_plugin.tables import Mixture, Table

#: The candidates of one generation, and the games that each plays.
CANDIDATES = 32
TRIAL = 256
GENERATION = CANDIDATES * TRIAL
#: The games on which a hunt's best response is measured.
FINAL_TRIAL = 2048
#: The first spread of the candidates, as a share of each parameter's scale.
SPREAD = 0.12
#: The share of the opponents that are earlier best responses, once there are any.
RESPONSES_SHARE = 0.4
#: The share of the tables at which all the opponents are the same.
UNMIXED_SHARE = 0.5
_HUNTER = "response"


class BestResponse(NamedTuple):
    strategy: Strategy
    #: Its share of the wins against the opponents of its hunt, on games that the search did not use.
    win_share: float


@one_blas_thread()
def search(
    start: Strategy,
    field: Sequence[Bot | Policy] | None = None,
    *,
    games: int,
    hunts: int = 1,
    vary: Sequence[str] = ("*",),
    players: int = 4,
    rules: RulesLike = None,
    seed: int = 0,
    workers: WorkersLike = None,
    progress: Callable[[int], None] = lambda _games: None,
) -> list[BestResponse]:
    """A best response for each hunt. Each goes on from the last, which joins the opponents.

    `field` is by default the presets. `games` is the budget of all the hunts, rounded down to whole generations.
    `vary` names the parameters that may change, with `*` as a wildcard. `progress` is told of more games done.
    """
    hunts = whole_number("hunts", hunts, 1, MAX_GAMES // GENERATION)
    generations = whole_number("games", games, hunts * GENERATION, MAX_GAMES) // (hunts * GENERATION)
    opponents: Sequence[Bot | Policy] = [Bot.named(name) for name in PRESETS] if field is None else list(field)
    if not opponents:
        raise BadInputError("the field needs at least one bot or policy")
    players = whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS)
    evolution = Evolution(start, _named(vary), int(mix(as_seed(seed), 0)) % 2**32, candidates=CANDIDATES, spread=SPREAD)
    game = opponents, load_ruleset(rules), players, as_seed(seed)
    population = _Searched(evolution, generations, *game, progress, rounds=[PsroRound()], last=hunts, store={})
    run_stages(list(Psro([population]).stages(1)), StageBudget(games, False, as_workers(workers)))
    names = (population.name(_HUNTER, number) for number in range(1, hunts + 1))
    return [
        BestResponse(population.store[name], each.hunts[_HUNTER].after)
        for name, each in zip(names, population.rounds[1:], strict=True)
    ]


def _named(patterns: Sequence[str]) -> dict[str, Parameter]:
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern.lower()) for name in PARAMETERS):
            raise BadInputError(f"there is no parameter {pattern!r} to vary{did_you_mean(pattern, PARAMETERS)}")
    names = [name for name in PARAMETERS if any(fnmatchcase(name, pattern.lower()) for pattern in patterns)]
    if len(names) < 2:
        raise BadInputError("a search needs at least 2 parameters to vary")
    return {name: PARAMETERS[name] for name in names}


@dataclass(frozen=True)
class _Searched(Population[PsroRound]):
    """A search's population. It is not solved: the opponents keep their share, and the responses split the rest."""

    evolution: Evolution[Strategy]
    generations: int
    opponents: Sequence[Bot | Policy]
    ruleset: Ruleset
    players: int
    seed: np.uint64
    progress: Callable[[int], None]

    ranking = "Seating the best responses"
    phases = (RoundPhase("Searching", 1),)

    def oracles(self, number: int, phase: RoundPhase) -> dict[str, Oracle]:
        return {_HUNTER: Oracle(1, partial(self._hunt, number))}

    def solve(self, number: int, budget: StageBudget) -> dict[str, float]:
        return {self.name(_HUNTER, earlier): RESPONSES_SHARE / number for earlier in range(1, number + 1)}

    def _hunt(self, number: int, budget: StageBudget) -> tuple[Strategy, Hunt]:
        """Each trial has fresh deals and opponents, which are the same for all its candidates."""
        shares = self.rounds[number - 1].meta_strategy or {}
        responses = (Bot(name, self.store[name]) for name in shares)
        weights = [(1 - sum(shares.values())) / len(self.opponents)] * len(self.opponents)
        rivals = Mixture((*self.opponents, *responses), (*weights, *shares.values()), UNMIXED_SHARE)
        trials = count()

        def play(games: int, candidates: Sequence[Strategy]) -> NDArray[np.float64]:
            tables = (Table((Bot(_HUNTER, each), *[rivals] * (self.players - 1)), self.ruleset) for each in candidates)
            seed = seed_for(self.seed, SeedPurpose.HUNT, number, next(trials))
            return np.array(budget.workers.all(partial(_win_share, seed, games), tables))

        for _ in range(self.generations):
            self.evolution.breed(partial(play, TRIAL))
            self.progress(GENERATION)
        best = self.evolution.partway(1)
        (share,) = play(FINAL_TRIAL, [best]).tolist()
        return best, Hunt(round=number, hunter=_HUNTER, goal="", before=share, after=share, games=FINAL_TRIAL)


def _win_share(seed: np.uint64, games: int, table: Table) -> float:
    return float(table.play(seed, range(games), watch=False).shares[:, 0].mean())
