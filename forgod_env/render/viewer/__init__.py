"""The viewer: a game on one HTML page, which needs no other file and no network."""

from forgod_env.render.viewer.page import packed, page, replay_page, scripts
from forgod_env.render.viewer.timeline import Timeline

__all__ = ["Timeline", "packed", "page", "replay_page", "scripts"]
