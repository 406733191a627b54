"""What a network reads: a part of the observation, and perhaps the restriction. Training's time goes with its size."""

import numpy as np
from numpy.typing import NDArray

from forgod_cult.policy.restriction import RESTRICTION_NAMES, restriction_inputs
from forgod_cult.ruleset import Ruleset
from forgod_cult.sight.layout import OBSERVATION_NAMES, OBSERVATIONS
from forgod_cult.slots import DEED, DOCTRINE, JOB, REGION

COLUMNS = {name: column for column, name in enumerate(OBSERVATION_NAMES + RESTRICTION_NAMES)}

#: The fields with a number for each slot, and the first of those slots.
_BY_SLOT = {"owned": DOCTRINE, "progress": REGION, "cooldowns": DEED, "pending": DEED}
_BY_SLOT |= dict.fromkeys(("workers", "job_slots", "chosen_talent"), JOB)
#: What tells whom to choose. For the rest, the cult's counts will do.
_OF_A_FOLLOWER = "age", "loyalty", "job", "talent", "at_talent", "work_boost"


def input_names(ruleset: Ruleset) -> tuple[str, ...]:
    """It leaves out what is always 0 under these rules."""
    return tuple(name for name in OBSERVATION_NAMES if _is_read(ruleset, *name.split(".")))


def read(
    observations: NDArray[np.float32],
    columns: NDArray[np.int64],
    ruleset: Ruleset,
    out: NDArray[np.float32] | None = None,
) -> NDArray[np.float32]:
    """Those of `COLUMNS`, for each row."""
    inputs, of_rules = observations.take(columns, axis=1, out=out, mode="clip"), columns >= OBSERVATIONS
    inputs[:, of_rules] = restriction_inputs(ruleset)[columns[of_rules] - OBSERVATIONS]
    return inputs


def _is_read(ruleset: Ruleset, field: str, *place: str) -> bool:
    crusade = ruleset.file.crusade
    if field in _BY_SLOT:
        return _BY_SLOT[field] + int(place[0]) in ruleset.catalogue
    if field in ("rooms", "doors"):
        return int(place[0]) < crusade.sight - (field == "doors") and int(place[1]) < crusade.width
    return place[1] in _OF_A_FOLLOWER if field == "followers" else field != "contents"
