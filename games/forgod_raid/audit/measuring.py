"""What each fight shows. Each function gives a value for each game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_raid.limits import TICKS_A_SECOND, TICKS_A_STEP
from forgod_raid.names import NONE
from forgod_raid.ruleset.encounter import Encounter, responses
from forgod_raid.tables import Played

Values = NDArray[np.float64]
SPOT_SHARE, LANDED_SHARE, CHAIN, BURN = 0.8, 0.25, 10, 3.6


def at_spot(played: Played) -> Values:
    """How near each fight is to showing that kind of degenerate play, where 1 shows it. So are the next three."""
    summaries = played.summaries
    return np.asarray(summaries["steps_at_spot"] * TICKS_A_STEP / summaries["ticks"] / SPOT_SHARE).clip(max=1)


def kited(played: Played) -> Values:
    attacks, hits = played.summaries["threat_attacks"], played.summaries["threat_hits"]
    missed = (attacks - hits) / np.maximum(1, attacks)
    return np.where(hits < LANDED_SHARE * attacks, 1, np.minimum(missed / (1 - LANDED_SHARE), 0.99))


def chained(played: Played) -> Values:
    return np.asarray(played.summaries["revivals"] / CHAIN).clip(max=1)


def burned(played: Played) -> Values:
    return np.full(len(played), float(round(sum(each.dps for each in played.table.ratios), 6) >= BURN))


class Degenerate(NamedTuple):
    nearness: Callable[[Played], Values]
    subject: str
    #: What the party does, to follow "a party that".
    words: str


DEGENERATE = {
    "safe_spot": Degenerate(at_spot, "place", "stays within 2 m of one place for 80% of the fight"),
    "kiting": Degenerate(kited, "threat", "is hit by under a quarter of the attacks on its threat"),
    "revive_chain": Degenerate(chained, "revivals", f"revives {CHAIN} times or more"),
    "burn": Degenerate(burned, "dps", f"has a total DPS ratio of {BURN} or more"),
}


def pace_of(played: Sequence[Played]) -> float:
    """The damage to the encounter's health for each second of those fights."""
    dealt, ticks = (sum(each.summaries[name].sum() for each in played) for name in ("dealt", "ticks"))
    return float(dealt / ticks * TICKS_A_SECOND)


def revive_risk(downed: Played, untouched: Played) -> tuple[Values, NDArray[np.bool_]]:
    """Whether the rescue failed, less whether one fell in the same 20 s with no accident; and the games that count."""
    own = downed.summaries
    has_failed = ~own["was_rescued"] | own["had_a_fall"]
    return has_failed.astype(float) - untouched.summaries["had_a_fall"], own["was_whole"] & own["saw_aftermath"]


def phase_seconds(played: Played, phases: int) -> Values:
    """How long each phase lasted, (games, phases). It is NaN for one that was not brought to its end."""
    summaries = played.summaries
    ends = np.where(played.cleared, summaries["ticks"], NONE)
    marks = np.column_stack([summaries["phase_starts"][:, :phases], ends])
    marks = np.where((marks == NONE) & played.cleared[:, None], ends[:, None], marks)
    return np.where(marks[:, 1:] == NONE, np.nan, np.diff(marks) / TICKS_A_SECOND)


def novelty_gaps(played: Played, encounter: Encounter) -> list[Values]:
    """For each fight, the seconds between its `novelties`."""
    return [np.diff(ticks) / TICKS_A_SECOND for ticks in novelties(played.summaries, encounter)]


def novelties(summaries: NDArray[Any], encounter: Encounter) -> list[list[int]]:
    """For each fight, the ticks of its start, of each new pattern or phase that varies, and of its end.

    A pattern is not new if one that was cast earlier has its target, shape and response.
    """
    entries = [each.entry for each in encounter.listed_patterns]
    looks = [(each.target or "threat", *each.shapes, responses(each)[0]) for each in entries]
    varied = [number for number, phase in enumerate(encounter.file.phases.values()) if phase.vary]

    def ticks(first_casts: list[int], phase_starts: list[int], end: int) -> list[int]:
        casts = [(tick, look) for tick, look in zip(first_casts, looks, strict=False) if tick != NONE]
        firsts = (min(tick for tick, own in casts if own == look) for look in {look for _, look in casts})
        moments = [*firsts, *(phase_starts[number] for number in varied)]
        return sorted([0, end, *(tick for tick in moments if tick != NONE)])

    return list(map(ticks, *(summaries[name].tolist() for name in ("first_cast", "phase_starts", "ticks"))))
