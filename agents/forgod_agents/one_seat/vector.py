"""The native Gymnasium `VectorEnv`, which `gymnasium.make_vec` makes."""

from typing import Any, Unpack

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from forgod_agents.arena import Arena, Indices
from forgod_agents.one_seat.episodes import OPTIONS, Episodes, OpponentsLike, Results
from forgod_core.curriculum import Aids
from forgod_core.reset_options import check_options
from forgod_core.vector_env import Flags, Infos, NativeVectorEnv, Observations, SeedsLike, marking
from forgod_env import Game
from forgod_env.adapters.spaces import action_space, encoder_space
from forgod_env.observations import Encoder
from forgod_env.options import ClassesLike
from forgod_env.render.display import RENDERING, Frame
from forgod_env.replay import Replay
from forgod_env.rewards import Reward
from forgod_env.ruleset import RulesLike

#: The modes in which `render` gives all the frames since the last call or reset, and the mode of each frame.
_LIST_MODES: dict[str | None, str] = {f"{mode}_list": mode for mode in ("ansi", "rgb_array")}


class OneSeatVectorEnv(NativeVectorEnv):
    """Gives what a `SyncVectorEnv` of `OneSeatEnv`s gives, with all the games stepped in compiled code.

    `threads` share out the games, by default one for each core. The results do not depend on their number.

    It takes the arguments of `gymnasium.make` too. `disable_env_checker` changes nothing: the checks are made in here.
    """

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
        max_episode_steps: int | None = None,
        disable_env_checker: bool | None = None,
        threads: int | None = None,
        *,
        replace_illegal: bool = False,
        **aids: Unpack[Aids],
    ) -> None:
        self._episodes = episodes = Episodes(
            num_envs,
            players=players,
            opponents=opponents,
            rules=rules,
            classes=classes,
            observation=observation,
            seat=seat,
            round_cap=round_cap,
            render_mode=_LIST_MODES.get(render_mode, render_mode),
            reward=reward,
            replace_illegal=replace_illegal,
            aids=aids,
            threads=threads,
        )
        spaces = encoder_space(episodes.encoder), action_space(episodes.ruleset)
        super().__init__(episodes.size, spaces, episodes.dealers, autoreset_mode, max_episode_steps)
        self.render_mode = render_mode
        self._steps = np.zeros(self.num_envs, np.int64)
        self._frames: list[list[Frame]] = [[] for _ in range(self.num_envs)]

    @property
    def arena(self) -> Arena:
        """All the games, hidden parts included, to read."""
        self._episodes.check_ready()
        return self._episodes.arena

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

    def reset(self, *, seed: SeedsLike = None, options: dict[str, Any] | None = None) -> tuple[Observations, Infos]:
        """Start new games. With one `seed`, game i has `seed + i`. `options` may have `scenario` and `reset_mask`."""
        known, seeds = check_options(options, *OPTIONS), self._seeds(seed)
        marked = self._reset_mask(known)
        chosen = np.flatnonzero(marked)
        self._episodes.reset(chosen, [seeds[index] for index in chosen.tolist()], [known.get("scenario")] * len(chosen))
        self._note_resets(chosen)
        return self._episodes.observations(), self._infos(marked)

    def step(self, actions: Any) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Infos]:
        episodes = self._episodes
        done = self._done()
        due = np.flatnonzero(done)
        self._check_restarts(due)
        episodes.ended[due] = True  # A game that was cut short kept its mask until now, as it does in a `TimeLimit`.
        results = episodes.step(actions)
        if self._max_steps is not None:
            self._steps[:] = np.where(done, 0, self._steps + 1)
            results.truncated[self._steps >= self._max_steps] = True
        if self.render_mode is not None:
            self._show(np.flatnonzero(~done))
        everywhere, finals = np.ones(self.num_envs, np.bool_), {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            if len(due := np.flatnonzero(self._done())):
                finals = self._finals(due, results)
            self._restart(due)
            infos = self._infos(everywhere) | finals
            infos["illegal_move"] = results.illegal_move & ~(results.terminated | results.truncated)
        else:
            self._restart(due)
            infos = self._infos(everywhere, results)
        return episodes.observations(), results.rewards, results.terminated, results.truncated, infos

    def action_masks(self) -> NDArray[np.int8]:
        """Shape (num_envs, actions). No row is empty: a game that is over allows `end` alone."""
        return self._episodes.masks()

    def render(self) -> tuple[Any, ...]:
        if self.render_mode in _LIST_MODES:
            frames, self._frames = self._frames, [[] for _ in range(self.num_envs)]
            return tuple(frames)
        return tuple(self._episodes.render(index) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        self._episodes.display.close()

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved, _steps=saved["_steps"].copy())  # Pickle's protocol 5 may hand it back read-only.

    def _done(self) -> Flags:
        """Where an episode has ended, or has had its `max_episode_steps`."""
        ended = self._episodes.ended
        return ended.copy() if self._max_steps is None else ended | (self._steps >= self._max_steps)

    def _restart(self, due: Indices) -> None:
        if len(due):
            self._episodes.restart(due)
            self._note_resets(due)

    def _note_resets(self, chosen: Indices) -> None:
        self._steps[chosen] = 0
        if self.render_mode is not None:
            for index in chosen.tolist():
                self._frames[index] = []
            self._show(chosen)

    def _show(self, chosen: Indices) -> None:
        if self.render_mode == "human" and 0 in chosen:
            self._episodes.render(0)
        elif self.render_mode in _LIST_MODES:
            for index in chosen.tolist():
                self._frames[index].append(self._episodes.render(index))

    def _infos(self, marked: Flags, results: Results | None = None) -> Infos:
        """The rows of the games that are not `marked` are zero."""
        nowhere = np.zeros(self.num_envs, np.bool_)
        masks = self._episodes.masks()
        masks[~marked] = 0
        infos = {
            "action_mask": masks,
            "seat": self._episodes.seats * marked,
            "illegal_move": nowhere if results is None else results.illegal_move & marked,
            "unfinished": nowhere.copy() if results is None else results.unfinished,
        }
        return marking(infos, marked)

    def _finals(self, due: Indices, results: Results) -> Infos:
        ended = self._done()
        observations = np.full(self.num_envs, None, object)
        for index, observation in zip(due, self._episodes.observations(due), strict=True):
            observations[index] = observation
        return marking({"final_obs": observations, "final_info": self._infos(ended, results)}, ended)
