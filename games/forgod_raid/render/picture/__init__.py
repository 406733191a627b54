"""The picture of `rgb_array`: one moment of a fight, from above."""

import numpy as np
from numpy.typing import NDArray

from forgod_raid.engine.state import Fight
from forgod_raid.ruleset import Boss


def draw(fight: Fight, boss: Boss) -> NDArray[np.uint8]:
    """(480, 720, 3): the arena on the left, and the health of the boss and the party on the right."""
    # Pillow is imported only by those who draw.
    from forgod_core.canvas import Canvas
    from forgod_raid.render.picture.arena import draw_arena
    from forgod_raid.render.picture.panel import draw_panel

    canvas = Canvas()
    draw_arena(canvas, fight, boss)
    draw_panel(canvas, fight, boss)
    return canvas.pixels()
