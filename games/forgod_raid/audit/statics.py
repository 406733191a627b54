"""The claims that follow from the file alone, and those on the fight's pace."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Unit
from forgod_raid.audit.measuring import novelty_gaps, phase_seconds
from forgod_raid.audit.scenes import longest_lull, phase_start
from forgod_raid.ruleset import Boss
from forgod_raid.tables import Played, RaidTable

#: In seconds: the least that a phase lasts, and the most and the least between two new things.
SHORTEST_PHASE, LONGEST_GAP, SHORT_GAP = 30, 120, 90
#: The aspect of the claims that need no fight, and the subject and the words of each.
STATIC = "file"
_STATIC = {
    "entity_type": ("entity_type", "The entity type contradicts the entities"),
    "dps_check": ("dps_check", "`dps_check` contradicts the adds"),
    "roles": ("roles", "A phase leaves some role idle"),
    "phases": ("count", "The fight has too few phases"),
    "variation": ("vary", "The signature stays the same in the later phases"),
    "pressure": ("sustain", "A phase lacks steady or burst pressure"),
    "escalation": ("interval", "The boss stays calm however long the fight"),
    "entities": ("adds", "An add is at odds with its role"),
}


def flaws(kind: str, boss: Boss, table: RaidTable) -> Measure:
    """The count of what a static check finds."""
    count = len(boss.flaws[kind])

    def sample(played: Played) -> Sample:
        return Sample(np.full(len(played), count))

    return Measure("the flaws in the file", (table,), sample, Unit.COUNT, (0, max(1, count)), above=0, is_exact=True)


def statics(boss: Boss, reference: RaidTable) -> Iterator[Claim]:
    for kind, (key, words) in _STATIC.items():
        yield Claim(kind, key, words, [flaws(kind, boss, reference)], aspect=STATIC)


def pace(boss: Boss, reference: RaidTable) -> Iterator[Claim]:
    """A median is past a limit if over half of the fights are."""

    def is_short(phase: int, played: Played) -> Sample:
        seconds = phase_seconds(played, len(boss.file.phases))[:, phase]
        return Sample(seconds < SHORTEST_PHASE, ~np.isnan(seconds))

    def has_gap(played: Played) -> Sample:
        return Sample([gaps.max() > LONGEST_GAP for gaps in novelty_gaps(played, boss.encounter)], played.cleared)

    label = f"the share of fights in which the phase {{}} lasts under {SHORTEST_PHASE} s"
    each = [
        Measure(
            label.format(title),
            (reference,),
            partial(is_short, number),
            above=0.5,
            scenes=[Scene(f"The phase {title} lasts under {SHORTEST_PHASE} s", phase_start(number))],
        )
        for number, title in enumerate(boss.file.phases)
    ]
    yield Claim("phases", "length", "A phase is over too soon", each, quorum=1)
    stale = Measure(
        f"the share of clears with over {LONGEST_GAP} s of nothing new",
        (reference,),
        has_gap,
        above=0.5,
        scenes=[Scene(f"Nothing new comes for over {LONGEST_GAP} s", longest_lull)],
    )
    yield Claim("novelty", "clears", "The fight goes too long between new things", [stale])
