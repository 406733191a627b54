"""Who can play: the steward, the planner, a random player, trained policies, and a user's own."""

import os
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml
from forgod_core.mistakes import did_you_mean
from forgod_core.seeds import fractions_from, seeds_from
from forgod_core.user_agents import UserAgent, private_seeds
from forgod_core.user_code import import_reference, is_reference, name_of
from forgod_core.validation import Model, validate
from forgod_cult.batch import Batch, Indices
from forgod_cult.bots.mind import Mind
from forgod_cult.bots.tactics import PARAMETERS, Tactics
from forgod_cult.names import Outcome
from forgod_cult.planner.choosing import plan
from forgod_cult.policy.network import Policy
from forgod_cult.ruleset import Ruleset

RANDOM, STEWARD, PLANNER, CHAMPION = "random", "steward", "planner", "champion"
BUILT_IN = (RANDOM, STEWARD, PLANNER, CHAMPION)
STEWARD_FILE = Path(__file__).parent / "bots" / "steward.yaml"


class Agent(ABC):
    """A new kind of player needs only a name and `act`."""

    name: str
    #: The cost of one of its games, in the games of an audit's budget.
    cost: ClassVar[int] = 1
    #: Whether it may play outside the caller's thread.
    may_leave: ClassVar[bool] = True

    @abstractmethod
    def act(self, batch: Batch) -> Indices:
        """A legal action for each game, which is left as it is. The action of a game that is over is ignored."""

    def finish(self, batch: Batch) -> None:
        """Play every game to its end."""
        while (batch.states["outcome"] == Outcome.UNDER_WAY).any():
            batch.step(self.act(batch))


class _Compiled(Agent):
    @abstractmethod
    def minds(self, ruleset: Ruleset) -> NDArray[Any]: ...

    def act(self, batch: Batch) -> Indices:
        return batch.play(self.minds(batch.ruleset), 0)

    def finish(self, batch: Batch) -> None:
        batch.play(self.minds(batch.ruleset), batch.ruleset.file.clock.max_decisions)


@dataclass(frozen=True)
class RandomAgent(_Compiled):
    name: str = RANDOM

    def minds(self, ruleset: Ruleset) -> NDArray[Any]:
        return Mind.zeros(0)


class StewardFile(Model):
    tactics: Tactics


def read_tactics(path: Path) -> Tactics:
    return validate(StewardFile, read_yaml(path), str(path)).tactics


@cache
def reference_tactics() -> Tactics:
    """The shipped steward's, which a search has found for the default rules."""
    return read_tactics(STEWARD_FILE)


@dataclass(frozen=True)
class Steward(_Compiled):
    name: str = STEWARD
    tactics: Tactics = field(default_factory=reference_tactics)
    cost: ClassVar[int] = 3

    def minds(self, ruleset: Ruleset) -> NDArray[Any]:
        """An array of one `Mind`, which only one thread may use. A preference for what the rules lack is ignored."""
        minds = Mind.zeros()
        minds["tactics"] = tuple(getattr(self.tactics, name) for name in PARAMETERS)
        for selector, worth in self.tactics.preferences.items():
            minds["preferences"][0, ruleset.catalogue.selectors.get(selector, [])] += worth
        return minds


@dataclass(frozen=True)
class Planner(Agent):
    """It improves on the steward of these tactics."""

    name: str = PLANNER
    tactics: Tactics = field(default_factory=reference_tactics)
    cost: ClassVar[int] = 500

    def act(self, batch: Batch) -> Indices:
        return plan(batch, Steward(tactics=self.tactics).minds(batch.ruleset))


@dataclass(frozen=True)
class Learned(Agent):
    name: str
    policy: Policy
    cost: ClassVar[int] = 12

    def act(self, batch: Batch) -> Indices:
        return self.policy.decide(*batch.observe())


@cache
def champion() -> Policy:
    return Policy.load(Path(__file__).with_name("champion.safetensors"), CHAMPION)


@dataclass(frozen=True)
class Observer(Agent):
    """A player that sees only partial observations and masks, such as a user's own."""

    name: str
    decider: UserAgent
    cost: ClassVar[int] = 20
    may_leave: ClassVar[bool] = False

    def act(self, batch: Batch) -> Indices:
        states, actions = batch.states, np.zeros(len(batch), np.int64)
        if len(rows := np.flatnonzero(states["outcome"] == Outcome.UNDER_WAY)):
            observations, masks = batch.observe()
            luck = fractions_from(seeds_from(private_seeds(states["seed"][rows], 1)[:, 0], states["decisions"][rows]))
            actions[rows] = self.decider.decide(observations[rows], masks[rows], luck)
        return actions


def find_agent(given: object) -> Agent:
    """The agent of a name, a path, a `module:object`, or a user's function or object."""
    return _named(os.fspath(given)) if isinstance(given, str | os.PathLike) else _adopted(given, name_of(given))


def _adopted(given: object, name: str) -> Agent:
    if isinstance(given, Policy):
        return Learned(given.name, given)
    return given if isinstance(given, Agent) else Observer(name, UserAgent.adopt(given, name))


def _named(name: str) -> Agent:
    if (word := name.lower()) == CHAMPION:
        return Learned(CHAMPION, champion())
    if word in BUILT_IN:
        return RandomAgent() if word == RANDOM else Planner() if word == PLANNER else Steward()
    if Path(word).suffix in (".yaml", ".yml"):
        return Steward(name, read_tactics(Path(name)))
    if os.path.exists(name):  # noqa: PTH110 - Path.exists raises on a name that is too long, and accepts "".
        return Learned(name, Policy.load(name))
    if is_reference(name):
        return _adopted(import_reference(name), name)
    raise BadInputError(
        f"there is no agent {name!r} for the cult{did_you_mean(name, BUILT_IN)}; name {', '.join(BUILT_IN)}, "
        "a YAML file of tactics, a training run's folder, a policy file, or your own as module:object"
    )
