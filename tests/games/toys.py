"""Small games as users write them, sound and broken."""

import os
import random
import time
from dataclasses import dataclass
from enum import IntEnum
from string import ascii_letters

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv
from sprint import Sprint

from forgod_core.simulators import Defaults, GameInfo, PlayedMove
from forgod_generic.spec import GenericGame

ROCK, PAPER, SCISSORS, DYNAMITE, SURRENDER = range(5)


class Throws(ParallelEnv):
    """One throw of rock, paper, scissors. Dynamite beats all three, and all beat a surrender."""

    metadata = {"name": "throws"}
    possible_agents = ["left", "right"]

    def __init__(self, dynamite=True):
        self.mask = np.array([1, 1, 1, dynamite, 1], np.int8)

    def observation_space(self, agent):
        return spaces.Dict({"observation": spaces.Discrete(2), "action_mask": spaces.MultiBinary(5)})

    def action_space(self, agent):
        return spaces.Discrete(5)

    def reset(self, seed=None, options=None):
        self.agents = list(self.possible_agents)
        return self.seen(), {agent: {} for agent in self.agents}

    def seen(self):
        return {agent: {"observation": 0, "action_mask": self.mask} for agent in self.agents}

    def rewards(self, left, right):
        if max(left, right) <= SCISSORS:
            lead = [0, 1, -1][(left - right) % 3]
        else:
            lead = np.sign(np.subtract(*({DYNAMITE: 1, SURRENDER: -1}.get(each, 0) for each in (left, right))))
        return {"left": lead, "right": -lead}

    def step(self, actions):
        seen, agents, self.agents = self.seen(), self.agents, []
        infos = {agent: {"Blast": actions[agent] == DYNAMITE} for agent in agents}
        return seen, self.rewards(**actions), dict.fromkeys(agents, True), dict.fromkeys(agents, False), infos


class Together(Throws):
    """Both are paid if they throw the same."""

    def rewards(self, left, right):
        return dict.fromkeys(self.possible_agents, float(left == right))


class Filibuster(Throws):
    """A throw of rock by either player starts the game over."""

    def step(self, actions):
        if ROCK not in actions.values():
            return super().step(actions)
        nothing = dict.fromkeys(self.agents, False)
        return self.seen(), nothing, nothing, nothing, {agent: {} for agent in self.agents}


class Unrewarded(Throws):
    def rewards(self, left, right):
        return dict.fromkeys(self.possible_agents, 0)


class Raises(Throws):
    def rewards(self, left, right):
        return {"left": 1 // left, "right": 0}


class Hangs(Throws):
    def rewards(self, left, right):
        time.sleep(1000)


class Crashes(Throws):
    def rewards(self, left, right):
        os._exit(3)


class Prints(Throws):
    def rewards(self, left, right):
        print("a throw")
        return super().rewards(left, right)


class Unseeded(Throws):
    def rewards(self, left, right):
        return {"left": np.random.default_rng().random(), "right": 0}


class NotANumber(Throws):
    def rewards(self, left, right):
        return {"left": float("nan"), "right": 0}


class Stranger(Throws):
    def rewards(self, left, right):
        return {"middle": 1}


class NoMoves(Throws):
    def __init__(self):
        self.mask = np.zeros(5, np.int8)


class ShortMask(Throws):
    def __init__(self):
        self.mask = np.ones(2, np.int8)


class FourResults(Throws):
    def step(self, actions):
        return super().step(actions)[:4]


class Continuous(Throws):
    def action_space(self, agent):
        return spaces.Box(0, 1, (2,))


def not_a_game():
    return 7


@dataclass(frozen=True)
class GuessEngine:
    """A game that is no library's: three seats guess a die at once, and each right guess scores."""

    name = "guess"

    def defaults(self):
        return Defaults({"sides": 3}, False, {}, "")

    def info(self, changes):
        return GameInfo(players=3, observations=1, actions=changes.get("sides", 3), simultaneous=True)

    def simulator(self, changes, seeds, events):
        return Guesses(self.info(changes).actions, seeds)


class Guesses:
    def __init__(self, sides, seeds):
        self.sides, self.dice, self.guesses = sides, (seeds % np.uint64(sides)).astype(int), None
        self.returns, self.truncated = np.zeros((len(seeds), 3)), np.zeros(len(seeds), bool)
        self.events = np.zeros((len(seeds), 0), bool)

    def pending(self):
        return np.divmod(np.arange(self.returns.size if self.guesses is None else 0), 3)

    def observe(self, games, seats):
        return np.zeros((len(games), 1), np.float32), np.ones((len(games), self.sides), bool)

    def step(self, games, seats, actions):
        self.guesses = actions.reshape(-1, 3)
        self.returns[:] = self.guesses == self.dice[:, None]

    def moves(self, game):
        return [PlayedMove(*each) for each in enumerate(self.guesses[game].tolist())]


def guess(_argument):
    return GenericGame(GuessEngine(), "Guess")


class Rounds(Throws):
    """Ten throws, which end by truncation unless both surrender."""

    def reset(self, seed=None, options=None):
        self.left = 10
        return super().reset(seed)

    def step(self, actions):
        seen, rewards, _, _, infos = super().step(actions)
        self.left, is_over = self.left - 1, set(actions.values()) == {SURRENDER}
        self.agents = [] if is_over or not self.left else list(seen)
        return seen, rewards, dict.fromkeys(seen, is_over), dict.fromkeys(seen, not self.left), infos


class Shuffled(Throws):
    """Its rewards follow from the order of a set, and from what its constructor draws."""

    metadata = {"forgod": {"action_groups": {"hand": [*IntEnum("Hand", "ROCK PAPER", start=0)]}}}

    def __init__(self):
        super().__init__()
        self.prize = ord(next(iter(set(ascii_letters)))) + random.random()

    def rewards(self, left, right):
        return {"left": self.prize * left, "right": 0}


class NeverZeroed(Sprint):
    def step(self, action):
        before = self._cumulative_rewards[runner := self.agent_selection]
        self.rewards = dict.fromkeys(self.agents, 1)
        super().step(action)
        if action is not None:
            self._cumulative_rewards[runner] += before


class Vanishing(Sprint):
    def step(self, action):
        super().step(action)
        if any(self.terminations.values()):
            self.agents = []
