"""What each terrain and each piece looks like."""

from forgod_env.render.picture.canvas import Label, Outline, Symbol, circle, points, polygon
from forgod_env.render.picture.palette import BLOOD, CARD, FAINT, GOLD, INK, PAPER, RULE, SEAM, SEATS, TERRAINS
from forgod_env.render.titles import title

_HEX = polygon(6, 0.97)
_WAVE = (-0.42, 0.04, -0.28, -0.06, -0.14, -0.06, 0, 0.04, 0.14, 0.06, 0.28, 0.04, 0.42, -0.06)
_ARCH = (-0.46, 0.2, -0.36, -0.02, -0.2, -0.17, 0, -0.23, 0.2, -0.17, 0.36, -0.02, 0.46, 0.2)
_FLAME = (0.04, -0.5, 0.32, -0.02, 0.32, 0.22, 0.14, 0.42, -0.14, 0.42, -0.32, 0.22, -0.28, -0.14, -0.12, 0)
_TOWER = (-0.45, -0.45, -0.25, -0.45, -0.25, -0.22, -0.1, -0.22, -0.1, -0.45, 0.1, -0.45, 0.1, -0.22, 0.25, -0.22)
_LINES = {
    "swamp": [points(x, 0.25, 2.4 * x, abs(x) - 0.3) for x in (-0.13, 0, 0.13)],
    "hill": [points(*_ARCH)],
    "lake": [tuple((x, y + shift) for x, y in points(*_WAVE)) for shift in (-0.15, 0.15)],
    "temple": [points(x, -0.1, x, 0.35) for x in (-0.32, 0, 0.32)] + [points(-0.5, 0.4, 0.5, 0.4)],
}
_SOLIDS = {
    "fire": points(*_FLAME),
    "mountain": points(-0.52, 0.32, -0.12, -0.42, 0.1, -0.02, 0.22, -0.18, 0.52, 0.32),
    "village": points(0, -0.55, 0.52, -0.1, 0.4, -0.1, 0.4, 0.45, -0.4, 0.45, -0.4, -0.1, -0.52, -0.1),
    "temple": points(0, -0.55, 0.55, -0.17, -0.55, -0.17),
    "castle": points(*_TOWER, 0.25, -0.45, 0.45, -0.45, 0.45, 0.45, -0.45, 0.45),
}
_BODIES = {
    "warrior": polygon(4, 1.18, turn=0.5),
    "rogue": polygon(4, 1.18),
    "mage": circle(0.95),
    None: polygon(6),
}
_HORNS = tuple(Outline(points(0, -0.5, side * 1.05, -1.45, side * 0.9, 0), BLOOD) for side in (-1, 1))

SWORD: Symbol = (
    Outline(points(0.95, -0.95, 0.85, -0.5, -0.15, 0.5, -0.5, 0.15, 0.5, -0.85), CARD, INK, 0.13),
    Outline(points(-0.35, 0.35, -0.85, 0.85), None, INK, 0.28),
    Outline(points(-0.8, 0.05, -0.62, -0.13, 0.13, 0.62, -0.05, 0.8), GOLD, INK),
)
#: Goes under the hero who must decide.
TO_ACT: Symbol = (Outline(circle(), GOLD, INK, 0.07),)
#: By `Shape`.
OFFERINGS: tuple[Symbol, ...] = tuple(
    (Outline(shape, FAINT),) for shape in (circle(), polygon(3, 1.2, (0, 0.25)), polygon(4, 1.2, turn=0.5))
)


def terrain(word: str, village_of: str | None = None) -> Symbol:
    ground, mark = TERRAINS[word]
    return (
        Outline(_HEX, ground, SEAM, 0.03),
        *(Outline(line, None, mark) for line in _LINES.get(word, ())),
        *([Outline(_SOLIDS[word], mark)] if word in _SOLIDS else []),
        *([Label(village_of[0].upper(), ground, 0.56, (0, 0.08))] if village_of else []),
    )


def lair(monster: str, hp: int) -> Symbol:
    ground, mark = TERRAINS["lair"] if hp else (RULE, FAINT)
    name = Label(title(monster)[:3], mark, 0.54, (0, -0.28))
    return Outline(_HEX, ground), name, Label(str(hp or "slain"), mark, 0.66 if hp else 0.48, (0, 0.32))


def hero(hero_class: str | None, seat: int | None = None, *, corrupt: bool = False) -> Symbol:
    """Without a seat, it is the legend's. So it is with the other pieces."""
    body = Outline(_BODIES[hero_class], _colour(seat), CARD, 0.14)
    return *(_HORNS if corrupt else ()), body, *_digit(seat, CARD)


def clone(seat: int | None = None) -> Symbol:
    """A mage, in dashes."""
    rim = circle(0.92)
    dashes = (Outline(rim[start : start + 5], None, _colour(seat), 0.2) for start in range(0, len(rim), 6))
    return Outline(rim, CARD), *dashes, *_digit(seat, _colour(seat))


def trap(seat: int | None = None) -> Symbol:
    teeth = zip(polygon(8, 1.2), polygon(8, 0.75, turn=0.5), strict=True)
    star = tuple(point for tooth in teeth for point in tooth)
    return Outline(star, PAPER, _colour(seat), 0.14), *_digit(seat, _colour(seat))


def corpse(seat: int | None = None) -> Symbol:
    """A gravestone."""
    top = tuple(sorted(point for point in circle(0.72, (0, -0.3)) if point[1] <= -0.3))
    stone = (*top, *points(0.72, 0.72, 1, 0.72, 1, 1, -1, 1, -1, 0.72, -0.72, 0.72))
    return Outline(stone, RULE, INK, 0.12), *_digit(seat, INK)


def _colour(seat: int | None) -> str:
    return FAINT if seat is None else SEATS[seat]


def _digit(seat: int | None, colour: str) -> Symbol:
    return () if seat is None else (Label(str(seat), colour, 1.25),)
