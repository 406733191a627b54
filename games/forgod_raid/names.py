"""The closed vocabulary of a fight."""

from forgod_core.compiling.names import Name

#: No seat, enemy, pattern or kind.
NONE = -1
#: A tick that no fight reaches.
NEVER = 1 << 40

ROLES = ("tank", "dps", "support")


class Ability(Name):
    NOTHING = 0
    DODGE = 1
    BLOCK = 2
    TAUNT = 3
    RALLY = 4
    RESTORE = 5
    STRIKE = 6
    SHOT = 7
    BURST = 8
    HEAL = 9
    SHIELD = 10
    CLEANSE = 11
    REVIVE = 12


class Aim(Name):
    BOSS_1 = 0
    BOSS_2 = 1
    BOSS_3 = 2
    NEAREST = 3  # The nearest add.
    URGENT = 4  # The add with the least fuse, or else the least health.


class Target(Name):
    THREAT = 0
    NON_THREAT = 1
    RANDOM = 2
    NEAREST = 3
    FARTHEST = 4
    ALL = 5
    SELF = 6
    POINT = 7
    REVIVER = 8


class Shape(Name):
    NONE = 0
    CIRCLE = 1
    RING = 2
    CONE = 3
    LINE = 4
    ARENA = 5


class Response(Name):
    SOAK = 0
    SPLIT = 1
    KILL = 2
    CLEANSE = 3
    SEPARATE = 4
    FACE = 5
    SPREAD = 6
    AVOID = 7
    ENDURE = 8


class EnemyRole(Name):
    BOSS = 0
    BOMB = 1
    CHASER = 2
    HEALER = 3
    GUARD = 4
    SWARM = 5


class Outcome(Name):
    UNDER_WAY = 0
    CLEAR = 1
    WIPE = 2
    TRUNCATED = 3


ABILITIES, AIMS = len(Ability), len(Aim)
