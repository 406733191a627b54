"""League self-play with sb3-contrib's MaskablePPO."""

from forgod_train.learner import Metrics
from forgod_train.recipes import FROM_SCRATCH, exploiting
from forgod_train.settings import Budget, Settings
from forgod_train.training import Run, train

__all__ = ["FROM_SCRATCH", "Budget", "Metrics", "Run", "Settings", "exploiting", "train"]
