"""Replays: whole games as small text files, which play back exactly."""

from forgod_env.replay.replay import Replay

__all__ = ["Replay"]
