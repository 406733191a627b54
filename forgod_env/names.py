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
    """The slots of the monsters as written. No rule reads them: `Ruleset.monsters` has those of any game."""

    HARPY = 0
    GRINDYLOW = 1
    LICH = 2
    TROLL = 3
    HYDRA = 4
    GOLEM = 5
    BALROG = 6


class Card(Name):
    """The slots of the cards as written. No rule reads them: `Ruleset.cards` has those of any game."""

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


class Trigger(Name):
    """When a card can be completed."""

    PLAYED = 0
    # The deeds, after which the hero may complete it in the same turn.
    HIT_HERO = 1
    KILL_HERO = 2
    HIT_MONSTER = 3
    KILL_MONSTER = 4
    TRADE = 5
    TRAIN = 6
    LOOT = 7
    # What befalls a hero, upon which the card completes itself.
    STRUCK = 8
    MAULED = 9
    KILLED = 10
    DIES = 11


class Site(Name):
    """Where a card may ask a hero to stand. A tile may be several of these."""

    PLAIN = 0
    SWAMP = 1
    HILL = 2
    FIRE = 3
    MOUNTAIN = 4
    LAKE = 5
    TEMPLE = 6
    CASTLE = 7
    VILLAGE = 8
    WARRIOR_VILLAGE = 9
    ROGUE_VILLAGE = 10
    MAGE_VILLAGE = 11
    LAIR = 12  # Beside one.
    HOME = 13


class Soul(Name):
    HOLY = 0
    CORRUPT = 1


class Rank(Name):
    """What heroes are compared by."""

    LEVEL = 0
    FAITH = 1
    DEMON = 2
    ESSENCE = 3
    OFFERINGS = 4
    HP = 5


class Ability(Name):
    """What a monster can do, in the order in which it does them."""

    PUSH = 0
    REGENERATE = 1
    HEAL = 2
    WARD = 3
    HARDEN = 4
    # Those that change its attack.
    SPARE_HOLY = 5
    SPARE_CORRUPT = 6
    ATTACK_ALL = 7
    RAGE = 8
    # Those that befall a hero whom its attack hurts.
    BIND = 9
    DRAIN = 10
    ROB = 11
    CORRUPT = 12
    # That of a dead monster.
    QUENCH = 13


class Occasion(Name):
    """When a monster uses an ability."""

    ALWAYS = 0
    AT_LEAST = 1
    AT_MOST = 2
    EXACTLY = 3
    EVEN = 4
    ODD = 5
    ALONE = 6
    CROWDED = 7
    WOUNDED = 8


DIRECTIONS = len(Direction)
CLASSES = len(HeroClass)
STATS = len(Stat)
SHAPES = len(Shape)
SKILLS = len(Skill)
CLASS_SKILLS = SKILLS // CLASSES
MONSTERS = len(Monster)
CARD_KINDS = len(Card)
SIDES = len(Side)
#: The slot that has no move among those of the game as written, where its card completes itself.
MOVELESS_CARD = Card.ANGELS_PROTECTION.value
SITES = len(Site)
ABILITIES = len(Ability)

#: Axial (dq, dr) of one step, by `Direction`.
STEPS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
