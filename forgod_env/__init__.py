"""The board game For God: its rules, and the environments that play them."""

import gymnasium
import pettingzoo

from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_env import forgod_v0
from forgod_env.adapters.batch import Batch
from forgod_env.engine.events import Event
from forgod_env.game import Game

__all__ = ["BadInputError", "Batch", "Event", "Game", "IllegalMoveError", "forgod_v0"]

pettingzoo.register("aec", "forgod/forgod-v0", "forgod_env.forgod_v0:env")
gymnasium.register(
    "ForGod-v0",
    entry_point="forgod_agents.one_seat:OneSeatEnv",
    vector_entry_point="forgod_agents.one_seat:OneSeatVectorEnv",
    # The environment makes these wrappers' checks itself. They would cost time, and hide `action_masks`.
    order_enforce=False,
    disable_env_checker=True,
)
gymnasium.register("ForGodText-v0", "forgod_agents.text:ForGodTextEnv", order_enforce=False, disable_env_checker=True)
