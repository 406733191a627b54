"""A replay told for a designer to read, with a line for each turn. It names every card, hidden or not."""

from forgod_env.render.story.clauses import Line
from forgod_env.render.story.telling import Chapter, Part, Story, tell

__all__ = ["Chapter", "Line", "Part", "Story", "tell"]
