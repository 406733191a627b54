"""An agent that searches: it tries plans for its turn in imagined games, which bots play on."""

from forgod_agents.planner.agent import PLANNER, Planner

__all__ = ["PLANNER", "Planner"]
