"""The moments at which an example opens, and the scenes that many claims have."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from forgod_eval.audit.claims.scenes import Scene
from forgod_raid.audit.measuring import novelties
from forgod_raid.limits import TICKS_A_SECOND, TICKS_A_STEP
from forgod_raid.names import NONE, Outcome
from forgod_raid.replay import Replay
from forgod_raid.ruleset.encounter import Encounter

#: From a fight's `Summary` and its encounter: the tick of the moment, or `NONE` if it never came.
Cue = Callable[[Any, Encounter], int]

#: A fight opens this many seconds before its moment, to show what leads to it.
_RUN_UP = 5

FAILS = (
    Scene("The party wipes", shows=lambda played: played.summaries["outcome"] == Outcome.WIPE, is_low=True),
    Scene("The party runs out of time", is_low=True),
)


def opened(replay: Replay, summary: Any, cue: Cue | None) -> Replay:
    """The replay, to open shortly before the cue's moment, or else before its end."""
    tick = cue(summary, replay.opening.boss.encounter) if cue else NONE
    steps = len(replay.actions) if tick == NONE else (tick - next(replay.steps()).records[0].start) // TICKS_A_STEP
    return replace(
        replay, moment=max(0, int(min(steps, len(replay.actions))) - _RUN_UP * TICKS_A_SECOND // TICKS_A_STEP)
    )


def phase_start(phase: int) -> Cue:
    return lambda summary, _encounter: int(summary["phase_starts"][phase])


def last_phase(summary: Any, _encounter: Encounter) -> int:
    return int(summary["phase_starts"].max())


def first_death(summary: Any, _encounter: Encounter) -> int:
    return int(summary["death_ticks"][0]) if summary["deaths"] else NONE


def accident(summary: Any, _encounter: Encounter) -> int:
    """The fall that the audit causes is the one with no cause."""
    deaths = zip(summary["death_ticks"][: summary["deaths"]], summary["death_causes"], strict=False)
    return next((int(tick) for tick, cause in deaths if cause == NONE), NONE)


def overtime(summary: Any, encounter: Encounter) -> int:
    """The fight outlasts its intended duration."""
    tick = round(encounter.file.duration * TICKS_A_SECOND)
    return tick if tick < summary["ticks"] else NONE


def longest_lull(summary: Any, encounter: Encounter) -> int:
    (ticks,) = novelties(np.array([summary]), encounter)
    return ticks[np.diff(ticks).argmax()]


def first_cast(names: Iterable[str]) -> Cue:
    """Any of those patterns is cast."""
    wanted = set(names)

    def cue(summary: Any, encounter: Encounter) -> int:
        casts = zip(encounter.patterns, summary["first_cast"].tolist(), strict=False)
        return min((tick for name, tick in casts if name in wanted and tick != NONE), default=NONE)

    return cue
