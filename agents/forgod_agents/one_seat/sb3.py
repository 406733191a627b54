"""The Stable-Baselines3 `VecEnv`. It needs the extra `train`."""

import warnings
from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from forgod_agents.arena import Indices
from forgod_agents.one_seat.episodes import OPTIONS, Episodes, OpponentsLike
from forgod_core.curriculum import Aids
from forgod_core.dealers import Dealer
from forgod_core.errors import BadInputError
from forgod_core.reset_options import check_options
from forgod_env import Game
from forgod_env.adapters.spaces import action_space, encoder_space
from forgod_env.observations import Encoder
from forgod_env.options import ClassesLike
from forgod_env.render.display import RENDERING
from forgod_env.replay import Replay
from forgod_env.rewards import Reward
from forgod_env.ruleset import RulesLike


class OneSeatVecEnv(VecEnv):
    """Many `OneSeatEnv`s for `MaskablePPO`, stepped in compiled code on `threads`, by default on every core.

    Here `round_cap` is `"lose"` by default. SB3 pays a truncated episode the value of its last observation, which is
    more than a loss, so a learner that trails would be paid to stall.
    """

    def __init__(
        self,
        num_envs: int = 1,
        players: int = 4,
        opponents: OpponentsLike = "pilgrim",
        rules: RulesLike = None,
        classes: ClassesLike = None,
        observation: str | Encoder = "vector",
        seat: int | None = None,
        round_cap: str = "lose",
        render_mode: str | None = None,
        reward: Reward | None = None,
        threads: int | None = None,
        *,
        replace_illegal: bool = False,
        **aids: Unpack[Aids],
    ) -> None:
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
            replace_illegal=replace_illegal,
            aids=aids,
            threads=threads,
        )
        self.render_mode = render_mode
        super().__init__(
            self._episodes.size, encoder_space(self._episodes.encoder), action_space(self._episodes.ruleset)
        )
        self.metadata = RENDERING.copy()

    def game(self, index: int) -> Game:
        """A copy of one game, hidden parts included."""
        self._episodes.check_ready()
        return self._episodes.arena.game(index)

    def replay(self, index: int) -> Replay:
        """One game's episode so far, with the opponents' moves and names."""
        return self._episodes.replay(index)

    def configure(self, **changes: Any) -> None:
        """Change `late_starts`, `scenarios`, `fade_steps` or `opponents`. An episode under way keeps its own."""
        self._episodes.configure(changes)

    def reset(self) -> NDArray[np.float32]:
        """Uses up what `seed` and `set_options` were given."""
        episodes = self._episodes
        scenarios = [check_options(options, *OPTIONS).get("scenario") for options in self._options]
        episodes.reset(episodes.everywhere, self._seeds, scenarios)
        self._reset_seeds()
        self._reset_options()
        self._note_resets(episodes.everywhere, episodes.masks())
        return episodes.observations()

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        """An info's `action_mask` goes with the observation returned. An episode's last info also tells its end."""
        episodes = self._episodes
        results = episodes.step(self._actions)
        if self.render_mode == "human":
            episodes.render(0)
        dones = episodes.ended.copy()
        due = np.flatnonzero(dones)
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for index in np.flatnonzero(results.illegal_move):
            infos[index]["illegal_move"] = True
        for index, observation in zip(due, episodes.observations(due), strict=True):
            infos[index] = {
                "terminal_observation": observation,
                "TimeLimit.truncated": results.truncated.item(index),
                "seat": episodes.seats.item(index),
                "illegal_move": results.illegal_move.item(index),
                "unfinished": results.unfinished.item(index),
            }
        episodes.restart(due)
        masks = episodes.masks()
        self._note_resets(due, masks)
        for info, mask in zip(infos, masks, strict=True):
            info["action_mask"] = mask
        return episodes.observations(), results.rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.int8]:
        """Shape (num_envs, actions): 1 for each legal move."""
        return self._episodes.masks()

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        """There is no environment object for each game, so this serves `configure` and what SB3 calls."""
        if method_name == "configure":
            if len(set(self._places(indices))) < self.num_envs:
                raise BadInputError("configure is for all the games, so give it no indices")
            self.configure(*args, **kwargs)
            return [None] * self.num_envs
        if method_name == "action_masks":
            masks = self.action_masks()
            return [masks[index] for index in self._get_indices(indices)]
        if method_name == "render":
            return [self._episodes.render(index) for index in self._get_indices(indices)]
        raise AttributeError(f"env_method serves action_masks, configure and render, not {method_name!r}")

    def get_images(self) -> list[Any]:
        if self.render_mode != "rgb_array":
            warnings.warn(f"images need render_mode='rgb_array', not {self.render_mode!r}", stacklevel=2)
            return [None] * self.num_envs
        return self.env_method("render")

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        if attr_name in Dealer._fields:
            return [getattr(self._episodes.dealers[index], attr_name) for index in self._places(indices)]
        value = getattr(self, attr_name)
        return [value for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        if attr_name != "np_random":
            raise AttributeError(f"of a game's attributes only np_random can be set, not {attr_name!r}")
        self._episodes.dealers.update(dict.fromkeys(self._places(indices), Dealer.of(value)))

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: VecEnvIndices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        self._episodes.display.close()

    def _places(self, indices: VecEnvIndices) -> list[int]:
        return [range(self.num_envs)[index] for index in self._get_indices(indices)]

    def _note_resets(self, chosen: Indices, masks: NDArray[np.int8]) -> None:
        for index in chosen.tolist():
            self.reset_infos[index] = {
                "action_mask": masks[index].copy(),
                "seat": self._episodes.seats.item(index),
                "illegal_move": False,
                "unfinished": False,
            }
            if index == 0 and self.render_mode == "human":
                self._episodes.render(0)
