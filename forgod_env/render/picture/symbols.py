"""What each terrain and each piece looks like."""

from forgod_env.render.picture.canvas import Label, Outline, Point, Symbol, circle, points, polygon
from forgod_env.render.picture.palette import GOLD, HORNS, INK, MONSTER, NIGHT, RAISED, SEATS, SOFT, TERRAINS, WHITE

_HEX = polygon(6)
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
_SHIELD = ((0, -1.05), (0.45, -0.9), (0.92, -0.86), (0.92, 0.1), (0.8, 0.5), (0.5, 0.87), (0, 1.15))
_HORN = ((0.1, -0.5), (0.9, -0.25), (1.25, -0.9), (1.1, -1.5), (0.8, -1.1))
_JAWS = ((0, -1.15), (0.25, -0.35), (0.58, -0.95), (0.75, -0.15), (1.15, -0.5), (1.15, 0.55), (0.6, 0.95), (0, 1.05))


def _mirrored(half: tuple[Point, ...]) -> tuple[Point, ...]:
    return tuple((-x, y) for x, y in reversed(half))


_BODIES = {"warrior": _SHIELD + _mirrored(_SHIELD), "rogue": polygon(4, 1.2), "mage": circle(), None: polygon(6)}
_HORNS = tuple(Outline(horn, HORNS, WHITE, 0.07) for horn in (_HORN, _mirrored(_HORN)))

SWORD: Symbol = (
    Outline(circle(1.15), NIGHT, GOLD, 0.15),
    Outline(points(0.72, -0.72, 0.62, -0.34, -0.18, 0.42, -0.42, 0.18, 0.34, -0.62), GOLD),
    Outline(points(-0.3, 0.3, -0.66, 0.66), None, GOLD, 0.2),
    Outline(points(-0.62, -0.02, 0.02, 0.62), None, GOLD, 0.2),
)
#: The disc under the hero who must decide.
TO_ACT: Symbol = (Outline(circle(), WHITE, NIGHT, 0.07),)
#: The symbol of each offering, by `Shape`.
OFFERINGS: tuple[Symbol, ...] = tuple(
    (Outline(shape, GOLD),) for shape in (circle(), polygon(3, 1.2, (0, 0.25)), polygon(4, 1.2, turn=0.5))
)


def terrain(word: str, owner: str | None = None) -> Symbol:
    ground, mark = TERRAINS[word]
    return (
        Outline(_HEX, ground, NIGHT, 0.03),
        *(Outline(line, None, mark) for line in _LINES.get(word, ())),
        *([Outline(_SOLIDS[word], mark)] if word in _SOLIDS else []),
        *([Label(owner[0].upper(), WHITE, 0.56, (0, 0.08))] if owner and word == "village" else []),
    )


def monster(called: str, hp: int) -> Symbol:
    body, mark = (MONSTER, INK) if hp else (RAISED, SOFT)
    name, health = Label(called[:3], mark, 0.56, (0, -0.33)), str(hp or "slain")
    return Outline(circle(0.92), body, mark, 0.08), name, Label(health, mark, 0.7 if hp else 0.5, (0, 0.3))


def hero(hero_class: str | None, seat: int | None = None, *, corrupt: bool = False) -> Symbol:
    """A hero's symbol. Like the other pieces, it is the legend's if it has no seat."""
    body = Outline(_BODIES[hero_class], _colour(seat), NIGHT, 0.16)
    return *(_HORNS if corrupt else ()), body, *_digit(seat, NIGHT)


def clone(seat: int | None = None) -> Symbol:
    """A hollow mage, with a prime after its number."""
    rings = Outline(circle(1.15), NIGHT), Outline(circle(0.92), WHITE, _colour(seat), 0.25)
    return *rings, Label("'" if seat is None else f"{seat}'", NIGHT, 1.2)


def trap(seat: int | None = None) -> Symbol:
    return Outline(_JAWS + _mirrored(_JAWS), RAISED, _colour(seat), 0.12), *_digit(seat, WHITE, 0.28)


def corpse(seat: int | None = None) -> Symbol:
    """A gravestone."""
    top = tuple(sorted(point for point in circle(0.85, (0, -0.25)) if point[1] <= -0.25))
    return Outline((*top, *points(0.85, 1, -0.85, 1)), RAISED, _colour(seat), 0.12), *_digit(seat, WHITE)


def _colour(seat: int | None) -> str:
    return SOFT if seat is None else SEATS[seat]


def _digit(seat: int | None, colour: str, y: float = 0) -> Symbol:
    return () if seat is None else (Label(str(seat), colour, 1.25, (0, y)),)
