"""The native Gymnasium `VectorEnv`, which `gymnasium.make_vec` makes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from forgod_core.dealers import Dealer, Dealers, next_seeds
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.options import whole_number
from forgod_core.reset_options import check_options
from forgod_core.validation import without_numpy
from forgod_cult.adapters.episodes import (
    RENDERING,
    Episodes,
    Flags,
    Frame,
    Results,
    check_choice,
    observation_space,
)
from forgod_cult.batch import Indices
from forgod_cult.bots.mind import Mind
from forgod_cult.game import Game
from forgod_cult.ruleset import RulesLike
from forgod_cult.slots import ACTIONS

Observations = NDArray[np.float32]
Infos = dict[str, Any]

MAX_ENVS = 65_536
_NO_MIND = Mind.zeros(0)


class CultVectorEnv(VectorEnv[Observations, Any, NDArray[Any]]):
    """Gives what a `SyncVectorEnv` of `CultEnv`s gives, with all the games stepped in compiled code.

    It takes the arguments of `gymnasium.make` too. `disable_env_checker` changes nothing: the checks are made in here.
    """

    metadata: dict[str, Any] = RENDERING.copy()

    def __init__(
        self,
        num_envs: int = 1,
        rules: RulesLike = None,
        reward: str = "achievements",
        observe: str = "partial",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        disable_env_checker: bool | None = None,
    ) -> None:
        check_choice(
            "autoreset_mode", getattr(autoreset_mode, "value", autoreset_mode), [m.value for m in AutoresetMode]
        )
        unlimited = max_episode_steps is None or max_episode_steps == -1
        self._max_steps = None if unlimited else whole_number("max_episode_steps", max_episode_steps, 1)
        self.num_envs, self.render_mode = whole_number("num_envs", num_envs, 1, MAX_ENVS), render_mode
        self._episodes, self._dealers = Episodes(self.num_envs, rules, reward, observe, render_mode), Dealers()
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space, self.single_action_space = observation_space(), spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._all = np.ones(self.num_envs, np.bool_)
        #: The games that have ended and are not yet restarted.
        self._due = np.zeros(0, np.int64)

    @property  # type: ignore[misc]
    def np_random(self) -> tuple[np.random.Generator, ...]:  # type: ignore[override]
        return self.call("np_random")

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        """The seed of each game's generator, which `reset` takes to play the same games again."""
        return self.call("np_random_seed")

    def game(self, index: int) -> Game:
        """A copy of one game, hidden parts included."""
        return self._episodes.game(index)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Start new games. With one `seed`, game i has `seed + i`. `options` may have a `reset_mask`."""
        marked = np.asarray(check_options(options, "reset_mask").get("reset_mask", self._all))
        if marked.shape != (self.num_envs,) or marked.dtype != np.bool_:
            raise BadInputError(f"reset_mask must be {self.num_envs} booleans, not {marked.dtype} of {marked.shape}")
        if not marked.all():
            self._episodes.check_ready()
        seeds, rows = self._seeds(without_numpy(seed)), np.flatnonzero(marked)
        self._dealers.update({row: Dealer.seeded(seeds[row]) for row in rows.tolist() if seeds[row] is not None})
        self._episodes.restart(rows, next_seeds(self._dealers[row] for row in rows.tolist()))
        self._due = np.setdiff1d(self._due, rows)
        observations, masks = self._episodes.observe()
        return observations, self._infos(masks, marked=marked)

    def step(self, actions: Any) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Infos]:
        episodes, due = self._episodes, self._due
        episodes.check_ready()
        if len(due) and self.autoreset_mode == AutoresetMode.DISABLED:
            raise ResetNeeded(f"game {due[0]} is not under way: reset it, with options={{'reset_mask': ...}}")
        results = episodes.step(self._checked(actions), due)
        self._restart(due)
        truncated = results.truncated
        if self._max_steps is not None:
            truncated = truncated | (episodes.batch.states["decisions"] + results.illegal_move >= self._max_steps)
        ended = results.terminated | truncated
        self._due, finals = ended.nonzero()[0], {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and len(self._due):
            finals = self._finals(ended, results)
            self._restart(self._due)
            self._due = self._due[:0]
        observations, masks = episodes.observe()
        infos = self._infos(masks, None if finals else results) | finals
        return observations, results.rewards, results.terminated, truncated, infos

    def action_masks(self) -> NDArray[np.int8]:
        """Shape (num_envs, ACTIONS). No row is empty: a game that is over allows `wait` alone."""
        return self._episodes.masks()

    def random_actions(self) -> Indices:
        """A legal action for each game, as the `random` agent would choose."""
        self._episodes.check_ready()
        return self._episodes.batch.play(_NO_MIND, 0)

    def call(self, name: str) -> tuple[Any, ...]:
        """There is no environment object for each game, so this serves only the names below."""
        if name in Dealer._fields:
            return tuple(getattr(self._dealers[row], name) for row in range(self.num_envs))
        if name not in ("action_masks", "render"):
            raise AttributeError(f"call serves action_masks, render, np_random and np_random_seed, not {name!r}")
        return tuple(getattr(self, name)())

    get_attr = call

    def render(self) -> tuple[Frame, ...]:  # type: ignore[override]
        return tuple(self._episodes.render(row) for row in range(self.num_envs))

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence):
            first = whole_number("seed", seed, 0)
            return range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise BadInputError(f"seed must be one number or a list of {self.num_envs}, not a list of {len(seed)}")
        return seed

    def _checked(self, actions: Any) -> Indices:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise BadInputError(f"actions must be {self.num_envs} integers, not {given.dtype} of shape {given.shape}")
        numbers = given.astype(np.int64)
        numbers[self._due] = 0
        unsigned = numbers.view(np.uint64)
        if unsigned[stray := unsigned.argmax()] >= ACTIONS:
            raise IllegalMoveError(f"game {stray}: action {given[stray]} is not one of 0 to {ACTIONS - 1}")
        return numbers

    def _restart(self, rows: Indices) -> None:
        """A generator that has dealt before gives its next 64 bits, as `next_seeds` would find more slowly."""
        if len(rows):
            seeds = [self._dealers[row].np_random.bit_generator.random_raw() for row in rows.tolist()]
            self._episodes.restart(rows, np.array(seeds, np.uint64))

    def _infos(self, masks: NDArray[np.int8], results: Results | None = None, marked: Flags | None = None) -> Infos:
        """Gymnasium pairs each key with `_key`, which marks the games that have it. The others' rows are zero."""
        if marked is None:
            marked = self._all
        else:
            masks[~marked] = 0
        return {
            "action_mask": masks,
            "illegal_move": np.zeros_like(marked) if results is None else results.illegal_move,
            "unfinished": np.zeros_like(marked) if results is None else results.truncated.copy(),
            "_action_mask": marked.copy(),
            "_illegal_move": marked.copy(),
            "_unfinished": marked.copy(),
        }

    def _finals(self, ended: Flags, results: Results) -> Infos:
        observations, masks = np.full(self.num_envs, None, object), np.zeros((self.num_envs, ACTIONS), np.int8)
        for row in self._due.tolist():
            game = self._episodes.game(row)
            observations[row], masks[row] = game.observe(self._episodes.is_full), game.action_mask()
        finals = {"final_obs": observations, "final_info": self._infos(masks, results, ended)}
        return finals | {f"_{key}": ended.copy() for key in finals}
