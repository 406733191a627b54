"""What a network may be told of the restriction that it plays under. The observation leaves that to the rules."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from forgod_cult.ruleset import Ruleset
from forgod_cult.ruleset.catalogue import HOME_LISTS

_BANS = "assign", "cook", "dodge", "curse", "go_home", "press_on", "tag:cruel", "tag:sermon", "tag:clean", *HOME_LISTS
#: One such input must tell whole ways of playing apart, among hundreds of others. A large one is learned sooner.
_SCALE = 5


def _covers(key: str, selector: str, ruleset: Ruleset) -> bool:
    """Whether the restriction's `bans` or `forced` has all of a list or a tag."""
    selectors = ruleset.catalogue.selectors
    numbers = {number for each in getattr(ruleset.file.restriction, key) for number in selectors[each]}
    return bool(selectors[selector]) and numbers.issuperset(selectors[selector])


#: All are 0 with no restriction and no switch.
_INPUTS: dict[str, Callable[[Ruleset], float]] = {
    **{f"bans.{selector}": partial(_covers, "bans", selector) for selector in _BANS},
    "forced.tag:cruel": partial(_covers, "forced", "tag:cruel"),
    "stay_home": lambda rules: min(rules.file.restriction.stay_home / 4, 2),
    "leave_after": lambda rules: min(rules.file.restriction.leave_after / 2, 2),
    "reroll": lambda rules: rules.file.restriction.reroll_for is not None,
    "blind": lambda rules: rules.file.restriction.blind_to_loadout,
    "frozen": lambda rules: rules.file.clock.frozen_while_away,
    "no_collapse": lambda rules: not rules.file.collapse.enabled,
    "no_hunger": lambda rules: not rules.file.hunger.consequences,
    "no_hygiene": lambda rules: not rules.file.hygiene.consequences,
    "no_faith": lambda rules: not rules.file.faith.consequences,
}
RESTRICTION_NAMES = tuple(f"restriction.{name}" for name in _INPUTS)


@lru_cache(maxsize=256)
def restriction_inputs(ruleset: Ruleset) -> NDArray[np.float32]:
    return _SCALE * np.array([read(ruleset) for read in _INPUTS.values()], np.float32)
