"""`forgod train` for the cult, and training with no folder."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from forgod_core.amounts import counted, percent
from forgod_cult.agents import Learned, find_agent
from forgod_cult.policy.inputs import input_names
from forgod_cult.policy.network import Policy
from forgod_cult.policy.restriction import RESTRICTION_NAMES
from forgod_cult.train.games import TrainingGames
from forgod_cult.train.module import Module
from forgod_cult.train.settings import FROM_SCRATCH, CultSettings
from forgod_train.casting import find_named
from forgod_train.curves import ENTROPY, Panel
from forgod_train.learner import one_library_thread
from forgod_train.plugin import TrainPlugin, trained_policy
from forgod_train.vector import VectorLearner
from forgod_train.vector_runs import IMITATION, VectorTrainer, read_settings, stage_of, trained


def learn(settings: CultSettings, steps: int, name: str = "learner", threads: int = 1) -> Policy:
    """The policy that `forgod train --steps` would give. `agents.Learned` seats it."""
    start = _start(settings)
    with one_library_thread():
        learner = VectorLearner(settings, TrainingGames(settings, start.columns, threads), start.weights)
        while learner.num_timesteps < steps:
            learner.update()
    return trained(start, learner, name)


def _start(settings: CultSettings) -> Policy:
    if settings.start is None:
        policy = Policy.untrained(settings.ruleset, settings.widths, settings.seed)
    else:
        policy = trained_policy(find_named("start", settings.start, find_agent), Learned).policy
    return policy.reading(input_names(settings.ruleset) + (RESTRICTION_NAMES if settings.restrictions else ()))


class _Trainer(VectorTrainer):
    panels = (
        Panel("Share of games won, and their mean value", ["wins", "value"]),
        Panel("Achievements and bosses a game", ["achievements", "bosses"]),
        IMITATION,
        ENTROPY,
    )

    def __init__(self, settings: CultSettings, _out: Path, device: str, cores: int) -> None:
        start = _start(settings)
        games = TrainingGames(settings, start.columns, cores)
        super().__init__(settings, start, games, device, games.teacher)


def _news(updates: Sequence[dict[str, Any]]) -> tuple[str, str]:
    games = sum(update["games"] for update in updates)

    def mean(name: str) -> float:
        return float(sum(update["games"] * update[name] for update in updates if update["games"]) / games)

    news = counted(games, "game")
    if games:
        news += f"; wins {percent(mean('wins'))}, value {mean('value'):.3f}, {mean('achievements'):.1f} achievements"
    return stage_of(updates), news


TRAIN = TrainPlugin(
    settings=partial(read_settings, CultSettings, FROM_SCRATCH),
    trainer=_Trainer,
    news=_news,
    module=Module,
    opponent=None,
)
