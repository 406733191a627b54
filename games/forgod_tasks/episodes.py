"""Plays an agent's episodes of a task, in the task's own environment."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import AgentError
from forgod_core.memory import Context, new_label
from forgod_core.seeds import fractions_from, seeds_from
from forgod_core.stopping import check_stopped
from forgod_core.user_agents import UserAgent, private_seeds
from forgod_tasks.envs import make_envs
from forgod_tasks.tasks import FIRST_SEED, TASKS, Task


class Player(NamedTuple):
    """An agent that has shown that it can play a task."""

    task: str
    agent: Any
    #: Whether it is handed the task's observations and nothing else. Otherwise it reads its seat's view of the game.
    observes: bool

    @classmethod
    def of(cls, task: Task, agent: Any) -> "Player":
        """Tries the first move, and raises `BadInputError` if the agent cannot make it."""
        encoder = getattr(agent, "encoder", None)
        if encoder is None or encoder.name == task.options.get("observation"):
            try:
                return cls(task.name, agent, True)._tried()
            except AgentError:
                if isinstance(agent, UserAgent):
                    raise
        return cls(task.name, agent, False)._tried()

    @property
    def may_leave(self) -> bool:
        """Whether it may play outside the caller's thread."""
        return bool(getattr(self.agent, "thread_safe", True))

    def _tried(self) -> "Player":
        _Episodes(self, range(1)).step()
        return self


def play_episodes(player: Player, numbers: range) -> NDArray[np.float64]:
    """The returns of the episodes of those numbers."""
    episodes = _Episodes(player, numbers)
    while episodes.is_playing.any():
        check_stopped()
        episodes.step()
    return episodes.returns[:: TASKS[player.task].seats]


class _Episodes:
    """A row for each seat of each episode. Once an episode is over, its rows play on unheeded."""

    def __init__(self, player: Player, numbers: range) -> None:
        task = TASKS[player.task]
        seeds, rows = np.array(numbers, np.uint64) + np.uint64(FIRST_SEED), len(numbers) * task.seats
        threads = {"threads": 1} if task.game == "forgod" else {}
        self._player, self._envs = player, make_envs(rows, task.name, "test", **threads)
        self._observations, self._infos = self._envs.reset(seed=seeds.repeat(task.seats).tolist())
        self._luck, self._steps = private_seeds(seeds, task.seats).ravel(), 0
        seats = self._infos.get("seat", np.resize(getattr(self._envs, "seats", 0), rows))
        labels = np.repeat([new_label() for _ in numbers], task.seats)
        self._contexts = list(map(Context, labels.tolist(), seats.tolist()))
        self.returns, self.is_playing = np.zeros(rows), np.ones(rows, np.bool_)

    def step(self) -> None:
        actions = self._decide() if self._player.observes else self._player.agent.act(self._envs)
        self._observations, rewards, terminated, truncated, self._infos = self._envs.step(actions)
        self.returns += rewards * self.is_playing
        self.is_playing &= ~(terminated | truncated)
        self._steps += 1

    def _decide(self) -> NDArray[np.int64]:
        """Its contexts have no events, which could tell it what the observations do not."""
        agent, rows, masks = self._player.agent, np.flatnonzero(self.is_playing), self._infos["action_mask"]
        luck = fractions_from(seeds_from(self._luck[rows], np.array([self._steps])))
        contexts = [[self._contexts[row] for row in rows.tolist()]] if agent.has_memory else []
        actions: NDArray[np.int64] = masks.argmax(axis=1)
        actions[rows] = agent.decide(self._observations[rows], masks[rows], luck, *contexts)
        for context in self._contexts if self._steps == 0 else ():
            context.is_start = False
        return actions
