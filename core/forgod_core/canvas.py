"""Smooth, translucent shapes on a Pillow image. A place is a complex number: pixels across, and pixels down."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

WIDTH, HEIGHT = 720, 480
NIGHT, INK, SOFT, TROUGH, HOSTILE = "#11141a", "#eee9dd", "#a7b0bb", "#2b333f", "#d8453c"
#: Pillow draws no smooth edges, so all is drawn this many times too large.
_ZOOM = 2


class Canvas:
    def __init__(self) -> None:
        self._image = Image.new("RGB", (WIDTH * _ZOOM, HEIGHT * _ZOOM), NIGHT)
        self._pen = ImageDraw.Draw(self._image, "RGBA")

    def polygon(self, corners: Iterable[complex], colour: str, opacity: float = 1) -> None:
        self._pen.polygon(list(map(_pixel, corners)), _ink(colour, opacity))

    def line(self, corners: Iterable[complex], colour: str, width: float = 1, opacity: float = 1) -> None:
        self._pen.line(list(map(_pixel, corners)), _ink(colour, opacity), round(width * _ZOOM))

    def disc(self, centre: complex, radius: float, colour: str, edge: str | None = None) -> None:
        self._pen.circle(_pixel(centre), radius * _ZOOM, colour, edge, 2 * _ZOOM)

    def bar(self, corner: complex, size: complex, share: float, colour: str) -> None:
        self._pen.rectangle([_pixel(corner), _pixel(corner + size)], TROUGH)
        if share > 0:
            filled = complex(size.real * min(1, share), size.imag)
            self._pen.rectangle([_pixel(corner), _pixel(corner + filled)], _ink(colour, 0.7))

    def text(self, place: complex, text: str, colour: str = INK, size: int = 12, anchor: str = "lm") -> None:
        """Light text has a dark edge, so that it can be read on anything."""
        edge = 0 if colour == NIGHT else _ZOOM
        line = " ".join(text.split())
        self._pen.text(_pixel(place), line, colour, _font(size), anchor, stroke_width=edge, stroke_fill=NIGHT)

    def pixels(self) -> NDArray[np.uint8]:
        return np.array(self._image.reduce(_ZOOM))


def _pixel(place: complex) -> tuple[float, float]:
    return place.real * _ZOOM, place.imag * _ZOOM


def _ink(colour: str, opacity: float) -> tuple[int, ...]:
    return (*ImageColor.getrgb(colour), round(255 * opacity))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """The font that comes inside Pillow, so that a picture is the same on every machine."""
    return ImageFont.load_default(size * _ZOOM)
