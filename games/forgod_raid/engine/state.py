"""A fight's whole state, as one record. Times are ticks of the fight's clock, and places are metres from the centre."""

import numpy as np

from forgod_core.compiling.compiler import Seed
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_raid.engine.rules import Telegraph
from forgod_raid.limits import (
    MAX_DEBUFFS,
    MAX_ENEMIES,
    MAX_FOLLOW_UPS,
    MAX_HAZARDS,
    MAX_OWN_PATTERNS,
    MAX_PATTERNS,
    PLAYERS,
)
from forgod_raid.names import ABILITIES, AIMS


class Numbers(Record):
    """One ability, as one player has it."""

    known: bool = field(np.bool_)
    amount: float = field(np.float64)
    reach: float = field(np.float64)
    radius: float = field(np.float64)
    cost: float = field(np.float64)
    ticks: int = field(np.int64)  # How long it lasts, or takes to cast.
    cooldown: int = field(np.int64)


class Kit(Record):
    """What a player brings to a fight: its ratios and gear, as numbers."""

    tank: float = field(np.float64)
    dps: float = field(np.float64)
    support: float = field(np.float64)
    health: float = field(np.float64)
    exposure: float = field(np.float64)  # The share of damage that it takes.
    speed: float = field(np.float64)
    energy: float = field(np.float64)  # Regained a second.
    threat: float = field(np.float64)  # For each point of damage.
    waste: float = field(np.float64)  # The chance that an attack or aid comes to nothing.
    abilities: Many[Numbers] = field(Numbers, ABILITIES)
    # What only gear gives.
    dodge_cleanses: bool = field(np.bool_)
    shot_pierces: bool = field(np.bool_)
    block_energy: float = field(np.float64)
    taunt_shield: float = field(np.float64)
    strike_leech: float = field(np.float64)
    cleanse_heal: float = field(np.float64)


class Debuff(Record):
    ends: int = field(np.int64)
    cause: int = field(np.int64)
    dot: float = field(np.float64)
    slow: float = field(np.float64)
    vulnerable: float = field(np.float64)


class Player(Record):
    kit: Kit = field(Kit)
    x: float = field(np.float64)
    y: float = field(np.float64)
    vx: float = field(np.float64)  # Metres a tick, in this step.
    vy: float = field(np.float64)
    health: float = field(np.float64)  # 0 while it is down.
    energy: float = field(np.float64)
    shield: float = field(np.float64)
    shield_ends: int = field(np.int64)
    rally_ends: int = field(np.int64)
    stance: int = field(np.int64)  # `DODGE`, `BLOCK` or `NOTHING`, in this step.
    recovers: int = field(np.int64)
    ready: Row = field(np.int64, ABILITIES)  # When each cooldown ends.
    patient: int = field(np.int64)  # The seat that it is reviving.
    revives: int = field(np.int64)
    debuff_count: int = field(np.int64)
    debuffs: Many[Debuff] = field(Debuff, MAX_DEBUFFS)
    aims: Row = field(np.int64, AIMS)  # The enemy that each aim points at.
    legal: int = field(np.int64)  # The uses, as bits.


class Enemy(Record):
    alive: bool = field(np.bool_)
    unseen: bool = field(np.bool_)  # The party is blind to it.
    kind: int = field(np.int64)
    role: int = field(np.int64)
    cause: int = field(np.int64)  # The pattern that brought it.
    is_major: bool = field(np.bool_)  # Whether other majors wait for its fuse.
    x: float = field(np.float64)
    y: float = field(np.float64)
    dx: float = field(np.float64)  # Its facing.
    dy: float = field(np.float64)
    health: float = field(np.float64)
    max_health: float = field(np.float64)
    speed: float = field(np.float64)
    aura: float = field(np.float64)
    leader: int = field(np.int64)  # The seat that it chases.
    turned: int = field(np.int64)  # When its threat was last reset, or it turned to another.
    born: int = field(np.int64)
    fuse: int = field(np.int64)
    fail_damage: float = field(np.float64)
    still_until: int = field(np.int64)
    warns_until: int = field(np.int64)  # The same, for the warnings that the party sees.
    guard: float = field(np.float64)
    guard_ends: int = field(np.int64)
    guard_cause: int = field(np.int64)
    # Hidden.
    threat: Row = field(np.float64, PLAYERS)
    due: Row = field(np.int64, MAX_OWN_PATTERNS)
    returns: int = field(np.int64)  # When a swarm's dead member respawns, or 0.


class Hazard(Record):
    """A cast, from its warning until it has landed and no longer lingers."""

    telegraph: Telegraph = field(Telegraph)
    unseen: bool = field(np.bool_)
    serial: int = field(np.int64)
    phase: int = field(np.int64)
    pattern: int = field(np.int64)
    cause: int = field(np.int64)
    is_major: bool = field(np.bool_)
    caster: int = field(np.int64)
    seat: int = field(np.int64)  # Its target.
    x: float = field(np.float64)  # The centre of a circle or ring, or the start of a cone or line.
    y: float = field(np.float64)
    dx: float = field(np.float64)  # The way from the caster to the target.
    dy: float = field(np.float64)
    aim_x: float = field(np.float64)  # Where the target is.
    aim_y: float = field(np.float64)
    enrage: float = field(np.float64)  # The factor on its damage.
    shown: int = field(np.int64)
    lands: int = field(np.int64)  # When it next hits.
    ends: int = field(np.int64)
    has_landed: bool = field(np.bool_)
    was_held: bool = field(np.bool_)


class FollowUp(Record):
    """A cast that waits after a `then`, or a revive."""

    pattern: int = field(np.int64)
    cause: int = field(np.int64)
    caster: int = field(np.int64)
    seat: int = field(np.int64)
    x: float = field(np.float64)
    y: float = field(np.float64)
    is_major: bool = field(np.bool_)
    was_held: bool = field(np.bool_)


class Schedule(Record):
    """What no player knows."""

    seed: Seed = field(np.uint64)
    due: Row = field(np.int64, MAX_PATTERNS)
    nominal: Row = field(np.int64, MAX_PATTERNS)  # When each would be due with no jitter.
    casts: Row = field(np.int64, MAX_PATTERNS)
    was_held: Row = field(np.int8, MAX_PATTERNS)
    next_major: int = field(np.int64)  # When one may next begin.
    births: int = field(np.int64)
    follow_up_count: int = field(np.int64)
    follow_ups: Many[FollowUp] = field(FollowUp, MAX_FOLLOW_UPS)


class Setup(Record):
    """Which fight it is, and what an audit takes from the party. All zeros are the first boss, whole and plain."""

    boss: int = field(np.int64)  # Which of the rules.
    phase: int = field(np.int64)  # The phase to play alone, from 1, or 0 for all.
    blind_causes: int = field(np.int64)  # As bits. So are the next two.
    blind_kinds: int = field(np.int64)
    silenced_kinds: int = field(np.int64)
    blind_warnings: bool = field(np.bool_)  # Whether harm is seen only once it has landed.
    damage_cap: float = field(
        np.float64
    )  # The most encounter health that can be removed for each second, or 0 for no cap.
    accident: bool = field(np.bool_)  # Whether the player with the most DPS is downed at a random moment.


class Fight(Record):
    setup: Setup = field(Setup)
    outcome: int = field(np.int64)
    tick: int = field(np.int64)
    start: int = field(np.int64)
    limit: int = field(np.int64)
    phase: int = field(np.int64)
    enrage: int = field(np.int64)
    arena: float = field(np.float64)
    health: float = field(np.float64)  # The encounter's.
    max_health: float = field(np.float64)
    start_health: float = field(np.float64)
    end_health: float = field(np.float64)  # At which it is cleared.
    dealt: float = field(np.float64)
    next_fuse: int = field(np.int64)  # When one is expected.
    deaths: int = field(np.int64)
    revivals: int = field(np.int64)
    threat_attacks: int = field(np.int64)
    threat_hits: int = field(np.int64)
    serials: int = field(np.int64)
    enemy_count: int = field(np.int64)  # The places that have been used. The bosses have the first.
    boss_count: int = field(np.int64)
    hazard_count: int = field(np.int64)
    players: Many[Player] = field(Player, PLAYERS)
    enemies: Many[Enemy] = field(Enemy, MAX_ENEMIES)
    hazards: Many[Hazard] = field(Hazard, MAX_HAZARDS)
    schedule: Schedule = field(Schedule)
