"""For God in words, for language models."""

from forgod_agents.text.env import ForGodTextEnv

__all__ = ["ForGodTextEnv"]
