"""Checks the arguments that `Game`, `Batch` and the environments share."""

from collections.abc import Sequence, Sized
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.compiling.records import copy_records
from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean
from forgod_core.options import whole_number
from forgod_core.validation import without_numpy
from forgod_env.engine.setup import empty_table
from forgod_env.engine.state import NONE
from forgod_env.engine.tables import compile_rules
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.names import HeroClass
from forgod_env.ruleset import Ruleset

#: A class for each seat (None draws it at random), None or `"random"` to draw all, or `"pick"` to let the seats choose.
ClassesLike = Sequence[str | None] | str | None


def as_actions(actions: ArrayLike, count: int) -> NDArray[Any]:
    given = np.asarray(actions)
    if given.shape != (count,) or given.dtype.kind not in "iu":
        raise BadInputError(f"actions must be {count} integers, not {given.dtype} of shape {given.shape}")
    return given


def opening(ruleset: Ruleset, players: int, classes: ClassesLike) -> NDArray[Any]:
    """An array of one game that is ready to be given a seed and dealt."""
    players, classes = whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS), without_numpy(classes)
    if classes is None or (isinstance(classes, str) and classes in ("random", "pick")):
        return copy_records(_empty_table(ruleset, (NONE,) * players, classes == "pick"))
    if isinstance(classes, str) or not isinstance(classes, Sized) or len(classes) != players:
        raise BadInputError(f"classes must be 'random', 'pick' or a list of {players} classes, not {classes!r}")
    return copy_records(_empty_table(ruleset, tuple(NONE if c is None else _hero_class(c) for c in classes), False))


@lru_cache(maxsize=256)
def _empty_table(ruleset: Ruleset, classes: tuple[int, ...], picks_classes: bool) -> NDArray[Any]:
    return empty_table(compile_rules(ruleset)[0], classes, picks_classes=picks_classes)


def _hero_class(given: object) -> HeroClass:
    word = given.word if isinstance(given, HeroClass) else str(given).lower()
    if word not in HeroClass.words():
        allowed = ", ".join(HeroClass.words())
        raise BadInputError(f"classes: {given!r} is not one of {allowed}{did_you_mean(word, HeroClass.words())}")
    return HeroClass.of(word)
