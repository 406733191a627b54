"""Everything that picks a move."""

from forgod_agents.agent import Agent, BatchAgent, StateAgent
from forgod_agents.arena import Arena
from forgod_agents.bot import BOTS, Bot
from forgod_agents.bots import Strategy
from forgod_agents.lookup import find_agent, find_saved_agent, find_table
from forgod_agents.loop.tables import OUTSIDE
from forgod_agents.planner import PLANNER, Planner
from forgod_agents.presets import PRESETS
from forgod_agents.seating import Seating
from forgod_core.errors import AgentError

__all__ = [
    "BOTS",
    "OUTSIDE",
    "PLANNER",
    "PRESETS",
    "Agent",
    "AgentError",
    "Arena",
    "BatchAgent",
    "Bot",
    "Planner",
    "Seating",
    "StateAgent",
    "Strategy",
    "find_agent",
    "find_saved_agent",
    "find_table",
]
