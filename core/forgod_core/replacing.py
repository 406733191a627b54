"""Replaces illegal moves, for learners that take no masks."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.seeds import draw, fractions_from, seeds_from

#: A game draws on its seed's first outputs, and `SeedOffset` on those up to 2**49.
_OFFSET = 2**56


def illegal_among(actions: NDArray[np.int64], masks: NDArray[Any]) -> NDArray[np.bool_]:
    """Where an action's mask forbids it. `masks` has one more axis. A number that is no action is not marked."""
    illegal: NDArray[np.bool_] = (actions >= 0) & (actions < masks.shape[-1])
    illegal[illegal] = masks[illegal, actions[illegal]] == 0
    return illegal


def replacements(masks: NDArray[Any], seeds: ArrayLike, moments: ArrayLike) -> NDArray[np.int64]:
    """A legal action for each row of `masks`, drawn evenly by its game's seed and a count of that game's decisions."""
    bits = seeds_from(np.asarray(seeds, np.uint64), _OFFSET + np.asarray(moments, np.int64))
    return draw(masks, fractions_from(np.atleast_1d(bits)))
