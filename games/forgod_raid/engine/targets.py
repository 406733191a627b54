"""Who casts a pattern, and at whom."""

from forgod_core.compiling.chance import fraction, mix
from forgod_core.compiling.compiler import Seed, compiled
from forgod_raid.engine.enemies import is_encounter
from forgod_raid.engine.geometry import FAR
from forgod_raid.engine.players import distance_to, is_up
from forgod_raid.engine.state import Enemy, Fight
from forgod_raid.limits import PLAYERS
from forgod_raid.names import NONE, EnemyRole, Target


@compiled
def pick_caster(fight: Fight, kind: int, bits: Seed) -> int:
    """A random living enemy of that kind. With no kind it is the first living boss, or else a member of the swarm."""
    best, best_score = NONE, -1.0
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if enemy.alive and (enemy.kind == kind or (kind == NONE and is_encounter(enemy))):
            if enemy.role == EnemyRole.BOSS:
                return slot
            score = fraction(mix(bits, PLAYERS + slot))
            if score > best_score:
                best, best_score = slot, score
    return best


@compiled
def pick_seat(fight: Fight, caster: Enemy, target: int, taken: int, bits: Seed) -> int:
    """The standing player who best fits the target, of those who are not among the bits of `taken`."""
    best, best_score = NONE, 0.0
    for seat in range(PLAYERS):
        player, leads = fight.players[seat], seat == caster.leader
        if not is_up(player) or taken >> seat & 1 or (target == Target.REVIVER and player.patient == NONE):
            continue
        if target == Target.THREAT:
            score = 1e18 if leads else caster.threat[seat]
        elif target == Target.NEAREST:
            score = -distance_to(player, caster.x, caster.y)
        elif target == Target.FARTHEST:
            score = distance_to(player, caster.x, caster.y)
        elif target == Target.NON_THREAT and leads:
            if taken:
                continue
            score = -FAR  # Only if it is the last one standing.
        else:
            score = fraction(mix(bits, seat))
        if best == NONE or score > best_score:
            best, best_score = seat, score
    return best
