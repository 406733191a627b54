"""`forgod train` for the raid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from forgod_core.amounts import counted, percent
from forgod_core.errors import BadInputError
from forgod_core.games import GameSpec
from forgod_core.tensor_files import Arrays, digest
from forgod_raid.agents import CHAMPION, champion
from forgod_raid.bots.tactics import Tactics
from forgod_raid.limits import PLAYERS
from forgod_raid.names import ROLES
from forgod_raid.opening import Opening, find_phase
from forgod_raid.party import equip, find_ratios, split, totals_of
from forgod_raid.policy import Policy
from forgod_raid.sight.layout import BRIEF
from forgod_raid.train.games import Task, TrainingFights
from forgod_raid.train.settings import FROM_SCRATCH, RaidSettings
from forgod_train.curves import ENTROPY, Metrics, Panel
from forgod_train.folder import RunRecord
from forgod_train.plugin import BaseTrainer, TrainOptions, TrainPlugin, read_config
from forgod_train.vector import VectorLearner


def trained(start: Policy, learner: VectorLearner, name: str) -> Policy:
    header = start.header.model_copy(update={"steps": start.header.steps + learner.num_timesteps})
    return replace(start, name=name, header=header, weights=learner.averaged)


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


class _Trainer(BaseTrainer):
    panels = (
        Panel("Share of whole fights cleared", ["clears/*"]),
        Panel("Share of phases cleared, each alone", ["phases/*"]),
        Panel("Surprise at the teacher's choices, in nats", ["imitation_loss"]),
        ENTROPY,
    )

    def __init__(self, settings: RaidSettings, _out: Path, device: str, cores: int) -> None:
        if settings.start is None:
            start = Policy.untrained(settings.widths, settings.seed)
        else:
            start = champion() if settings.start.lower() == CHAMPION else Policy.load(settings.start)
        self._settings, self._start = settings, start.playing_for(settings.goal)
        games = TrainingFights(list(_tasks(settings)), settings.fights, settings.seed, cores)
        self._learner = VectorLearner(settings, games, self._start.weights, device)

    @property
    def steps(self) -> int:  # type: ignore[override]
        return self._learner.num_timesteps

    def record(self) -> RunRecord:
        settings, start = self._settings, self._start
        marks = [(start.name, digest(start.weights)[:16])] if settings.start else []
        return RunRecord({"env": settings.game.name, **settings.model_dump(mode="json")}, {"entries": BRIEF}, marks)

    def update(self) -> Metrics:
        return self._learner.update()

    def export(self, name: str) -> Policy:
        return trained(self._start, self._learner, name)

    def snapshot(self) -> Arrays:
        return self._learner.snapshot()

    def restore(self, snapshot: Arrays) -> None:
        self._learner.restore(snapshot)


def _settings(game: GameSpec, options: TrainOptions) -> RaidSettings:
    if options.exploit:
        raise BadInputError(
            "--exploit: a raid has no rival to beat; to train on from a policy, set `start` in --config"
        )
    values, ruleset = read_config(game, options, RaidSettings)
    recipe = FROM_SCRATCH if options.from_scratch else {"imitation_steps": 0} if values.get("start") else {}
    return RaidSettings(**recipe | values, ruleset=ruleset)


def _news(updates: Sequence[dict[str, Any]]) -> tuple[str, str]:
    news = [counted(sum(update["games"] for update in updates), "episode")]
    for prefix, what in (("clears/", "fights"), ("phases/", "phases")):
        shares = [
            share for each in updates for name, share in each.items() if name.startswith(prefix) and share is not None
        ]
        news += [f"clears {percent(float(np.mean(shares)))} of {what}"] if shares else []
    return "PPO" if updates[-1]["imitation_loss"] is None else "Imitation", "; ".join(news)


TRAIN = TrainPlugin(settings=_settings, trainer=_Trainer, news=_news, opponent=None)
