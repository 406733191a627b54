"""The viewer: a game on one HTML page, which needs no other file and no network."""

from forgod_env.render.viewer.page import packed, page, replay_page, scripts
from forgod_env.render.viewer.reel import Reel

__all__ = ["Reel", "packed", "page", "replay_page", "scripts"]
