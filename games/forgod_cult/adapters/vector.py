"""The native Gymnasium `VectorEnv`, which `gymnasium.make_vec` makes."""

from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from forgod_core.curriculum import Aids
from forgod_core.dealers import Dealer, Dealers, next_seeds
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.memory import forget
from forgod_core.options import whole_number
from forgod_core.reset_options import check_options
from forgod_core.vector_env import Flags, Infos, NativeVectorEnv, Observations, SeedsLike, marking
from forgod_cult.adapters.episodes import RENDERING, Episodes, Frame, Results, observation_space
from forgod_cult.batch import Batch, Indices
from forgod_cult.bots.mind import Mind
from forgod_cult.game import Game
from forgod_cult.ruleset import RulesLike
from forgod_cult.slots import ACTIONS

MAX_ENVS = 65_536
_NO_MIND = Mind.zeros(0)


class CultVectorEnv(NativeVectorEnv):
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
        *,
        replace_illegal: bool = False,
        **aids: Unpack[Aids],
    ) -> None:
        size = whole_number("num_envs", num_envs, 1, MAX_ENVS)
        self._episodes = Episodes(size, rules, reward, observe, render_mode, replace_illegal, aids)
        each = observation_space(), spaces.Discrete(ACTIONS)
        super().__init__(size, each, Dealers(), autoreset_mode, max_episode_steps)
        self.render_mode = render_mode
        self._all = np.ones(self.num_envs, np.bool_)
        #: The games that have ended and are not yet restarted.
        self._due = np.zeros(0, np.int64)

    @property
    def batch(self) -> Batch:
        """All the games, hidden parts included, to read."""
        self._episodes.check_ready()
        return self._episodes.batch

    def game(self, index: int) -> Game:
        """A copy of one game, hidden parts included."""
        return self._episodes.game(index)

    def configure(self, **changes: Any) -> None:
        """Change `late_starts`, `scenarios` or `fade_steps` for the coming episodes."""
        self._episodes.curriculum.configure(changes)

    def reset(self, *, seed: SeedsLike = None, options: dict[str, Any] | None = None) -> tuple[Observations, Infos]:
        """Start new games. With one `seed`, game i has `seed + i`. `options` may have a `reset_mask`."""
        marked = self._reset_mask(check_options(options, "reset_mask"))
        if not marked.all():
            self._episodes.check_ready()
        seeds, rows = self._seeds(seed), np.flatnonzero(marked)
        self._dealers.update({row: Dealer.seeded(seeds[row]) for row in rows.tolist() if seeds[row] is not None})
        self._episodes.restart(rows, next_seeds(self._dealers[row] for row in rows.tolist()))
        forget(self, rows)
        self._due = np.setdiff1d(self._due, rows)
        observations, masks = self._episodes.observe()
        return observations, self._infos(masks, marked=marked)

    def step(self, actions: Any) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Infos]:
        episodes, due = self._episodes, self._due
        episodes.check_ready()
        self._check_restarts(due)
        results = episodes.step(self._checked(actions), due)
        self._restart(due)
        truncated = results.truncated
        if self._max_steps is not None:
            is_forfeit = results.illegal_move & (not episodes.replaces_illegal)
            steps = episodes.batch.states["decisions"] - episodes.first_decisions + is_forfeit
            truncated = truncated | (steps >= self._max_steps)
        ended = results.terminated | truncated
        self._due, finals = ended.nonzero()[0], {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and len(self._due):
            finals = self._finals(ended, results)
            self._restart(self._due)
            self._due = self._due[:0]
        observations, masks = episodes.observe()
        infos = self._infos(masks, results) | finals
        if finals:  # The other keys are of the games that now stand in those places.
            infos["illegal_move"], infos["unfinished"] = results.illegal_move & ~ended, np.zeros_like(ended)
        return observations, results.rewards, results.terminated, truncated, infos

    def action_masks(self) -> NDArray[np.int8]:
        """Shape (num_envs, ACTIONS). No row is empty: a game that is over allows `wait` alone."""
        return self._episodes.masks()

    def random_actions(self) -> Indices:
        """A legal action for each game, as the `random` agent would choose."""
        self._episodes.check_ready()
        return self._episodes.batch.play(_NO_MIND, 0)

    def render(self) -> tuple[Frame, ...]:  # type: ignore[override]
        return tuple(self._episodes.render(row) for row in range(self.num_envs))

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
            forget(self, rows)

    def _infos(self, masks: NDArray[np.int8], results: Results | None = None, marked: Flags | None = None) -> Infos:
        """The rows of the games that are not `marked` are zero."""
        if marked is None:
            marked = self._all
        else:
            masks[~marked] = 0
        infos = {
            "action_mask": masks,
            "illegal_move": np.zeros_like(marked) if results is None else results.illegal_move & marked,
            "unfinished": np.zeros_like(marked) if results is None else results.truncated.copy(),
        }
        return marking(infos, marked)

    def _finals(self, ended: Flags, results: Results) -> Infos:
        observations, masks = np.full(self.num_envs, None, object), np.zeros((self.num_envs, ACTIONS), np.int8)
        for row in self._due.tolist():
            game = self._episodes.game(row)
            observations[row], masks[row] = game.observe(self._episodes.is_full), game.action_mask()
        return marking({"final_obs": observations, "final_info": self._infos(masks, results, ended)}, ended)
