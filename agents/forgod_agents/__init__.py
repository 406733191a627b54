"""Everything that picks a move."""

from forgod_agents.agent import Agent, Bot, Thinker
from forgod_agents.arena import Arena
from forgod_agents.finding import find_agent, find_table

__all__ = ["Agent", "Arena", "Bot", "Thinker", "find_agent", "find_table"]
