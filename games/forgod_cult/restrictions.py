"""The restrictions and switches that change the whole game. The audit tests them, and a policy may practise them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from forgod_cult.engine.goods import FULL
from forgod_cult.ruleset import Ruleset

#: Each need, and the keys by which its meter falls.
_DRAINS = {"hunger": (), "hygiene": ("decay",), "faith": ("decay", "unfed", "dissenter", "bedless", "death")}
NEEDS = tuple(_DRAINS)
#: The restrictions whose claims lie nearest to their thresholds, so that they must be played best.
CLOSE = "frozen", "kind", *(f"no_{need}" for need in NEEDS)
NO_COLLAPSE = "no_collapse"
#: A looter leaves after so many rooms, for this share of the days.
LOOTED_ROOMS, _LOOTING = 2, 1 / 3


@lru_cache(maxsize=8)
def restrictions(ruleset: Ruleset) -> Mapping[str, Ruleset]:
    """The rules under each, by the name of the audit's hunter."""
    lasting, weapons = _switched(ruleset, "collapse", enabled=False), ruleset.catalogue.numbers("weapons")
    return {
        NO_COLLAPSE: lasting,
        "no_tending": narrowed(lasting, "cook", "tag:clean", "buildings", "assign"),
        "no_preaching": narrowed(lasting, "tag:sermon"),
        "no_rituals": narrowed(lasting, "rituals"),
        "no_research": narrowed(lasting, "techs"),
        "never_home": narrowed(ruleset, "go_home"),
        "long_stay": narrowed(ruleset, stay_home=ruleset.file.intent.long_stay),
        "frozen": _switched(ruleset, "clock", frozen_while_away=True),
        **{f"no_{need}": _without(ruleset, need) for need in NEEDS},
        "striking": narrowed(ruleset, "dodge", "curse"),
        "blind": narrowed(ruleset, blind_to_loadout=True),
        "kind": narrowed(ruleset, "tag:cruel"),
        "cruel": narrowed(ruleset, forced=["tag:cruel"]),
        "rush": narrowed(ruleset, "buildings"),
        "loot": narrowed(ruleset, leave_after=LOOTED_ROOMS, until_day=looting_days(ruleset)),
        **{f"reroll.{name}": narrowed(ruleset, reroll_for=name) for name in weapons if len(weapons) > 1},
    }


def narrowed(ruleset: Ruleset, *bans: str, forced: Iterable[str] = (), **keys: Any) -> Ruleset:
    """The ruleset with these restrictions on top of its own."""
    own = ruleset.file.restriction
    return _switched(ruleset, "restriction", bans=(*own.bans, *bans), forced=(*own.forced, *forced), **keys)


def neglecting(ruleset: Ruleset, need: str) -> Ruleset:
    """The rules with a ban on each building that serves nothing but that need."""

    def is_remedy(building: Any) -> bool:
        keys = {key for effect in building.effects for _, key, _ in effect.parts()}
        return keys == {need} and not building.slots

    return narrowed(ruleset, *(item.key for item in ruleset.catalogue.of("buildings") if is_remedy(item.entry)))


def _without(ruleset: Ruleset, need: str) -> Ruleset:
    """Its meter stays full, so that a player who does not read the switch stops paying for it too."""
    rules = _switched(neglecting(ruleset, need), need, consequences=False, **dict.fromkeys(_DRAINS[need], 0))
    return _switched(rules, "start", stock={**ruleset.file.start.stock, need: FULL}) if _DRAINS[need] else rules


def looting_days(ruleset: Ruleset) -> int:
    return max(1, round(_LOOTING * ruleset.file.clock.days))


def _switched(ruleset: Ruleset, section: str, **keys: Any) -> Ruleset:
    """It skips the checks of `Ruleset.overlaid`, which take longer than a hunt's trial."""
    return Ruleset(ruleset.file.model_copy(update={section: getattr(ruleset.file, section).model_copy(update=keys)}))
