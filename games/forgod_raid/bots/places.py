"""Where a bot wants to be."""

from typing import NamedTuple

from forgod_core.compiling.compiler import compiled, inlined
from forgod_raid.bots.bombs import coming_bomb
from forgod_raid.bots.duties import aura, is_chased, own_boss, own_soak
from forgod_raid.bots.tactics import Mind
from forgod_raid.engine.enemies import MELEE, is_encounter
from forgod_raid.engine.geometry import depth, heading, is_from_caster, within
from forgod_raid.engine.legal import is_seen
from forgod_raid.engine.players import distance_to, is_up
from forgod_raid.engine.state import Fight, Hazard
from forgod_raid.limits import PLAYERS, STEP_SECONDS, TICKS_A_SECOND
from forgod_raid.names import NEVER, NONE, Ability, EnemyRole, Shape
from forgod_raid.sight.danger import harm_of, wants_company

#: How much a metre from its place costs: as a rule, for an errand, and for a shape that it must be in.
_USUAL, _ERRAND, _VITAL = 1.0, 2.0, 8.0
#: The same when it is about to be late. It then dodges for speed, and goes through what is in the way.
LATE = 24.0
#: The metres within which it stays of a player who is down.
_COVER = 7.0
#: A kiting player circles at this share of the arena.
_CIRCUIT = 0.75


class Goal(NamedTuple):
    x: float
    y: float
    #: It is content within this many metres.
    slack: float
    weight: float
    #: A hazard that it means to be in.
    hazard: int


@compiled
def pick_goal(fight: Fight, mind: Mind, seen: int, seat: int, foe: int, patient: int) -> Goal:
    tactics = mind.tactics
    if seen:
        goal = _company(fight, mind, seen, seat)
        if goal.weight > 0:
            return goal
    if patient != NONE:
        return Goal(fight.players[patient].x, fight.players[patient].y, 1.5, _ERRAND, NONE)
    if tactics.camp > 0.5:
        camp = within(fight.arena, tactics.camp_x * fight.arena, tactics.camp_y * fight.arena)
        return Goal(camp.x, camp.y, 1.2, _ERRAND, NONE)
    is_held = is_chased(fight, seat)
    if is_held and tactics.kite > 2 * MELEE:
        return _kiting(fight, mind, seat)
    is_racing = foe != NONE and fight.enemies[foe].fuse != NEVER
    goal = _patient_out_of_reach(fight, mind, seat, is_racing)
    if goal.weight > 0:
        return goal
    stays = is_held and (tactics.escort < 0.5 or aura(fight) > 0)
    if not is_racing:
        index = coming_bomb(fight, seen, seat) if seen and not stays else NONE
        if index != NONE:
            return Goal(fight.hazards[index].aim_x, fight.hazards[index].aim_y, 2.5, _ERRAND, NONE)
        goal = _beside_the_fallen(fight, seat)
        if goal.weight > 0 and not (is_held and aura(fight) > 0):
            return goal
    if foe == NONE:
        return Goal(0.0, 0.0, fight.arena / 2, _USUAL, NONE)
    enemy, shot = fight.enemies[foe], fight.players[seat].kit.abilities[Ability.SHOT]
    if stays and is_racing and distance_to(fight.players[seat], enemy.x, enemy.y) > shot.reach - 3:
        return Goal(enemy.x, enemy.y, shot.reach - 1, _USUAL, NONE)
    if is_held and (stays or (enemy.fuse == NEVER and enemy.speed > 0) or enemy.role == EnemyRole.BOSS):
        boss = own_boss(fight, seat)
        if boss == NONE or fight.enemies[boss].leader == seat:
            return _post(fight, mind, seat, boss)
    is_boss = enemy.role == EnemyRole.BOSS and foe != own_boss(fight, seat)
    return Goal(enemy.x, enemy.y, tactics.stand_off if is_boss else 2.5, _USUAL if is_boss else _ERRAND, NONE)


@inlined
def _nowhere() -> Goal:
    return Goal(0.0, 0.0, 0.0, 0.0, NONE)


@compiled
def _company(fight: Fight, mind: Mind, seen: int, seat: int) -> Goal:
    """A split to share, or a soak that it is time to set off for."""
    me = fight.players[seat]
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        if seen >> index & 1 and wants_company(hazard) and hazard.telegraph.soak == 0:
            goal = _sharing(fight, mind, seat, index)
            if goal.weight > 0:
                return goal
    index = own_soak(fight, mind, seen, seat)
    if index != NONE:
        goal = _inside(fight.hazards[index], me.x, me.y, index)
        hazard = fight.hazards[index]
        spare = (hazard.lands - fight.tick) / TICKS_A_SECOND + min(0.0, depth(hazard, me.x, me.y)) / me.kit.speed
        if spare <= 2 * STEP_SECONDS and depth(hazard, me.x, me.y) < 0:
            return Goal(goal.x, goal.y, goal.slack, LATE, index)
        if spare <= mind.tactics.early + STEP_SECONDS:
            return goal
    return _nowhere()


@compiled
def _inside(hazard: Hazard, x: float, y: float, index: int) -> Goal:
    """A place well inside the hazard, for a player at (x, y)."""
    area = hazard.telegraph.area
    if area.form == Shape.RING:
        way, middle = heading(x - hazard.x, y - hazard.y, 1.0, 0.0), (area.reach + area.inner) / 2
        return Goal(hazard.x + way.x * middle, hazard.y + way.y * middle, (area.reach - area.inner) / 4, _VITAL, index)
    if is_from_caster(hazard):
        along = (x - hazard.x) * hazard.dx + (y - hazard.y) * hazard.dy
        along = min(max(along, min(3.0, area.reach / 2)), 0.8 * area.reach)
        return Goal(hazard.x + hazard.dx * along, hazard.y + hazard.dy * along, 0.3, _VITAL, index)
    return Goal(hazard.x, hazard.y, area.reach / 2, _VITAL, index)


@compiled
def _sharing(fight: Fight, mind: Mind, seat: int, index: int) -> Goal:
    """All gather on the target, who comes to meet them. A tank comes only if it is needed."""
    me, hazard = fight.players[seat], fight.hazards[index]
    x, y, others, weakest = 0.0, 0.0, 0, me.kit.health
    for other in range(PLAYERS):
        ally = fight.players[other]
        if is_up(ally) and other != hazard.seat and not is_chased(fight, other):
            x, y, others, weakest = x + ally.x, y + ally.y, others + 1, min(weakest, ally.kit.health)
    if hazard.seat == seat:
        if others == 0 or is_chased(fight, seat) or is_from_caster(hazard):
            return Goal(me.x, me.y, 0.0, _USUAL, index)
        return Goal(x / others, y / others, hazard.telegraph.area.reach, _ERRAND, index)
    if is_chased(fight, seat) and harm_of(hazard) / (others + 1) < mind.tactics.gather * weakest:
        return _nowhere()
    return _inside(hazard, me.x, me.y, index)


@compiled
def _patient_out_of_reach(fight: Fight, mind: Mind, seat: int, is_racing: bool) -> Goal:
    """A healer keeps within reach of whoever is low, and of those who hold a boss."""
    me = fight.players[seat]
    heal, goal, lowest = me.kit.abilities[Ability.HEAL], _nowhere(), 1.0
    for other in range(PLAYERS if me.kit.support >= 0.3 and not is_chased(fight, seat) else 0):
        ally = fight.players[other]
        share = ally.health / ally.kit.health - 0.3 * (is_chased(fight, other) and not is_racing)
        if is_up(ally) and share < min(lowest, mind.tactics.panic) and distance_to(me, ally.x, ally.y) > heal.reach - 3:
            goal, lowest = Goal(ally.x, ally.y, heal.reach - 3, _ERRAND, NONE), share
    return goal


@compiled
def _beside_the_fallen(fight: Fight, seat: int) -> Goal:
    """A revive may draw a reaction that must be shared, so the others stay near."""
    for player in fight.players:
        if not is_up(player) and distance_to(fight.players[seat], player.x, player.y) > _COVER:
            return Goal(player.x, player.y, _COVER, _USUAL, NONE)
    return _nowhere()


@compiled
def _post(fight: Fight, mind: Mind, seat: int, boss: int) -> Goal:
    """A boss is held on a circle round the centre, so that it faces outward. Bosses that help each other are apart."""
    me, reach = fight.players[seat], aura(fight)
    if boss != NONE and fight.enemies[boss].speed < me.kit.speed / 2:
        return Goal(fight.enemies[boss].x, fight.enemies[boss].y, 2.5, _USUAL, NONE)
    radius = mind.tactics.post * fight.arena
    if reach > 0 and boss != NONE:
        radius = min(fight.arena, max(radius, reach / 2 + 2 * MELEE + 1))
        side = (2 * boss + 1 - fight.boss_count) / (fight.boss_count - 1)
        return Goal(side * radius, 0.0 if side else radius, 1.5, _ERRAND, NONE)
    way = heading(me.x, me.y, 0.0, 1.0)
    return Goal(way.x * radius, way.y * radius, 0.15 * fight.arena, _USUAL / 2, NONE)


@compiled
def _kiting(fight: Fight, mind: Mind, seat: int) -> Goal:
    """It runs on round the arena whenever a boss comes near."""
    me = fight.players[seat]
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if (
            is_seen(enemy)
            and is_encounter(enemy)
            and enemy.leader == seat
            and distance_to(me, enemy.x, enemy.y) < mind.tactics.kite
        ):
            out = heading(me.x, me.y, 0.0, 1.0)
            turn = 1.0 if out.x * (me.y - enemy.y) - out.y * (me.x - enemy.x) >= 0 else -1.0
            ahead = heading(out.x - turn * out.y * 0.6, out.y + turn * out.x * 0.6, 0.0, 1.0)
            return Goal(ahead.x * _CIRCUIT * fight.arena, ahead.y * _CIRCUIT * fight.arena, 0.0, _ERRAND, NONE)
    return Goal(me.x, me.y, 0.0, _USUAL / 2, NONE)
