"""Checks the numbers that users pass as arguments."""

import operator
from typing import SupportsIndex

import numpy as np

from forgod_core.errors import BadInputError
from forgod_core.validation import without_numpy


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    value = without_numpy(value)
    if isinstance(value, SupportsIndex) and not isinstance(value, bool) and np.ndim(value) == 0:  # type: ignore[arg-type]
        number = operator.index(value)
        if least <= number <= (number if most is None else most):
            return number
    span = f"{least} or more" if most is None else f"from {least} to {most}"
    raise BadInputError(f"{name} must be a whole number {span}, not {value!r}")


def as_seed(seed: object) -> np.uint64:
    return np.uint64(whole_number("seed", seed, 0) % 2**64)
