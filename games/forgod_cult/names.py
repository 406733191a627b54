"""The game's closed vocabulary."""

from enum import IntEnum

from forgod_core.compiling.names import Name

NONE = -1


class Quantity(Name):
    """What an effect can `add`: resources, meters, the leader's numbers and a follower's."""

    FOOD = 0
    WOOD = 1
    STONE = 2
    GOLD = 3
    BONES = 4
    DEVOTION = 5
    INSPIRATION = 6
    ZEAL = 7
    MEALS = 8
    FAITH = 9
    HYGIENE = 10
    HP = 11
    FERVOR = 12
    MAX_HP = 13
    AGE = 14
    LOYALTY = 15
    HUNGER = 16
    SICKNESS = 17
    DISSENT = 18


#: The first quantities are resources. With the two meters they are goods, and with HP and fervor they can be a cost.
RESOURCES, GOODS, PAYABLE = 9, 11, 13
#: The ledger has a column for each of the goods, and one for followers.
FOLLOWERS_COLUMN, LEDGER_COLUMNS = GOODS, GOODS + 1
LEDGER_NAMES = (*Quantity.words()[:GOODS], "followers")


class Stat(Name):
    """What a `boost` can raise. The numbers below these are the goods: a resource's income or a meter's decay."""

    DAMAGE = GOODS
    HARM = GOODS + 1
    LOOT = GOODS + 2
    WORK = GOODS + 3


STAT_NAMES = (*Quantity.words()[:GOODS], *Stat.words())
STATS = len(STAT_NAMES)


class Verb(Name):
    ADD = 0
    BOOST = 1
    DAMAGE = 2
    DRAW = 3
    RECRUIT = 4
    KILL = 5
    REVIVE = 6
    CURE = 7


class When(Name):
    NOW = 0
    DAWN = 1
    ROOM = 2
    STRIKE = 3
    KILL = 4


class Per(Name):
    ONCE = 0
    FOLLOWER = 1
    ELDER = 2
    LOYALTY = 3


class Target(Name):
    NOBODY = 0
    FOLLOWER = 1
    ADULT = 2
    ELDER = 3
    ALL_FOLLOWERS = 4
    ENEMY = 5
    ALL_ENEMIES = 6


class Tag(IntEnum):
    """A bit for each tag that achievements, bots and the audit read. A ruleset may have others, for its bans."""

    CRUEL = 1
    SERMON = 2
    CLEAN = 4


class RoomKind(Name):
    COMBAT = 0
    RESOURCE = 1
    SHOP = 2
    EVENT = 3


ROOM_KINDS = len(RoomKind)


class Phase(Name):
    """What the leader must decide. From `DOORS` on it is away."""

    HOME = 0
    FOLLOWER = 1
    JOB = 2
    DOORS = 3
    FIGHT = 4
    OPTIONS = 5
    BOSS_SLAIN = 6


class Outcome(Name):
    UNDER_WAY = 0
    WON = 1
    OUT_OF_TIME = 2
    DESERTED = 3
    REVOLT = 4
    TRUNCATED = 5
    FORFEIT = 6


class Account(Name):
    """A source or a sink in the ledger. The first are the ruleset's lists."""

    JOBS = 0
    REGIONS = 1
    DEEDS = 2
    RITUALS = 3
    DOCTRINES = 4
    BUILDINGS = 5
    TECHS = 6
    UPGRADES = 7
    WEAPONS = 8
    CURSES = 9
    TAROT = 10
    ENEMIES = 11
    BOSSES = 12
    ROOMS = 13
    SHOPS = 14
    EVENTS = 15
    COOKING = 16
    UPKEEP = 17
    DEFEAT = 18
    MOURNING = 19
    OLD_AGE = 20
    STARVATION = 21
    DESERTION = 22
    #: Recruits and changes of the meters, which are entered when the leader brings them home.
    HOMECOMING = 23


class Achievement(Name):
    COOKING = 0
    CLEANING = 1
    SERMON = 2
    BUILDING = 3
    TECH = 4
    UPGRADE = 5
    RITUAL = 6
    DOCTRINE = 7
    RECRUIT = 8
    CARD = 9
    PURCHASE = 10
    CURSE_KILL = 11
    BOSS = 12
    RESURRECTION = 13
    FLOCK = 14
    MULTITUDE = 15
    TECHS = 16
    UPGRADES = 17
    LOYALTY = 18
    SURVIVAL = 19
    REGION_1 = 20
    REGION_2 = 21
    REGION_3 = 22
    REGION_4 = 23


ACHIEVEMENTS = len(Achievement)
