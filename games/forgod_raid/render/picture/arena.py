"""The floor, the hazards on it, and those who stand there."""

from cmath import rect
from math import atan2, ceil, pi

from forgod_core.canvas import HEIGHT, HOSTILE, INK, NIGHT, SOFT, WIDTH, Canvas
from forgod_raid.engine.geometry import covers
from forgod_raid.engine.state import Enemy, Fight, Hazard, Player
from forgod_raid.limits import TICKS_A_SECOND
from forgod_raid.names import NEVER, NONE, EnemyRole, Response, Shape
from forgod_raid.render.looks import RESPONSE_COLOURS, SEAT_COLOURS
from forgod_raid.ruleset import Boss

_CENTRE, _RADIUS = HEIGHT / 2 * (1 + 1j), HEIGHT / 2 - 14
_FLOOR = "#222933"
#: In pixels: a player, a boss, another enemy, and the mark of a hazard with no shape.
_PLAYER, _BOSS, _ADD, _MARK = 8, 14, 8, 15


def draw_arena(canvas: Canvas, fight: Fight, boss: Boss) -> None:
    hazards = [fight.hazards[index] for index in range(fight.hazard_count)]
    canvas.disc(_CENTRE, _RADIUS, _FLOOR)
    for hazard in hazards:
        _draw_hazard(canvas, fight, hazard)
    canvas.polygon(_band(_CENTRE, _RADIUS, WIDTH), NIGHT)
    canvas.line(_arc(_CENTRE, _RADIUS), SOFT, 2)
    for enemy in fight.enemies:
        if enemy.alive:
            _draw_enemy(canvas, fight, enemy)
    for seat, player in enumerate(fight.players):
        _draw_player(canvas, fight, seat, player)
    for hazard in hazards:
        if not hazard.has_landed:
            area, label = hazard.telegraph.area, _label(fight, hazard, boss)
            edge = min(area.reach * _RADIUS / fight.arena, _RADIUS / 3) if area.form == Shape.CIRCLE else _MARK
            place = _place(fight, hazard) - (edge + 10) * 1j
            canvas.text(place, label, RESPONSE_COLOURS[Response(hazard.telegraph.response)], anchor="mm")


def _place(fight: Fight, thing: Player | Enemy | Hazard) -> complex:
    """North is up."""
    return _CENTRE + complex(thing.x, -thing.y) * _RADIUS / fight.arena


def _arc(centre: complex, radius: float, middle: float = 0, half: float = pi) -> list[complex]:
    return [centre + rect(radius, middle + half * step / 32) for step in range(-32, 33)]


def _band(centre: complex, inner: float, outer: float) -> list[complex]:
    return _arc(centre, outer) + _arc(centre, inner)[::-1]


def _outline(fight: Fight, hazard: Hazard, share: float = 1) -> list[complex]:
    """The corners of that share of a hazard, which fills from where it starts."""
    area, origin, scale = hazard.telegraph.area, _place(fight, hazard), _RADIUS / fight.arena
    reach, inner, way = area.reach * scale, area.inner * scale, complex(hazard.dx, -hazard.dy)
    match area.form:
        case Shape.CIRCLE:
            return _arc(origin, reach * share)
        case Shape.RING:
            return _band(origin, inner, inner + (reach - inner) * share)
        case Shape.CONE:
            return [origin, *_arc(origin, reach * share, atan2(way.imag, way.real), atan2(area.sin, area.cos))]
        case Shape.LINE:
            corners = (0, inner), (reach * share, inner), (reach * share, -inner), (0, -inner)
            return [origin + way * complex(*corner) for corner in corners]
        case Shape.ARENA:
            return _arc(_CENTRE, _RADIUS * share)
    return [origin + _MARK * share * corner for corner in (1, 1j, -1, -1j)]


def _draw_hazard(canvas: Canvas, fight: Fight, hazard: Hazard) -> None:
    colour, outline = RESPONSE_COLOURS[Response(hazard.telegraph.response)], _outline(fight, hazard)
    canvas.polygon(outline, colour, 0.4 if hazard.has_landed else 0.12)
    if not hazard.has_landed:
        share = (fight.tick - hazard.shown) / max(1, hazard.lands - hazard.shown)
        canvas.polygon(_outline(fight, hazard, share), colour, 0.3)
        half = len(outline) // 2
        for edge in (outline[:half], outline[half:]) if hazard.telegraph.area.form == Shape.RING else (outline,):
            canvas.line([*edge, edge[0]], colour, 1.5)


def _label(fight: Fight, hazard: Hazard, boss: Boss) -> str:
    label = f"{boss.encounter.patterns[hazard.pattern]}: {Response(hazard.telegraph.response).word}"
    if not hazard.telegraph.soak:
        return label
    inside = sum(each.health > 0 and covers(hazard, seat, each.x, each.y) for seat, each in enumerate(fight.players))
    return f"{label} {inside}/{hazard.telegraph.soak}"


def _draw_enemy(canvas: Canvas, fight: Fight, enemy: Enemy) -> None:
    place, way = _place(fight, enemy), complex(enemy.dx, -enemy.dy)
    size = _BOSS if enemy.role == EnemyRole.BOSS else _ADD
    if enemy.leader != NONE and enemy.fuse == NEVER:
        canvas.line([place, _place(fight, fight.players[enemy.leader])], SEAT_COLOURS[enemy.leader], 1, 0.6)
    canvas.polygon([place + way * size * corner for corner in (1.7, 0.6 + 0.7j, 0.6 - 0.7j)], INK)
    canvas.disc(place, size, HOSTILE, NIGHT)
    if enemy.role != EnemyRole.BOSS:
        canvas.bar(place + complex(-11, size + 3), 22 + 3j, enemy.health / enemy.max_health, HOSTILE)
    if enemy.fuse != NEVER:
        canvas.text(place, str(ceil((enemy.fuse - fight.tick) / TICKS_A_SECOND)), anchor="mm")


def _draw_player(canvas: Canvas, fight: Fight, seat: int, player: Player) -> None:
    place, colour = _place(fight, player), SEAT_COLOURS[seat]
    if player.health > 0:
        canvas.disc(place, _PLAYER + 2, colour, INK if player.shield > 0 else NIGHT)
        canvas.text(place, str(seat), NIGHT, anchor="mm")
    else:
        for arm in (1 + 1j, 1 - 1j):
            canvas.line([place - 6 * arm, place + 6 * arm], colour, 3)
