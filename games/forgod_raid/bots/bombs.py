"""Who breaks which add with a fuse. The players choose in turn, the one with the most DPS first."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_raid.bots.noticing import has_noticed
from forgod_raid.bots.tactics import Mind
from forgod_raid.engine.geometry import FAR
from forgod_raid.engine.players import distance_to, is_up
from forgod_raid.engine.state import Enemy, Fight, Player
from forgod_raid.limits import PLAYERS, TICKS_A_SECOND
from forgod_raid.names import NEVER, NONE, Ability, Aim

#: Fuses that end within this many ticks of the first are shared out. Later ones wait.
_TOGETHER = 2 * TICKS_A_SECOND
#: The share of its attacks that a player is reckoned to land, between all else that it has to do.
_UPTIME = 0.65
#: The choices so far are packed into an integer, with this many bits for each seat. 0 is none.
_BITS = 8


@compiled
def by_dps(fight: Fight, rank: int) -> int:
    """The standing player with the most DPS but for `rank` others, or `NONE`."""
    for seat in range(PLAYERS):
        before, own = 0, fight.players[seat].kit.dps
        for other in range(PLAYERS):
            ally = fight.players[other]
            before += is_up(ally) and (ally.kit.dps > own or (ally.kit.dps == own and other < seat))
        if before == rank and is_up(fight.players[seat]):
            return seat
    return NONE


@inlined
def _choice(choices: int, seat: int) -> int:
    return (choices >> _BITS * seat) % (1 << _BITS) - 1


@compiled
def _can_deal(fight: Fight, player: Player, bomb: Enemy, bursts: bool) -> float:
    """The damage that it can do before the fuse ends."""
    strike, shot = player.kit.abilities[Ability.STRIKE], player.kit.abilities[Ability.SHOT]
    burst = player.kit.abilities[Ability.BURST]
    seconds, distance = (bomb.fuse - fight.tick) / TICKS_A_SECOND, distance_to(player, bomb.x, bomb.y)
    shooting = max(0.0, seconds - max(0.0, distance - shot.reach) / player.kit.speed)
    striking = max(0.0, seconds - max(0.0, distance - strike.reach) / player.kit.speed)
    damage = _UPTIME * (shot.amount * shooting + (strike.amount - shot.amount) * striking)
    has_burst = bursts and burst.known and player.ready[Ability.BURST] < bomb.fuse and player.energy >= burst.cost / 2
    return damage + (burst.amount if has_burst and shooting > 0 else 0.0)


@compiled
def _left(fight: Fight, choices: int, slot: int) -> float:
    """The bomb's health, less what those who have chosen it can deal."""
    left = fight.enemies[slot].health
    for seat in range(PLAYERS):
        left -= (
            _can_deal(fight, fight.players[seat], fight.enemies[slot], True) if _choice(choices, seat) == slot else 0.0
        )
    return left


@compiled
def _share_out(fight: Fight, mind: Mind) -> int:
    soonest, choices = NEVER, 0
    for slot in range(fight.boss_count, fight.enemy_count):
        if has_noticed(fight, mind, fight.enemies[slot]):
            soonest = min(soonest, fight.enemies[slot].fuse)
    for rank in range(PLAYERS if soonest != NEVER else 0):
        seat, best, most = by_dps(fight, rank), NONE, -1e18
        for slot in range(fight.boss_count, fight.enemy_count if seat != NONE else 0):
            bomb = fight.enemies[slot]
            if has_noticed(fight, mind, bomb) and bomb.fuse <= soonest + _TOGETHER:
                damage = _can_deal(fight, fight.players[seat], bomb, True)
                worth = min(damage, _left(fight, choices, slot)) + damage / 2
                is_nearly_done = bomb.health <= 2 * fight.players[seat].kit.abilities[Ability.STRIKE].amount
                if is_nearly_done and _left(fight, choices, slot) > 0 and fight.players[seat].aims[Aim.NEAREST] == slot:
                    worth += 2 * damage
                if worth > most:
                    best, most = slot, worth
        choices |= 0 if best == NONE else best + 1 << _BITS * seat
    return choices


@compiled
def own_bomb(fight: Fight, mind: Mind, seat: int) -> int:
    return _choice(_share_out(fight, mind), seat)


@compiled
def needs_burst(fight: Fight, mind: Mind, seat: int, slot: int) -> bool:
    """Whether that is the player's bomb, and is not sure to break without this burst. Healers grudge the energy."""
    me, bomb, choices = fight.players[seat], fight.enemies[slot], _share_out(fight, mind)
    if _choice(choices, seat) != slot:
        return False
    left = _left(fight, choices, slot) + _can_deal(fight, me, bomb, True) - _can_deal(fight, me, bomb, False)
    return left > 0 or (me.kit.support < me.kit.dps and bomb.health > me.kit.abilities[Ability.BURST].amount / 2)


@compiled
def coming_bomb(fight: Fight, seen: int, seat: int) -> int:
    """The hazard at which the player is to wait for a bomb: a near one that has little DPS waiting there."""
    choices = 0
    for rank in range(PLAYERS):
        chooser, best, least = by_dps(fight, rank), NONE, 100 * FAR
        for index in range(fight.hazard_count if chooser != NONE else 0):
            hazard = fight.hazards[index]
            if seen >> index & 1 and hazard.telegraph.brings_fuse and not hazard.has_landed:
                cost = distance_to(fight.players[chooser], hazard.aim_x, hazard.aim_y)
                for other in range(PLAYERS):
                    cost += FAR * fight.players[other].kit.dps * (_choice(choices, other) == index)
                if cost < least:
                    best, least = index, cost
        if chooser == seat or best == NONE:
            return best
        choices |= best + 1 << _BITS * chooser
    return NONE
