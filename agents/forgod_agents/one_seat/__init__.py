"""The game from one seat, against opponents that move inside the step. `one_seat.sb3` has the SB3 `VecEnv`."""

from forgod_agents.one_seat.env import OneSeatEnv
from forgod_agents.one_seat.vector import OneSeatVectorEnv

__all__ = ["OneSeatEnv", "OneSeatVectorEnv"]
