"""People at the table: a game against agents, in the browser or in the terminal."""

from forgod_agents.play.lineup import line_up
from forgod_agents.play.session import HUMAN, Session

__all__ = ["HUMAN", "Session", "line_up"]
