"""The native Gymnasium `VectorEnv`, which `gymnasium.make_vec` makes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from forgod_agents.arena import Indices
from forgod_agents.one_seat.episodes import Episodes, OpponentsLike, Results
from forgod_env import BadInputError, Game
from forgod_env.adapters.spaces import action_space, encoder_space
from forgod_env.observations import Encoder
from forgod_env.options import ClassesLike, whole_number
from forgod_env.render.display import RENDERING
from forgod_env.replay import Replay
from forgod_env.rewards import Reward
from forgod_env.ruleset import RulesLike

Observations = NDArray[np.float32]
Flags = NDArray[np.bool_]
Infos = dict[str, Any]


class OneSeatVectorEnv(VectorEnv[Observations, Any, NDArray[Any]]):
    """Gives what a `SyncVectorEnv` of `OneSeatEnv`s gives, with all the games stepped in one compiled call."""

    metadata: dict[str, Any] = RENDERING.copy()

    def __init__(
        self,
        num_envs: int = 1,
        players: int = 4,
        opponents: OpponentsLike = "pilgrim",
        rules: RulesLike = None,
        classes: ClassesLike = None,
        observation: str | Encoder = "vector",
        seat: int | None = None,
        round_cap: str = "truncate",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        reward: Reward | None = None,
    ) -> None:
        modes = [mode.value for mode in AutoresetMode]
        if autoreset_mode not in (*AutoresetMode, *modes):
            raise BadInputError(f"autoreset_mode must be one of {', '.join(modes)}, not {autoreset_mode!r}")
        self._episodes = Episodes(
            num_envs,
            players=players,
            opponents=opponents,
            rules=rules,
            classes=classes,
            observation=observation,
            seat=seat,
            round_cap=round_cap,
            render_mode=render_mode,
            reward=reward,
        )
        self.num_envs, self.render_mode = self._episodes.size, render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space = encoder_space(self._episodes.encoder)
        self.single_action_space = action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def game(self, index: int) -> Game:
        """A copy of one game, hidden parts included."""
        self._episodes.check_ready()
        return self._episodes.arena.game(index)

    def replay(self, index: int) -> Replay:
        """One game's episode so far, with the opponents' moves and names."""
        return self._episodes.replay(index)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """With one `seed`, game i has `seed + i`. `options` may have a `scenario`, and a `reset_mask` of games."""
        options, seeds = options or {}, self._seeds(seed)
        marked = np.asarray(options.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if marked.shape != (self.num_envs,) or marked.dtype != np.bool_:
            raise BadInputError(f"reset_mask must be {self.num_envs} booleans, not {marked.dtype} of {marked.shape}")
        chosen = np.flatnonzero(marked)
        self._episodes.reset(
            chosen, [seeds[index] for index in chosen.tolist()], [options.get("scenario")] * len(chosen)
        )
        super().reset(seed=None if seeds[0] is None else int(seeds[0]))
        return self._observe(), self._infos(marked)

    def step(self, actions: Any) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Infos]:
        episodes = self._episodes
        due = np.flatnonzero(episodes.ended)
        if len(due) and self.autoreset_mode == AutoresetMode.DISABLED:
            raise ResetNeeded(f"game {due[0]} is not under way: reset it, with options={{'reset_mask': ...}}")
        results = episodes.step(actions)
        everywhere, finals = np.ones(self.num_envs, np.bool_), {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            if len(due := np.flatnonzero(episodes.ended)):
                finals = self._finals(due, results)
            episodes.restart(due)
            infos = self._infos(everywhere) | finals
        else:
            episodes.restart(due)
            infos = self._infos(everywhere, results)
        return self._observe(), results.rewards, results.terminated, results.truncated, infos

    def action_masks(self) -> NDArray[np.int8]:
        """Shape (num_envs, ACTIONS). No row is empty: a game that is over allows `end` alone."""
        return self._episodes.masks()

    def call(self, name: str) -> tuple[Any, ...]:
        """There is no environment object for each game, so this serves only `action_masks` and `render`."""
        if name not in ("action_masks", "render"):
            raise AttributeError(f"call serves action_masks and render, not {name!r}")
        return tuple(getattr(self, name)())

    def render(self) -> tuple[Any, ...]:
        return tuple(self._episodes.render(index) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        self._episodes.display.close()

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence | np.ndarray):
            first = whole_number("seed", seed, 0)
            return range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise BadInputError(f"seed must be one number or a list of {self.num_envs}, not a list of {len(seed)}")
        return seed

    def _observe(self) -> Observations:
        if self.render_mode == "human":
            self.render()
        return self._episodes.observations()

    def _infos(self, marked: Flags, results: Results | None = None) -> Infos:
        """Gymnasium pairs each key with `_key`, which marks the games that have it. The others' rows are zero."""
        nowhere = np.zeros(self.num_envs, np.bool_)
        masks = self._episodes.masks()
        masks[~marked] = 0
        infos = {
            "action_mask": masks,
            "seat": self._episodes.seats * marked,
            "illegal_move": nowhere if results is None else results.illegal_move,
            "unfinished": nowhere.copy() if results is None else results.unfinished,
        }
        return infos | {f"_{key}": marked.copy() for key in infos}

    def _finals(self, due: Indices, results: Results) -> Infos:
        ended = self._episodes.ended
        observations = np.full(self.num_envs, None, object)
        for index, observation in zip(due, self._episodes.observations(due), strict=True):
            observations[index] = observation
        finals = {"final_obs": observations, "final_info": self._infos(ended, results)}
        return finals | {f"_{key}": ended.copy() for key in finals}
