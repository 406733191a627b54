"""A boss as the engine reads it: one record, so that no boss needs compiling. Times are in ticks."""

import numpy as np

from forgod_core.compiling.records import Many, Record, Row, field
from forgod_raid.limits import MAX_KINDS, MAX_OWN_PATTERNS, MAX_PATTERNS, MAX_PHASES


class Area(Record):
    form: int = field(np.int64)  # Its `Shape`.
    reach: float = field(np.float64)  # A radius, or a length.
    inner: float = field(np.float64)  # A ring's inner radius, or half of a line's width.
    cos: float = field(np.float64)  # Of half a cone's angle.
    sin: float = field(np.float64)


class Effect(Record):
    damage: float = field(np.float64)
    knockback: float = field(np.float64)
    drain: float = field(np.float64)
    heal: float = field(np.float64)
    dot: float = field(np.float64)  # Damage a second.
    slow: float = field(np.float64)
    vulnerable: float = field(np.float64)
    ticks: int = field(np.int64)  # Of the debuff, or 0 for none.


class Telegraph(Record):
    """What players can tell of a pattern when it is cast."""

    area: Area = field(Area)
    response: int = field(np.int64)
    soak: int = field(np.int64)
    follow: bool = field(np.bool_)
    pierce: bool = field(np.bool_)
    split: bool = field(np.bool_)
    damage: float = field(np.float64)
    ailment: float = field(np.float64)  # All the damage of its debuff.
    fail_damage: float = field(np.float64)
    brings_fuse: bool = field(np.bool_)


class Pattern(Record):
    telegraph: Telegraph = field(Telegraph)
    hit: Effect = field(Effect)
    fail: Effect = field(Effect)
    every: int = field(np.int64)  # 0 if it is cast only after another, or at a revive.
    warn: int = field(np.int64)
    linger: int = field(np.int64)
    target: int = field(np.int64)  # `NONE` aims it where the pattern before it landed.
    count: int = field(np.int64)
    by: int = field(np.int64)  # A kind of enemy, or `NONE` for any boss or member.
    is_own: bool = field(np.bool_)  # Whether each enemy of that kind has a timer of its own for it.
    is_major: bool = field(np.bool_)
    leap: bool = field(np.bool_)
    threat_reset: bool = field(np.bool_)
    spawn: int = field(np.int64)
    then: int = field(np.int64)
    fused_kinds: int = field(np.int64)  # The adds with a fuse that it leads to, as bits.
    guard: float = field(np.float64)
    phase: int = field(np.int64)  # The phase that brings it.
    delay: int = field(np.int64)  # From the start of that phase to its first cast, or `NONE` if it always runs.


class Kind(Record):
    """A kind of enemy."""

    role: int = field(np.int64)
    health: float = field(np.float64)
    speed: float = field(np.float64)
    count: int = field(np.int64)  # Those that are there from the start.
    limit: int = field(np.int64)
    fuse: int = field(np.int64)
    respawn: int = field(np.int64)
    fail: Effect = field(Effect)
    patterns: Row = field(np.int64, MAX_OWN_PATTERNS)  # Padded with `NONE`.
    aura: float = field(np.float64)  # How far it heals or guards other enemies.
    aura_causes: int = field(np.int64)  # The patterns that do so, as bits.


class Phase(Record):
    """A phase, with all that it and those before it vary."""

    below: float = field(np.float64)  # The share of the encounter's health under which it begins.
    patterns: Many[Pattern] = field(Pattern, MAX_PATTERNS)
    kinds: Many[Kind] = field(Kind, MAX_KINDS)


class Rules(Record):
    read_only = True

    arena: float = field(np.float64)
    health: float = field(np.float64)
    has_pool: bool = field(np.bool_)
    duration: int = field(np.int64)
    phase_count: int = field(np.int64)
    pattern_count: int = field(np.int64)
    kind_count: int = field(np.int64)
    reaction: int = field(np.int64)
    enrage_interval: int = field(np.int64)
    enrage_damage: float = field(np.float64)
    enrage_speed: float = field(np.float64)
    enrage_density: float = field(np.float64)
    phases: Many[Phase] = field(Phase, MAX_PHASES)
