"""The board's tiles, with what a table needs written on them: costs, numbered tiles and the sword's dice."""

import math
from functools import lru_cache
from itertools import count, product
from textwrap import wrap
from typing import NamedTuple

from forgod_env.engine.rules import Rules
from forgod_env.engine.tables import compile_rules
from forgod_env.limits import DIE_FACES
from forgod_env.names import Terrain
from forgod_env.render.glossary.monsters import present
from forgod_env.render.kit.drawing import drawn
from forgod_env.render.kit.markup import Html, joined
from forgod_env.render.picture import symbols
from forgod_env.render.picture.canvas import Label, Outline, Point, Symbol, circle
from forgod_env.render.picture.palette import MONSTER, NIGHT, WHITE
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.board import Hex

#: A tile's width from side to side, and the distance between rows. Lengths here are in radii of a tile.
WIDTH, ROW = math.sqrt(3), 1.5


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def touches(self, at: Hex) -> bool:
        x, y = centre(at)
        return -WIDTH / 2 < x - self.left < self.width + WIDTH / 2 and -1 < y - self.top < self.height + 1

    @property
    def view_box(self) -> str:
        return " ".join(f"{length:.3f}" for length in self)


def centre(at: Hex) -> Point:
    q, r = at
    return WIDTH * (q + r / 2), ROW * r


def extent(ruleset: Ruleset) -> Area:
    """The whole board. Its margins are such that a cut at any number of half tiles or rows misses a tile's figures."""
    xs, ys = zip(*map(centre, tiles(ruleset)), strict=True)
    side, top = 0.75 * WIDTH, 1.1
    return Area(min(xs) - side, min(ys) - top, max(xs) - min(xs) + 2 * side, max(ys) - min(ys) + 2 * ROW)


def drawn_tiles(ruleset: Ruleset, area: Area) -> Html:
    return joined(drawn(symbol, centre(at)) for at, symbol in tiles(ruleset).items() if area.touches(at))


def sword_rolls(ruleset: Ruleset) -> dict[Hex, tuple[int, ...]]:
    """A roll of several dice for each tile on which the sword may be hidden, rising in reading order."""
    if ruleset.sword.start != "hidden":
        return {}
    rules: Rules = compile_rules(ruleset)[0]
    hideouts = [_hex(rules, tile) for tile in rules.board.hideouts[: rules.board.hideout_count]]
    dice = next(dice for dice in count(1) if DIE_FACES**dice >= len(hideouts))
    return dict(zip(hideouts, product(range(1, DIE_FACES + 1), repeat=dice), strict=False))


@lru_cache(maxsize=2)
def tiles(ruleset: Ruleset) -> dict[Hex, Symbol]:
    layout = ruleset.board.layout
    rules: Rules = compile_rules(ruleset)[0]
    villages = {at: hero_class.word for hero_class, hexes in layout.villages.items() for at in hexes}
    marked = {}
    for at, terrain in layout.terrain.items():
        if terrain != Terrain.VOID:
            marked[at] = symbols.terrain(terrain.word, villages.get(at))
        if terrain >= Terrain.PLAIN:
            marked[at] += (Label(str(getattr(ruleset.terrain, terrain.word).cost), NIGHT, 0.26, (0, 0.72)),)
    for at, roll in sword_rolls(ruleset).items():
        marked[at] += (Label("".join(map(str, roll)), NIGHT, 0.15, (0, -0.72)),)
    for monster in present(ruleset):
        lair, sheet = layout.lairs[monster], rules.monsters[monster]
        marked[lair] += (Outline(circle(0.8), MONSTER), *_name(monster.title))
        for number, tile in enumerate(sheet.numbered[: sheet.numbered_count]):
            marked[_hex(rules, tile)] += _number(number, _hex(rules, tile), lair)
    return marked


def _name(name: str) -> Symbol:
    """A monster's name, in as many lines as its lair needs."""
    lines = wrap(name, 10)
    size = 0.28 if len(lines) < 4 else 0.2
    return tuple(Label(line, WHITE, size, (0, size * (row - (len(lines) - 1) / 2))) for row, line in enumerate(lines))


def _hex(rules: Rules, tile: int) -> Hex:
    return int(rules.board.q[tile]), int(rules.board.r[tile])


def _number(number: int, at: Hex, lair: Hex) -> Symbol:
    """It lies on the side of the lair, since a tile may be beside several."""
    x, y = centre((lair[0] - at[0], lair[1] - at[1]))
    place = 0.39 * x, 0.39 * y
    return Outline(circle(0.17, place), MONSTER), Label(str(number), WHITE, 0.24, place)
