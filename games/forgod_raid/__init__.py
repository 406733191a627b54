"""A co-op boss raid for four players, against bosses that are written in YAML."""

import gymnasium

from forgod_raid.adapters.batch import Batch
from forgod_raid.notation import ACTION_NAMES
from forgod_raid.replay import Replay
from forgod_raid.ruleset import load_boss, load_run
from forgod_raid.sight.layout import unflatten

__all__ = ["ACTION_NAMES", "Batch", "Replay", "load_boss", "load_run", "unflatten"]

gymnasium.register(
    "Raid-v0", "forgod_raid.raid_v0:seat_env", vector_entry_point="forgod_raid.adapters.vector:SeatVectorEnv"
)
gymnasium.register(
    "RaidText-v0", "forgod_raid.adapters.text:RaidTextEnv", order_enforce=False, disable_env_checker=True
)
