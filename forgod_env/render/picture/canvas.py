"""Smooth symbols and text on a Pillow image. Each is drawn once and then pasted, which keeps a video's frames quick."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

#: Pillow does not smooth edges, so symbols are drawn this many times larger and then shrunk.
_FINE = 4
#: A symbol may reach this far from its centre.
_REACH = 1.6


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Outline(NamedTuple):
    """A polygon, or without `fill` a line through the points."""

    points: tuple[Point, ...]
    fill: str | None = None
    edge: str | None = None
    width: float = 0.1


class Label(NamedTuple):
    text: str
    colour: str
    size: float
    at: Point = (0, 0)


#: A symbol's parts, drawn in order, in units of its radius from its centre, with y pointing down.
Symbol = tuple[Outline | Label, ...]


def polygon(sides: int, radius: float = 1, at: Point = (0, 0), turn: float = 0) -> tuple[Point, ...]:
    """A regular polygon with a corner at the top, turned by that share of a side."""
    angles = (math.tau * (corner + turn) / sides for corner in range(sides))
    return tuple((at[0] + radius * math.sin(angle), at[1] - radius * math.cos(angle)) for angle in angles)


def circle(radius: float = 1, at: Point = (0, 0)) -> tuple[Point, ...]:
    return polygon(48, radius, at)


def points(*numbers: float) -> tuple[Point, ...]:
    """The points whose coordinates are given as x, y, x, y and so on."""
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.pen = ImageDraw.Draw(image)

    def stamp(self, symbol: Symbol, at: Point, radius: float) -> None:
        sprite = _sprite(symbol, radius)
        self.image.paste(sprite, (round(at[0]) - sprite.width // 2, round(at[1]) - sprite.height // 2), sprite)

    def write(self, text: str, at: Point, size: int, colour: str, *, bold: bool = False) -> int:
        """`at` is the middle of the text's left end. Gives the x of its right end."""
        mask = _lettering(text, size, bold)
        self.image.paste(colour, (round(at[0]), round(at[1]) - size), mask)
        return round(at[0]) + mask.width


def text_width(text: str, size: int) -> int:
    return _lettering(text, size, False).width


def wrapped(items: Iterable[str], size: int, width: int) -> list[str]:
    """The items with commas between them, on as many lines as they need."""
    lines: list[str] = []
    for item in items:
        if lines and text_width(f"{lines[-1]}, {item},", size) <= width:
            lines[-1] += f", {item}"
        else:
            lines = [*lines[:-1], *(f"{last}," for last in lines[-1:]), item]
    return lines


@lru_cache
def _font(size: float) -> ImageFont.FreeTypeFont:
    """The font that comes inside Pillow, so that a picture is the same on every machine."""
    font = ImageFont.load_default(size)
    assert isinstance(font, ImageFont.FreeTypeFont)
    return font


@lru_cache(maxsize=2048)
def _lettering(text: str, size: int, bold: bool) -> Image.Image:
    """A text's mask, drawn large and then shrunk: at a small size the font's letters are spaced unevenly."""
    font = _font(size * _FINE)
    mask = Image.new("L", (math.ceil(font.getlength(text) / _FINE + 1) * _FINE, 2 * size * _FINE))
    weight = size * _FINE * (0.03 if bold else 0.006)
    ImageDraw.Draw(mask).text((_FINE / 2, size * _FINE), text, 255, font, "lm", stroke_width=weight)
    return mask.reduce(_FINE)


@lru_cache(maxsize=1024)
def _sprite(symbol: Symbol, radius: float) -> Image.Image:
    half, scale = math.ceil(radius * _REACH) * _FINE, radius * _FINE
    image = Image.new("RGBA", (2 * half, 2 * half))
    pen = ImageDraw.Draw(image)

    def placed(point: Point) -> Point:
        return half + point[0] * scale, half + point[1] * scale

    for part in symbol:
        if isinstance(part, Label):
            size = part.size * scale
            pen.text(placed(part.at), part.text, part.colour, _font(size), "mm", stroke_width=size * 0.03)
            continue
        path = list(map(placed, part.points))
        if part.fill:
            pen.polygon(path, part.fill)
            path += path[:2]
        if part.edge:
            pen.line(path, part.edge, max(1, round(part.width * scale)), "curve")
    return image.reduce(_FINE)
