"""Self-play with sb3-contrib's MaskablePPO."""

from typing import TYPE_CHECKING, Any

from forgod_core.budget import Budget
from forgod_core.games import find_game
from forgod_train.curves import Metrics
from forgod_train.plugin import Run, train_plugin
from forgod_train.training import train

if TYPE_CHECKING:
    from forgod_plugin.train.recipes import FROM_SCRATCH, exploiting
    from forgod_plugin.train.settings import Settings

__all__ = ["FROM_SCRATCH", "Budget", "Metrics", "Run", "Settings", "exploiting", "train"]


def __getattr__(name: str) -> Any:
    """The default game's settings and recipes, which load that game only when they are asked for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return train_plugin(find_game()).exports[name]
