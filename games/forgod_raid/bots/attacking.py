"""When a bot taunts, rallies and attacks."""

from forgod_core.compiling.compiler import compiled
from forgod_raid.bots.bombs import needs_burst
from forgod_raid.bots.duties import aura, own_boss, tank_rank
from forgod_raid.bots.tactics import Mind
from forgod_raid.engine.actions import use_of
from forgod_raid.engine.enemies import is_encounter
from forgod_raid.engine.legal import is_seen, may_use
from forgod_raid.engine.players import distance_to, is_up
from forgod_raid.engine.state import Fight
from forgod_raid.limits import PLAYERS, TICKS_A_SECOND
from forgod_raid.names import AIMS, NEVER, NONE, Ability, Aim, EnemyRole

#: With this many ticks of fuse left, a burst is no longer kept for another bomb.
_LAST_CHANCE = 3 * TICKS_A_SECOND
#: A support rallies for no bomb only with this much energy.
_RICH = 85
#: After a boss turns, the others hold their attacks for this many ticks, and their bursts for this many.
_SETTLING, _SETTLED = 2 * TICKS_A_SECOND, 10 * TICKS_A_SECOND


@compiled
def should_taunt(fight: Fight, seat: int) -> bool:
    """For its own boss, unless that would take another tank's; or, as the first tank, for loose adds."""
    me, boss = fight.players[seat], own_boss(fight, seat)
    reach, is_wanted, is_first = me.kit.abilities[Ability.TAUNT].reach, False, tank_rank(fight, seat) == 0
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if (
            is_seen(enemy)
            and enemy.leader != seat
            and enemy.leader != NONE
            and distance_to(me, enemy.x, enemy.y) <= reach
        ):
            if enemy.role != EnemyRole.BOSS:
                is_wanted |= is_first and enemy.speed > 0 and fight.players[enemy.leader].kit.tank < me.kit.tank
            elif slot == boss:  # Just after a reset there is no threat to top, and an attack does more.
                is_wanted |= fight.tick - enemy.turned >= TICKS_A_SECOND
            elif aura(fight) > 0 and own_boss(fight, enemy.leader) == slot:
                return False
    return is_wanted


@compiled
def should_rally(fight: Fight, seat: int, foe: int) -> bool:
    """Just before a fuse is lit, so that the bursts gain by it; or with energy to spare, if no fuse is due."""
    is_racing = (foe != NONE and fight.enemies[foe].fuse != NEVER) or fight.next_fuse - fight.tick <= TICKS_A_SECOND
    return is_racing or (fight.players[seat].energy > _RICH and fight.next_fuse == NEVER)


@compiled
def pick_attack(fight: Fight, mind: Mind, seat: int, foe: int) -> int:
    """The use for its foe, or for what else it can reach, or 0."""
    me = fight.players[seat]
    strike, shot = me.kit.abilities[Ability.STRIKE], me.kit.abilities[Ability.SHOT]
    best, most = NONE, 0.0
    for aim in range(AIMS):
        slot = me.aims[aim]
        if slot != NONE:
            enemy = fight.enemies[slot]
            distance = distance_to(me, enemy.x, enemy.y)
            worth = strike.amount if distance <= strike.reach else shot.amount if distance <= shot.reach else 0.0
            worth *= not _would_pull(fight, seat, slot, _SETTLING)
            worth *= 8.0 if slot == foe else 4.0 if enemy.fuse != NEVER else 1.0
            if worth > most:
                best, most = aim, worth
    if best == NONE:
        return 0
    enemy = fight.enemies[me.aims[best]]
    if may_use(me, Ability.BURST, best) and _should_burst(fight, mind, seat, me.aims[best], foe):
        return use_of(Ability.BURST, best)
    is_near = distance_to(me, enemy.x, enemy.y) <= strike.reach and not _would_take_another(fight, seat)
    return use_of(Ability.STRIKE if is_near else Ability.SHOT, best)


@compiled
def _would_pull(fight: Fight, seat: int, slot: int, ticks: int) -> bool:
    """Whether that is a boss on which a better tank has had less than those ticks to build its threat."""
    enemy = fight.enemies[slot]
    if enemy.role != EnemyRole.BOSS or fight.tick - enemy.turned >= ticks or own_boss(fight, seat) == slot:
        return False
    for other in range(PLAYERS):
        if is_up(fight.players[other]) and fight.players[other].kit.tank > 0 and own_boss(fight, other) == slot:
            return True
    return False


@compiled
def _would_take_another(fight: Fight, seat: int) -> bool:
    """Whether a tank's strike would also draw a boss that must be held apart from its own."""
    me = fight.players[seat]
    if fight.boss_count > 1 and me.kit.tank > 0 and aura(fight) > 0:
        boss = own_boss(fight, seat)
        for slot in range(fight.boss_count if boss != NONE else 0):
            enemy = fight.enemies[slot]
            if (
                slot != boss
                and enemy.alive
                and distance_to(me, enemy.x, enemy.y) <= me.kit.abilities[Ability.STRIKE].reach
            ):
                return True
    return False


@compiled
def _should_burst(fight: Fight, mind: Mind, seat: int, slot: int, foe: int) -> bool:
    me, enemy = fight.players[seat], fight.enemies[slot]
    burst = me.kit.abilities[Ability.BURST]
    if enemy.fuse != NEVER:
        return needs_burst(fight, mind, seat, slot) or (enemy.fuse - fight.tick <= _LAST_CHANCE and foe == slot)
    if me.aims[Aim.URGENT] != NONE and fight.enemies[me.aims[Aim.URGENT]].fuse != NEVER:
        return False
    is_worth_it = is_encounter(enemy) or enemy.health > burst.amount / 2
    is_spare = me.kit.support < 0.3 or me.energy > _RICH
    is_worth_it &= not _would_pull(fight, seat, slot, _SETTLED)
    return is_worth_it and is_spare and fight.next_fuse - fight.tick > mind.tactics.save * burst.cooldown
