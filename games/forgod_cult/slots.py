"""The numbers of actions and entries. An entry that is also an action has that action's number."""

from itertools import accumulate

from forgod_cult.limits import CHOICES, MAX_FOLLOWERS, SLOTS

WAIT, ASSIGN, COOK, DODGE, GO_HOME, PRESS_ON, DECLINE, SPARE = range(8)
VERB_NAMES = ("wait", "assign", "cook", "dodge", "go_home", "press_on", "decline", "spare")

DOOR = len(VERB_NAMES)
STRIKE, CAST, OPTION, FOLLOWER = (DOOR + CHOICES * block for block in range(1, 5))

#: Where each list begins, and then the rooms' options, of which each room has `CHOICES`.
FIRST = dict(zip((*SLOTS, "options"), accumulate(SLOTS.values(), initial=FOLLOWER + MAX_FOLLOWERS), strict=True))
JOB, REGION, DEED, RITUAL, DOCTRINE, BUILDING, TECH, UPGRADE, WEAPON, CURSE, CARD, ENEMY, BOSS, ROOM, ROOM_OPTION = (
    FIRST.values()
)
ACTIONS = WEAPON
ENTRIES = ROOM_OPTION + SLOTS["rooms"] * CHOICES
