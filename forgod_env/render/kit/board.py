"""The board, spread over as many pages as it needs, after a page that shows how they join."""

import math
from collections.abc import Iterator
from itertools import starmap
from string import ascii_uppercase

from forgod_env.render.glossary import glossary
from forgod_env.render.glossary.terrains import TERRAINS
from forgod_env.render.kit.drawing import drawn, icon
from forgod_env.render.kit.markup import Html, header, tag
from forgod_env.render.kit.tiles import ROW, WIDTH, Area, drawn_tiles, extent, sword_rolls, tiles
from forgod_env.render.picture import symbols
from forgod_env.render.picture.canvas import Label, Outline, circle
from forgod_env.render.picture.palette import NIGHT, WHITE
from forgod_env.ruleset import Ruleset

_TILE_MM = 28
_RADIUS_MM = _TILE_MM / WIDTH
#: The most of the board that fits below the heading on both A4 and Letter.
_PAGE_WIDTH_MM, _PAGE_HEIGHT_MM = 188, 248


def board(ruleset: Ruleset, name: str) -> Iterator[Html]:
    parts = _parts(ruleset)
    yield tag("div.page", header("The board", name), overview(ruleset, parts), _notes(ruleset), _key(ruleset))
    for label, area in parts.items():
        size = {"width": f"{area.width * _RADIUS_MM:.2f}mm", "height": f"{area.height * _RADIUS_MM:.2f}mm"}
        part = tag("svg.part", drawn_tiles(ruleset, area), viewBox=area.view_box, **size)
        yield tag("div.page", header(f"Board {label}", name), part)


def overview(ruleset: Ruleset, parts: dict[str, Area] | None = None) -> Html:
    whole, parts = extent(ruleset), parts or {}
    areas = [whole, *parts.values()]
    shown = whole._replace(
        width=max(area.left + area.width for area in areas) - whole.left,
        height=max(area.top + area.height for area in areas) - whole.top,
    )
    return tag("svg.overview", drawn_tiles(ruleset, whole), starmap(_frame, parts.items()), viewBox=shown.view_box)


def _parts(ruleset: Ruleset) -> dict[str, Area]:
    """Equal parts, lettered by row and numbered by column, without those that have no tile."""
    whole = extent(ruleset)
    columns, width = _divided(whole.width, WIDTH / 2, _PAGE_WIDTH_MM)
    rows, height = _divided(whole.height, ROW, _PAGE_HEIGHT_MM)
    parts = {
        f"{ascii_uppercase[row]}{column + 1}": Area(
            whole.left + column * width, whole.top + row * height, width, height
        )
        for row in range(rows)
        for column in range(columns)
    }
    return {label: area for label, area in parts.items() if any(map(area.touches, tiles(ruleset)))}


def _divided(length: float, step: float, page_mm: int) -> tuple[int, float]:
    """The fewest pages that cover a length, and the length on each, which is a whole number of steps."""
    steps = round(length / step)
    pages = math.ceil(steps / (page_mm // (step * _RADIUS_MM)))
    return pages, math.ceil(steps / pages) * step


def _frame(label: str, area: Area) -> list[Html]:
    size = area.width / 14
    badge = Outline(circle(size), WHITE, NIGHT, size / 12), Label(label, NIGHT, size)
    return [
        tag("rect.frame", x=area.left, y=area.top, width=area.width, height=area.height),
        drawn(badge, (area.left + 1.3 * size, area.top + 1.3 * size)),
    ]


def _notes(ruleset: Ruleset) -> Iterator[Html]:
    yield tag(
        "p",
        f"Print at 100%, so that a tile is {_TILE_MM} mm from side to side. Cut each part along its frame, and "
        "tape them edge to edge as above. The figure at the foot of a tile is the cost of a step onto it. "
        "The red discs number the tiles around a lair.",
    )
    if rolls := sword_rolls(ruleset):
        dice = len(next(iter(rolls.values())))
        yield tag(
            "p",
            tag("b", "Hiding the sword. "),
            f"Whoever first learns where it is rolls {dice}d6 in secret, one die after another, and starts again until "
            "the faces spell the small figure at the top of a tile. That player writes it down, "
            "and shows the note to everyone who learns it later.",
        )


def _key(ruleset: Ruleset) -> Html:
    on_map = set(ruleset.board.layout.terrain.values())
    entries = {terrain.word: glossary(ruleset)[terrain.word] for terrain in TERRAINS if terrain in on_map}
    return tag(
        "ul.key",
        (
            tag("li", icon(symbols.terrain(word)), tag("p", tag("b", f"{entry.title}. "), entry.text))
            for word, entry in entries.items()
        ),
    )
