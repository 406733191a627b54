"""Plays whole games for the learner, and credits each of its decisions with what that led to.

A decision earns what its seat is paid until that seat decides again, and bootstraps from that seat's next decision.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.simulators import Indices
from forgod_generic.agents import GenericAgent
from forgod_generic.playing import Pending, at_random, play_out
from forgod_generic.policy import AGAINST_RANDOM, STALLING, USUAL, Decided, GenericPolicy, without
from forgod_generic.ruleset import GenericRuleset
from forgod_generic.tables import narrowed
from forgod_generic.train.settings import GenericSettings

#: A random opening has up to this share of a random game's decisions.
_OPENING = 0.7
#: The share of the roles that is stalling.
_STALLING = 0.1
#: The rivals of a seat that learns alone.
_ITSELF, _OPPONENT, _RANDOM = range(3)


class Transitions(NamedTuple):
    """The learner's decisions, a row for each."""

    inputs: NDArray[np.float32]
    roles: Indices
    actions: Indices
    log_probs: NDArray[np.float32]
    values: NDArray[np.float32]
    advantages: NDArray[np.float32]


class Rollout(NamedTuple):
    steps: Transitions
    #: The decisions of all its games.
    decisions: int
    #: By metric, its value in each game that bears on it.
    results: dict[str, NDArray[Any]]


class Collector:
    """One unit of work.

    A seat in a role is the only one that learns in its game. The others would otherwise learn to expect such rivals,
    and where something is hidden, that would move the equilibrium.
    """

    def __init__(
        self, settings: GenericSettings, policy: GenericPolicy, opponent: GenericAgent | None, seeds: NDArray[np.uint64]
    ) -> None:
        self._settings, self._policy, self._opponent, self._seeds = settings, policy, opponent, seeds
        self._ruleset: GenericRuleset = settings.ruleset
        ruleset, rng, count = self._ruleset, np.random.default_rng(seeds[0]), len(seeds)
        shares = [settings.against_random, settings.roles, settings.alone * (opponent is not None)]
        kinds = np.searchsorted(np.cumsum(shares), rng.random(count), side="right")
        self._rivals = np.array([_RANDOM, _ITSELF, _OPPONENT, _ITSELF])[kinds]
        #: The seat that learns alone in each game, or -1 where all do, and that seat's role and allowed actions.
        self._alone = np.where(kinds < len(shares), rng.integers(ruleset.players, size=count), -1)
        self._roles = np.where(kinds == 0, policy.role_number(AGAINST_RANDOM), 0)
        self._allowed, self._stalls = np.ones((count, policy.header.actions), bool), np.zeros(count, bool)
        for game in np.flatnonzero(kinds == 1):
            if not ruleset.groups or rng.random() < _STALLING:
                self._roles[game], self._stalls[game] = policy.role_number(STALLING), True
            else:
                group = ruleset.groups[rng.integers(len(ruleset.groups))]
                self._roles[game], self._allowed[game, group.actions] = policy.role_number(without(group)), False
        is_opened = (rng.random(count) < settings.openings) & ruleset.traits.perfect_information & (kinds > 0)
        self._openings = is_opened * np.ceil(rng.random(count) * _OPENING * ruleset.traits.length)
        self._turns: list[tuple[Indices, Indices, NDArray[np.float64], Indices, Decided]] = []

    def __call__(self) -> Rollout:
        ruleset = self._ruleset
        ended = play_out(ruleset.simulator(self._seeds), self._seeds, ruleset.max_moves, self._decide)
        finished, scores = ruleset.finished(ended), ruleset.scores(ended.simulator.returns)
        if ruleset.payoff == "wins":  # Learners take an unfinished game for a draw.
            scores = np.where(finished[:, None], scores, 1)
        paid = scores - 1 if ruleset.payoff == "wins" else scores / ruleset.stake
        paid[self._stalls] = (~finished + ended.decisions / ruleset.max_moves - 1)[self._stalls, None]
        plain, own = (self._alone < 0) & (self._openings == 0), scores[np.arange(len(scores)), self._alone]
        results = {
            "finished": finished[plain],
            "moves": ended.decisions[plain],
            **{f"seat/p{seat}": column[plain] for seat, column in enumerate(scores.T)},
            "score/random": own[self._rivals == _RANDOM],
            "score/opponent": own[(self._rivals == _OPPONENT) & (self._openings == 0)],
        }
        return Rollout(self._credited(paid), int(ended.decisions.sum()), results)

    def _decide(self, pending: Pending) -> Indices:
        games, actions = pending.games, at_random(pending)
        is_alone, is_open = self._alone[games] == pending.seats, pending.decisions >= self._openings[games]
        player = np.where(is_alone, _ITSELF, self._rivals[games])
        if self._opponent and (rows := is_open & (player == _OPPONENT)).any():
            actions[rows] = self._opponent.act(pending.only(rows), USUAL)
        if (rows := is_open & (player == _ITSELF)).any():
            own, is_alone = pending.only(rows), is_alone[rows]
            own = own._replace(masks=narrowed(own.masks, self._allowed[own.games] | ~is_alone[:, None]))
            decided = self._policy.decide_turn(own, roles := self._roles[own.games] * is_alone)
            actions[rows], learns = decided.actions, is_alone | (self._alone[own.games] < 0)
            columns = own.games, own.seats, self._paid_so_far(own), roles
            self._turns.append((*(each[learns] for each in columns), Decided(*(each[learns] for each in decided))))  # type: ignore[arg-type]
        return actions

    def _paid_so_far(self, pending: Pending) -> NDArray[np.float64]:
        ruleset = self._ruleset
        if ruleset.payoff == "wins":
            return np.zeros(len(pending.games))
        scores = ruleset.scores(pending.simulator.returns[pending.games])[np.arange(len(pending.games)), pending.seats]
        return np.asarray(scores / ruleset.stake * ~self._stalls[pending.games])

    def _credited(self, paid: NDArray[np.float64]) -> Transitions:
        """GAE along each seat's own decisions, from the last. `paid` is what each seat has in the end."""
        settings, future = self._settings, np.zeros_like(paid)
        reals, whole = np.empty(0, np.float32), np.empty(0, np.int64)
        parts = [Transitions(np.empty((0, self._policy.header.inputs), np.float32), whole, whole, reals, reals, reals)]
        for games, seats, so_far, roles, (inputs, actions, log_probs, values) in reversed(self._turns):
            advantages = paid[games, seats] - so_far + settings.discount * future[games, seats] - values
            paid[games, seats], future[games, seats] = so_far, values + settings.gae_lambda * advantages
            parts.append(Transitions(inputs, roles, actions, log_probs, values, advantages.astype(np.float32)))
        return Transitions(*map(np.concatenate, zip(*parts, strict=True)))


def collect(
    settings: GenericSettings, policy: GenericPolicy, opponent: GenericAgent | None, seeds: NDArray[np.uint64]
) -> Rollout:
    """What a worker runs. It imports no torch, which with CUDA costs each process seconds and hundreds of megabytes."""
    return Collector(settings, policy, opponent, seeds)()
