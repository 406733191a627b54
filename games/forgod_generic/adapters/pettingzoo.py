"""A user's PettingZoo environment, AEC or Parallel, with discrete actions."""

import hashlib
import inspect
import json
import math
import sys
from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from threading import get_ident
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils import wrappers
from pettingzoo.utils.conversions import turn_based_aec_to_parallel_wrapper

from forgod_core.errors import GameError
from forgod_core.games import GameSpec
from forgod_core.processes import watched
from forgod_core.simulators import Defaults, GameInfo, PlayedMove, Simulator
from forgod_core.user_code import import_reference, name_of
from forgod_core.validation import plain
from forgod_generic.adapters.episodes import ApiError, Episode, PythonSimulator, guarded, seed_globals
from forgod_generic.spec import GenericGame

#: These only guard against moves that are never made here, and take most of a small game's time.
_GUARDS = wrappers.OrderEnforcingWrapper, wrappers.AssertOutOfBoundsWrapper, wrappers.TerminateIllegalWrapper
_MASK = "action_mask"
#: Parameters that change no rule.
_DISPLAY = ("render_", "screen_")


def game(make: str | Callable[..., Any]) -> GameSpec:
    """The game of a function that makes an environment, or of its `module:function`."""
    return _game(make, Path.cwd())


@lru_cache(maxsize=16)
def _game(make: str | Callable[..., Any], _folder: Path) -> GameSpec:
    name = make if isinstance(make, str) else f"{make.__module__}:{name_of(make)}"
    module = name.partition(":")[0]
    return GenericGame(PettingZooEngine(name, make), title=module.rpartition(".")[2])


@dataclass(frozen=True)
class PettingZooEngine:
    name: str
    make: str | Callable[..., Any]

    def defaults(self) -> Defaults:
        function, (parameters, is_open) = self._function, self._signature
        values = {name.lower(): each.default for name, each in parameters.items() if _is_data(each.default)}
        needed = {name.lower(): None for name, each in parameters.items() if each.default is each.empty}
        own = {} if needed else getattr(self._envs("{}", 1)[0].unwrapped, "metadata", {}).get("forgod", {})
        own = plain(own, f'the metadata["forgod"] of {self.name}')  # The caller cannot unpickle a user's enum.
        file = Path(getattr(sys.modules.get(getattr(function, "__module__", "")), "__file__", None) or "")
        return Defaults(
            values | needed, is_open, own, hashlib.sha256(file.read_bytes() if file.is_file() else b"").hexdigest()
        )

    def info(self, changes: Mapping[str, Any]) -> GameInfo:
        return self._seats(json.dumps(changes)).info

    def simulator(self, changes: Mapping[str, Any], seeds: NDArray[np.uint64], events: Sequence[str]) -> Simulator:
        seats, envs = self._seats(text := json.dumps(changes)), self._envs(text, len(seeds))
        kind = _ParallelEpisode if seats.info.simultaneous else _AecEpisode

        def start(number: int, seed: int, returns: NDArray[np.float64], happened: NDArray[np.bool_]) -> Episode:
            return kind(envs[number], seats, returns, dict(zip(events, happened[:, None], strict=True))).begin(seed)

        return PythonSimulator(self.name, seats.info, start, seeds, len(events))

    @property
    def _function(self) -> Callable[..., Any]:
        with watched():
            function = import_reference(self.make, GameError) if isinstance(self.make, str) else self.make
        if not callable(function):
            raise GameError(f"the game {self.name} must be a function or a class that makes an environment")
        return function

    @property
    def _signature(self) -> tuple[dict[str, inspect.Parameter], bool]:
        """The named parameters, and whether there may be others. PettingZoo's `env` passes all on to `raw_env`."""
        function, named = self._function, dict[str, inspect.Parameter]()
        raw = getattr(sys.modules.get(getattr(function, "__module__", "")), "raw_env", None)
        for each in filter(callable, (function, raw)):
            parameters = inspect.signature(each).parameters.values()
            own = {one.name: one for one in parameters if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY)}
            named = own | named
            if not (is_open := any(one.kind == one.VAR_KEYWORD for one in parameters)):
                break
        return {name: each for name, each in named.items() if not name.startswith(_DISPLAY)}, is_open

    @lru_cache(maxsize=8)  # noqa: B019 - Engines are equal by value, and few.
    def _seats(self, changes: str) -> "_Agents":
        env = self._envs(changes, 1)[0]
        with guarded(self.name):
            return _Agents(env)

    def _envs(self, changes: str, count: int) -> list[Any]:
        """At least that many environments, which are kept for later games."""
        envs = _kept(self, changes, get_ident())
        if len(envs) < count:
            function, spelled = self._function, {name.lower(): name for name in self._signature[0]}
            arguments = {spelled.get(name, name): value for name, value in json.loads(changes).items()}
            with guarded(self.name, lambda: " when it was made") as advance:
                while len(envs) < count:
                    seed_globals(0)
                    envs.append(_unguarded(function(**arguments), envs))
                    advance()
        return envs


@lru_cache(maxsize=4)
def _kept(_engine: PettingZooEngine, _changes: str, _thread: int) -> list[Any]:
    return []


def _is_data(value: object) -> bool:
    if isinstance(value, list | tuple):
        return all(map(_is_data, value))
    return value is None or (type(value) in (bool, int, float, str) and value not in (math.inf, -math.inf))


def _unguarded(env: Any, earlier: Sequence[Any]) -> Any:
    if isinstance(env, turn_based_aec_to_parallel_wrapper):  # It has one agent act, and lists them all.
        env = env.aec_env
    while type(env) in _GUARDS:
        env = env.env
    if not isinstance(env, AECEnv | ParallelEnv):
        raise ApiError(f"gives a {type(env).__name__}, and not a PettingZoo AECEnv or ParallelEnv")
    if earlier and env.unwrapped is earlier[0].unwrapped:
        raise ApiError("gives the same environment twice, and not a new one at each call")
    return env


class _Agents:
    """The agents in the order of `possible_agents`, and how to read their spaces."""

    def __init__(self, env: Any) -> None:
        env.reset(seed=0)
        self.agents = list(env.possible_agents)
        self.numbers = {agent: seat for seat, agent in enumerate(self.agents)}
        self.actions = [env.action_space(agent) for agent in self.agents]
        if not self.agents:
            raise ApiError("has no possible_agents")
        if others := [space for space in self.actions if not isinstance(space, spaces.Discrete)]:
            raise ApiError(f"has the action space {others[0]}, and forgod takes only Discrete ones")
        self._spaces = [_without_mask(env.observation_space(agent)) for agent in self.agents]
        self._sizes = [spaces.flatdim(space) for space in self._spaces]
        actions = max(int(space.n) for space in self.actions)
        self.info = GameInfo(len(self.agents), max(self._sizes), actions, isinstance(env, ParallelEnv))

    def of(self, agent: object) -> int:
        if agent not in self.numbers:
            raise ApiError(f"has the agent {agent!r}, which is not among its possible_agents")
        return self.numbers[agent]

    def fill(self, seat: int, seen: Any, info: Any, observation: NDArray[np.float32], mask: NDArray[np.bool_]) -> None:
        space, size, count = self._spaces[seat], self._sizes[seat], self.actions[seat].n
        legal = seen.get(_MASK) if isinstance(seen, dict) else None
        legal = info.get(_MASK) if legal is None and isinstance(info, dict) else legal
        try:
            flat: Any = spaces.flatten(space, seen) if size else ()
        except (ValueError, TypeError, KeyError, IndexError) as error:
            raise ApiError(f"gives an observation that does not fit {space}: {error!r}") from None
        if len(flat) != size:
            raise ApiError(f"gives an observation of {len(flat)} numbers, where its space has {size}")
        if legal is not None and np.shape(legal) != (count,):
            raise ApiError(f"gives an {_MASK} of shape {np.shape(legal)} for {count} actions")
        observation[:size], mask[:count] = flat, True if legal is None else legal


def _without_mask(space: Any) -> Any:
    return spaces.Dict({key: space[key] for key in space if key != _MASK}) if isinstance(space, spaces.Dict) else space


class _PettingZooEpisode(Episode):
    def __init__(self, env: Any, seats: _Agents, returns: NDArray[np.float64], events: Mapping[str, Any]) -> None:
        self._env, self._seats, self._returns, self._events = env, seats, returns, events
        self._made: list[tuple[int, int]] = []

    @abstractmethod
    def begin(self, seed: int) -> Self: ...

    def moves(self) -> list[PlayedMove]:
        return [PlayedMove(*each) for each in self._made]

    def _action(self, seat: int, action: int) -> int:
        self._made.append((seat, action))
        return action + int(self._seats.actions[seat].start)

    def _note(self, infos: Mapping[Any, Any]) -> None:
        """An event has happened once any agent's info has a true value under its name."""
        for info in infos.values() if self._events else ():
            for key, value in info.items():
                if (flag := self._events.get(str(key).lower())) is not None and np.any(value):
                    flag[0] = True


class _AecEpisode(_PettingZooEpisode):
    def begin(self, seed: int) -> Self:
        self._env.reset(seed=seed)
        #: The sums of `env.rewards`, which must come to what `last` has given.
        self._rewards = [0.0] * len(self._returns)
        self._advance()
        return self

    def observe(self, seat: int, observation: NDArray[np.float32], mask: NDArray[np.bool_]) -> None:
        self._seats.fill(seat, self._env.observe(self._seats.agents[seat]), self._info, observation, mask)

    def step(self, actions: Sequence[int]) -> None:
        self._step(self._action(self.pending[0], actions[0]))
        self._advance()

    def _step(self, action: int | None) -> None:
        self._env.step(action)
        for agent, reward in self._env.rewards.items():
            self._rewards[self._seats.of(agent)] += reward

    def _advance(self) -> None:
        """Go on to the next agent that is still in the game. Each gets its rewards when its turn comes."""
        env, gone = self._env, set[int]()
        self._note(env.infos)
        while env.agents:
            seat = self._seats.of(env.agent_selection)
            _, reward, terminated, truncated, self._info = env.last(observe=False)
            self._returns[seat] += reward
            if not (terminated or truncated):
                self.pending = (seat,)
                return
            if seat in gone:
                raise ApiError("keeps an agent that is done after its step(None); call self._was_dead_step(action)")
            self.truncated |= bool(truncated and not terminated)
            gone.add(seat)
            self._step(None)
        self.pending = ()
        if any(abs(a - b) > 1e-4 * (1 + abs(a)) for a, b in zip(self._rewards, self._returns.tolist(), strict=True)):
            raise ApiError(
                f"has rewards that sum to {[*map(float, self._rewards)]}, but `last` gives {self._returns.tolist()}. "
                "Each step must zero its agent's _cumulative_rewards, set rewards anew and call _accumulate_rewards, "
                "and an agent leaves only by its step(None)"
            )


class _ParallelEpisode(_PettingZooEpisode):
    def begin(self, seed: int) -> Self:
        if not isinstance(given := self._env.reset(seed=seed), tuple) or len(given) != 2:
            raise ApiError("must give (observations, infos) from reset")
        self._seen, self._infos = given
        self._advance(())
        return self

    def observe(self, seat: int, observation: NDArray[np.float32], mask: NDArray[np.bool_]) -> None:
        if (agent := self._seats.agents[seat]) not in self._seen:
            raise ApiError(f"gives no observation for {agent!r}")
        self._seats.fill(seat, self._seen[agent], self._infos.get(agent), observation, mask)

    def step(self, actions: Sequence[int]) -> None:
        joint = {
            self._seats.agents[seat]: self._action(seat, one) for seat, one in zip(self.pending, actions, strict=True)
        }
        if not isinstance(given := self._env.step(joint), tuple) or len(given) != 5:
            raise ApiError("must give (observations, rewards, terminations, truncations, infos) from step")
        self._seen, rewards, terminations, truncations, self._infos = given
        for agent, reward in rewards.items():
            self._returns[self._seats.of(agent)] += reward
        self.truncated |= any(is_cut and not terminations.get(agent) for agent, is_cut in truncations.items())
        self._advance([agent for flags in (terminations, truncations) for agent in flags if flags[agent]])

    def _advance(self, done: Collection[Any]) -> None:
        self._note(self._infos)
        self.pending = [self._seats.of(agent) for agent in self._env.agents if agent not in done]
