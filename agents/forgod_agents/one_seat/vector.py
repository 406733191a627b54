"""The native Gymnasium `VectorEnv`, which `gymnasium.make_vec` makes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from forgod_agents.arena import Indices
from forgod_agents.one_seat.episodes import OPTIONS, Episodes, OpponentsLike, Results
from forgod_core.dealers import Dealer
from forgod_core.errors import BadInputError
from forgod_core.options import whole_number
from forgod_core.reset_options import check_options
from forgod_core.validation import without_numpy
from forgod_env import Game
from forgod_env.adapters.spaces import action_space, encoder_space
from forgod_env.observations import Encoder
from forgod_env.options import ClassesLike
from forgod_env.render.display import RENDERING, Frame
from forgod_env.replay import Replay
from forgod_env.rewards import Reward
from forgod_env.ruleset import RulesLike

Observations = NDArray[np.float32]
Flags = NDArray[np.bool_]
Infos = dict[str, Any]

#: The modes in which `render` gives all the frames since the last call or reset, and the mode of each frame.
_LIST_MODES: dict[str | None, str] = {f"{mode}_list": mode for mode in ("ansi", "rgb_array")}


class OneSeatVectorEnv(VectorEnv[Observations, Any, NDArray[Any]]):
    """Gives what a `SyncVectorEnv` of `OneSeatEnv`s gives, with all the games stepped in compiled code.

    `threads` share out the games, by default one for each core. The results do not depend on their number.

    It takes the arguments of `gymnasium.make` too. `disable_env_checker` changes nothing: the checks are made in here.
    """

    metadata: dict[str, Any] = RENDERING.copy()
    closed = True  # Until it is made: Gymnasium 1.2 closes even one whose arguments were refused.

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
    ) -> None:
        modes = [mode.value for mode in AutoresetMode]
        if autoreset_mode not in (*AutoresetMode, *modes):
            raise BadInputError(f"autoreset_mode must be one of {', '.join(modes)}, not {autoreset_mode!r}")
        unlimited = max_episode_steps is None or max_episode_steps == -1
        self._max_steps = None if unlimited else whole_number("max_episode_steps", max_episode_steps, 1)
        self._episodes = Episodes(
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
            threads=threads,
        )
        self.num_envs, self.render_mode = self._episodes.size, render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space = encoder_space(self._episodes.encoder)
        self.single_action_space = action_space(self._episodes.ruleset)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._steps = np.zeros(self.num_envs, np.int64)
        self._frames: list[list[Frame]] = [[] for _ in range(self.num_envs)]
        self.closed = False

    @property  # type: ignore[override]
    def np_random(self) -> tuple[np.random.Generator, ...]:
        """Each game's generator. Set it to one for each, or to one for all to draw from."""
        return self.get_attr("np_random")

    @np_random.setter
    def np_random(self, generators: np.random.Generator | Sequence[np.random.Generator]) -> None:
        self.set_attr("np_random", generators)

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        """The seed of each game's generator, which `reset` takes to play the same games again."""
        return self.get_attr("np_random_seed")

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
        """Start new games. With one `seed`, game i has `seed + i`. `options` may have `scenario` and `reset_mask`."""
        known, seeds = check_options(options, *OPTIONS), self._seeds(without_numpy(seed))
        marked = np.asarray(known.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if marked.shape != (self.num_envs,) or marked.dtype != np.bool_:
            raise BadInputError(f"reset_mask must be {self.num_envs} booleans, not {marked.dtype} of {marked.shape}")
        chosen = np.flatnonzero(marked)
        self._episodes.reset(chosen, [seeds[index] for index in chosen.tolist()], [known.get("scenario")] * len(chosen))
        self._note_resets(chosen)
        return self._episodes.observations(), self._infos(marked)

    def step(self, actions: Any) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Infos]:
        episodes = self._episodes
        done = self._done()
        due = np.flatnonzero(done)
        if len(due) and self.autoreset_mode == AutoresetMode.DISABLED:
            raise ResetNeeded(f"game {due[0]} is not under way: reset it, with options={{'reset_mask': ...}}")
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
        else:
            self._restart(due)
            infos = self._infos(everywhere, results)
        return episodes.observations(), results.rewards, results.terminated, results.truncated, infos

    def action_masks(self) -> NDArray[np.int8]:
        """Shape (num_envs, actions). No row is empty: a game that is over allows `end` alone."""
        return self._episodes.masks()

    def call(self, name: str) -> tuple[Any, ...]:
        """There is no environment object for each game, so this serves only the names below."""
        if name in Dealer._fields:
            return tuple(getattr(self._episodes.dealers[index], name) for index in range(self.num_envs))
        if name not in ("action_masks", "render"):
            raise AttributeError(f"call serves action_masks, render, np_random and np_random_seed, not {name!r}")
        return tuple(getattr(self, name)())

    get_attr = call

    def set_attr(self, name: str, values: Any) -> None:
        if name != "np_random":
            raise AttributeError(f"of a game's attributes only np_random can be set, not {name!r}")
        values = values if isinstance(values, Sequence) else [values] * self.num_envs
        if len(values) != self.num_envs:
            raise BadInputError(f"np_random must be one generator or a list of {self.num_envs}, not of {len(values)}")
        self._episodes.dealers.update(enumerate([Dealer.of(value) for value in values]))

    def render(self) -> tuple[Any, ...]:
        if self.render_mode in _LIST_MODES:
            frames, self._frames = self._frames, [[] for _ in range(self.num_envs)]
            return tuple(frames)
        return tuple(self._episodes.render(index) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        self._episodes.display.close()

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved, _steps=saved["_steps"].copy())  # Pickle's protocol 5 may hand it back read-only.

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence):
            first = whole_number("seed", seed, 0)
            return range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise BadInputError(f"seed must be one number or a list of {self.num_envs}, not a list of {len(seed)}")
        return seed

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
        ended = self._done()
        observations = np.full(self.num_envs, None, object)
        for index, observation in zip(due, self._episodes.observations(due), strict=True):
            observations[index] = observation
        finals = {"final_obs": observations, "final_info": self._infos(ended, results)}
        return finals | {f"_{key}": ended.copy() for key in finals}
