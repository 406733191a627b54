"""What a network may be told of the restriction that it plays under. The observation leaves that to the rules."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from forgod_cult.ruleset import Ruleset
from forgod_cult.ruleset.catalogue import HOME_LISTS
from forgod_cult.ruleset.rulesets import default_ruleset

_BANS = "assign", "cook", "dodge", "curse", "go_home", "press_on", "tag:cruel", "tag:sermon", "tag:clean", *HOME_LISTS
#: One such input must tell whole ways of playing apart, among hundreds of others. A large one is learned sooner.
_SCALE = 5


def _described(ruleset: Ruleset) -> dict[str, float]:
    """All are 0 with no restriction and no switch. A ban counts only if it covers all of a list or a tag."""
    file, restriction, selectors = ruleset.file, ruleset.file.restriction, ruleset.catalogue.selectors

    def covers(listed: tuple[str, ...], selector: str) -> bool:
        numbers = {number for each in listed for number in selectors[each]}
        return bool(selectors[selector]) and numbers.issuperset(selectors[selector])

    return {
        **{f"bans.{selector}": covers(restriction.bans, selector) for selector in _BANS},
        "forced.tag:cruel": covers(restriction.forced, "tag:cruel"),
        "stay_home": min(restriction.stay_home / 4, 2),
        "leave_after": min(restriction.leave_after / 2, 2),
        "reroll": restriction.reroll_for is not None,
        "blind": restriction.blind_to_loadout,
        "frozen": file.clock.frozen_while_away,
        "no_collapse": not file.collapse.enabled,
        "no_hunger": not file.hunger.consequences,
        "no_hygiene": not file.hygiene.consequences,
        "no_faith": not file.faith.consequences,
    }


RESTRICTION_NAMES = tuple(f"restriction.{name}" for name in _described(default_ruleset()))


@lru_cache(maxsize=256)
def restriction_inputs(ruleset: Ruleset) -> NDArray[np.float32]:
    return _SCALE * np.array([*_described(ruleset).values()], np.float32)
