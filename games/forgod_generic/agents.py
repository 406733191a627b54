"""Who can play any game: random players, a tree search, trained policies and a user's own."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, Self

import numpy as np

from forgod_core.errors import AgentError, BadInputError
from forgod_core.mistakes import did_you_mean
from forgod_core.options import whole_number
from forgod_core.simulators import Indices
from forgod_core.user_code import blaming, import_reference, instance_of, is_reference, name_of
from forgod_generic.playing import Pending, at_random
from forgod_generic.policy import GenericPolicy
from forgod_generic.ruleset import GenericRuleset

RANDOM, SEARCH = "random", "search"
#: The moves that a search simulates in a whole game, unless its name says. Under the fewest simulations it is too weak.
_WORK, _FEWEST, _MOST = 2_000_000, 100, 1_000_000


class GenericAgent(Protocol):
    @property
    def name(self) -> str: ...

    def act(self, pending: Pending, role: str) -> Indices:
        """A legal action for each row. Only a policy heeds its `role`."""


@dataclass(frozen=True)
class RandomAgent:
    name: str = RANDOM

    def act(self, pending: Pending, role: str) -> Indices:
        return at_random(pending)


@dataclass(frozen=True)
class SearchAgent:
    """Monte Carlo tree search with random rollouts, which also proves wins and losses."""

    simulations: int
    name: str = SEARCH

    @classmethod
    def of(cls, ruleset: GenericRuleset) -> Self | None:
        """The search that the game allows, if it is worth its time."""
        simulations = min(int(_WORK / ruleset.traits.length**2), 100 * _FEWEST)
        return cls(simulations) if ruleset.traits.info.can_search and simulations >= _FEWEST else None

    def act(self, pending: Pending, role: str) -> Indices:
        return pending.simulator.search(pending.games, self.simulations, pending.luck)


@dataclass(frozen=True, eq=False)
class _UserAgent:
    name: str
    decide: Callable[..., Any]

    def act(self, pending: Pending, role: str) -> Indices:
        with blaming(self.name, "failed to decide"):
            actions = np.asarray(self.decide(pending.observations, pending.masks.astype(np.int8), pending.luck))
        if actions.size != len(pending.games) or actions.dtype.kind not in "iu":
            raise AgentError(
                f"the agent {self.name} must give an integer for each of {len(pending.games)} rows, "
                f"not {actions.dtype} of shape {actions.shape}"
            )
        for mask, action in zip(pending.masks, actions.ravel().tolist(), strict=True):
            if not (0 <= action < len(mask) and mask[action]):
                raise AgentError(f"the agent {self.name} gave the action {action}, which its mask does not allow")
        return actions.astype(np.int64).ravel()


def find_generic_agent(given: object, ruleset: GenericRuleset) -> GenericAgent:
    """The agent of a name, a path, a `module:object`, or a user's function or object."""
    if isinstance(given, str | os.PathLike):
        given = _named(os.fspath(given), ruleset)
    if isinstance(given, GenericPolicy) and not given.fits(ruleset):
        raise BadInputError(
            f"{given.name}: was trained on {given.header.env}, with other players, observations or actions than these "
            "rules have. Give the --env and --set that it was trained with"
        )
    if isinstance(given, RandomAgent | SearchAgent | GenericPolicy | _UserAgent):
        return given
    return _adopted(given, name_of(given))


def _named(name: str, ruleset: GenericRuleset) -> object:
    word, _, number = name.lower().partition(":")
    if name.lower() == RANDOM:
        return RandomAgent()
    if word == SEARCH and (not number or number.isdecimal()):
        if not ruleset.traits.info.can_search:
            raise BadInputError(f"{SEARCH} plays only OpenSpiel's turn-based games with nothing hidden, and one reward")
        if number:
            return SearchAgent(whole_number("a search's simulations", int(number[:20]), 2, _MOST), name.lower())
        return SearchAgent.of(ruleset) or SearchAgent(_FEWEST)
    if os.path.exists(name):  # noqa: PTH110 - Path.exists raises on a name that is too long, and accepts "".
        return GenericPolicy.load(name)
    if is_reference(name):
        return _adopted(import_reference(name), name)
    raise BadInputError(
        f"there is no agent {name!r} for {ruleset.game.title}{did_you_mean(name, [RANDOM, SEARCH])}; name {RANDOM}, "
        f"{SEARCH}, a training run's folder, a policy file, or your own as module:object"
    )


def _adopted(given: object, name: str) -> _UserAgent:
    if not callable(decide := getattr(agent := instance_of(given, name), "decide", agent)):
        raise AgentError(f"{name} is no agent: it must be a function of (observations, masks, luck), or have `decide`")
    return _UserAgent(name, decide)
