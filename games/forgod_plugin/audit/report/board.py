"""The board as pointy-topped hexes of radius 10."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from forgod_env.names import Terrain
from forgod_env.ruleset import Ruleset
from forgod_plugin.audit.document import TileCounts

_RADIUS = 10


class DrawnHex(NamedTuple):
    tile: TileCounts
    x: float
    y: float
    #: A landmark's symbol, as in the ruleset's map.
    letter: str | None


class BoardLayout(NamedTuple):
    hexes: list[DrawnHex]
    view_box: str


def lay_out(tiles: Sequence[TileCounts], ruleset: Ruleset) -> BoardLayout:
    hexes = [
        DrawnHex(
            tile,
            round(_RADIUS * math.sqrt(3) * (tile.q + tile.r / 2), 1),
            _RADIUS * 1.5 * tile.r,
            _letter(tile, ruleset),
        )
        for tile in tiles
        if tile.terrain != Terrain.VOID.word
    ]
    xs, ys = [each.x for each in hexes], [each.y for each in hexes]
    edge = _RADIUS + 1
    box = (min(xs) - edge, min(ys) - edge, max(xs) - min(xs) + 2 * edge, max(ys) - min(ys) + 2 * edge)
    return BoardLayout(hexes, " ".join(f"{number:.0f}" for number in box))


def _letter(tile: TileCounts, ruleset: Ruleset) -> str | None:
    match Terrain.of(tile.terrain), tile.name:
        case Terrain.LAIR, str(monster):
            return str(ruleset.monsters.by_word[monster].sheet.lair)
        case Terrain.VILLAGE, str(hero_class):
            return hero_class[:1].upper()
        case ((Terrain.TEMPLE | Terrain.CASTLE), _):
            return tile.terrain[0].upper()
    return None
