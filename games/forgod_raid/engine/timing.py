"""How long patterns take, with jitter and enrage."""

from forgod_core.compiling.chance import fraction
from forgod_core.compiling.compiler import compiled
from forgod_raid.engine.chance import Purpose, luck
from forgod_raid.engine.rules import Rules
from forgod_raid.engine.state import Fight

#: A period is up to this share longer or shorter, so that no fight can be played from memory.
JITTER = 0.15


@compiled
def nominal_period(fight: Fight, rules: Rules, pattern: int) -> float:
    return rules.phases[fight.phase].patterns[pattern].every / (1 + rules.enrage_density * fight.enrage)


@compiled
def next_period(fight: Fight, rules: Rules, pattern: int, number: int) -> int:
    """The ticks until a pattern's cast of that number."""
    jitter = JITTER * (2 * fraction(luck(fight, Purpose.JITTER, pattern, number)) - 1)
    return max(1, int(nominal_period(fight, rules, pattern) * (1 + jitter) + 0.5))


@compiled
def warning(fight: Fight, rules: Rules, pattern: int) -> int:
    return int(rules.phases[fight.phase].patterns[pattern].warn / (1 + rules.enrage_speed * fight.enrage) + 0.5)


@compiled
def enrage_factor(fight: Fight, rules: Rules) -> float:
    return 1 + rules.enrage_damage * fight.enrage
