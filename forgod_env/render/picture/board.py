"""The board and the pieces on it."""

import math
from collections import defaultdict
from collections.abc import Sequence

from forgod_env.render.picture import symbols
from forgod_env.render.picture.canvas import Box, Canvas, Point, Symbol
from forgod_env.render.scene import Scene, Tile
from forgod_env.ruleset.board import Hex

_LARGEST_RADIUS = 40


class Grid:
    """Pointy-topped hexes that fill a box. They lie whole pixels apart, so the gaps between them are even."""

    def __init__(self, tiles: Sequence[Tile], box: Box) -> None:
        columns, rows = [2 * q + r for (q, r), *_ in tiles], [r for (_, r), *_ in tiles]
        across = (box.right - box.left) / (max(columns) - min(columns) + 2) / (math.sqrt(3) / 2)
        down = (box.bottom - box.top) / (1.5 * (max(rows) - min(rows)) + 2)
        self._half_width = int(min(across, down, _LARGEST_RADIUS) * math.sqrt(3) / 2)
        self.radius = self._half_width / (math.sqrt(3) / 2)
        self._row_height = round(1.5 * self.radius)
        self._x = (box.left + box.right - self._half_width * (max(columns) + min(columns))) // 2
        self._y = (box.top + box.bottom - self._row_height * (max(rows) + min(rows))) // 2

    def centre(self, at: Hex) -> Point:
        q, r = at
        return self._x + self._half_width * (2 * q + r), self._y + self._row_height * r


def draw_terrain(canvas: Canvas, grid: Grid, tiles: Sequence[Tile]) -> None:
    for tile in tiles:
        canvas.stamp(symbols.terrain(tile.terrain, tile.owner), grid.centre(tile.at), grid.radius)


def draw_pieces(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    for lair in scene.lairs:
        canvas.stamp(symbols.monster(lair.title, lair.hp), grid.centre(lair.at), grid.radius)
    standing = {hero.at: seat for seat, hero in enumerate(scene.heroes) if hero.at}
    for at, seat in standing.items():
        if seat == scene.to_act:
            canvas.stamp(symbols.TO_ACT, grid.centre(at), grid.radius * 1.05)
    for at, seat in standing.items():
        sheet = scene.heroes[seat].sheet
        token = symbols.hero(sheet.hero_class, seat, corrupt=sheet.corruption > 0)
        canvas.stamp(token, grid.centre(at), grid.radius * 0.68)
    for at, pieces in _lesser_pieces(scene).items():
        x, y = grid.centre(at)
        if len(pieces) == 1 and at not in standing:
            canvas.stamp(pieces[0], (x, y), grid.radius * 0.58)
            continue
        # Pieces that share a tile stand round its rim, so that none hides another.
        for number, piece in enumerate(pieces):
            angle = math.tau * (0.11 + number / max(len(pieces), 3))
            reach = grid.radius * (0.75 if at in standing else 0.5)
            canvas.stamp(piece, (x + reach * math.cos(angle), y + reach * math.sin(angle)), grid.radius * 0.42)


def _lesser_pieces(scene: Scene) -> dict[Hex, list[Symbol]]:
    placed = [(scene.sword if scene.sword_holder is None else scene.heroes[scene.sword_holder].at, symbols.SWORD)]
    for seat, (_, _, sheet, _) in enumerate(scene.heroes):
        placed += [(sheet.clone, symbols.clone(seat)), (sheet.corpse, symbols.corpse(seat))]
        placed += [(at, symbols.trap(seat)) for at in sheet.traps]
    pieces = defaultdict(list)
    for at, piece in placed:
        if at:
            pieces[at].append(piece)
    return pieces
