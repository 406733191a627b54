"""Who does what. Each bot works out the same answers, so a party needs no leader."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_raid.bots.bombs import own_bomb
from forgod_raid.bots.noticing import has_noticed
from forgod_raid.bots.tactics import Mind
from forgod_raid.engine.enemies import is_encounter
from forgod_raid.engine.geometry import FAR, depth
from forgod_raid.engine.players import count_up, distance_to, is_up
from forgod_raid.engine.state import Fight
from forgod_raid.limits import PLAYERS, TICKS_A_SECOND
from forgod_raid.names import NONE, Ability, EnemyRole
from forgod_raid.sight.danger import wants_company

#: The metres, and the seconds, that count against leaving a boss for a soak or a revive.
_HELD_METRES, _HELD_SECONDS = 100.0, 30.0
#: The metres that a dodge gains on a walk.
_DODGE_GAIN = 2.0


@inlined
def is_chased(fight: Fight, seat: int) -> bool:
    """Whether a boss is after that player, or it is a tank that a swarm is after."""
    for slot in range(fight.enemy_count if fight.players[seat].kit.tank > 0 else fight.boss_count):
        if fight.enemies[slot].leader == seat and fight.enemies[slot].alive and is_encounter(fight.enemies[slot]):
            return True
    return False


@compiled
def aura(fight: Fight) -> float:
    """How far apart the bosses must be, or 0."""
    reach, bosses = 0.0, 0
    for boss in range(fight.boss_count):
        if fight.enemies[boss].alive:
            reach, bosses = max(reach, fight.enemies[boss].aura), bosses + 1
    return reach if bosses > 1 else 0.0


@compiled
def tank_rank(fight: Fight, seat: int) -> int:
    """The standing players who are more of a tank than that one."""
    rank, own = 0, fight.players[seat].kit.tank
    for other in range(PLAYERS):
        ally = fight.players[other]
        rank += is_up(ally) and (ally.kit.tank > own or (ally.kit.tank == own and other < seat))
    return rank


@compiled
def own_boss(fight: Fight, seat: int) -> int:
    """The boss that the player is to hold. Of several, it is one that is after someone else."""
    holders = 0
    for player in fight.players:
        holders += is_up(player) and player.kit.abilities[Ability.TAUNT].known
    holders = min(count_up(fight), fight.boss_count) if aura(fight) > 0 else max(1, holders)
    rank, own, living = tank_rank(fight, seat), NONE, 0
    for boss in range(fight.boss_count):
        if fight.enemies[boss].alive:
            if living % holders == rank and (own == NONE or fight.enemies[own].leader == seat):
                own = boss
            living += 1
    return own if holders > 1 or fight.players[seat].kit.tank > 0 else NONE


@compiled
def pick_foe(fight: Fight, mind: Mind, seat: int) -> int:
    """The enemy that the player wants to attack: a bomb, then a boss that it has lost, then an add, then a boss."""
    me, boss, bomb = fight.players[seat], own_boss(fight, seat), own_bomb(fight, mind, seat)
    if boss != NONE and fight.enemies[boss].leader != seat:
        return boss
    if bomb != NONE:
        return bomb
    best, least = NONE, 10 * FAR
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if has_noticed(fight, mind, enemy):
            cost = distance_to(me, enemy.x, enemy.y)
            if enemy.role == EnemyRole.BOSS:
                cost = FAR + (-1.0 if slot == boss else enemy.health / fight.max_health + cost / FAR)
            elif enemy.role == EnemyRole.HEALER or enemy.role == EnemyRole.GUARD:
                cost -= FAR
            elif enemy.role != EnemyRole.SWARM and mind.tactics.adds < 0.5:
                cost += 2 * FAR
            if cost < least:
                best, least = slot, cost
    return best


@compiled
def own_soak(fight: Fight, mind: Mind, seen: int, seat: int) -> int:
    """The hazard that the player is to soak. Each takes the nearest players that it needs, and then one to spare."""
    taken = 0
    for is_spare in (False, True):
        for index in range(fight.hazard_count):
            hazard = fight.hazards[index]
            if seen >> index & 1 and hazard.telegraph.soak > 0 and wants_company(hazard):
                for _ in range(int(mind.tactics.spare > 0.5) if is_spare else hazard.telegraph.soak):
                    nearest, least = NONE, _HELD_METRES / 2 if is_spare else 10 * FAR
                    for other in range(PLAYERS):
                        ally = fight.players[other]
                        is_busy = is_chased(fight, other) or ally.patient != NONE
                        gap = -depth(hazard, ally.x, ally.y)
                        is_too_far = gap > ally.kit.speed * (hazard.lands - fight.tick) / TICKS_A_SECOND + _DODGE_GAIN
                        gap += _HELD_METRES * (is_busy + 2 * is_too_far)
                        if is_up(ally) and not taken >> other & 1 and gap < least:
                            nearest, least = other, gap
                    if nearest == seat:
                        return index
                    taken |= 0 if nearest == NONE else 1 << nearest
    return NONE


@compiled
def own_patient(fight: Fight, mind: Mind, seat: int) -> int:
    """The player that this one is to revive. One is revived at a time, by whoever would be done first."""
    if fight.players[seat].patient != NONE:
        return fight.players[seat].patient
    patient, worth = NONE, -1.0
    for other in range(PLAYERS):
        kit = fight.players[other].kit
        if fight.players[other].patient != NONE:
            return NONE
        if not is_up(fight.players[other]) and kit.tank + 1.1 * kit.support > worth:
            patient, worth = other, kit.tank + 1.1 * kit.support
    if patient == NONE:
        return NONE
    best, least, body = NONE, FAR, fight.players[patient]
    for other in range(PLAYERS):
        ally = fight.players[other]
        seconds = distance_to(ally, body.x, body.y) / ally.kit.speed / 2 + _HELD_SECONDS * is_chased(fight, other)
        seconds += (
            ally.kit.abilities[Ability.REVIVE].ticks / TICKS_A_SECOND + mind.tactics.spare_healer * ally.kit.support
        )
        if is_up(ally) and seconds < least:
            best, least = other, seconds
    return patient if best == seat else NONE
