"""The tables of an audit's claims, and the measures that many of them have."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from forgod_eval.audit.claims.claim import Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_raid.agents import AVERAGE, Bot
from forgod_raid.audit.hunters import REFERENCE
from forgod_raid.audit.measuring import Values, revive_risk
from forgod_raid.audit.population import Cast
from forgod_raid.audit.scenes import Cue, accident
from forgod_raid.limits import PLAYERS
from forgod_raid.opening import Restriction
from forgod_raid.tables import Played, RaidTable


def cleared(played: Played) -> Values:
    return played.cleared.astype(float)


@dataclass(frozen=True, eq=False)
class Seating:
    """Claims that hold the same table share its fights, so each is made once."""

    cast: Cast

    @cached_property
    def tables(self) -> Callable[[str], list[RaidTable]]:
        """A hunter's tables, by its name."""

        def seat(name: str) -> list[RaidTable]:
            tables = self.cast.hunters[name].tables(self.cast.ruleset, self.cast.party(name), self.cast.learner)
            return [replace(table, memory={}) for table in tables] if name in (REFERENCE, AVERAGE) else tables

        return cache(seat)

    def __getstate__(self) -> dict[str, object]:
        return {"cast": self.cast}

    @property
    def reference(self) -> RaidTable:
        return self.tables(REFERENCE)[0]

    @property
    def average(self) -> RaidTable:
        return self.tables(AVERAGE)[0]

    @cached_property
    def reference_phases(self) -> list[RaidTable]:
        phases = range(1, len(self.cast.ruleset.bosses[0].file.phases) + 1)
        return [replace(self.reference, phase=phase, memory={}) for phase in phases]

    def with_skill(self, name: str, skill: str) -> RaidTable:
        """A hunter's bots, with that skill."""
        bot = Bot.of(skill, self.cast.party(name).tactics)
        return replace(self.tables(name)[0], places=(bot,) * PLAYERS, memory=None)

    def who(self, name: str) -> str:
        return f"a {'learned ' if self.cast.party(name).learned else ''}party {self.cast.hunters[name].words}"


def clears(who: str, table: RaidTable, counted: Callable[[Played], Values] = cleared, **limits: Any) -> Measure:
    return Measure(f"the clears of {who}", (table,), lambda played: Sample(counted(played)), **limits)


def passes(
    who: str, table: RaidTable, reference: RaidTable, cue: Cue, counted: Callable[[Played], Values] = cleared
) -> Measure:
    """A party passes if it clears over half as often as the reference."""

    def sample(own: Played, usual: Played) -> Sample:
        return Sample(counted(own) - usual.cleared / 2)

    label, scene = f"the clears of {who}, less half the reference's", Scene(f"A clear by {who}", cue)
    return Measure(label, (table, reference), sample, span=(-0.5, 1), above=0, scenes=[scene])


def lead(label: str, table: RaidTable, other: RaidTable, above: float, words: str) -> Measure:
    """`words` tell of a fight that is cleared at `table` and not at `other`."""
    tables, scenes = (table, other), [Scene(words)]
    return Measure(
        label, tables, lambda a, b: Sample(cleared(a) - cleared(b)), span=(-1, 1), above=above, scenes=scenes
    )


def risk(who: str, downed: RaidTable, **limits: Any) -> Measure:
    tables = downed, replace(downed, restriction=Restriction())
    label = f"the risk of a revive for {who}"
    scenes = [
        Scene("A player falls and is revived, and nobody else falls", accident, _is_clean_rescue, is_low=True),
        Scene("A player falls, and the rescue fails or costs another fall", accident, is_low=False),
    ]
    return Measure(label, tables, lambda a, b: Sample(*revive_risk(a, b)), span=(-1, 1), scenes=scenes, **limits)


def _is_clean_rescue(downed: Played, _untouched: Played) -> ArrayLike:
    return np.asarray(downed.summaries["was_rescued"] & ~downed.summaries["had_a_fall"])
