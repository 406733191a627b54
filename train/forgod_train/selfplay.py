"""The games that the learner plays, as a Stable-Baselines3 `VecEnv`."""

from collections import deque
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from forgod_agents import OUTSIDE, Arena, Bot
from forgod_agents.arena import Indices
from forgod_agents.bots.choosing import RANDOM
from forgod_agents.tensor_files import Arrays
from forgod_env.engine.actions import ACTIONS
from forgod_env.engine.chance import seeds_from
from forgod_env.engine.state import NONE
from forgod_env.observations import VECTOR
from forgod_train.rewards import earnings
from forgod_train.settings import Settings

#: A match numbers its games from 0, so it never replays a game of a run that had the same seed.
_FIRST_GAME = 2**48


class Step(NamedTuple):
    """What one decision in each game led to, for all the seats. A `VecEnv` itself can report only the mover's part."""

    seats: NDArray[np.int16]  # (games,) Who decided.
    rewards: NDArray[np.float64]  # (games, players)
    ended: NDArray[np.bool_]  # (games,)
    advice: NDArray[np.int64] | int = NONE  # (games,) What the teacher would have done, if there is one.


class Result(NamedTuple):
    ending: int  # A `Side`, or `NONE`.
    rounds: int
    shaping: float  # The mean over the seats.


class SelfPlay(VecEnv):
    """Each step is a decision of whichever of its seats is to act. A game that ends is replaced at once."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.encoder = settings, VECTOR
        self.arena = Arena(settings.games, settings.players, settings.ruleset, tally=True)
        #: Of the self-play games that have ended since its reader last emptied it.
        self.results: list[Result] = []
        self.last_step: Step
        self.teacher: Bot | None = None
        self._all = np.arange(settings.games)
        self._spars = self._all < int(settings.sparring * settings.games)
        self._numbers = self._all.copy()
        self._ages = np.zeros(settings.games, np.int64)
        # A row for each step of the oldest game. A game's own moves are the last `age` of its column.
        self._moves: deque[NDArray[np.int16]] = deque()
        self.render_mode = None
        seen = spaces.Box(self.encoder.low, self.encoder.high, self.encoder.shape, np.float32)
        super().__init__(settings.games, seen, spaces.Discrete(int(ACTIONS)))
        self._deal(self._all)

    def reset(self) -> NDArray[np.float32]:
        """Look at the games as they stand."""
        self._earned = earnings(self.arena, self.settings.shaping)
        observations, self._masks = self.arena.observe(self._all, self.encoder)
        return observations

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[NDArray[np.float32], NDArray[np.float64], NDArray[np.bool_], list[dict[str, Any]]]:
        seats = self.arena.to_act.copy()
        advice = self._advice(self.teacher) if self.teacher else NONE
        self._play(self._all, self._actions)
        earned, ended = earnings(self.arena, self.settings.shaping), self.arena.to_act == NONE
        self.last_step = Step(seats, earned - self._earned, ended, advice)
        self._ages += 1
        self._moves.append(self._actions.astype(np.int16))
        if ended.any():
            self._replace(np.flatnonzero(ended), earned)
        return self.reset(), self.last_step.rewards[self._all, seats], ended, [{} for _ in self._all]

    def action_masks(self) -> NDArray[np.int8]:
        return self._masks

    def snapshot(self) -> Arrays:
        """The games under way, as their moves. Unlike the engine's raw records, those are checked when read."""
        moves = np.array(self._moves, np.int16).reshape(-1, self.num_envs)
        return {"numbers": self._numbers, "ages": self._ages, "moves": moves}

    def restore(self, snapshot: Arrays) -> None:
        self._numbers[:], self._ages[:], self._moves = snapshot["numbers"], snapshot["ages"], deque(snapshot["moves"])
        self._deal(self._all)
        for row, moves in enumerate(self._moves):
            started = np.flatnonzero(self._ages >= len(self._moves) - row)
            self._play(started, moves[started].astype(np.int64))

    def _advice(self, teacher: Bot) -> NDArray[np.int64]:
        return self.arena.advise(self._all, self.arena.enrol(teacher))

    def _replace(self, ended: Indices, earned: NDArray[np.float64]) -> None:
        for index in ended[~self._spars[ended]]:
            game, wins = self.arena.states[index], self.arena.tables["shares"][index].sum()
            shaping = (earned[index].sum() - wins) / self.settings.players
            self.results.append(Result(int(game["ending"]), int(game["round_number"]), float(shaping)))
        self._numbers[ended] += self.num_envs
        self._ages[ended] = 0
        self._deal(ended)
        for _ in range(len(self._moves) - self._ages.max()):
            self._moves.popleft()

    def _deal(self, chosen: Indices) -> None:
        players = self.settings.players
        while len(chosen):
            numbers = self._numbers[chosen]
            is_learner = np.arange(players) == (numbers // self.num_envs + chosen)[:, None] % players
            scripts = np.where(self._spars[chosen, None] & ~is_learner, RANDOM, OUTSIDE)
            self.arena.deal(chosen, seeds_from(np.uint64(self.settings.seed), _FIRST_GAME + numbers), scripts)
            # Under some rules, random players can finish a game before the learner has had a say.
            chosen = chosen[self.arena.to_act[chosen] == NONE]
            self._numbers[chosen] += self.num_envs

    def _play(self, chosen: Indices, actions: NDArray[np.int64]) -> None:
        """Play the actions, and then every move that is the only legal one, which would teach nothing."""
        states = self.arena.states
        while len(chosen):
            self.arena.play(chosen, actions)
            chosen = chosen[(states["legal_count"][chosen] == 1) & (self.arena.to_act[chosen] != NONE)]
            actions = states["legal"][chosen, 0].astype(np.int64)

    # The rest of the interface. There are no single environments behind this one.

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        return list(getattr(self, method_name)(*args, **kwargs))

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, attr_name)] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self, attr_name, value)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        pass
