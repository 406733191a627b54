"""The board game For God: its rules, and the environments that play them."""

from forgod_env.errors import BadInputError, IllegalMoveError
from forgod_env.game import Game

__all__ = ["BadInputError", "Game", "IllegalMoveError"]
