"""`forgod train` for the raid."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from forgod_core.amounts import counted, percent
from forgod_raid.agents import find_agent
from forgod_raid.bots.tactics import Tactics
from forgod_raid.limits import PLAYERS
from forgod_raid.names import ROLES
from forgod_raid.opening import Opening, find_phase
from forgod_raid.party import equip, find_ratios, split, totals_of
from forgod_raid.policy import Policy
from forgod_raid.train.games import Task, TrainingFights
from forgod_raid.train.module import Module
from forgod_raid.train.settings import FROM_SCRATCH, RaidSettings
from forgod_train.casting import find_named
from forgod_train.curves import ENTROPY, Panel
from forgod_train.plugin import TrainPlugin, trained_policy
from forgod_train.vector_runs import IMITATION, VectorTrainer, read_settings, stage_of


def _tasks(settings: RaidSettings) -> Iterator[Task]:
    """Each boss of a run is met by the run's party and by its own."""
    rng, ruleset = np.random.default_rng(settings.seed), settings.ruleset
    for boss in ruleset.bosses:
        usual = [find_ratios(None, boss), find_ratios(ruleset.party, boss)]
        drawn = rng.dirichlet([0.4] * len(ROLES), (2 * settings.parties, PLAYERS))
        parties = [*usual * max(1, settings.parties), *(split(each, totals_of(boss.file.demand)) for each in drawn)]
        for phase in settings.phases or range(len(boss.file.phases) + 1):
            for ratios in parties:
                opening = Opening(boss, equip(ratios, boss.file.stage), find_phase(phase or None, boss))
                yield Task(opening, Tactics(), settings.goal)


class _Trainer(VectorTrainer):
    panels = (
        Panel("Share of whole fights cleared", ["clears/*"]),
        Panel("Share of phases cleared, each alone", ["phases/*"]),
        IMITATION,
        ENTROPY,
    )

    def __init__(self, settings: RaidSettings, _out: Path, device: str, cores: int) -> None:
        if settings.start is None:
            start = Policy.untrained(settings.widths, settings.seed)
        else:
            start = trained_policy(find_named("start", settings.start, find_agent), Policy)
        teacher = find_named("teacher", settings.teacher, find_agent) if settings.teacher else None
        games = TrainingFights(list(_tasks(settings)), settings.fights, settings.seed, cores, teacher)
        super().__init__(settings, start.playing_for(settings.goal), games, device, teacher)


def _news(updates: Sequence[dict[str, Any]]) -> tuple[str, str]:
    news = [counted(sum(update["games"] for update in updates), "episode")]
    for prefix, what in (("clears/", "fights"), ("phases/", "phases")):
        shares = [
            share for each in updates for name, share in each.items() if name.startswith(prefix) and share is not None
        ]
        news += [f"clears {percent(float(np.mean(shares)))} of {what}"] if shares else []
    return stage_of(updates), "; ".join(news)


TRAIN = TrainPlugin(
    settings=partial(read_settings, RaidSettings, FROM_SCRATCH),
    trainer=_Trainer,
    news=_news,
    module=Module,
    opponent=None,
)
