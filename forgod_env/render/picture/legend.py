"""What the symbols mean."""

from collections.abc import Sequence

from forgod_env.names import HeroClass
from forgod_env.render.picture import symbols
from forgod_env.render.picture.canvas import Box, Canvas, Outline, Symbol, circle
from forgod_env.render.picture.palette import LINE, NIGHT, SOFT
from forgod_env.render.scene import Tile
from forgod_env.render.titles import title

_ROW, _SIZE = 27, 12


def draw_legend(canvas: Canvas, box: Box, tiles: Sequence[Tile]) -> None:
    canvas.pen.line((box.left, box.top, box.right, box.top), LINE)
    pieces = [
        *((symbols.hero(word), title(word)) for word in HeroClass.words()),
        (symbols.hero("mage", corrupt=True), "Corrupt"),
        ((*symbols.TO_ACT, Outline(circle(0.55), SOFT, NIGHT)), "To act"),
        (symbols.clone(), "Clone"),
        (symbols.trap(), "Trap"),
        (symbols.corpse(), "Corpse"),
        (symbols.SWORD, "Sword"),
        *zip(symbols.OFFERINGS, ("", "", "Offerings"), strict=True),
    ]
    end = _draw_row(canvas, box.left, box.top + _ROW * 2 // 3, pieces, 8)
    note = "A piece shows its seat, and a monster its HP."
    canvas.write(note, (end, box.top + _ROW * 2 // 3), _SIZE, SOFT)

    costs = {tile.terrain: tile.cost for tile in tiles if tile.terrain != "lair"}
    terrains = [
        (symbols.terrain(word), f"{title(word)} ({f'costs {cost}' if cost else 'barred'})")
        for word, cost in sorted(costs.items(), key=lambda entry: (entry[1] == 0, entry[1], entry[0]))
    ]
    _draw_row(canvas, box.left, box.top + _ROW * 5 // 3, terrains, 12)


def _draw_row(canvas: Canvas, x: int, y: int, entries: Sequence[tuple[Symbol, str]], radius: int) -> int:
    for symbol, name in entries:
        canvas.stamp(symbol, (x + 10, y), radius)
        x = canvas.write(name, (x + 23, y), _SIZE, SOFT) + 9 if name else x + 19
    return x
