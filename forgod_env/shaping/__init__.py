"""Shaping, for the environments and the trainer alike: what a seat is paid for its own events."""

from forgod_env.shaping.bonuses import Bonus, Shaping, find_shaping, terms_of
from forgod_env.shaping.shaper import Shaper

__all__ = ["Bonus", "Shaper", "Shaping", "find_shaping", "terms_of"]
