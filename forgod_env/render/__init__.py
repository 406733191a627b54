"""What a person sees."""

from forgod_env.render.narration import narrate
from forgod_env.render.text import render_text

__all__ = ["narrate", "render_text"]
