"""Two runners race down a track. docs/own-game.md audits this game, and evens it out."""

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

JOG, DASH, REST = range(3)


class Sprint(AECEnv):
    """On your turn, jog 3 steps, dash 2 to 5, or rest. The first to reach the end wins."""

    metadata = {"name": "sprint", "forgod": {"action_groups": {"jog": JOG, "dash": DASH, "rest": REST}}}
    possible_agents = ["first", "second"]

    def __init__(self, track=12, head_start=0):
        self.track, self.head_start = track, head_start
        self.observation_spaces = dict.fromkeys(self.possible_agents, spaces.Box(0, track, (2,)))
        self.action_spaces = dict.fromkeys(self.possible_agents, spaces.Discrete(3))

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def action_space(self, agent):
        return self.action_spaces[agent]

    def reset(self, seed=None, options=None):
        self.rng, self.agents = np.random.default_rng(seed), list(self.possible_agents)
        self.to_go = {"first": self.track, "second": max(1, self.track - self.head_start)}
        self.agent_selection, self.infos = "first", {agent: {} for agent in self.agents}
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))

    def observe(self, agent):
        return np.array([self.to_go[agent], self.to_go[rival_of(agent)]], np.float32)

    def step(self, action):
        runner, rival = self.agent_selection, rival_of(self.agent_selection)
        if self.terminations[runner]:
            self._was_dead_step(action)
            return
        self._cumulative_rewards[runner] = 0
        steps = {JOG: 3, DASH: self.rng.integers(2, 6), REST: 0}[action]
        self.to_go[runner] = max(0, self.to_go[runner] - steps)
        if self.to_go[runner] == 0:
            self.rewards, self.terminations = {runner: 1, rival: -1}, dict.fromkeys(self.agents, True)
            self.infos[runner]["rout"] = self.to_go[rival] > self.track / 2
        self._accumulate_rewards()
        self.agent_selection = rival


def rival_of(agent):
    return "second" if agent == "first" else "first"
