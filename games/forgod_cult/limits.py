"""The sizes that are compiled in. A ruleset that needs more is refused."""

MAX_FOLLOWERS = 24
MAX_ENEMIES = 3
#: The doors, strikes, curses and options among the actions.
CHOICES = 4
MAX_FLOORS = 8
MAX_JOBS = 8
MAX_REGIONS = 8
MAX_DAYS = 120
MAX_BOOST_DAYS = 30
MAX_BLOWS = 8
MAX_NEEDS = 4
#: Of one entry, where an `add` or a `boost` counts once for each of its keys.
MAX_EFFECTS = 16
MAX_STOCK = 1_000_000
MAX_HP = 10_000
#: In percent.
MAX_BOOST = 10_000
#: The dead that can still be revived.
MAX_GRAVES = 32
#: Of one step. Any more still happen, and are tallied, but are not told.
MAX_EVENTS = 192

#: The slots of each list of a ruleset.
SLOTS = {
    "jobs": MAX_JOBS,
    "regions": MAX_REGIONS,
    "deeds": 16,
    "rituals": 16,
    "doctrines": 16,
    "buildings": 32,
    "techs": 32,
    "upgrades": 32,
    "weapons": 8,
    "curses": 16,
    "tarot": 32,
    "enemies": 32,
    "bosses": 32,
    "rooms": 32,
}
