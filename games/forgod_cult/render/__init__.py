"""What a person sees of a game: text, a picture, a story and a page."""

from dataclasses import asdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.replays import BaseWatchable
from forgod_cult.game import Game
from forgod_cult.render.page import story_page
from forgod_cult.render.story import tell
from forgod_cult.render.text import render_text
from forgod_cult.replay import Replay

__all__ = ["Watchable", "render_picture", "render_text"]


def render_picture(game: Game, full: bool = False) -> NDArray[np.uint8]:
    """Shape (480, 720, 3)."""
    from forgod_cult.render.picture import draw  # Pillow is imported only by those who draw.

    return draw(game, full)


class Watchable(BaseWatchable[Replay]):
    """A replay as a `SavedGame`."""

    def page(self) -> str:
        return story_page(tell(self.replay))

    def story(self) -> dict[str, Any]:
        return asdict(tell(self.replay))

    def lines(self) -> list[str]:
        return tell(self.replay).lines()
