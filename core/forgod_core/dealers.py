"""Gymnasium's `np_random` as the source of a series of games."""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np
from gymnasium.utils import seeding
from numpy.typing import NDArray

from forgod_core.errors import BadInputError
from forgod_core.options import as_seed, whole_number


class Dealer(NamedTuple):
    """The two attributes of a Gymnasium environment, by their names."""

    np_random: np.random.Generator
    np_random_seed: int

    @classmethod
    def seeded(cls, seed: int | None) -> Self:
        return cls(*seeding.np_random(None if seed is None else whole_number("seed", seed, 0)))

    @classmethod
    def of(cls, generator: object) -> Self:
        if not isinstance(generator, np.random.Generator):
            raise BadInputError(f"np_random must be a numpy.random.Generator, not {generator!r}")
        return cls(generator, -1)  # Gymnasium's mark for a seed that it does not know.

    def next_seed(self) -> np.uint64:
        """A new generator deals the game of its own seed, and draws the later ones.

        So `reset(seed=s)` deals `Game(seed=s)`, and yet the generator alone decides every game, wherever it is put.
        """
        bits = self.np_random.bit_generator
        seed = getattr(bits.seed_seq, "entropy", None)
        is_new = isinstance(seed, int) and bits.state == np.random.PCG64(seed).state
        drawn = self.np_random.integers(2**64, dtype=np.uint64)
        return as_seed(seed) if is_new else drawn


class Dealers(dict[int, Dealer]):
    """A dealer for each place. An unseeded one is made when first needed, so copies of a new environment differ."""

    def __missing__(self, index: int) -> Dealer:
        return self.setdefault(index, Dealer.seeded(None))


def next_seeds(dealers: Iterable[Dealer]) -> NDArray[np.uint64]:
    return np.array([dealer.next_seed() for dealer in dealers], np.uint64)
