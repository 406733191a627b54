"""The PettingZoo environment. A change to the default game, its actions or its observation makes a new version."""

from forgod_env.adapters.aec import ForGodEnv, LenientForGodEnv

__all__ = ["env", "raw_env"]

#: The environment in which an illegal move ends the game as the mover's loss.
env = LenientForGodEnv
#: The environment in which an illegal move raises.
raw_env = ForGodEnv
