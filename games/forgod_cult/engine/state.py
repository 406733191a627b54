"""A game's whole state, as one record."""

import numpy as np

from forgod_core.compiling.compiler import Seed
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_cult.limits import (
    CHOICES,
    MAX_BOOST_DAYS,
    MAX_DAYS,
    MAX_ENEMIES,
    MAX_EVENTS,
    MAX_FLOORS,
    MAX_FOLLOWERS,
    MAX_GRAVES,
    MAX_JOBS,
    MAX_REGIONS,
)
from forgod_cult.names import GOODS, LEDGER_COLUMNS, RESOURCES, STATS, Account
from forgod_cult.slots import ACTIONS, BOSS, DEED, DOCTRINE, ENEMY, ENTRIES, ROOM_OPTION

#: The days for which timed boosts are kept: those to come, and as many past ones, which `resample` plays again.
CALENDAR = 2 * MAX_BOOST_DAYS


class Follower(Record):
    alive: bool = field(np.bool_)
    fed: bool = field(np.bool_)
    age: int = field(np.int16)
    loyalty: int = field(np.int16)
    job: int = field(np.int16)  # From 0, or NONE.
    talent: int = field(np.int16)
    hunger: int = field(np.int16)  # Meals missed in a row.
    sickness: int = field(np.int16)  # Days left.
    dissent: int = field(np.int16)  # The day of its dissent, from 1.
    nights: int = field(np.int16)  # Fed dawns in a bed, towards the next loyalty.
    number: int = field(np.int32)  # In the order of joining, which tells apart those who have had one slot.


class Cult(Record):
    """All that can change at home while the leader is away."""

    population: int = field(np.int64)
    joined: int = field(np.int64)
    stock: Row = field(np.int64, GOODS)
    remainders: Row = field(np.int64, RESOURCES)  # Of income, in hundredths.
    followers: Many[Follower] = field(Follower, MAX_FOLLOWERS)
    dead: int = field(np.int64)  # Who can be revived.
    last_grave: int = field(np.int64)
    graves: Row = field(np.int32, MAX_GRAVES, 3)  # A ring of loyalty, talent and number.


class Enemy(Record):
    alive: bool = field(np.bool_)
    entry: int = field(np.int32)
    hp: int = field(np.int64)
    max_hp: int = field(np.int64)
    blow: int = field(np.int64)  # Before the leader's boosts.
    countdown: int = field(np.int64)
    draws: int = field(np.int64)


class Crusade(Record):
    region: int = field(np.int64)  # From 0.
    departed: int = field(np.int64)  # The tick.
    rooms: int = field(np.int64)  # Entered since then.
    hp: int = field(np.int64)
    max_hp: int = field(np.int64)
    fervor: int = field(np.int64)
    weapon: int = field(np.int64)
    curse: int = field(np.int64)  # Or NONE.
    cards: int = field(np.int64)
    recruits: int = field(np.int64)
    haul: Row = field(np.int64, GOODS)
    boosts: Row = field(np.int64, STATS)
    floor: int = field(np.int64)  # Of the room that the leader is in: NONE before the first, `floors` for the boss.
    column: int = field(np.int64)
    room: int = field(np.int64)  # Its entry, or the boss's.
    kinds: Row = field(np.int8, MAX_FLOORS, CHOICES)
    exits: Row = field(np.int8, MAX_FLOORS, CHOICES)  # The first column that a room leads to. The others follow it.
    taken: Row = field(np.int8, CHOICES)  # The options that a shop has sold.
    dodge_wait: int = field(np.int64)  # In beats.
    enemies: Many[Enemy] = field(Enemy, MAX_ENEMIES)


class Event(Record):
    """`EventKind` says what the subject and the amount are."""

    kind: int = field(np.int8)
    unseen: bool = field(np.bool_)  # It happened at home while the leader was away.
    cause: int = field(np.int16)
    subject: int = field(np.int32)
    amount: int = field(np.int32)


class Tally(Record):
    """What statistics read. No rule does."""

    #: How often each action was played, and each other entry dealt, drawn, met or chosen.
    uses: Row = field(np.int32, ENTRIES)
    combat_decisions: int = field(np.int64)
    first_boss_day: int = field(np.int64)  # Or 0.
    defeats: int = field(np.int64)
    crusades: int = field(np.int64)  # Like the next, it leaves out those that turned back before the first room.
    ticks_away: int = field(np.int64)
    dawns: int = field(np.int64)  # That the cult had. The next three are sums over them.
    faith: int = field(np.int64)
    followers: int = field(np.int64)
    work: Row = field(np.int64, MAX_JOBS)
    income: Row = field(np.int64, len(Account), LEDGER_COLUMNS)
    spending: Row = field(np.int64, len(Account), LEDGER_COLUMNS)
    daily_income: Row = field(np.float32, MAX_DAYS, LEDGER_COLUMNS)
    daily_works: Row = field(np.int16, MAX_DAYS)  # Buildings and techs.
    harm: Row = field(np.int64, ROOM_OPTION - BOSS)  # The HP lost to each boss and room, from `slots.BOSS` on.


class State(Record):
    seed: Seed = field(np.uint64)
    phase: int = field(np.int64)
    outcome: int = field(np.int64)
    tick: int = field(np.int64)
    day: int = field(np.int64)  # From 1.
    frozen_ticks: int = field(np.int64)  # By which the cult's clock is behind, if it stands still during crusades.
    decisions: int = field(np.int64)
    event_count: int = field(np.int64)
    achievements: int = field(np.int64)  # A bit for each.
    pending: int = field(np.int64)  # The action that a prompt belongs to.
    chosen: int = field(np.int64)  # The follower who is to get a job.
    came_home: int = field(np.int64)  # The tick, or NONE.
    maps: int = field(np.int64)
    bosses_slain: int = field(np.int64)
    progress: Row = field(np.int64, MAX_REGIONS)  # The bosses slain in each region.
    techs: int = field(np.int64)
    upgrades: int = field(np.int64)
    max_hp: int = field(np.int64)
    beds: int = field(np.int64)
    job_slots: Row = field(np.int64, MAX_JOBS)
    owned: Row = field(np.int8, ENEMY)  # By entry, cards included.
    ready: Row = field(np.int32, DOCTRINE - DEED)  # The day from which each deed and ritual can be done again.
    boosts: Row = field(np.int64, STATS)
    legal: Row = field(np.int8, ACTIONS)
    crusade: Crusade = field(Crusade)
    cult: Cult = field(Cult)
    seen: Cult = field(Cult)  # As the leader left it.
    #: The rolls that the effects of each entry have had today at home, or in this room.
    rolls: Row = field(np.int16, 2, ENTRIES)
    #: A ring of days. The columns are the stats, and then each follower's work.
    timed_boosts: Row = field(np.int16, CALENDAR, STATS + MAX_FOLLOWERS)
    events: Many[Event] = field(Event, MAX_EVENTS)
    tally: Tally = field(Tally)
