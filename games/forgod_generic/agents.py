"""Who can play any game: random players, a tree search, trained policies and a user's own."""

import os
from dataclasses import dataclass
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean
from forgod_core.options import whole_number
from forgod_core.seeds import draw
from forgod_core.simulators import Indices
from forgod_core.user_agents import UserAgent
from forgod_core.user_code import import_reference, is_reference, name_of
from forgod_generic.playing import Pending, Turns, at_random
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

    def decide(self, observations: NDArray[np.float32], masks: NDArray[Any], luck: NDArray[np.float64]) -> Indices:
        return draw(masks, luck)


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


class _UserAgent(UserAgent):
    def act(self, pending: Pending, role: str) -> Indices:
        return self.choose(Turns(pending))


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
    return _UserAgent.adopt(given, name_of(given))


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
        return _UserAgent.adopt(import_reference(name), name)
    raise BadInputError(
        f"there is no agent {name!r} for {ruleset.game.title}{did_you_mean(name, [RANDOM, SEARCH])}; name {RANDOM}, "
        f"{SEARCH}, a training run's folder, a policy file, or your own as module:object"
    )
