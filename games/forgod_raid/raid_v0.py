"""The raid's environments. A change to the rules, the actions or the observation makes a new version."""

from forgod_raid.adapters.one_seat import SeatEnv
from forgod_raid.adapters.parallel import RaidEnv
from forgod_raid.adapters.run import RunEnv

__all__ = ["parallel_env", "run_env", "seat_env"]

parallel_env, run_env, seat_env = RaidEnv, RunEnv, SeatEnv
