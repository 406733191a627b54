"""Writes what one player observes, in the order of `layout`."""

from forgod_core.compiling.compiler import Floats, compiled, inlined
from forgod_raid.engine.actions import MOVE_X, MOVE_Y, MOVES
from forgod_raid.engine.casting import is_following
from forgod_raid.engine.geometry import FAR, Point, depth, has_edge, length
from forgod_raid.engine.legal import is_ready, is_seen
from forgod_raid.engine.players import MAX_ENERGY, exposure_of, is_up, rally_of, speed_of
from forgod_raid.engine.state import Enemy, Fight, Hazard, Player
from forgod_raid.limits import MAX_ARENA, MAX_PHASES, PLAYERS, STEP_SECONDS, TICKS_A_SECOND, TICKS_A_STEP
from forgod_raid.names import AIMS, NEVER, NONE, Ability, Response, Shape
from forgod_raid.sight import layout
from forgod_raid.sight.danger import (
    ailing,
    awaiting,
    blow,
    failure,
    gap_to_company,
    harm_of,
    harm_to_allies,
    is_on,
    visible,
    walked,
    wants_company,
)

_SELF, _MOVES, _PLAYERS, _AIMS, _HAZARDS, _ENEMIES = (layout.STARTS[part] for part in list(layout.PARTS)[1:])
_MOVE, _PLAYER, _ENEMY, _HAZARD = map(len, (layout.MOVE, layout.PLAYER, layout.ENEMY, layout.HAZARD))
_SEAT, _TARGETS, _ROLE = layout.SELF.index("seat_0"), layout.ENEMY.index("targets_0"), layout.ENEMY.index("boss")
_SHAPE, _RESPONSE = layout.HAZARD.index("circle") - 1, len(layout.HAZARD) - len(Response)
#: The metres, damage and ticks that an entry shows as a half.
_METRES, _DAMAGE, _SOON, _LATER = 4.0, 500.0, 2.0 * TICKS_A_SECOND, 30.0 * TICKS_A_SECOND
#: A player's `damage_awaiting` is what lands within this many ticks.
FORESIGHT = 3 * TICKS_A_SECOND


@inlined
def _squashed(value: float, half: float) -> float:
    return value / (abs(value) + half)


@inlined
def _place(out: Floats, at: int, me: Player, x: float, y: float) -> None:
    distance = length(x - me.x, y - me.y)
    shrink = 1 / (distance + _METRES)
    out[at], out[at + 1], out[at + 2] = (x - me.x) * shrink, (y - me.y) * shrink, distance * shrink


@inlined
def _cooldown(fight: Fight, player: Player, ability: int) -> float:
    return float(max(0, player.ready[ability] - fight.tick) / player.kit.abilities[ability].cooldown)


@compiled
def observe(fight: Fight, seat: int, out: Floats) -> None:
    """Fills as many whole rows as `out` has room for. It must reach to the hazards at the least."""
    me, seen = fight.players[seat], visible(fight)
    for index in range(len(out)):
        out[index] = 0
    _write_fight(fight, me, out)
    _write_self(fight, seat, out[_SELF:])
    if is_up(me):
        _write_moves(fight, seen, seat, out[_MOVES:])
    for other in range(PLAYERS):
        _write_player(fight, seen, me, other, out[_PLAYERS + other * _PLAYER :])
    for aim in range(AIMS):
        if me.aims[aim] != NONE:
            _write_enemy(fight, seat, fight.enemies[me.aims[aim]], out[_AIMS + aim * _ENEMY :])
    at = _HAZARDS
    while seen and at + _HAZARD <= len(out):
        index = _most_pressing(fight, seen, me)
        _write_hazard(fight, seat, fight.hazards[index], out[at:])
        seen, at = seen & ~(1 << index), at + _HAZARD
    at = _ENEMIES
    for slot in range(fight.enemy_count):
        if is_seen(fight.enemies[slot]) and at + _ENEMY <= len(out):
            _write_enemy(fight, seat, fight.enemies[slot], out[at:])
            at += _ENEMY


@compiled
def _write_fight(fight: Fight, me: Player, out: Floats) -> None:
    out[0], out[1], out[2] = (
        fight.phase / (MAX_PHASES - 1),
        _squashed(fight.enrage, 10),
        fight.health / fight.max_health,
    )
    out[3] = _squashed(fight.tick, 20 * _LATER)
    out[4] = 1.0 if fight.next_fuse >= NEVER else _squashed(fight.next_fuse - fight.tick, _LATER)
    out[5], out[6] = rally_of(fight) > 0, fight.arena / MAX_ARENA
    out[7], out[8] = min(1.0, max(-1.0, me.x / fight.arena)), min(1.0, max(-1.0, me.y / fight.arena))


@compiled
def _write_self(fight: Fight, seat: int, out: Floats) -> None:
    me = fight.players[seat]
    out[0], out[1], out[2], out[3] = me.kit.tank, me.kit.dps, me.kit.support, me.health / me.kit.health
    out[4], out[5] = me.energy / MAX_ENERGY, me.recovers > fight.tick
    out[6] = 0.0 if me.patient == NONE else 0.5 + _squashed(me.revives - fight.tick, _SOON) / 2
    at = 7
    for ability in (
        Ability.DODGE,
        Ability.TAUNT,
        Ability.RALLY,
        Ability.RESTORE,
        Ability.BURST,
        Ability.SHIELD,
        Ability.CLEANSE,
    ):
        out[at] = _cooldown(fight, me, ability)
        at += 1
    out[_SEAT + seat] = 1


@compiled
def _write_moves(fight: Fight, seen: int, seat: int, out: Floats) -> None:
    me = fight.players[seat]
    stride, lands_now, lands_later, follows, wants = speed_of(me) * STEP_SECONDS, 0, 0, 0, 0
    for index in range(fight.hazard_count):
        hazard, bit = fight.hazards[index], seen & 1 << index
        is_near = not has_edge(hazard) or is_on(hazard, seat) or depth(hazard, me.x, me.y) >= -stride
        lands_now |= bit if is_near and hazard.lands - fight.tick <= TICKS_A_STEP else 0
        lands_later |= bit if is_near else 0
        follows |= bit if is_on(hazard, seat) else 0
        wants |= bit if wants_company(hazard) else 0
    failing = failure(fight, seen, TICKS_A_STEP) * exposure_of(me)
    for move in range(MOVES if lands_later | wants or failing > 0 else 0):
        x, y, at = MOVE_X[move] * stride, MOVE_Y[move] * stride, move * _MOVE
        place = walked(fight, me, x, y, TICKS_A_STEP)
        if lands_now or failing > 0:
            now = blow(fight, lands_now, seat, x, y)
            out[at] = _squashed(now.dodgeable + now.piercing + failing, _DAMAGE)
        if lands_later:
            out[at + 1] = _squashed(awaiting(fight, lands_later, seat, place, NEVER), _DAMAGE)
        if follows:
            out[at + 2] = _squashed(harm_to_allies(fight, follows, seat, place), _DAMAGE)
        if wants:
            gap = gap_to_company(fight, wants, seat, place)
            out[at + 3] = 0.0 if gap == FAR else (1 - _squashed(gap, _METRES)) / 2


@compiled
def _write_player(fight: Fight, seen: int, me: Player, seat: int, out: Floats) -> None:
    player = fight.players[seat]
    kit = player.kit
    out[0] = is_up(player)
    _place(out, 1, me, player.x, player.y)
    out[4], out[5] = player.health / kit.health, _squashed(kit.health - player.health, _DAMAGE)
    out[6], out[7], out[8], out[9] = _squashed(player.shield, _DAMAGE), kit.tank, kit.dps, kit.support
    out[10], out[11] = player.energy / MAX_ENERGY, is_ready(fight, player, Ability.BURST)
    if player.debuff_count > 0:
        out[12] = _squashed(ailing(fight, player), _DAMAGE)
    if seen and is_up(player):
        out[13] = _squashed(awaiting(fight, seen, seat, Point(player.x, player.y), FORESIGHT), _DAMAGE)
    out[14], out[15] = player.patient != NONE, _cooldown(fight, player, Ability.BURST)


@compiled
def _write_enemy(fight: Fight, seat: int, enemy: Enemy, out: Floats) -> None:
    out[0] = 1
    _place(out, 1, fight.players[seat], enemy.x, enemy.y)
    out[4], out[5] = enemy.dx, enemy.dy
    out[6], out[7] = enemy.health / enemy.max_health, _squashed(enemy.health, 4 * _DAMAGE)
    out[8] = 0.0 if enemy.fuse == NEVER else 1 - _squashed(enemy.fuse - fight.tick, 5 * _SOON)
    out[9], out[10] = _squashed(enemy.aura, _METRES), enemy.guard if enemy.guard_ends > fight.tick else 0.0
    out[11] = enemy.warns_until > fight.tick
    out[12], out[13] = _squashed(enemy.fail_damage, _DAMAGE), 1 - _squashed(fight.tick - enemy.turned, _SOON)
    out[14], out[15] = _squashed(enemy.speed, _METRES), enemy.leader == seat
    if enemy.leader != NONE:
        out[_TARGETS + enemy.leader] = 1
    out[_ROLE + enemy.role] = 1


@compiled
def _most_pressing(fight: Fight, seen: int, me: Player) -> int:
    """The warning that lands first, or else the nearest of what lingers."""
    best, least = NONE, 0.0
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        if seen >> index & 1:
            rank = 10 * FAR - depth(hazard, me.x, me.y) if hazard.has_landed else float(hazard.lands - fight.tick)
            if best == NONE or rank < least:
                best, least = index, rank
    return best


@compiled
def _write_hazard(fight: Fight, seat: int, hazard: Hazard, out: Floats) -> None:
    me, telegraph, area = fight.players[seat], hazard.telegraph, hazard.telegraph.area
    out[0] = 1
    _place(out, 1, me, hazard.x, hazard.y)
    out[4], out[5], out[6], out[7] = (
        hazard.dx,
        hazard.dy,
        _squashed(area.reach, _METRES),
        _squashed(area.inner, _METRES),
    )
    out[8] = (1 - area.cos) / 2 if area.form == Shape.CONE else 0.0
    out[9] = _squashed(depth(hazard, me.x, me.y), _METRES) if has_edge(hazard) else 0.0
    out[10], out[11] = 1 - _squashed(hazard.lands - fight.tick, _SOON), _squashed(hazard.ends - hazard.lands, 5 * _SOON)
    out[12], out[13] = _squashed(fight.tick - hazard.shown, _SOON), _squashed(harm_of(hazard), _DAMAGE)
    out[14], out[15] = _squashed(telegraph.fail_damage * hazard.enrage, _DAMAGE), telegraph.pierce
    out[16], out[17], out[18] = (
        telegraph.soak / PLAYERS,
        is_on(hazard, seat),
        is_following(hazard) and hazard.seat != seat,
    )
    if area.form != Shape.NONE:
        out[_SHAPE + area.form] = 1
    out[_RESPONSE + telegraph.response] = 1
