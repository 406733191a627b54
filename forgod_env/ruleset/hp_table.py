"""A class's maximum HP by level, and how one such table overrides another."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from forgod_env.limits import MIN_LEVEL


class HpTable(Mapping[int, int]):
    """HP from each level on. It keeps only the levels at which HP rises, so tables that mean the same are equal."""

    def __init__(self, table: Mapping[int, int]) -> None:
        if MIN_LEVEL not in table:
            raise ValueError(f"must give the HP at level {MIN_LEVEL}")
        self._steps = {MIN_LEVEL: table[MIN_LEVEL]}
        for (lower_level, lower_hp), (level, hp) in pairwise(sorted(table.items())):
            if hp < lower_hp:
                raise ValueError(f"must not fall, but goes from {lower_hp} at level {lower_level} to {hp} at {level}")
            if hp > lower_hp:
                self._steps[level] = hp

    def at(self, level: int) -> int:
        """Maximum HP at any level from `MIN_LEVEL` on."""
        return max(hp for start, hp in self._steps.items() if start <= level)

    def over(self, inherited: Mapping[int, int]) -> dict[int, int]:
        """Entries that give this table when they override `inherited`: its own, and any that cancel a rise."""
        cancelled = {level: self.at(level) for level, hp in inherited.items() if hp > self.at(level)}
        return dict(sorted((self._steps | cancelled).items()))

    def __getitem__(self, level: int) -> int:
        return self._steps[level]

    def __iter__(self) -> Iterator[int]:
        return iter(self._steps)

    def __len__(self) -> int:
        return len(self._steps)

    def __hash__(self) -> int:
        return hash(tuple(self._steps.items()))

    def __repr__(self) -> str:
        return f"HpTable({self._steps})"


def not_overtaken(inherited: Mapping[int, int], given: Mapping[Any, Any]) -> dict[int, int]:
    """The inherited entries, without those that would make HP fall after a given one. `given` is not checked yet."""
    steps = [(level, hp) for level, hp in given.items() if isinstance(level, int) and isinstance(hp, int)]
    return {
        level: hp
        for level, hp in inherited.items()
        if not any(given_level < level and given_hp > hp for given_level, given_hp in steps)
    }
