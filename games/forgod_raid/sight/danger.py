"""What the hazards that a player sees have in store for it. A set of hazards is the bits of an integer."""

from typing import NamedTuple

from forgod_core.compiling.compiler import compiled, inlined
from forgod_raid.engine.casting import is_blind_to, is_following
from forgod_raid.engine.geometry import (
    FAR,
    Point,
    covers,
    depth,
    depth_along,
    has_edge,
    heading,
    is_from_caster,
    within,
)
from forgod_raid.engine.legal import is_seen
from forgod_raid.engine.players import exposure_of, is_up
from forgod_raid.engine.state import Fight, Hazard, Player
from forgod_raid.limits import PLAYERS, TICKS_A_SECOND, TICKS_A_STEP

#: Damage that a slow or a vulnerability is reckoned as, for each second and each whole share of it.
_NUISANCE = 40.0


class Blow(NamedTuple):
    """Damage that lands within the step."""

    dodgeable: float
    piercing: float


@inlined
def visible(fight: Fight) -> int:
    seen = 0
    for index in range(fight.hazard_count):
        seen |= (not fight.hazards[index].unseen) << index
    return seen


@inlined
def harm_of(hazard: Hazard) -> float:
    """The damage of one hit, before armour and splitting. Half of its debuff counts, as that may be cleansed."""
    return (hazard.telegraph.damage + hazard.telegraph.ailment / 2) * hazard.enrage


@inlined
def is_on(hazard: Hazard, seat: int) -> bool:
    """Whether it goes wherever that player goes."""
    return hazard.seat == seat and is_following(hazard)


@inlined
def wants_company(hazard: Hazard) -> bool:
    """A split that stays where it is cast is better left empty."""
    return has_edge(hazard) and (hazard.telegraph.soak > 0 or (hazard.telegraph.split and is_following(hazard)))


@inlined
def walked(fight: Fight, player: Player, x: float, y: float, ticks: int) -> Point:
    """Where the player is after some ticks of a step that takes it (x, y) in all."""
    share = min(ticks, TICKS_A_STEP) / TICKS_A_STEP
    return within(fight.arena, player.x + x * share, player.y + y * share)


@compiled
def hit_at(fight: Fight, hazard: Hazard, seat: int, place: Point) -> float:
    """The damage that the hazard would do to the player at that place, if all the others stayed."""
    if is_on(hazard, seat) and has_edge(hazard):
        is_hit = depth_if_led(hazard, place, place.x, place.y) >= 0
    else:
        is_hit = covers(hazard, seat, place.x, place.y)
    if not is_hit:
        return 0.0
    sharing = 1
    for other in range(PLAYERS if hazard.telegraph.split else 0):
        ally = fight.players[other]
        sharing += other != seat and is_up(ally) and depth(hazard, ally.x, ally.y) >= 0
    return harm_of(hazard) * exposure_of(fight.players[seat]) / sharing


@compiled
def depth_if_led(hazard: Hazard, target: Point, x: float, y: float) -> float:
    """The `depth` of (x, y) in a following hazard, if its target were at that place."""
    if is_from_caster(hazard):
        way = heading(target.x - hazard.x, target.y - hazard.y, hazard.dx, hazard.dy)
        return depth_along(hazard, way.x, way.y, x - hazard.x, y - hazard.y)
    return depth_along(hazard, hazard.dx, hazard.dy, x - target.x, y - target.y)


@compiled
def blow(fight: Fight, seen: int, seat: int, x: float, y: float) -> Blow:
    """What lands on the player in this step, if that takes it (x, y) in all."""
    dodgeable, piercing = 0.0, 0.0
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        if seen >> index & 1 and hazard.lands - fight.tick <= TICKS_A_STEP:
            damage = hit_at(fight, hazard, seat, walked(fight, fight.players[seat], x, y, hazard.lands - fight.tick))
            piercing += damage if hazard.telegraph.pierce else 0.0
            dodgeable += 0.0 if hazard.telegraph.pierce else damage
    return Blow(dodgeable, piercing)


@compiled
def failure(fight: Fight, seen: int, ticks: int) -> float:
    """The damage to all from the fuses and the soaks that fail within those ticks, if nothing changes."""
    total = 0.0
    for slot in range(fight.boss_count, fight.enemy_count):
        add = fight.enemies[slot]
        total += add.fail_damage if is_seen(add) and add.fuse - fight.tick <= ticks else 0.0
    for index in range(fight.hazard_count):
        hazard, missing = fight.hazards[index], fight.hazards[index].telegraph.soak
        if missing > 0 and seen >> index & 1 and hazard.lands - fight.tick <= ticks:
            for player in fight.players:
                missing -= is_up(player) and depth(hazard, player.x, player.y) >= 0
            total += hazard.telegraph.fail_damage * hazard.enrage if missing > 0 else 0.0
    return total


@compiled
def awaiting(fight: Fight, seen: int, seat: int, place: Point, ticks: int) -> float:
    """The damage that lands on the player at that place after this step, and within those ticks."""
    total = 0.0
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        if seen >> index & 1 and hazard.lands - fight.tick <= ticks and hazard.ends - fight.tick > TICKS_A_STEP:
            total += hit_at(fight, hazard, seat, place)
    return total


@compiled
def harm_to_allies(fight: Fight, seen: int, seat: int, place: Point) -> float:
    """What the shapes that follow the player would do to the others, if it were at that place."""
    total = 0.0
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        if seen >> index & 1 and is_on(hazard, seat) and has_edge(hazard) and not wants_company(hazard):
            for other in range(PLAYERS):
                ally = fight.players[other]
                if other != seat and is_up(ally) and depth_if_led(hazard, place, ally.x, ally.y) >= 0:
                    total += harm_of(hazard) * ally.kit.exposure
    return total


@compiled
def gap_to_company(fight: Fight, seen: int, seat: int, place: Point) -> float:
    """How far that place is outside the nearest shape that wants company. Inside it is negative."""
    gap = FAR
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        if seen >> index & 1 and wants_company(hazard) and not is_on(hazard, seat):
            gap = min(gap, -depth(hazard, place.x, place.y))
    return gap


@compiled
def ailing(fight: Fight, player: Player) -> float:
    """The damage that its debuffs have yet to do, as far as the party can tell."""
    total = 0.0
    for stack in range(player.debuff_count):
        debuff = player.debuffs[stack]
        if not is_blind_to(fight, debuff.cause):
            a_second = debuff.dot * player.kit.exposure + _NUISANCE * (debuff.slow + 2 * debuff.vulnerable)
            total += a_second * (debuff.ends - fight.tick) / TICKS_A_SECOND
    return total
