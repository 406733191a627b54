"""The switches whose defaults are our choice, where the rulebook and the designer's prototype leave a case open."""

from functools import lru_cache
from operator import attrgetter

from forgod_env.ruleset import Ruleset, load_ruleset

#: Ruleset keys, each one of `RULINGS`.
Flips = tuple[str, ...]

RULINGS: Flips = (
    "board.swap_on_landmarks",
    "cards.growth.allows_ties",
    "corruption.die_gain_corrupts",
    "loot.order",
    "revival.may_turn_corrupt",
)
_OTHER = {True: "false", False: "true", "ascending": "descending", "descending": "ascending"}


def flip_settings(ruleset: Ruleset, flips: Flips) -> tuple[str, ...]:
    """The `--set` settings that give each of those switches the value that the ruleset does not give it."""
    return tuple(f"{key}={_OTHER[attrgetter(key)(ruleset)]}" for key in flips)


@lru_cache(maxsize=128)
def flipped(ruleset: Ruleset, flips: Flips) -> Ruleset:
    return load_ruleset(ruleset, flip_settings(ruleset, flips))
