"""The game's vocabulary. A member's value indexes the engine's arrays, and its `word` is how users type it."""

from forgod_core.compiling.names import Name


class Direction(Name):
    E = 0
    NE = 1
    NW = 2
    W = 3
    SW = 4
    SE = 5

    @property
    def word(self) -> str:
        return self.name


class Terrain(Name):
    VOID = 0
    LAIR = 1
    MOUNTAIN = 2
    LAKE = 3
    # The walkable terrains, from here on.
    PLAIN = 4
    SWAMP = 5
    HILL = 6
    FIRE = 7
    VILLAGE = 8
    TEMPLE = 9
    CASTLE = 10


class HeroClass(Name):
    WARRIOR = 0
    ROGUE = 1
    MAGE = 2


class Stat(Name):
    STR = 0
    DEX = 1
    INT = 2


class Shape(Name):
    CIRCLE = 0
    TRIANGLE = 1
    SQUARE = 2


class Skill(Name):
    """The skills, five to a class, in the order of `HeroClass`."""

    CHARGE = 0
    POWER_STRIKE = 1
    THROW = 2
    IRON_STANCE = 3
    SWORD_WAVE = 4
    POISON = 5
    TRAP = 6
    BACKSTAB = 7
    STEALTH = 8
    SHURIKEN = 9
    ENHANCE = 10
    ARROW = 11
    CLONE = 12
    BURST = 13
    METEOR = 14


class Monster(Name):
    HARPY = 0
    GRINDYLOW = 1
    LICH = 2
    TROLL = 3
    HYDRA = 4
    GOLEM = 5
    BALROG = 6


class Card(Name):
    PRAYER = 0
    CIRCLE_OFFERING = 1
    TRIANGLE_OFFERING = 2
    SQUARE_OFFERING = 3
    ATTACK_BALROG = 4
    SLAY_BALROG = 5
    ANGELS_PROTECTION = 6
    GODS_VICTORY = 7
    SLAY_DEMON_KING = 8
    # The demon cards, from here on.
    CIRCLE_TRIBUTE = 9
    TRIANGLE_TRIBUTE = 10
    SQUARE_TRIBUTE = 11
    FIRST_STRIKE = 12
    GROWTH = 13
    VILLAGE_RAID = 14
    BETRAYAL = 15
    TEMPTATION = 16
    PROOF_OF_CORRUPTION = 17
    DRAW_SWORD = 18


class Side(Name):
    """The side of a card, and of an ending."""

    ANGEL = 0
    DEMON = 1


DIRECTIONS = len(Direction)
CLASSES = len(HeroClass)
STATS = len(Stat)
SHAPES = len(Shape)
SKILLS = len(Skill)
CLASS_SKILLS = SKILLS // CLASSES
MONSTERS = len(Monster)
CARD_KINDS = len(Card)
SIDES = len(Side)

#: Axial (dq, dr) of one step, by `Direction`.
STEPS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
