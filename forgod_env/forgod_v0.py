"""The PettingZoo environment. A change to the default game, its actions or its observation makes a new version."""

from forgod_env.adapters.aec import ForGodEnv, LenientForGodEnv

__all__ = ["env", "raw_env"]

#: An illegal move ends the game as the mover's loss.
env = LenientForGodEnv
#: An illegal move raises.
raw_env = ForGodEnv
