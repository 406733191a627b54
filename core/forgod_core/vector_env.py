"""What the games' native Gymnasium vector environments share."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from forgod_core.dealers import Dealer, Dealers
from forgod_core.errors import BadInputError
from forgod_core.options import whole_number
from forgod_core.validation import without_numpy

Observations = NDArray[np.float32]
Flags = NDArray[np.bool_]
Infos = dict[str, Any]
SeedsLike = int | Sequence[int | None] | None


class NativeVectorEnv(VectorEnv[Observations, Any, NDArray[Any]]):
    """Stands in for a `SyncVectorEnv`, with no environment object for each game."""

    closed = True  # Until it is made: Gymnasium 1.2 closes even one whose arguments were refused.

    def __init__(
        self,
        num_envs: int,
        spaces: tuple[Space[Any], Space[Any]],
        dealers: Dealers,
        autoreset_mode: AutoresetMode | str,
        max_episode_steps: int | None,
    ) -> None:
        """`spaces` are those of one game's observation and action."""
        modes = [mode.value for mode in AutoresetMode]
        if autoreset_mode not in (*AutoresetMode, *modes):
            raise BadInputError(f"autoreset_mode must be one of {', '.join(modes)}, not {autoreset_mode!r}")
        unlimited = max_episode_steps is None or max_episode_steps == -1
        self._max_steps = None if unlimited else whole_number("max_episode_steps", max_episode_steps, 1)
        self.num_envs, self._dealers, self.autoreset_mode = num_envs, dealers, AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space, self.single_action_space = spaces
        self.observation_space, self.action_space = (batch_space(space, num_envs) for space in spaces)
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

    def configure(self, **changes: Any) -> None:
        raise NotImplementedError

    def call(self, name: str, **arguments: Any) -> tuple[Any, ...]:
        if name != "configure":
            return self.get_attr(name)
        self.configure(**arguments)
        return (None,) * self.num_envs

    def get_attr(self, name: str) -> tuple[Any, ...]:
        if name in Dealer._fields:
            return tuple(getattr(self._dealers[index], name) for index in range(self.num_envs))
        if name not in ("action_masks", "render"):
            raise AttributeError(
                f"call serves action_masks, configure, render, np_random and np_random_seed, not {name!r}"
            )
        return tuple(getattr(self, name)())

    def set_attr(self, name: str, values: Any) -> None:
        if name != "np_random":
            raise AttributeError(f"of a game's attributes only np_random can be set, not {name!r}")
        values = values if isinstance(values, Sequence) else [values] * self.num_envs
        if len(values) != self.num_envs:
            raise BadInputError(f"np_random must be one generator or a list of {self.num_envs}, not of {len(values)}")
        self._dealers.update(enumerate([Dealer.of(value) for value in values]))

    def _seeds(self, seed: SeedsLike) -> Sequence[int | None]:
        seed = without_numpy(seed)
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence):
            first = whole_number("seed", seed, 0)
            return range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise BadInputError(f"seed must be one number or a list of {self.num_envs}, not a list of {len(seed)}")
        return seed

    def _reset_mask(self, options: Mapping[str, Any]) -> Flags:
        marked = np.asarray(options.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if marked.shape != (self.num_envs,) or marked.dtype != np.bool_:
            raise BadInputError(f"reset_mask must be {self.num_envs} booleans, not {marked.dtype} of {marked.shape}")
        return marked

    def _check_restarts(self, due: NDArray[np.int64]) -> None:
        """`due` are the games whose episodes have ended."""
        if len(due) and self.autoreset_mode == AutoresetMode.DISABLED:
            raise ResetNeeded(f"game {due[0]} is not under way: reset it, with options={{'reset_mask': ...}}")


def marking(infos: Infos, marked: Flags) -> Infos:
    """Gymnasium pairs each key with `_key`, which marks the games that have it."""
    return infos | {f"_{key}": marked.copy() for key in infos}
