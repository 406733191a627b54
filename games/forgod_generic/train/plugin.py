"""`forgod train` for any game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from forgod_core.amounts import counted
from forgod_core.errors import BadInputError
from forgod_core.tensor_files import Arrays
from forgod_generic.agents import RANDOM, GenericAgent, find_generic_agent
from forgod_generic.policy import GenericPolicy
from forgod_generic.ruleset import GenericRuleset
from forgod_generic.spec import GenericGame
from forgod_generic.train.learner import GenericLearner
from forgod_generic.train.module import Module
from forgod_generic.train.settings import GenericSettings
from forgod_train.casting import find_named, mark_of
from forgod_train.curves import ENTROPY, Metrics, Panel
from forgod_train.folder import RunRecord
from forgod_train.plugin import BaseTrainer, TrainOptions, TrainPlugin, one_agent, read_config


class _Trainer(BaseTrainer):
    def __init__(self, settings: GenericSettings, _out: Path, device: str, cores: int) -> None:
        self._settings, ruleset = settings, settings.ruleset
        start, opponent = (_find(key, getattr(settings, key), ruleset) for key in ("start", "opponent"))
        if not isinstance(start, GenericPolicy | None):
            raise BadInputError(f"start: {settings.start!r} is not a trained policy")
        self._marks = [(each.name, mark_of(each)) for each in (start, opponent) if isinstance(each, GenericPolicy)]
        self._learner = GenericLearner(settings, ruleset.game.workers(cores), start, opponent, device=device)
        unit = "Wins in fair shares" if ruleset.payoff == "wins" else "Points"
        self.panels = (
            Panel(f"{unit}, alone against a table of each", ["score/*"], level=float(ruleset.payoff == "wins")),
            Panel("The same by seat, in self-play", ["seat/*"]),
            Panel("Mean decisions", ["moves"]),
            ENTROPY,
        )

    @property
    def steps(self) -> int:  # type: ignore[override]
        return self._learner.num_timesteps

    def record(self) -> RunRecord:
        settings, game = self._settings, self._settings.game
        mark = {"name": game.name, "digest": game.digest(settings.ruleset)}
        return RunRecord({"env": game.name, **settings.model_dump(mode="json")}, mark, self._marks)

    def update(self) -> Metrics:
        metrics = self._learner.update()
        return {name: value for name, value in metrics.items() if self._settings.opponent or name != "score/opponent"}

    def export(self, name: str) -> GenericPolicy:
        return self._learner.export(name)

    def snapshot(self) -> Arrays:
        return self._learner.snapshot()

    def restore(self, snapshot: Arrays) -> None:
        self._learner.restore(snapshot)


def _find(key: str, name: str | None, ruleset: GenericRuleset) -> GenericAgent | None:
    return find_named(key, name, lambda given: find_generic_agent(given, ruleset)) if name else None


def _settings(game: GenericGame, options: TrainOptions) -> GenericSettings:
    """Every run is from scratch, unless it is told where to start, or is to exploit a policy."""
    if options.teachers:
        raise BadInputError(f"--teacher: a policy for {game.title} learns by self-play alone")
    values, ruleset = read_config(game, options, GenericSettings)
    recipe: dict[str, Any] = {}
    if target := options.exploit:
        is_policy = isinstance(_find("--exploit", target, ruleset), GenericPolicy)
        recipe = {"start": target if is_policy else None, "opponent": target, "openings": 0}
    values |= one_agent("--opponent", "opponent", options.opponents)
    return GenericSettings(**recipe | values, ruleset=ruleset)


def _news(updates: Sequence[dict[str, Any]]) -> tuple[str, str]:
    news = [counted(sum(update["games"] for update in updates), "game")]
    for name in (name for name in updates[-1] if name.startswith("score/")):
        if scores := [update[name] for update in updates if update[name] is not None]:
            news.append(f"scores {np.mean(scores):.2f} against {name.removeprefix('score/')}")
    return "Self-play", "; ".join(news)


TRAIN = TrainPlugin(settings=_settings, trainer=_Trainer, news=_news, module=Module, opponent=RANDOM)
