"""The aids to learning that every game's environments take: late starts, a pool of scenarios, and shaping."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from numbers import Real
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypedDict, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean, show
from forgod_core.options import whole_number
from forgod_core.validation import without_numpy

Scenario = TypeVar("Scenario")

MAX_SCENARIOS = 10_000
#: The aids that may change while an environment is in use.
_CHANGEABLE = ("late_starts", "scenarios", "fade_steps")


class Aids(TypedDict, total=False):
    """The keyword arguments, which docs/learning.md explains."""

    late_starts: float
    scenarios: Any
    shaping: Any
    fade_steps: int | None


class Start(NamedTuple, Generic[Scenario]):
    """An episode that does not begin as usual: from a scenario, or with None late. `rng` is its own."""

    scenario: Scenario | None
    rng: np.random.Generator


def fading(steps: ArrayLike, fade_steps: int) -> Any:
    """What is left of the shaping and the late starts after so many steps."""
    return np.maximum(0, 1 - np.asarray(steps) / fade_steps)


class Curriculum(Generic[Scenario]):
    """Decides how the episodes of `size` places start. Each place counts its own steps, and so depends on no other.

    `load` reads one of the game's scenarios, and is told what to call it in errors.
    """

    def __init__(self, size: int, load: Callable[[Any, str], Scenario], aids: Mapping[str, Any]) -> None:
        _check_keys(aids, Aids.__annotations__, "beside its named arguments, it takes")
        self._size, self._load = size, load
        self._late_starts, self._pool = 0.0, list[Scenario | None]()
        self._fade_steps: int | None = None
        self._steps: NDArray[np.int64] = np.zeros(0, np.int64)
        self.configure({key: value for key, value in aids.items() if key != "shaping"})

    def configure(self, changes: Mapping[str, Any], *others: str) -> None:
        """Make all the changes, or none. The keys in `others` are allowed too, and are the caller's to apply."""
        _check_keys(changes, (*_CHANGEABLE, *others), "what can be changed is")
        late_starts = _share(changes.get("late_starts", self._late_starts))
        fade_steps = changes.get("fade_steps", self._fade_steps)
        fade_steps = None if fade_steps is None else whole_number("fade_steps", fade_steps, 1)
        pool = self._read_pool(changes["scenarios"]) if "scenarios" in changes else self._pool
        self._late_starts, self._fade_steps, self._pool = late_starts, fade_steps, pool
        if "fade_steps" in changes:
            self._steps = np.zeros(0 if fade_steps is None else self._size, np.int64)

    def count(self, stepped: NDArray[np.bool_] | bool = True) -> None:
        """Note a step of every place, or of those that `stepped` flags."""
        if self._fade_steps is not None:
            self._steps = self._steps + stepped

    @property
    def strength(self) -> NDArray[np.float64]:
        """Shape (size,): what is left of the shaping and the late starts."""
        return np.ones(self._size) if self._fade_steps is None else fading(self._steps, self._fade_steps)

    def starts(self, places: ArrayLike, seeds: ArrayLike) -> dict[int, Start[Scenario]]:
        """Of new episodes in those places, the ones that do not begin as usual, by their positions in `places`."""
        if not (self._late_starts or self._pool):
            return {}
        shares, starts = self._late_starts * self.strength[np.asarray(places)], dict[int, Start[Scenario]]()
        for row, (share, seed) in enumerate(zip(shares.tolist(), np.asarray(seeds, np.uint64).tolist(), strict=True)):
            rng = np.random.default_rng(seed).spawn(1)[0]  # The seed's own generator may be the one that deals.
            if rng.random() < share:
                starts[row] = Start(None, rng)
            elif self._pool and (scenario := self._pool[rng.integers(len(self._pool))]) is not None:
                starts[row] = Start(scenario, rng)
        return starts

    def _read_pool(self, given: object) -> list[Scenario | None]:
        listed = _listed(without_numpy(given))
        if len(listed) > MAX_SCENARIOS:
            raise BadInputError(f"scenarios: has {len(listed):,}, which is more than the limit of {MAX_SCENARIOS:,}")
        return [None if each is None else self._load(each, f"scenarios[{index}]") for index, each in enumerate(listed)]


def shaping_name(given: object, names: Collection[str]) -> str | None:
    """One of a game's shapings, in any letter case, or None for no shaping."""
    if given is None:
        return None
    if not isinstance(given, str) or given.lower() not in names:
        raise BadInputError(
            f"shaping must be {', '.join(names)} or None, not {show(given)}{did_you_mean(given, names)}"
        )
    return given.lower()


def _check_keys(given: Mapping[str, Any], known: Collection[str], lead_in: str) -> None:
    for key in given:
        if key not in known:
            raise BadInputError(f"unknown option {key!r}{did_you_mean(key, known)}; {lead_in} {', '.join(known)}")


def _share(given: object) -> float:
    if isinstance(given, bool) or not isinstance(given, Real) or not 0 <= float(given) <= 1:
        raise BadInputError(f"late_starts must be a share from 0 to 1, not {show(given)}")
    return float(given)


def _listed(given: object) -> Sequence[object]:
    if given is None:
        return ()
    if isinstance(given, list | tuple):
        return given
    if not isinstance(given, str | os.PathLike) or not os.path.isdir(given):  # noqa: PTH112 - Path accepts "".
        raise BadInputError(f"scenarios must be a list or a folder, not {show(given)}")
    if not (files := sorted(path for path in Path(given).iterdir() if path.suffix.lower() in (".yaml", ".yml"))):
        raise BadInputError(f"scenarios: {given}: is a folder with no YAML file")
    return files
