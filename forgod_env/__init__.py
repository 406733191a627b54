"""The board game For God: its rules, and the environments that play them."""

import pettingzoo

from forgod_env import forgod_v0
from forgod_env.adapters.batch import Batch
from forgod_env.engine.events import Event
from forgod_env.errors import BadInputError, IllegalMoveError
from forgod_env.game import Game

__all__ = ["BadInputError", "Batch", "Event", "Game", "IllegalMoveError", "forgod_v0"]

pettingzoo.register("aec", "forgod/forgod-v0", "forgod_env.forgod_v0:env")
