"""A bot's decision: save itself, then revive, then taunt, aid or attack, on its way to its place."""

import math

from forgod_core.compiling.compiler import Seed, compiled
from forgod_raid.bots.aiding import pick_aid
from forgod_raid.bots.attacking import pick_attack, should_rally, should_taunt
from forgod_raid.bots.duties import is_chased, own_patient, pick_foe
from forgod_raid.bots.moving import best_step
from forgod_raid.bots.noticing import noticed
from forgod_raid.bots.places import LATE, Goal, pick_goal
from forgod_raid.bots.tactics import Mind
from forgod_raid.engine.abilities import BLOCK_SPEED
from forgod_raid.engine.actions import MOVE_X, MOVE_Y, MOVES, STAY, USES, use_of
from forgod_raid.engine.geometry import Point, depth
from forgod_raid.engine.legal import may_use
from forgod_raid.engine.players import is_up, speed_of
from forgod_raid.engine.state import Fight
from forgod_raid.limits import PLAYERS, STEP_SECONDS, TICKS_A_STEP
from forgod_raid.names import NEVER, NONE, Ability
from forgod_raid.sight.danger import awaiting, blow, failure, hit_at, visible, walked

#: It dodges a blow of this share of its health.
_FLINCH = 0.08


@compiled
def decide(fight: Fight, mind: Mind, seat: int, luck: Seed) -> int:
    """The action. `luck` is the same for a whole fight."""
    me = fight.players[seat]
    if not is_up(me):
        return 0
    seen = noticed(fight, mind, luck) & visible(fight)
    if me.patient != NONE and _can_go_on(fight, seen, seat):
        return use_of(Ability.REVIVE, me.patient)
    foe, patient = pick_foe(fight, mind, seat), own_patient(fight, mind, seat)
    is_wanted = patient != NONE
    if is_wanted and not _is_time_to_revive(fight, mind, seen, seat, foe, patient):
        patient = NONE
    goal, stride = pick_goal(fight, mind, seen, seat, foe, patient), speed_of(me) * STEP_SECONDS
    step = best_step(fight, mind, seen, seat, foe, goal, stride)
    defence = _defend(fight, mind, seen, seat, goal, step.move, step.is_caught)
    if defence != NONE:
        return defence
    if patient != NONE and goal.hazard == NONE and may_use(me, Ability.REVIVE, patient):
        return use_of(Ability.REVIVE, patient)
    use = 0
    if me.recovers <= fight.tick:
        use = _pick_use(fight, mind, seen, seat, foe, is_wanted)
    return step.move * USES + use


@compiled
def _pick_use(fight: Fight, mind: Mind, seen: int, seat: int, foe: int, is_to_revive: bool) -> int:
    me = fight.players[seat]
    if may_use(me, Ability.TAUNT, 0) and should_taunt(fight, seat):
        return use_of(Ability.TAUNT, 0)
    if me.kit.support > 0:
        reserve = me.kit.abilities[Ability.REVIVE].cost if is_to_revive else 0.0
        if me.kit.dps >= me.kit.support and fight.next_fuse != NEVER:
            reserve = me.kit.abilities[Ability.BURST].cost
        aid = pick_aid(fight, mind, seen, seat, reserve, foe != NONE and fight.enemies[foe].fuse != NEVER)
        if aid:
            return aid
        if may_use(me, Ability.RALLY, 0) and should_rally(fight, seat, foe):
            return use_of(Ability.RALLY, 0)
    return pick_attack(fight, mind, seat, foe)


@compiled
def _defend(fight: Fight, mind: Mind, seen: int, seat: int, goal: Goal, move: int, is_caught: bool) -> int:
    """A dodge or a block, if its walk would not spare it. It dodges through a blow, or to get out in time."""
    me = fight.players[seat]
    stride = speed_of(me) * STEP_SECONDS
    others = seen if goal.hazard == NONE else seen & ~(1 << goal.hazard)
    walking = blow(fight, seen, seat, MOVE_X[move] * stride, MOVE_Y[move] * stride)
    avoidable = blow(fight, others, seat, MOVE_X[move] * stride, MOVE_Y[move] * stride).dodgeable
    is_needed = goal.hazard != NONE and fight.hazards[goal.hazard].lands - fight.tick <= TICKS_A_STEP
    is_urged = is_caught or goal.weight == LATE or avoidable > _FLINCH * me.health
    if is_urged and not is_needed and may_use(me, Ability.DODGE, 0):
        leap = best_step(fight, mind, seen, seat, NONE, goal, me.kit.abilities[Ability.DODGE].reach)
        if avoidable > _FLINCH * me.health or not leap.is_caught:
            return leap.move * USES + use_of(Ability.DODGE, 0)
    damage = walking.dodgeable + walking.piercing
    is_failing = failure(fight, seen, TICKS_A_STEP) * me.kit.exposure > mind.tactics.brace * me.health + me.shield
    if is_failing and may_use(me, Ability.BLOCK, 0) and not _arrives(fight, seat, goal, move):
        return move * USES + use_of(Ability.BLOCK, 0)
    if damage > mind.tactics.brace * me.health + me.shield and may_use(me, Ability.BLOCK, 0):
        slowed = blow(fight, seen, seat, MOVE_X[move] * stride * BLOCK_SPEED, MOVE_Y[move] * stride * BLOCK_SPEED)
        if (
            slowed.dodgeable + slowed.piercing >= damage / 2
        ):  # Or else it would fall short of a shape that it must be in.
            return move * USES + use_of(Ability.BLOCK, 0)
    return NONE


@compiled
def _arrives(fight: Fight, seat: int, goal: Goal, move: int) -> bool:
    """Whether that move at full speed brings it into its soak just in time."""
    if goal.weight < LATE:
        return False
    me, hazard = fight.players[seat], fight.hazards[goal.hazard]
    stride = speed_of(me) * STEP_SECONDS
    place = walked(fight, me, MOVE_X[move] * stride, MOVE_Y[move] * stride, hazard.lands - fight.tick)
    return depth(hazard, place.x, place.y) >= 0


@compiled
def _can_go_on(fight: Fight, seen: int, seat: int) -> bool:
    """A revive is broken off only for a blow that would down the reviver."""
    me, coming = fight.players[seat], blow(fight, seen, seat, 0.0, 0.0)
    return coming.dodgeable + coming.piercing + failure(fight, seen, TICKS_A_STEP) < me.health + me.shield


@compiled
def _is_time_to_revive(fight: Fight, mind: Mind, seen: int, seat: int, foe: int, patient: int) -> bool:
    """Bombs come first. So does healing, as long as a healer has the energy for it."""
    me, body = fight.players[seat], fight.players[patient]
    if (foe != NONE and fight.enemies[foe].fuse != NEVER) or me.energy < me.kit.abilities[Ability.REVIVE].cost:
        return False
    if awaiting(fight, seen, seat, Point(body.x, body.y), NEVER) > _FLINCH * me.kit.health:
        return False
    can_heal = False
    for ally in fight.players:
        can_heal |= is_up(ally) and ally.kit.support >= 0.3
    for other in range(PLAYERS if can_heal else 0):
        ally = fight.players[other]
        if (
            is_up(ally)
            and (other == seat or is_chased(fight, other))
            and ally.health < mind.tactics.nerve * ally.kit.health
        ):
            return False
    return True


@compiled
def reflex(fight: Fight, mind: Mind, seat: int, luck: Seed, action: int) -> int:
    """For a party that sees no warnings and answers them only by dodging: a dodge if it is time, or else the action."""
    me, due = fight.players[seat], 0
    if not is_up(me) or not may_use(me, Ability.DODGE, 0):
        return action
    seen, lead = noticed(fight, mind, luck), round(mind.tactics.dodge_lead / STEP_SECONDS) * TICKS_A_STEP
    stride = speed_of(me) * STEP_SECONDS
    x, y = MOVE_X[action // USES] * stride, MOVE_Y[action // USES] * stride
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        if seen >> index & 1 and not hazard.has_landed and hazard.lands - fight.tick <= lead:
            due |= hit_at(fight, hazard, seat, walked(fight, me, x, y, hazard.lands - fight.tick)) > 0
    if not due:
        return action
    best, least, reach = STAY, math.inf, me.kit.abilities[Ability.DODGE].reach
    for move in range(MOVES):
        x, y = MOVE_X[move] * reach, MOVE_Y[move] * reach
        harm = awaiting(fight, seen, seat, walked(fight, me, x, y, TICKS_A_STEP), NEVER)
        harm += blow(fight, seen, seat, x, y).piercing
        if harm < least:
            best, least = move, harm
    return best * USES + use_of(Ability.DODGE, 0)
