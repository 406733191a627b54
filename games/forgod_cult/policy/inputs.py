"""The part of the observation that a network reads. Training's time goes with its size."""

from forgod_cult.ruleset import Ruleset
from forgod_cult.sight.layout import OBSERVATION_NAMES
from forgod_cult.slots import DEED, DOCTRINE, JOB, REGION

COLUMNS = {name: column for column, name in enumerate(OBSERVATION_NAMES)}

#: The fields with a number for each slot, and the first of those slots.
_BY_SLOT = {"owned": DOCTRINE, "progress": REGION, "cooldowns": DEED, "pending": DEED}
_BY_SLOT |= dict.fromkeys(("workers", "job_slots", "chosen_talent"), JOB)
#: What tells whom to choose. For the rest, the cult's counts will do.
_OF_A_FOLLOWER = "age", "loyalty", "job", "talent", "at_talent", "work_boost"


def input_names(ruleset: Ruleset) -> tuple[str, ...]:
    """It leaves out what is always 0 under these rules."""
    return tuple(name for name in OBSERVATION_NAMES if _is_read(ruleset, *name.split(".")))


def _is_read(ruleset: Ruleset, field: str, *place: str) -> bool:
    crusade = ruleset.file.crusade
    if field in _BY_SLOT:
        return _BY_SLOT[field] + int(place[0]) in ruleset.catalogue
    if field in ("rooms", "doors"):
        return int(place[0]) < crusade.sight - (field == "doors") and int(place[1]) < crusade.width
    return place[1] in _OF_A_FOLLOWER if field == "followers" else field != "contents"
