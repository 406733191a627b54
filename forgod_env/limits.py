"""The limits on rulesets and scenarios. The engine sizes its arrays and fields by them, and checks no bounds itself."""

MIN_PLAYERS = 3
MAX_PLAYERS = 6

DIE_FACES = 6
MIN_LEVEL = 2
MAX_LEVEL = 2 * DIE_FACES
MONSTER_DICE = 6

MAX_RADIUS = 12
MAX_CARDS = 128
#: The slots that the engine's tables have. The map gives each monster's lair one digit.
MAX_CARD_KINDS = 32
MAX_MONSTERS = 9
MAX_ROUNDS = 1000
MAX_HP = 999
#: The limit on costs, cooldowns, points, damage, healing, ranges, offerings and most other small figures.
MAX_FIGURE = 99
MAX_MULTIPLIER = 9
#: A skill's strength is a percentage of a stat.
MAX_STRENGTH = 500
MAX_AREA = 6
MAX_MOVEMENT = 999
MAX_MOVEMENT_DICE = 10
MAX_CORRUPTION_DIE = 20
MAX_REVIVAL_ROUNDS = 20
MAX_TRAPS = 6
#: The action space has a `land` move for each tile this near.
MAX_THROW_RANGE = 2

#: The dice that a scenario may fix in advance.
MAX_ROLLS = 1024
#: Essence, offerings, points and counts stop rising here, so that no ruleset can overflow them.
MAX_STOCK = 1_000_000
