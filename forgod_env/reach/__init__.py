"""Which places of a ruleset's map are out of reach, and which endings that shuts."""

from forgod_env.reach.places import out_of_reach

__all__ = ["out_of_reach"]
