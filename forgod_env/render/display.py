"""The render modes that all the environments share."""

import warnings
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import BadInputError
from forgod_core.shell import shell_command
from forgod_core.validation import without_numpy
from forgod_env.game import Game
from forgod_env.render.text import render_text

if TYPE_CHECKING:
    from forgod_env.render.window import Window

#: The rendering keys of an environment's `metadata`. A frame is a step.
RENDERING: dict[str, Any] = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}
Frame = str | NDArray[np.uint8] | None


class Display:
    """Shows games in one mode. Pillow and pygame are imported only when the mode needs them."""

    def __init__(self, mode: str | None) -> None:
        mode = without_numpy(mode)
        if mode not in (None, *RENDERING["render_modes"]):
            raise BadInputError(f"render_mode must be None, 'ansi', 'human' or 'rgb_array', not {mode!r}")
        self.mode = mode
        self._window: Window | None = None
        self._has_tried_window = False

    def render(self, game: Game, seat: int | None = None) -> Frame:
        """What is public, and with `seat` what it knows: text for `ansi`, shape (height, width, 3) for `rgb_array`.

        `human` shows the picture in a window, or prints the text where there can be none.
        """
        if self.mode == "ansi":
            return render_text(game, seat)
        if self.mode == "rgb_array":
            from forgod_env.render.picture import render_picture

            return np.array(render_picture(game, seat))
        if not self._has_tried_window:
            self._window, self._has_tried_window = _open_window(), True
        if self._window is None:
            print(render_text(game, seat))  # noqa: T201 - Printing is what this mode is for.
        else:
            self._window.show(game, seat)
        return None

    def close(self) -> None:
        if self._window is not None:
            self._window.close()
        self._window, self._has_tried_window = None, False

    def __reduce__(self) -> tuple[type["Display"], tuple[str | None]]:
        """A window cannot be copied or pickled, so a copy opens its own."""
        return Display, (self.mode,)


def _open_window() -> "Window | None":
    if find_spec("pygame") is None:
        warnings.warn(
            "render_mode='human' prints text, as a window needs the `window` extra. "
            f"In the checkout, run: {shell_command(['pip', 'install', '.[window]'])}",
            stacklevel=1,
        )
        return None
    from forgod_env.render.window import Window, has_screen

    return Window(RENDERING["render_fps"]) if has_screen() else None
