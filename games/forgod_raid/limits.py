"""The sizes of a fight. The schema keeps every boss within them, since compiled code checks no bounds."""

PLAYERS = 4
MAX_BOSSES, MAX_ENEMIES, MAX_HAZARDS = 3, 16, 24
MAX_PHASES, MAX_PATTERNS = 8, 32
#: Kinds of enemy: bosses, adds and a swarm's members. Each add or member has a few patterns of its own.
MAX_KINDS, MAX_OWN_PATTERNS = 12, 4
#: A player's debuffs. One more replaces the one that ends first.
MAX_DEBUFFS = 8
#: The casts that wait for room after a `then` or a revive. One more is lost.
MAX_FOLLOW_UPS = 32
MAX_STAGE = 4
#: In metres and seconds.
MAX_ARENA, MAX_DURATION = 50, 1800

TICKS_A_SECOND, TICKS_A_STEP = 10, 5
STEP_SECONDS = TICKS_A_STEP / TICKS_A_SECOND
#: A fight is cut off at this multiple of its `duration`.
TRUNCATION = 3
