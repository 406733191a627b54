"""Who can play: bots, random players, trained policies and a user's own."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml
from forgod_core.mistakes import did_you_mean
from forgod_core.seeds import draw
from forgod_core.simulators import Indices
from forgod_core.user_agents import UserAgent
from forgod_core.user_code import import_reference, is_reference, name_of
from forgod_core.validation import Model, validate
from forgod_raid.bots.tactics import SKILLS, Skill, Tactics
from forgod_raid.engine.tables import ticks
from forgod_raid.limits import PLAYERS
from forgod_raid.loop.entries import Crew
from forgod_raid.loop.seats import WORKSPACE, Driver, Lineup
from forgod_raid.policy import Policy
from forgod_raid.ruleset.schema import PartyRatios
from forgod_raid.turns import Agent as Agent
from forgod_raid.turns import Turns

RANDOM, CHAMPION, EXPERT, AVERAGE, NOVICE = "random", "champion", "expert", "average", "novice"
BUILT_IN = (RANDOM, *SKILLS, CHAMPION)


class PartyFile(Model):
    """An expert bot's file, as an audit saves one. Only its `tactics` make the agent."""

    tactics: Tactics = Field(default_factory=Tactics)
    #: The ratios that it was found with, and whether the audit's learner played them better.
    party: PartyRatios | None = None
    learned: bool = False
    #: Its share of clears, and the encounter health that it removed a second, in the games of its hunt.
    clears: float = 0
    pace: float = 0


class _Scripted(Agent):
    def choose(self, turns: Turns) -> Indices:
        return turns.advice(_lineup_of(self), np.zeros(0, np.float32))


@lru_cache(maxsize=16)
def _lineup_of(agent: _Scripted) -> Any:
    return crew_of([[agent] * PLAYERS], np.zeros(1, np.int64)).lineups


@dataclass(frozen=True)
class Bot(_Scripted):
    name: str
    skill: Skill
    tactics: Tactics = field(default_factory=Tactics)

    @classmethod
    def of(cls, skill: str, tactics: Tactics | None = None) -> "Bot":
        return cls(skill, SKILLS[skill], tactics or Tactics())


@dataclass(frozen=True)
class RandomAgent(_Scripted):
    name: str = RANDOM

    def choose(self, turns: Turns) -> Indices:
        return super().choose(turns) if turns.seed is None else self.decide(*turns.observe(), turns.luck)

    def decide(self, observations: NDArray[np.float32], masks: NDArray[Any], luck: NDArray[np.float64]) -> Indices:
        return draw(masks, luck)


class OwnAgent(UserAgent, Agent):
    """A user's own."""


@cache
def champion() -> Policy:
    return Policy.load(Path(__file__).with_name("champion.safetensors"), CHAMPION)


def find_agent(given: object) -> Agent:
    """The agent of a name, a path, a `module:object`, or a user's function or object."""
    if isinstance(given, str | os.PathLike):
        return _named(os.fspath(given))
    return given if isinstance(given, Agent) else OwnAgent.adopt(given, name_of(given))


def _named(name: str) -> Agent:
    if (word := name.lower()) in BUILT_IN:
        return RandomAgent() if word == RANDOM else champion() if word == CHAMPION else Bot.of(word)
    if os.path.exists(name):  # noqa: PTH110 - Path.exists raises on a name that is too long, and accepts "".
        if Path(name).suffix.lower() in (".yaml", ".yml"):
            return Bot(name, SKILLS[EXPERT], validate(PartyFile, read_yaml(Path(name)), name).tactics)
        return Policy.load(name)
    if is_reference(name):
        found = import_reference(name)
        return found if isinstance(found, Agent) else OwnAgent.adopt(found, name)
    raise BadInputError(
        f"there is no agent {name!r} for the raid{did_you_mean(name, BUILT_IN)}; name {', '.join(BUILT_IN)}, "
        "a YAML file of tactics, a training run's folder, a policy file, or your own as module:object"
    )


def waste_of(agent: Agent | None) -> float:
    return agent.skill.errors if isinstance(agent, Bot) else 0


def crew_of(
    lineups: Sequence[Sequence[Agent | None]], numbers: NDArray[np.int64], dodgers: Sequence[Bot | None] = ()
) -> Crew:
    """The seats of None and of users' agents are the caller's. A dodger's reflex dodges for its whole lineup."""
    records, starts, networks = Lineup.zeros(len(lineups)), dict[int, int](), [np.zeros(0, np.float32)]
    for record, lineup, dodger in zip_longest(records, lineups, dodgers):
        for seat, agent in zip(record.seats, lineup, strict=True):
            seat.driver, seat.only_dodges = _DRIVERS.get(type(agent), Driver.CALLER), dodger is not None
            if bot := agent if isinstance(agent, Bot) else dodger:
                _fill_mind(seat.mind, bot)
            if isinstance(agent, Policy):
                if id(agent) not in starts:
                    starts[id(agent)] = sum(map(len, networks))
                    networks.append(agent.flat)
                seat.network = starts[id(agent)]
    return Crew(numbers, records, np.concatenate(networks), np.empty(WORKSPACE, np.float32))


_DRIVERS: dict[type, Driver] = {Bot: Driver.BOT, RandomAgent: Driver.RANDOM, Policy: Driver.NETWORK}


def _fill_mind(mind: Any, bot: Bot) -> None:
    mind.tactics, mind.delay, mind.misses = (
        tuple(bot.tactics.numbers().values()),
        ticks(bot.skill.delay),
        bot.skill.errors,
    )
