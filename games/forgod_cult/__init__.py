"""A single-player game of two loops: crusades feed a cult, and the cult feeds the crusader's power."""

import gymnasium

from forgod_cult.game import Game
from forgod_cult.replay import Replay
from forgod_cult.ruleset import load_rules
from forgod_cult.sight.layout import OBSERVATION_NAMES, unflatten

__all__ = ["OBSERVATION_NAMES", "Game", "Replay", "load_rules", "unflatten"]

gymnasium.register(
    "Cult-v0",
    "forgod_cult.adapters.env:CultEnv",
    vector_entry_point="forgod_cult.adapters.vector:CultVectorEnv",
    order_enforce=False,  # It checks the order of calls itself, and each wrapper slows a step.
    disable_env_checker=True,
)
gymnasium.register(
    "CultText-v0", "forgod_cult.adapters.text:CultTextEnv", order_enforce=False, disable_env_checker=True
)
