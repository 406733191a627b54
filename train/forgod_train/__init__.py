"""Self-play with sb3-contrib's MaskablePPO."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from forgod_core.budget import Budget
from forgod_core.games import find_game
from forgod_train.curves import Metrics
from forgod_train.plugin import Run, train_plugin

if TYPE_CHECKING:
    from forgod_plugin.train.recipes import FROM_SCRATCH, exploiting
    from forgod_plugin.train.settings import Settings
    from forgod_train.modules import torch_module
    from forgod_train.sb3 import sb3_agent
    from forgod_train.training import train

__all__ = ["FROM_SCRATCH", "Budget", "Metrics", "Run", "Settings", "exploiting", "sb3_agent", "torch_module", "train"]

_MODULES = {"sb3_agent": "sb3", "torch_module": "modules", "train": "training"}


def __getattr__(name: str) -> Any:
    """The functions load torch, and the settings and recipes load the default game, only when they are asked for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if name in _MODULES:
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    return train_plugin(find_game()).exports[name]
