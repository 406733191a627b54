"""A population for any game: a learner that trains by self-play, and an exploiter that shows what it still lacks."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.seeds import SeedPurpose, seed_for
from forgod_core.workers import Caller
from forgod_eval.audit.budget import TRAINING, StageBudget
from forgod_eval.audit.document import Hunt
from forgod_eval.audit.psro import Oracle, Population, PsroRound, RoundPhase
from forgod_generic.agents import GenericAgent, RandomAgent
from forgod_generic.policy import GenericPolicy
from forgod_generic.ruleset import GenericRuleset
from forgod_generic.tables import Entrant, GenericTable
from forgod_generic.train.learner import GenericLearner
from forgod_generic.train.settings import GenericSettings
from forgod_train.learner import one_library_thread

LEARNER, EXPLOITER = "learner", "exploiter"

_SELF_PLAY, _HUNTS = (
    RoundPhase("Learning the game", 0.8, trains=True),
    RoundPhase("Exploiting the learners", 0.2, trains=True),
)
#: The share of self-play in the claims' roles, and against the exploiter where nothing is hidden.
_ROLES, _MEETINGS = 0.2, 0.15
#: A best response need not mix its moves, so the exploiter's logits are multiplied by this once it is trained.
_SHARPNESS = 4
#: An exploiter's rates begin as after this many steps, which keeps some of what it starts from.
_EXPLOITERS_COOLING = 200_000


@dataclass(frozen=True, kw_only=True)
class Learners(Population[PsroRound]):
    ruleset: GenericRuleset
    seed: np.uint64
    #: What ends its players' names: `learner_2`.
    suffix: str = ""

    ranking = "Seating the learners"
    phases = _SELF_PLAY, _HUNTS

    def policy(self, hunter: str, number: int | None = None) -> GenericPolicy:
        name = self.name(hunter, self.last if number is None else number)
        policy: GenericPolicy = self.store[name]
        return replace(policy, name=name)

    def name(self, hunter: str, number: int) -> str:
        return super().name(hunter + self.suffix, number)

    def oracles(self, number: int, phase: RoundPhase) -> dict[str, Oracle]:
        seed = seed_for(self.seed, SeedPurpose.HUNT, number, phase is _HUNTS)
        if phase is _HUNTS:
            hunter, run = EXPLOITER, partial(_exploit, self.ruleset, self.policy(LEARNER, number))
        else:
            start, exploiter = (self.policy(each, number - 1) if number > 1 else None for each in (LEARNER, EXPLOITER))
            hunter, run = LEARNER, partial(_self_play, self.ruleset, start, exploiter)
        return {hunter: Oracle(1, partial(run, hunter + self.suffix, number, seed))}

    def solve(self, number: int, budget: StageBudget) -> dict[str, float]:
        return {LEARNER: 1}


def learn(
    ruleset: GenericRuleset,
    start: GenericPolicy | None,
    seed: np.uint64,
    budget: StageBudget,
    opponent: GenericPolicy | None = None,
    cooled: int = 0,
    **recipe: Any,
) -> GenericPolicy:
    """The policy that PPO trains in the caller's thread, for as long as the budget allows."""
    recipe.setdefault("roles", _ROLES)
    settings = GenericSettings(**recipe, ruleset=ruleset, seed=int(seed), shards=1)
    with one_library_thread():
        learner = GenericLearner(settings, Caller(), start, opponent, cooled=cooled)
        while budget.trains(learner.num_timesteps + settings.update_steps):
            learner.update()
    return learner.export(LEARNER)


def _self_play(
    ruleset: GenericRuleset,
    start: GenericPolicy | None,
    exploiter: GenericPolicy | None,
    name: str,
    number: int,
    seed: np.uint64,
    budget: StageBudget,
) -> tuple[GenericPolicy, Hunt]:
    met = exploiter if ruleset.traits.perfect_information else None
    policy = learn(ruleset, start, seed, budget, met, start.header.steps if start else 0, alone=_MEETINGS)
    steps = policy.header.steps - (start.header.steps if start else 0)
    goal = "its score against its former self"
    return policy, trial(
        ruleset,
        policy,
        start or RandomAgent(),
        seed,
        budget.part(1 - TRAINING),
        round=number,
        hunter=name,
        goal=goal,
        steps=steps,
    )


def _exploit(
    ruleset: GenericRuleset, learner: GenericPolicy, name: str, number: int, seed: np.uint64, budget: StageBudget
) -> tuple[GenericPolicy, Hunt]:
    recipe = {"roles": 0, "against_random": 0, "openings": 0}
    policy = learn(ruleset, learner, seed, budget, learner, _EXPLOITERS_COOLING, **recipe).sharpened(_SHARPNESS)
    steps, goal = policy.header.steps - learner.header.steps, "its score against the learner"
    return policy, trial(
        ruleset, policy, learner, seed, budget.part(1 - TRAINING), round=number, hunter=name, goal=goal, steps=steps
    )


def scores_at(table: GenericTable, seed: np.uint64, budget: StageBudget, until: float = 1) -> NDArray[np.float64]:
    """Each seat's scores, (games, players), by place, from at least one unit of games."""
    parts: list[NDArray[np.float64]] = []
    while not parts or budget.lasts(until):
        played = table.play(seed, range(len(parts) * table.unit, (len(parts) + 1) * table.unit), watch=False)
        parts.append(
            np.where(played.finished[:, None], played.scores, 1) if table.ruleset.payoff == "wins" else played.scores
        )
        budget.games += table.unit * table.cost
    return np.concatenate(parts)


def trial(
    ruleset: GenericRuleset,
    agent: GenericAgent,
    rival: GenericAgent,
    seed: np.uint64,
    budget: StageBudget,
    **about: Any,
) -> Hunt:
    """The agent's score at a table of the rival, and the rival's own. With a shared payoff, each has every seat."""
    seed = seed_for(seed, SeedPurpose.SURVEY)
    if ruleset.payoff == "shared":
        before = scores_at(GenericTable.of(ruleset, Entrant(rival)), seed, budget, 0.5)[:, 0]
        after = scores_at(GenericTable.of(ruleset, Entrant(agent)), seed, budget)[:, 0]
    else:
        before = np.full(1, float(ruleset.payoff == "wins"))
        after = scores_at(GenericTable.of(ruleset, Entrant(agent), Entrant(rival)), seed, budget)[:, 0]
    error = sum(each.var() / len(each) for each in (before, after)) ** 0.5
    return Hunt(before=before.mean(), after=after.mean(), games=len(after), standard_error=error, **about)
