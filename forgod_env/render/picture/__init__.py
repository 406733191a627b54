"""A game as a picture. Shapes and letters tell everything apart, and colour only helps."""

from forgod_env.render.picture.frame import SIZE, render_picture

__all__ = ["SIZE", "render_picture"]
