"""Everything that picks a move."""

from forgod_agents.agent import Agent, Thinker
from forgod_agents.arena import Arena
from forgod_agents.bot import BOTS, Bot
from forgod_agents.bots import Strategy
from forgod_agents.bots.tables import OUTSIDE
from forgod_agents.finding import find_agent, find_table
from forgod_agents.presets import PRESETS

__all__ = ["BOTS", "OUTSIDE", "PRESETS", "Agent", "Arena", "Bot", "Strategy", "Thinker", "find_agent", "find_table"]
