"""The map, from text to tiles."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from forgod_env.limits import MAX_MONSTERS, MAX_PLAYERS, MAX_RADIUS
from forgod_env.names import HeroClass, Terrain

#: Axial coordinates (q, r).
Hex = tuple[int, int]

_VILLAGES = {"W": HeroClass.WARRIOR, "R": HeroClass.ROGUE, "M": HeroClass.MAGE}
_LAIRS = {str(slot + 1): slot for slot in range(MAX_MONSTERS)}
_LEGEND = {
    ".": Terrain.PLAIN,
    "s": Terrain.SWAMP,
    "n": Terrain.HILL,
    "f": Terrain.FIRE,
    "^": Terrain.MOUNTAIN,
    "~": Terrain.LAKE,
    "T": Terrain.TEMPLE,
    "C": Terrain.CASTLE,
    "x": Terrain.VOID,
    **dict.fromkeys(_VILLAGES, Terrain.VILLAGE),
    **dict.fromkeys(_LAIRS, Terrain.LAIR),
}
_UNIQUE = {"T": "temple", "C": "castle", **dict.fromkeys(_LAIRS, "lair")}


@dataclass(frozen=True)
class Layout:
    """What a map says. Every collection of hexes is in reading order: r ascending, then q."""

    radius: int
    #: Every hex within the radius, those with no tile as `Terrain.VOID`.
    terrain: dict[Hex, Terrain]
    villages: dict[HeroClass, list[Hex]]
    #: By the monster's slot. A monster with no lair takes no part in the game.
    lairs: dict[int, Hex]
    temple: Hex
    castle: Hex


@lru_cache(maxsize=32)
def parse_map(text: str) -> Layout:
    """Read a map, or raise `ValueError` if no game can be played on it."""
    rows = _rows(text)
    radius = len(rows) // 2
    terrain: dict[Hex, Terrain] = {}
    hexes: dict[str, list[Hex]] = {symbol: [] for symbol in _LEGEND}
    for row, symbols in enumerate(rows):
        r = row - radius
        for column, symbol in enumerate(symbols):
            place = f"row {row + 1}, column {column + 1}"
            if symbol not in _LEGEND:
                raise ValueError(f"{place}: {symbol!r} is no tile; the tiles are {' '.join(_LEGEND)}")
            if symbol in _UNIQUE and hexes[symbol]:
                raise ValueError(f"{place}: a second {_UNIQUE[symbol]} ({symbol}); a map has only one")
            at = (max(-radius, -radius - r) + column, r)
            terrain[at] = _LEGEND[symbol]
            hexes[symbol].append(at)

    _check_playable(hexes)
    return Layout(
        radius=radius,
        terrain=terrain,
        villages={hero_class: hexes[symbol] for symbol, hero_class in _VILLAGES.items()},
        lairs={monster: hexes[symbol][0] for symbol, monster in _LAIRS.items() if hexes[symbol]},
        temple=hexes["T"][0],
        castle=hexes["C"][0],
    )


def tidy_map(text: str) -> str:
    """The same map drawn as a hexagon, so that maps which differ only in spacing are equal."""
    rows = _rows(text)
    return "".join(" " * (len(rows) - len(row)) + " ".join(row) + "\n" for row in rows)


def without_lair(text: str, digit: int) -> str:
    """The map with a mountain in place of that lair."""
    return text.replace(str(digit), "^")


def with_lair(text: str, digit: int, at: Hex) -> str:
    """The map with that lair moved or added. Raises `ValueError` if the tile cannot take it."""
    text = tidy_map(without_lair(text, digit))
    terrain, symbols = parse_map(text).terrain, text.split()
    if at not in terrain:
        raise ValueError(f"{list(at)} is not on the board")
    if terrain[at] in (Terrain.LAIR, Terrain.VILLAGE, Terrain.TEMPLE, Terrain.CASTLE):
        raise ValueError(f"{list(at)} is a {terrain[at].word}; a lair cannot replace one")
    symbols[list(terrain).index(at)] = str(digit)
    return tidy_map("".join(symbols))


def _rows(text: str) -> list[str]:
    """The symbols of each row, checked to form a hexagon."""
    rows = [symbols for line in text.splitlines() if (symbols := "".join(line.split()))]
    if len(rows) == 1:
        rows = _unfolded(rows[0])
    radius = len(rows) // 2
    if len(rows) % 2 == 0 or not 1 <= radius <= MAX_RADIUS:
        raise ValueError(
            f"must have an odd number of rows from 3 to {2 * MAX_RADIUS + 1} (a radius from 1 to {MAX_RADIUS}), "
            f"one to a line, not {len(rows)}"
        )
    for number, (row, width) in enumerate(zip(rows, _widths(radius), strict=True), start=1):
        if len(row) != width:
            raise ValueError(f"row {number} of {len(rows)} must have {width} tiles, not {len(row)}; x is no tile")
    return rows


def _unfolded(line: str) -> list[str]:
    """YAML folds quoted text into one line, but the number of tiles still tells where the rows end."""
    for radius in range(1, MAX_RADIUS + 1):
        if sum(_widths(radius)) == len(line):
            symbols = iter(line)
            return ["".join(islice(symbols, width)) for width in _widths(radius)]
    return [line]


def _widths(radius: int) -> list[int]:
    return [2 * radius + 1 - abs(r) for r in range(-radius, radius + 1)]


def _check_playable(hexes: dict[str, list[Hex]]) -> None:
    for symbol in "TC":
        if not hexes[symbol]:
            raise ValueError(f"has no {_UNIQUE[symbol]} ({symbol}); a map needs exactly one")
    for symbol, hero_class in _VILLAGES.items():
        if not hexes[symbol]:
            raise ValueError(f"has no {hero_class.word} village ({symbol}); each class needs at least one tile")
        # A hero is placed on its own village or on a plain, and every player may be of one class.
        homes = len(hexes[symbol]) + len(hexes["."])
        if homes < MAX_PLAYERS:
            raise ValueError(
                f"the {hero_class.word} village ({symbol}) and the plains (.) must have at least {MAX_PLAYERS} tiles "
                f"together, one for each player, not {homes}"
            )
