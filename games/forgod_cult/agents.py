"""Who can play: the steward, the planner, a random player, trained policies, and a user's own."""

import os
from abc import abstractmethod
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from forgod_core.agents import BaseAgent
from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml, write_atomically
from forgod_core.mistakes import did_you_mean
from forgod_core.rules.printing import format_yaml
from forgod_core.seeds import draw
from forgod_core.user_agents import UserAgent
from forgod_core.user_code import import_reference, is_reference, name_of
from forgod_core.validation import Model, validate
from forgod_cult.batch import Batch, Indices
from forgod_cult.bots.mind import Mind
from forgod_cult.bots.tactics import PARAMETERS, Tactics
from forgod_cult.names import Outcome
from forgod_cult.planner.choosing import plan
from forgod_cult.policy.network import Policy
from forgod_cult.ruleset import Ruleset
from forgod_cult.sight.layout import OBSERVATIONS
from forgod_cult.slots import ACTIONS
from forgod_cult.turns import Turns

RANDOM, STEWARD, PLANNER, CHAMPION = "random", "steward", "planner", "champion"
BUILT_IN = (RANDOM, STEWARD, PLANNER, CHAMPION)
STEWARD_FILE = Path(__file__).parent / "bots" / "steward.yaml"


class Agent(BaseAgent[Turns]):
    """A new kind of player needs only a name and `choose`."""

    #: The cost of one of its games, in the games of an audit's budget.
    cost: ClassVar[int] = 1

    @property
    def may_leave(self) -> bool:
        """Whether it may play outside the caller's thread."""
        return True

    def turns_in(self, held: Any, seed: int | None) -> Turns:
        return Turns.of(held, seed)

    def finish(self, batch: Batch) -> None:
        """Play every game to its end."""
        while (batch.states["outcome"] == Outcome.UNDER_WAY).any():
            batch.step(self.act(batch))


class _Compiled(Agent):
    @abstractmethod
    def minds(self, ruleset: Ruleset) -> NDArray[Any]: ...

    def choose(self, turns: Turns) -> Indices:
        return turns.batch.play(self.minds(turns.batch.ruleset), 0)[turns.games]

    def finish(self, batch: Batch) -> None:
        batch.play(self.minds(batch.ruleset), batch.ruleset.file.clock.max_decisions)


@dataclass(frozen=True)
class RandomAgent(_Compiled):
    name: str = RANDOM

    def minds(self, ruleset: Ruleset) -> NDArray[Any]:
        return Mind.zeros(0)

    def choose(self, turns: Turns) -> Indices:
        return super().choose(turns) if turns.seed is None else self.decide(*turns.observe(), turns.luck)

    def decide(self, observations: NDArray[np.float32], masks: NDArray[Any], luck: NDArray[np.float64]) -> Indices:
        return draw(masks, luck)


class StewardFile(Model):
    tactics: Tactics


def read_tactics(path: Path) -> Tactics:
    return validate(StewardFile, read_yaml(path), str(path)).tactics


def write_tactics(path: Path, tactics: Tactics) -> None:
    write_atomically(path, format_yaml(StewardFile(tactics=tactics).model_dump()))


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
    cost: ClassVar[int] = 3000

    def choose(self, turns: Turns) -> Indices:
        return plan(turns.batch, Steward(tactics=self.tactics).minds(turns.batch.ruleset))[turns.games]


@dataclass(frozen=True)
class Learned(Agent):
    name: str
    policy: Policy
    cost: ClassVar[int] = 30

    def choose(self, turns: Turns) -> Indices:
        return self.policy.decide(*turns.observe(), turns.batch.ruleset)

    def decide(self, observations: NDArray[np.float32], masks: NDArray[Any], luck: NDArray[np.float64]) -> Indices:
        """Compiled code checks no bounds, so the shapes are checked here."""
        if (np.shape(observations), np.shape(masks)) != ((len(masks), OBSERVATIONS), (len(masks), ACTIONS)):
            raise BadInputError(f"observations must have the shape (rows, {OBSERVATIONS}), and masks (rows, {ACTIONS})")
        return self.policy.decide(np.asarray(observations, np.float32), np.require(masks, np.int8, ["C", "W"]))


@cache
def champion() -> Policy:
    return Policy.load(Path(__file__).with_name("champion.safetensors"), CHAMPION)


class OwnAgent(UserAgent, Agent):
    """A user's own, which sees only partial observations and masks."""

    cost: ClassVar[int] = 20

    @property
    def may_leave(self) -> bool:
        return self.thread_safe


def find_agent(given: object) -> Agent:
    """The agent of a name, a path, a `module:object`, or a user's function or object."""
    return _named(os.fspath(given)) if isinstance(given, str | os.PathLike) else _adopted(given, name_of(given))


def _adopted(given: object, name: str) -> Agent:
    if isinstance(given, Policy):
        return Learned(given.name, given)
    return given if isinstance(given, Agent) else OwnAgent.adopt(given, name)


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
