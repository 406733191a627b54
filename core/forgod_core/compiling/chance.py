"""Random bits in compiled code."""

import numpy as np

from forgod_core import seeds
from forgod_core.compiling.compiler import Seed, compiled

mix, fraction = compiled(seeds.mix), compiled(seeds.fraction)


@compiled
def below(bits: Seed, count: int) -> int:
    """A number from 0 to `count` - 1, made from random bits."""
    return int(np.int64(bits >> np.uint64(32))) * int(count) >> 32
