"""The flat action space. Each member of `Action` is the index of a verb's first move; its argument is added to that.

Other heroes are counted from the acting seat: rival 0 sits next to it in seat order. The moves that only an extended
ruleset has come after all of the game as written, so `MOVE`, `VERB` and `ARGUMENT` are the way between the two forms.
"""

from enum import IntEnum
from itertools import pairwise

import numpy as np

from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS, MAX_PLAYERS, MAX_THROW_RANGE
from forgod_env.names import (
    CARD_KINDS,
    CLASS_SKILLS,
    CLASSES,
    DIRECTIONS,
    MONSTERS,
    MOVELESS_CARD,
    SHAPES,
    STATS,
    Skill,
)

RIVALS = MAX_PLAYERS - 1

# A target is a rival, a monster or a rival's clone, numbered in that order.
FIRST_MONSTER = RIVALS
FIRST_CLONE = FIRST_MONSTER + MAX_MONSTERS
#: The targets that have a move in the game as written.
TARGETS = 2 * RIVALS + MONSTERS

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
    TRADE = CARD + CARD_KINDS - 1  # One card completes itself.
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
    DISCARD = PICK + SHAPES


#: The number of actions in the game as written.
ACTIONS = Action.DISCARD.value

#: The verbs whose argument is a target.
NAMING = (Action.ATTACK, Action.ARROW, Action.METEOR)


def _moves() -> list[tuple[Action, int]]:
    """The verb and the argument of each action."""
    targets = [*range(FIRST_MONSTER + MONSTERS), *range(FIRST_CLONE, FIRST_CLONE + RIVALS)]
    cards = [card for card in range(CARD_KINDS) if card != MOVELESS_CARD]
    arguments = {verb: list(range(after - verb)) for verb, after in pairwise(Action)}
    arguments |= dict.fromkeys(NAMING, targets) | {Action.CARD: cards, Action.DISCARD: list(range(MAX_CARD_KINDS))}
    monsters = range(MONSTERS, MAX_MONSTERS)
    return [
        *((verb, argument) for verb in Action for argument in arguments[verb]),
        *((Action.CARD, card) for card in range(MAX_CARD_KINDS) if card not in cards),
        *((Action.GO_MONSTER, monster) for monster in monsters),
        *((verb, FIRST_MONSTER + monster) for verb in NAMING for monster in monsters),
    ]


VERB, ARGUMENT = np.array(_moves(), np.int16).T.copy()
#: The number of actions under an extended ruleset.
ALL_ACTIONS = len(VERB)
#: The action for a verb and an argument.
MOVE = np.zeros((max(Action) + 1, MAX_CARD_KINDS), np.uint8)
MOVE[VERB, ARGUMENT] = range(ALL_ACTIONS)


def action_count(is_extended: bool) -> int:
    return ALL_ACTIONS if is_extended else ACTIONS


def is_go(action: int) -> bool:
    return bool(0 <= action < ALL_ACTIONS and Action.GO_TEMPLE <= VERB[action] < Action.ATTACK)


#: The skill that each action uses, or -1.
SKILL = np.array([Skill.__members__.get(Action(verb).name, -1) for verb in VERB], np.int16)
