"""The Gymnasium spaces of actions and observations."""

import numpy as np
from gymnasium import spaces

from forgod_env.engine.actions import action_count
from forgod_env.observations import Encoder
from forgod_env.ruleset import Ruleset


def action_space(ruleset: Ruleset) -> "spaces.Discrete[np.int64]":  # Gymnasium 1.2.0 cannot subscript it.
    return spaces.Discrete(action_count(ruleset.is_extended))


def encoder_space(encoder: Encoder) -> spaces.Box:
    return spaces.Box(encoder.low, encoder.high, encoder.shape, np.float32)


def masked_space(encoder: Encoder, ruleset: Ruleset) -> spaces.Dict:
    mask = spaces.Box(0, 1, (action_count(ruleset.is_extended),), np.int8)
    return spaces.Dict({"observation": encoder_space(encoder), "action_mask": mask})
