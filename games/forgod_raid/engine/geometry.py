"""Distances, directions and shapes in the round arena."""

from math import sqrt
from typing import NamedTuple

from forgod_core.compiling.compiler import compiled, inlined
from forgod_raid.engine.state import Hazard
from forgod_raid.names import Shape

#: Farther than any two places are apart.
FAR = 1000.0


class Point(NamedTuple):
    x: float
    y: float


@inlined
def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


@inlined
def heading(x: float, y: float, otherwise_x: float, otherwise_y: float) -> Point:
    """The direction of (x, y), or the other one if it has none."""
    size = length(x, y)
    return Point(x / size, y / size) if size > 1e-9 else Point(otherwise_x, otherwise_y)


@inlined
def within(radius: float, x: float, y: float) -> Point:
    """The nearest point that is no farther than `radius` from the origin."""
    if x * x + y * y <= radius * radius:
        return Point(x, y)
    shrink = radius / length(x, y)
    return Point(x * shrink, y * shrink)


@inlined
def has_edge(hazard: Hazard) -> bool:
    """Whether it has an inside and an outside."""
    return Shape.NONE < hazard.telegraph.area.form < Shape.ARENA


@inlined
def is_from_caster(hazard: Hazard) -> bool:
    return hazard.telegraph.area.form == Shape.CONE or hazard.telegraph.area.form == Shape.LINE


@inlined
def depth(hazard: Hazard, x: float, y: float) -> float:
    """How far inside the hazard a point is. It is negative outside, and 0 on the edge, which is hit."""
    return depth_along(hazard, hazard.dx, hazard.dy, x - hazard.x, y - hazard.y)


@compiled
def depth_along(hazard: Hazard, dx: float, dy: float, x: float, y: float) -> float:
    """`depth` if the hazard pointed along (dx, dy), of a point that is measured from its centre or start."""
    area, distance = hazard.telegraph.area, length(x, y)
    if area.form == Shape.CIRCLE:
        return area.reach - distance
    if area.form == Shape.RING:
        return min(area.reach - distance, distance - area.inner)
    along, across = x * dx + y * dy, abs(x * dy - y * dx)
    if area.form == Shape.LINE:
        return min(along, area.reach - along, area.inner - across)
    if area.form == Shape.CONE:
        is_beside_edge = along * area.cos + across * area.sin > 0
        gap = abs(along * area.sin - across * area.cos) if is_beside_edge else distance
        return min(area.reach - distance, gap if along >= distance * area.cos else -gap)
    return FAR if area.form == Shape.ARENA else -FAR


@inlined
def covers(hazard: Hazard, seat: int, x: float, y: float) -> bool:
    """Whether it would hit that seat at that place. With no shape, it hits just its target."""
    return seat == hazard.seat if hazard.telegraph.area.form == Shape.NONE else depth(hazard, x, y) >= 0
