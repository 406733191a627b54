"""The Gymnasium spaces of actions and observations."""

import numpy as np
from gymnasium import spaces

from forgod_env.engine.actions import ACTIONS
from forgod_env.observations import Encoder


def action_space() -> "spaces.Discrete[np.int64]":  # Gymnasium 1.2.0 cannot subscript it.
    return spaces.Discrete(ACTIONS)


def encoder_space(encoder: Encoder) -> spaces.Box:
    return spaces.Box(encoder.low, encoder.high, encoder.shape, np.float32)


def masked_space(encoder: Encoder) -> spaces.Dict:
    return spaces.Dict({"observation": encoder_space(encoder), "action_mask": spaces.Box(0, 1, (ACTIONS,), np.int8)})
