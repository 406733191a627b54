"""Actions as text, such as `cook`, `strike 2` and `build hut`. Doors, enemies, options and followers count from 1."""

from functools import lru_cache

from forgod_core.errors import IllegalMoveError
from forgod_core.mistakes import did_you_mean
from forgod_cult import slots
from forgod_cult.limits import CHOICES, MAX_FOLLOWERS, SLOTS
from forgod_cult.ruleset import Ruleset

_COUNTED = {"door": CHOICES, "strike": CHOICES, "curse": CHOICES, "option": CHOICES, "follower": MAX_FOLLOWERS}
_VERBS = {
    "jobs": "job",
    "regions": "depart",
    "deeds": "deed",
    "rituals": "ritual",
    "doctrines": "declare",
    "buildings": "build",
    "techs": "research",
    "upgrades": "upgrade",
}


@lru_cache(maxsize=64)
def action_names(ruleset: Ruleset) -> tuple[str, ...]:
    """The text of each action. An empty slot's is like `build #11`."""
    names = [*slots.VERB_NAMES, *(f"{verb} {n}" for verb, count in _COUNTED.items() for n in range(1, count + 1))]
    for section, verb in _VERBS.items():
        for slot in range(SLOTS[section]):
            item = ruleset.catalogue.get(slots.FIRST[section] + slot)
            names.append(f"{verb} {item.name if item else f'#{slot + 1}'}")
    return tuple(names)


def parse_action(text: str, ruleset: Ruleset) -> int:
    names, spelled = action_names(ruleset), " ".join(text.lower().split())
    if spelled not in names:
        raise IllegalMoveError(f"there is no action {text!r}{did_you_mean(spelled, names)}")
    return names.index(spelled)
