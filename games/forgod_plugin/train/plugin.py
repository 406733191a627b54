"""For God's part of training."""

from collections.abc import Sequence
from math import prod
from pathlib import Path
from typing import Any

from forgod_agents.network.shapes import as_read, weight_shapes
from forgod_core.amounts import counted
from forgod_core.errors import BadInputError
from forgod_core.games import GameSpec
from forgod_core.tensor_files import MAX_BYTES
from forgod_env.observations import find_encoder
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.migration import as_in_format_2
from forgod_plugin.train.module import Module
from forgod_plugin.train.recipes import FROM_SCRATCH, exploiting, load_settings
from forgod_plugin.train.settings import Settings
from forgod_plugin.train.trainer import Trainer
from forgod_train.folder import format_of
from forgod_train.plugin import TrainOptions, TrainPlugin

#: The bytes of the observations in one update.
_MAX_ROLLOUT_BYTES = 8 << 30


def _settings(_game: GameSpec, options: TrainOptions) -> Settings:
    recipe = FROM_SCRATCH if options.from_scratch else {}
    if options.exploit is not None:
        recipe = exploiting(options.exploit)
    cast = {key: names for key in ("teachers", "opponents") if (names := getattr(options, key))}
    return load_settings(recipe, options.config, options.given | cast, options.rules, options.rule_changes)


def _trainer(settings: Settings, out: Path, device: str, threads: int) -> Trainer:
    cast = Cast.of(settings)
    if format_of(out) == 2:
        settings, cast = as_in_format_2(settings, cast)
    _check_size(settings := cast.fit(settings))
    return Trainer(settings, cast, device, threads)


def _check_size(settings: Settings) -> None:
    """A checkpoint that is too large to be read would be the end of the run."""
    encoder = as_read(find_encoder(settings.encoder))
    observation, weights = 4 * len(encoder.names), 4 * sum(map(prod, weight_shapes(encoder, settings.widths).values()))
    # The learner and an exploiter each have weights, their mean and two moments. Half is left for moves and the curve.
    if (settings.kept + 2 * 4) * weights > MAX_BYTES // 2:
        raise BadInputError(f"a checkpoint could exceed the limit of {MAX_BYTES >> 30} GiB; lower widths or kept")
    if settings.update_steps * observation > _MAX_ROLLOUT_BYTES:
        raise BadInputError(
            f"an update would exceed the limit of {_MAX_ROLLOUT_BYTES >> 30} GiB; lower games or rollout"
        )


def _news(updates: Sequence[dict[str, Any]]) -> tuple[str, str]:
    metrics = updates[-1]
    if "exploiter" in metrics:
        return "Exploiter", f"wins {metrics['exploiter']:.2f} x fair share against the learner"
    wins = {name.removeprefix("wins/"): value for name, value in metrics.items() if name.startswith("wins/")}
    news = _games(updates)
    if wins:
        hardest = min(wins, key=wins.__getitem__)
        news += f"; wins {wins[hardest]:.2f} x fair share against {hardest}"
    return "Self-play" if metrics["imitation_loss"] is None else "Imitation", news


def _games(updates: Sequence[dict[str, Any]]) -> str:
    updates = [update for update in updates if update.get("games")]
    if not (games := sum(update["games"] for update in updates)):
        return "0 games"
    angel, demon, rounds = (
        sum(update[name] * update["games"] for update in updates) / games for name in ("angel", "demon", "rounds")
    )
    return f"{counted(games, 'game')}: {angel:.0%} angel, {demon:.0%} demon, {rounds:.0f} rounds"


TRAIN = TrainPlugin(
    settings=_settings,
    trainer=_trainer,
    news=_news,
    module=Module,
    opponent="pilgrim",
    exports={"Settings": Settings, "FROM_SCRATCH": FROM_SCRATCH, "exploiting": exploiting},
)
