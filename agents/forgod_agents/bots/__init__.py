"""The one compiled bot, and its parameters. An edit in this folder compiles them anew."""

from forgod_agents.bots.strategy import Strategy

__all__ = ["Strategy"]
