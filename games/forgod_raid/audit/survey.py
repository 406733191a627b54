"""Fights that describe the boss at each skill. They prove nothing."""

from collections import Counter
from functools import partial

import numpy as np

from forgod_core.validation import Model
from forgod_eval.audit.budget import StageBudget
from forgod_raid.agents import AVERAGE, EXPERT
from forgod_raid.audit.hunters import REFERENCE
from forgod_raid.audit.measuring import novelty_gaps, phase_seconds, revive_risk
from forgod_raid.audit.population import Cast
from forgod_raid.audit.seating import Seating, risk
from forgod_raid.bots.tactics import SKILLS
from forgod_raid.limits import TICKS_A_SECOND
from forgod_raid.loop.tally import MAX_DEATHS
from forgod_raid.names import NONE
from forgod_raid.ruleset import Boss
from forgod_raid.tables import Played, RaidGames, RaidTable

#: Deaths are counted in bins of this share of the `duration`.
BINS = 20
_MOST_UNITS = 64


class SkillSurvey(Model):
    skill: str
    games: int
    clears: float
    #: The median of the clears.
    seconds: float | None
    #: Each cause's share of the wipes, the commonest first.
    wipes: dict[str, float]
    #: How many games cleared no stage, one, and so on.
    stages: tuple[int, ...]
    casts_held: int
    #: The rest is of a boss alone. By cause, the deaths a fight in each twentieth of the `duration`.
    deaths: dict[str, tuple[float, ...]] = {}
    risk: float | None = None
    #: Medians, in seconds: of each phase, and of the clears' longest and shortest times with nothing new.
    phases: dict[str, float | None] = {}
    longest_gap: float | None = None
    shortest_gap: float | None = None


def survey(cast: Cast, seed: np.uint64, budget: StageBudget) -> list[SkillSurvey]:
    seating, is_boss = Seating(cast), isinstance(cast.ruleset, Boss)
    tables = {
        skill: [
            seating.with_skill(AVERAGE if is_boss and skill != EXPERT else REFERENCE, skill),
            *(risk("", seating.with_skill("rescue", skill)).tables if is_boss else ()),
        ]
        for skill in SKILLS
    }
    every = [table for own in tables.values() for table in own]
    units: list[dict[object, Played]] = []
    while not units or (budget.lasts() and len(units) < _MOST_UNITS):
        numbers = range(len(units) * every[0].unit, (len(units) + 1) * every[0].unit)
        units.append(dict(zip(every, budget.workers.all(partial(_play, seed, numbers), every), strict=True)))
        budget.games += len(numbers) * sum(table.cost for table in every)
    return [_summed(skill, [[unit[table] for unit in units] for table in own]) for skill, own in tables.items()]


def _play(seed: np.uint64, numbers: range, table: RaidTable) -> Played:
    return table.play(seed, numbers)


def _median(values: object) -> float | None:
    known = np.asarray(values, float)
    return float(np.median(known[~np.isnan(known)])) if (~np.isnan(known)).any() else None


def _summed(skill: str, played: list[list[Played]]) -> SkillSurvey:
    found, boss = RaidGames.joined([each.games() for each in played[0]]).statistics(), played[0][0].table.ruleset
    games = sum(map(len, played[0]))
    plain = SkillSurvey(
        skill=skill,
        games=games,
        clears=found["clears"] / games,
        seconds=found["median_clear_seconds"],
        wipes={cause: count / found["wipes"] for cause, count in found["wipe_causes"].items()},
        stages=found["stages_cleared"],
        casts_held=found["casts_held"],
    )
    if not isinstance(boss, Boss):
        return plain
    risks, counts = map(np.concatenate, zip(*map(revive_risk, played[1], played[2]), strict=True))
    lengths = np.concatenate([phase_seconds(each, len(boss.file.phases)) for each in played[0]])
    gaps = [
        own
        for each in played[0]
        for own, won in zip(novelty_gaps(each, boss.encounter), each.cleared, strict=True)
        if won
    ]
    more = {
        "deaths": _deaths(boss, played[0], games),
        "risk": float(risks[counts].mean()) if counts.any() else None,
        "phases": dict(zip(boss.file.phases, map(_median, lengths.T), strict=True)),
        "longest_gap": _median([each.max() for each in gaps]),
        "shortest_gap": _median([_after_the_opening(each, boss).min() for each in gaps]),
    }
    return plain.model_copy(update=more)


def _after_the_opening(gaps: np.ndarray, boss: Boss) -> np.ndarray:
    """The gaps after the patterns that always run have had their turn, but for the last, which the end cuts."""
    always = [
        each.entry.every or 0 for each in boss.encounter.listed_patterns if each.name not in boss.encounter.starts
    ]
    later = gaps[:-1][np.cumsum(gaps[:-1]) - gaps[:-1] > 1.5 * max(always, default=0)]
    return later if len(later) else np.array([np.nan])


def _deaths(boss: Boss, played: list[Played], games: int) -> dict[str, tuple[float, ...]]:
    counts: Counter[tuple[int, int]] = Counter()
    for summary in (summary for each in played for summary in each.summaries):
        kept = min(summary["deaths"], MAX_DEATHS)
        bins = summary["death_ticks"][:kept] * BINS // round(boss.file.duration * TICKS_A_SECOND)
        counts.update(zip(summary["death_causes"][:kept].tolist(), bins.tolist(), strict=True))
    size = max([BINS, *(place + 1 for _, place in counts)])
    causes = sorted({cause for cause, _ in counts} - {NONE})
    return {
        boss.encounter.patterns[cause]: tuple(counts[cause, place] / games for place in range(size)) for cause in causes
    }
