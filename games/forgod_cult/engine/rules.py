"""A ruleset as compiled code reads it. Entries are numbered as in `slots`."""

import numpy as np

from forgod_core.compiling.records import Many, Record, Row, field
from forgod_cult.engine.compiler import record_of
from forgod_cult.limits import MAX_BLOWS, MAX_EFFECTS, MAX_ENEMIES, MAX_NEEDS, SLOTS
from forgod_cult.names import GOODS, PAYABLE, ROOM_KINDS, When
from forgod_cult.ruleset import schema
from forgod_cult.slots import ENTRIES


class Group(Record):
    """Some entries, by number."""

    count: int = field(np.int32)
    members: Row = field(np.int16, 160)


class Amount(Record):
    quantity: int = field(np.int32)
    amount: int = field(np.int32)


class Effect(Record):
    verb: int = field(np.int8)
    when: int = field(np.int8)
    per: int = field(np.int8)
    chance: int = field(np.int8)
    shares_roll: bool = field(np.bool_)  # With the effect before it, since one line of the ruleset has both.
    days: int = field(np.int8)
    subject: int = field(np.int16)  # The quantity of an `add`, or the stat of a `boost`.
    amount: int = field(np.int32)


class Entry(Record):
    """Anything that a ruleset lists. Each kind uses only some of the fields."""

    banned: bool = field(np.bool_)
    forced: bool = field(np.bool_)
    revives: bool = field(np.bool_)
    account: int = field(np.int8)
    tags: int = field(np.int8)
    target: int = field(np.int8)
    kind: int = field(np.int8)  # Of a room.
    limit: int = field(np.int16)  # How many can be had, or 0 for what is done and not had.
    rival: int = field(np.int16)  # The other doctrine of its pair.
    cooldown: int = field(np.int16)
    need_count: int = field(np.int8)
    cost_count: int = field(np.int8)
    effect_count: int = field(np.int8)
    needs: Row = field(np.int16, MAX_NEEDS)
    costs: Many[Amount] = field(Amount, PAYABLE)
    effects: Many[Effect] = field(Effect, MAX_EFFECTS)
    beds: int = field(np.int32)
    job_slots: Row = field(np.int32, SLOTS["jobs"])
    beats: int = field(np.int32)
    damage: int = field(np.int32)  # Of a weapon.
    hp: int = field(np.int32)
    shortest_windup: int = field(np.int32)
    longest_windup: int = field(np.int32)
    blow_count: int = field(np.int32)
    blows: Row = field(np.int32, MAX_BLOWS)
    loot: Row = field(np.int32, GOODS)
    weight: int = field(np.int32)
    enemy_count: int = field(np.int32)
    enemies: Row = field(np.int32, MAX_ENEMIES)
    scale: float = field(np.float64)  # Of a region.
    #: What players are shown of it: the mean blow, what it costs, and what its effects add and deal on average.
    mean_blow: float = field(np.float64)
    price: Row = field(np.float32, PAYABLE)
    adds: Row = field(np.float32, len(When), PAYABLE)
    deals: Row = field(np.float32, len(When))
    draws: float = field(np.float32)
    recruits: float = field(np.float32)


class Restriction(Record):
    """As in the ruleset, with entries by number or NONE."""

    forces: bool = field(np.bool_)
    weapon: int = field(np.int64)
    curse: int = field(np.int64)
    card: int = field(np.int64)
    reroll_for: int = field(np.int64)
    stay_home: int = field(np.int64)
    leave_after: int = field(np.int64)
    until_day: int = field(np.int64)
    blind_to_loadout: bool = field(np.bool_)


class Rules(Record):
    clock: schema.Clock = field(record_of(schema.Clock))
    start: schema.Start = field(record_of(schema.Start))
    followers: schema.Followers = field(record_of(schema.Followers))
    cooking: schema.Cooking = field(record_of(schema.Cooking))
    hunger: schema.Hunger = field(record_of(schema.Hunger))
    hygiene: schema.Hygiene = field(record_of(schema.Hygiene))
    faith: schema.Faith = field(record_of(schema.Faith))
    collapse: schema.Collapse = field(record_of(schema.Collapse))
    crusade: schema.Crusade = field(record_of(schema.Crusade))
    defeat: schema.Defeat = field(record_of(schema.Defeat))
    combat: schema.Combat = field(record_of(schema.Combat))
    achievements: schema.Achievements = field(record_of(schema.Achievements))
    restriction: Restriction = field(Restriction)
    start_stock: Row = field(np.int64, GOODS)
    boss_count: int = field(np.int64)
    jobs: Group = field(Group)
    regions: Group = field(Group)
    #: Deeds, rituals, doctrines, buildings, techs and upgrades. Like the next three, it leaves out what is banned.
    home: Group = field(Group)
    weapons: Group = field(Group)
    curses: Group = field(Group)
    cards: Group = field(Group)
    rooms: Many[Group] = field(Group, ROOM_KINDS)
    #: The weight of each kind of room.
    weights: Row = field(np.int64, ROOM_KINDS)
    bosses: Many[Group] = field(Group, SLOTS["regions"])
    #: The lasting entries that have an effect at each `When`.
    triggers: Many[Group] = field(Group, len(When))
    #: An empty slot is banned. `COOK` has the cost of cooking, and `SPARE` is the average weapon and curse.
    entries: Many[Entry] = field(Entry, ENTRIES)
