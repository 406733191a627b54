"""What a bot has noticed. That follows from its own luck and each hazard's age, so it needs no memory."""

from forgod_core.compiling.chance import fraction, mix
from forgod_core.compiling.compiler import Seed, compiled, inlined
from forgod_raid.bots.tactics import Mind
from forgod_raid.engine.legal import is_seen
from forgod_raid.engine.state import Enemy, Fight


@compiled
def noticed(fight: Fight, mind: Mind, luck: Seed) -> int:
    """The hazards, as bits. It notices what lingers even if it missed the warning."""
    seen = 0
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        is_missed = not hazard.has_landed and fraction(mix(luck, hazard.serial)) < mind.misses
        seen |= (fight.tick - hazard.shown >= mind.delay and not is_missed) << index
    return seen


@inlined
def has_noticed(fight: Fight, mind: Mind, enemy: Enemy) -> bool:
    return is_seen(enemy) and (fight.tick - enemy.born >= mind.delay or enemy.born == fight.start)
