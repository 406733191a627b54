"""When a bot heals, shields, cleanses and restores."""

from forgod_core.compiling.compiler import compiled
from forgod_raid.bots.tactics import Mind
from forgod_raid.engine.actions import use_of
from forgod_raid.engine.geometry import Point
from forgod_raid.engine.legal import is_ready, may_use
from forgod_raid.engine.players import MAX_ENERGY, distance_to, is_up
from forgod_raid.engine.state import Fight
from forgod_raid.limits import PLAYERS
from forgod_raid.names import NONE, Ability
from forgod_raid.sight.danger import ailing, awaiting
from forgod_raid.sight.observing import FORESIGHT

#: Healing counts this many times for an ally under the bot's `panic`.
_URGENT = 4.0
#: Little energy.
_LOW = 20.0


@compiled
def pick_aid(fight: Fight, mind: Mind, seen: int, seat: int, reserve: float, is_racing: bool) -> int:
    """The use that is worth the most health, or 0 if none is worth its energy.

    Only a panic takes the `reserve` of energy, or time from a race with a fuse.
    """
    me, tactics = fight.players[seat], mind.tactics
    heal, shield = me.kit.abilities[Ability.HEAL], me.kit.abilities[Ability.SHIELD]
    urgent, doomed, most_doom = 0, NONE, tactics.ward
    for other in range(PLAYERS):
        ally = fight.players[other]
        if is_up(ally):
            doom = awaiting(fight, seen, other, Point(ally.x, ally.y), FORESIGHT) if seen else 0.0
            urgent |= (ally.health + ally.shield - doom < tactics.panic * ally.kit.health) << other
            if doom > most_doom * ally.health and ally.shield == 0 and may_use(me, Ability.SHIELD, other):
                doomed, most_doom = other, doom / ally.health
    best, most = 0, tactics.thrift * heal.amount * (1 + 0.5 * _healers_before(fight, seat))
    if is_racing or me.energy - heal.cost < reserve:
        most = max(most, 3 * heal.amount)
    for other in range(PLAYERS):
        if may_use(me, Ability.HEAL, other):
            worth = _healing(fight, seat, other, urgent)
            if worth > most:
                best, most = use_of(Ability.HEAL, other), worth
        if fight.players[other].debuff_count > 0 and may_use(me, Ability.CLEANSE, other):
            worth = ailing(fight, fight.players[other]) * (_URGENT if urgent >> other & 1 else 2.0)
            if worth > most:
                best, most = use_of(Ability.CLEANSE, other), worth
    if doomed != NONE and shield.amount * (_URGENT if urgent >> doomed & 1 else 1.0) > most:
        best = use_of(Ability.SHIELD, doomed)
    restore = me.kit.abilities[Ability.RESTORE].amount
    if (
        best == 0
        and may_use(me, Ability.RESTORE, 0)
        and me.energy <= (_LOW if is_racing else MAX_ENERGY - restore - _LOW)
    ):
        return use_of(Ability.RESTORE, 0)
    return best


@compiled
def _healing(fight: Fight, seat: int, centre: int, urgent: int) -> float:
    heal, total = fight.players[seat].kit.abilities[Ability.HEAL], 0.0
    for other in range(PLAYERS):
        ally = fight.players[other]
        missing = ally.kit.health - ally.health
        if (
            missing > 0
            and is_up(ally)
            and distance_to(ally, fight.players[centre].x, fight.players[centre].y) <= heal.radius
        ):
            weight = _URGENT + missing / ally.kit.health if urgent >> other & 1 else 1.0
            total += weight * min(heal.amount, missing)
    return total


@compiled
def _healers_before(fight: Fight, seat: int) -> int:
    """The better healers who could heal now. This one waits for a larger need, so that both do not heal the same."""
    count, own = 0, fight.players[seat].kit.support
    for other in range(PLAYERS):
        ally = fight.players[other]
        is_better = ally.kit.support > own or (ally.kit.support == own and other < seat)
        count += is_better and is_up(ally) and ally.patient == NONE and is_ready(fight, ally, Ability.HEAL)
    return count
