"""The learned populations' training by PPO: the learner's self-play, and the hunters that start from it."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents import Arena, Bot
from forgod_agents.arena import Indices
from forgod_agents.policy import Policy
from forgod_agents.teaching import haste
from forgod_env.engine.state import Goal
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.budget import TRAINING, StageBudget
from forgod_eval.audit.document import Hunt
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.populations.hunters import ALL_ROUNDER, LEARNER, RUNNERS, SPRINTER, early_wins
from forgod_plugin.audit.populations.hunting import Trials
from forgod_plugin.audit.populations.routes import ROUTES, route_numbers, route_shares, routes_of
from forgod_plugin.played import Played
from forgod_plugin.tables import POLICY_UNIT
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.learner import Learner
from forgod_plugin.train.recipes import DUEL
from forgod_plugin.train.settings import Settings
from forgod_train.learner import one_library_thread

#: The learning rate, and a lower one for the champions' familiar rules, where the first would undo their learning.
_LEARNING_RATE, _FAMILIAR_RATE = 2.5e-3, 1e-3
#: A few million steps must do, so these lean on the critic, move the policy head most, and average the weights longer.
_RATES = {
    "gae_lambda": 0.8,
    "head_rate": 6,
    "entropy_weight": 0.004,
    "cooling_steps": 6_000_000,
    "averaging": 0.3,
    "focus": 0,
}
#: Logits are divided by this while they train. Otherwise a champion never tries what the usual rules punish.
_TEMPERATURE, _HUNTERS_TEMPERATURE = 1.7, 3.3
#: One game in five has a best response in one seat, so that the learner meets it. Bans and goals are the claims'.
_SELF_PLAY = {**DUEL, **_RATES, "alone": 0.0, "mirror": 0.8, "bans": 0.05, "goals": 0.2}
#: A hunter has few steps, and may play worse for what it finds. It has every seat, and updates often at a high rate.
_HUNT: dict[str, Any] = {
    **DUEL,
    **_RATES,
    "alone": 0.0,
    "mirror": 1.0,
    "rollout": 96,
    "learning_rate": 4e-3,
    "entropy_weight": 0.008,
}
#: A win by a route that has this share of an earlier player's wins pays a hunter half as much.
_HALF_PAID = 0.12
#: The first hunter is dropped for its start if it scores less than this share of that.
_KEPT = 0.8
#: The games in which each earlier player's routes are counted, at the most.
_ROUTE_GAMES = 8 * POLICY_UNIT


def is_familiar(ruleset: Ruleset) -> bool:
    """Whether it is the game that the champions have had most of their practice at."""
    return ruleset.overrides().keys() <= {"intent"}


def self_play(roster: Roster, name: str, number: int, seed: np.uint64, budget: StageBudget) -> tuple[Policy, Hunt]:
    """The learner trains among copies of itself and the best responses. It is scored against its former self."""
    start, *hunters = roster.policies.values()
    bots = (roster.bot(hunter.name) for hunter in (ALL_ROUNDER, SPRINTER, *RUNNERS.values()))
    policy = _train(_SELF_PLAY, Cast((*bots, *hunters, *hunters), start=start), roster, seed, budget)
    trials, fair = Trials(_wins_over_rivals, seed, budget.part(1 - TRAINING)), 1 / roster.players
    after = fair if policy is start else trials.until(1, [roster.table(policy, others=start)]).item()
    goal, steps = "its share of the wins against its former self", policy.steps - start.steps
    return policy, Hunt(round=number, hunter=name, goal=goal, before=fair, after=after, games=trials.games, steps=steps)


def hunt(roster: Roster, name: str, number: int, seed: np.uint64, budget: StageBudget) -> tuple[Policy, Hunt]:
    """Train a hunter from the learner for early wins. After the first, each is paid less for the known routes."""
    learner, known = roster.policies[LEARNER], np.zeros(ROUTES)
    start, against = told(learner, Goal.RUSH), replace(roster, weights={LEARNER: 1})
    if not (is_first := len(roster.policies) == 1) and budget.trains(Settings(**_HUNT).update_steps):
        games = (against.table(each).play(seed, range(_ROUTE_GAMES)) for each in roster.policies.values())
        known = np.max([route_shares(routes_of(played), played.shares[:, 0]) for played in games], axis=0)
    cast = Cast((), start=start, payoff=partial(_payoff, _HALF_PAID / (_HALF_PAID + known)))
    policy = _train(_HUNT, cast, roster, seed, budget, _HUNTERS_TEMPERATURE)
    trials = Trials(early_wins, seed, budget.part(1 - TRAINING))
    before, after = trials.until(1, [against.table(start), against.table(policy)]).tolist()
    steps = policy.steps - start.steps
    if is_first and after < _KEPT * before:  # It has claims of its own, which a weak player would clear.
        policy, after = start, before
    scores = {"before": before, "after": after, "games": trials.games, "steps": steps}
    return policy, Hunt(round=number, hunter=name, goal=SPRINTER.goal, **scores)


def counter(roster: Roster, target: Bot | Policy, seed: np.uint64, budget: StageBudget) -> Policy:
    """The learner, trained on alone against tables of the target."""
    return _train({**DUEL, **_RATES}, Cast((target,), start=roster.policies[LEARNER]), roster, seed, budget)


def _wins_over_rivals(played: Played) -> NDArray[np.float64]:
    """The lead's share of the win, with unfinished games shared evenly so that equals always have the fair share."""
    return np.where(played.finished, played.shares[:, 0], 1 / played.players)


def told(policy: Policy, goal: Goal) -> Policy:
    """A policy that plays as this one does when it is shown that goal, which is an input of its first layer."""
    shown = policy.weights["trunk_0_weight"][policy.encoder.names.index(f"situation.goal.{goal:d}")]
    return replace(policy, weights=policy.weights | {"trunk_0_bias": policy.weights["trunk_0_bias"] + shown})


def _payoff(worth: NDArray[np.float64], arena: Arena, over: Indices) -> NDArray[np.float64]:
    """`worth` is that of a win by each route."""
    endings, rounds = (arena.states[name][over, None] for name in ("ending", "round_number"))
    routes = route_numbers(arena.ruleset, endings, rounds, arena.tallies["seats"]["cards"][over])
    return np.asarray(arena.tables["shares"][over] * haste(arena.ruleset, rounds) * worth[routes])


def _scaled(policy: Policy, factor: float) -> Policy:
    """The policy with its logits multiplied by `factor`."""
    return replace(policy, weights=policy.weights | {"kind_score": policy.weights["kind_score"] * np.float32(factor)})


def _train(
    recipe: dict[str, Any],
    cast: Cast,
    roster: Roster,
    seed: np.uint64,
    budget: StageBudget,
    temperature: float = _TEMPERATURE,
) -> Policy:
    """The policy that PPO trains from the cast's start, or that start itself if the budget allows no update."""
    assert cast.start
    rate = _FAMILIAR_RATE if is_familiar(roster.ruleset) else _LEARNING_RATE
    recipe = {"learning_rate": rate} | recipe | {"opponents": [agent.name for agent in cast.opponents]}
    game: dict[str, Any] = {"ruleset": roster.ruleset, "players": roster.players, "seed": int(seed)}
    settings = cast.fit(Settings(**game | recipe))
    if not budget.trains(settings.update_steps):
        return cast.start
    exploring = cast._replace(start=_scaled(cast.start, 1 / temperature))
    with one_library_thread():
        learner = Learner(settings, exploring, threads=budget.workers.count)
        while budget.trains(learner.num_timesteps + settings.update_steps):
            learner.update()
    trained = _scaled(learner.export(cast.start.name), temperature)
    return replace(trained, steps=cast.start.steps + learner.num_timesteps)
