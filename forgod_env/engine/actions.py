"""The flat action space. Each member of `Action` is the index of a verb's first move; its argument is added to that.

Other heroes are counted from the acting seat: rival 0 sits next to it in seat order.
"""

from enum import IntEnum

import numpy as np

from forgod_env.limits import MAX_PLAYERS, MAX_THROW_RANGE
from forgod_env.names import CARD_KINDS, CLASS_SKILLS, CLASSES, DIRECTIONS, MONSTERS, SHAPES, STATS, Skill

RIVALS = MAX_PLAYERS - 1

# A target is a rival, a monster or a rival's clone, numbered in that order.
FIRST_MONSTER = RIVALS
FIRST_CLONE = FIRST_MONSTER + MONSTERS
TARGETS = FIRST_CLONE + RIVALS

_SPAN = range(-MAX_THROW_RANGE, MAX_THROW_RANGE + 1)
#: Where a thrown hero may land, as (dq, dr) from the thrower, in reading order.
LANDINGS = tuple((dq, dr) for dr in _SPAN for dq in _SPAN if dq + dr in _SPAN and (dq, dr) != (0, 0))

NO_SHAPE = SHAPES
#: The terms of a trade, as (shape given, shape asked for).
TERMS = tuple((given, asked) for given in range(SHAPES + 1) for asked in range(SHAPES + 1) if given != asked)


class Action(IntEnum):
    END = 0
    STEP = END + 1
    GO_TEMPLE = STEP + DIRECTIONS
    GO_CASTLE = GO_TEMPLE + 1
    GO_HOME = GO_CASTLE + 1
    GO_SWORD = GO_HOME + 1
    GO_MONSTER = GO_SWORD + 1
    GO_RIVAL = GO_MONSTER + MONSTERS
    ATTACK = GO_RIVAL + RIVALS

    CHARGE = ATTACK + TARGETS
    POWER_STRIKE = CHARGE + DIRECTIONS
    THROW = POWER_STRIKE + 1
    IRON_STANCE = THROW + RIVALS
    SWORD_WAVE = IRON_STANCE + 1
    POISON = SWORD_WAVE + DIRECTIONS
    TRAP = POISON + 1
    BACKSTAB = TRAP + 1
    STEALTH = BACKSTAB + DIRECTIONS
    SHURIKEN = STEALTH + 1
    ENHANCE = SHURIKEN + DIRECTIONS
    ARROW = ENHANCE + 1
    CLONE = ARROW + TARGETS
    BURST = CLONE + 1
    METEOR = BURST + 1

    TRAIN = METEOR + TARGETS
    CARD = TRAIN + STATS
    TRADE = CARD + CARD_KINDS - 1  # Angel's Protection is never a move.
    LOOT = TRADE + RIVALS
    TAKE_SWORD = LOOT + 1

    # Answers to prompts.
    CLASS = TAKE_SWORD + 1
    CUT = CLASS + CLASSES
    LAND = CUT + CLASS_SKILLS - 1  # Charge cannot cut itself.
    GIVE = LAND + len(LANDINGS)
    ACCEPT = GIVE + len(TERMS)
    DECLINE = ACCEPT + 1
    ASSIGN = DECLINE + 1
    PICK = ASSIGN + STATS


ACTIONS = Action.PICK + SHAPES

#: The verb of each action.
VERB = np.array([max(verb for verb in Action if verb <= action) for action in range(ACTIONS)], np.int16)
#: The skill that each action uses, or -1.
SKILL = np.array([Skill.__members__.get(Action(verb).name, -1) for verb in VERB], np.int16)
