"""The one compiled bot, its parameters, and the loop that it plays in. An edit in this folder compiles them anew."""

from forgod_agents.bots.strategy import Strategy

__all__ = ["Strategy"]
