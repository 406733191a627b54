"""Which way a bot moves. Each move has a cost, in metres from where it wants to be."""

from typing import NamedTuple

from forgod_core.compiling.compiler import compiled
from forgod_raid.bots.places import LATE, Goal
from forgod_raid.bots.tactics import Mind
from forgod_raid.engine.actions import MOVE_X, MOVE_Y, MOVES, STAY
from forgod_raid.engine.casting import is_following
from forgod_raid.engine.geometry import FAR, Point, depth, has_edge, heading, is_from_caster, length
from forgod_raid.engine.legal import is_seen
from forgod_raid.engine.players import is_up, speed_of
from forgod_raid.engine.state import Fight
from forgod_raid.limits import PLAYERS, TICKS_A_SECOND, TICKS_A_STEP
from forgod_raid.names import NEVER, NONE, Ability, Shape
from forgod_raid.sight.danger import depth_if_led, harm_of, is_on, walked, wants_company

#: The cost of any hit, and of one that takes all of the player's health.
_ANY_HIT, _DEADLY = 6.0, 40.0
#: The damage of a heavy hit, and the metres that it keeps from a shape that is still following someone.
_HEAVY, _SWAY = 500.0, 1.0
#: The share of its health that it does not care to lose through a block.
_GRAVE = 0.8
#: Eight directions make good only this share of a player's speed.
_STRAIGHTNESS = 0.9
#: A boss's unwarned attacks are taken to reach this far, to this cosine of its facing, and to cost this much.
_FRONT_METRES, _FRONT_COS, _FRONT = 4.5, 0.5, 1.8
#: What it costs to move at all, which keeps a bot from fidgeting.
_EFFORT = 0.2
#: The metres by which it walks round a pool.
_BERTH = 1.5
#: The cost of having no clear shot at a bomb.
_SCREENED = 6.0


class Step(NamedTuple):
    move: int
    #: Whether some shape will still hit it.
    is_caught: bool


@compiled
def best_step(fight: Fight, mind: Mind, seen: int, seat: int, foe: int, goal: Goal, stride: float) -> Step:
    me, near, own = fight.players[seat], 0, 0
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        if seen >> index & 1 and has_edge(hazard) and harm_of(hazard) > 0 and index != goal.hazard:
            if is_on(hazard, seat):
                own |= 1 << index
            elif depth(hazard, me.x, me.y) > -stride - mind.tactics.margin - _SWAY:
                near |= 1 << index
    if mind.tactics.caution > 0 and goal.weight < LATE:
        goal = _detour(fight, seen, seat, goal)
    is_racing = foe != NONE and fight.enemies[foe].fuse != NEVER
    best, least = Step(STAY, False), 100 * FAR
    for move in range(MOVES):
        x, y = MOVE_X[move] * stride, MOVE_Y[move] * stride
        place = walked(fight, me, x, y, TICKS_A_STEP)
        cost = goal.weight * max(0.0, length(place.x - goal.x, place.y - goal.y) - goal.slack) + _EFFORT * (
            move != STAY
        )
        if cost >= least:
            continue
        cost += _in_front(fight, seat, place) + _SCREENED * (is_racing and _is_screened(fight, seat, foe, place))
        risk = _risk(fight, mind, near, seat, x, y) if near else Risk(0.0, False)
        cost += mind.tactics.caution * (risk.cost + (_leading(fight, own, seat, place) if own else 0.0))
        if cost < least:
            best, least = Step(move, risk.is_caught), cost
        if least == 0:
            break
    return best


@compiled
def _detour(fight: Fight, seen: int, seat: int, goal: Goal) -> Goal:
    """The goal, or a place beside the circles that linger in the way to it, on the side where they end sooner."""
    me, left, right = fight.players[seat], 0.0, 0.0
    distance, way = length(goal.x - me.x, goal.y - me.y) - goal.slack, heading(goal.x - me.x, goal.y - me.y, 0.0, 0.0)
    nearest = FAR
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        area, x, y = hazard.telegraph.area, hazard.x - me.x, hazard.y - me.y
        along, across = x * way.x + y * way.y, x * way.y - y * way.x
        is_pool = seen >> index & 1 and area.form == Shape.CIRCLE and hazard.ends > hazard.lands and harm_of(hazard) > 0
        if is_pool and 0 < along < distance and abs(across) < 2 * area.reach and depth(hazard, goal.x, goal.y) < 0:
            left, right = max(left, area.reach - across), max(right, area.reach + across)
            nearest = min(nearest, along) if abs(across) < area.reach else nearest
    if nearest == FAR:
        return goal
    aside = right + _BERTH if right < left else -left - _BERTH
    x, y = me.x + way.x * nearest + way.y * aside, me.y + way.y * nearest - way.x * aside
    return Goal(x, y, 0.0, goal.weight, goal.hazard)


@compiled
def _is_screened(fight: Fight, seat: int, foe: int, place: Point) -> bool:
    """Whether a boss would be in the way of a shot from that place, at a foe that it could not strike."""
    kit, mark = fight.players[seat].kit, fight.enemies[foe]
    distance, way = length(mark.x - place.x, mark.y - place.y), heading(mark.x - place.x, mark.y - place.y, 0.0, 0.0)
    for boss in range(fight.boss_count if distance > kit.abilities[Ability.STRIKE].reach else 0):
        x, y = fight.enemies[boss].x - place.x, fight.enemies[boss].y - place.y
        if fight.enemies[boss].alive and 0 < x * way.x + y * way.y < distance and abs(x * way.y - y * way.x) < _SWAY:
            return True
    return False


@compiled
def _leading(fight: Fight, own: int, seat: int, place: Point) -> float:
    """The cost of taking the shapes that follow it to that place.

    A cone is turned from the others, and held still at the last so that they can leave it. One that it could hardly
    survive it outruns, if it can.
    """
    me, cost = fight.players[seat], 0.0
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        if not own >> index & 1:
            continue
        ticks, weight = hazard.lands - fight.tick - TICKS_A_STEP, min(1.0, harm_of(hazard) / _HEAVY)
        for other in range(PLAYERS):
            ally = fight.players[other]
            if other != seat and is_up(ally) and not wants_company(hazard):
                cost += _ANY_HIT * weight * max(0.0, depth_if_led(hazard, place, ally.x, ally.y) + _SWAY)
        if is_from_caster(hazard):
            way = heading(place.x - hazard.x, place.y - hazard.y, hazard.dx, hazard.dy)
            cost += (_ANY_HIT if ticks > 0 else _DEADLY) * weight * length(way.x - hazard.dx, way.y - hazard.dy)
            inside = hazard.telegraph.area.reach - length(place.x - hazard.x, place.y - hazard.y)
            blocked = harm_of(hazard) * me.kit.exposure * (1 - me.kit.abilities[Ability.BLOCK].amount)
            cost += _DEADLY * (blocked > _GRAVE * me.health and inside >= speed_of(me) * ticks / TICKS_A_SECOND)
    return cost


class Risk(NamedTuple):
    cost: float
    is_caught: bool


@compiled
def _risk(fight: Fight, mind: Mind, near: int, seat: int, x: float, y: float) -> Risk:
    """The cost of the shapes that the player is in after a step of (x, y). One that it can leave costs less."""
    me, total, is_caught = fight.players[seat], 0.0, False
    for index in range(fight.hazard_count):
        if near >> index & 1:
            hazard = fight.hazards[index]
            ticks = hazard.lands - fight.tick
            place = walked(fight, me, x, y, TICKS_A_STEP if hazard.has_landed else ticks)
            margin = mind.tactics.margin + _SWAY * is_following(hazard)
            inside = depth(hazard, place.x, place.y) + margin
            if inside > 0:
                spare = 0 if hazard.has_landed else max(0, ticks - TICKS_A_STEP)
                reach = _STRAIGHTNESS * speed_of(me) * spare / TICKS_A_SECOND
                if inside <= reach:
                    share = mind.tactics.haste * inside / reach
                elif inside <= reach + margin:
                    share = 0.4 * inside / margin if reach == 0 else max(0.4, mind.tactics.haste)
                else:
                    share, is_caught = 1 + 0.3 * (inside - reach), True
                total += share * (_ANY_HIT + _DEADLY * min(1.5, harm_of(hazard) * me.kit.exposure / me.health))
    return Risk(total, is_caught)


@compiled
def _in_front(fight: Fight, seat: int, place: Point) -> float:
    """The cost of standing before an enemy that is after someone else. A boss reaches further than the rest."""
    cost = 0.0
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if is_seen(enemy) and enemy.leader != seat and enemy.fuse == NEVER:
            x, y = place.x - enemy.x, place.y - enemy.y
            distance = length(x, y)
            if x * enemy.dx + y * enemy.dy >= _FRONT_COS * distance - _SWAY:
                is_within = distance < 2 * _FRONT_METRES and slot < fight.boss_count
                cost = max(cost, _FRONT if distance < _FRONT_METRES else _FRONT / 2 * is_within)
    return cost
