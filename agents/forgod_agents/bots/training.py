"""Which stat to train."""

import numpy as np

from forgod_env.engine.actions import Action
from forgod_env.engine.choices import has
from forgod_env.engine.compiler import compiled
from forgod_env.engine.heroes import pips
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, Hero
from forgod_env.engine.training import training_options
from forgod_env.names import Stat

STR, DEX, INT = Stat

#: By class: stats and how far to take them, in order. The main stat leads, and INT follows to pay for more skills.
COURSES = np.array(
    [
        [(STR, 4), (INT, 3), (STR, 8), (INT, 5), (DEX, 5), (STR, 11), (INT, 7), (DEX, 12), (STR, 12), (INT, 12)],
        [(DEX, 3), (INT, 3), (DEX, 8), (INT, 5), (DEX, 11), (INT, 6), (STR, 8), (DEX, 12), (INT, 12), (STR, 12)],
        [(INT, 6), (DEX, 3), (INT, 9), (DEX, 5), (INT, 11), (DEX, 7), (INT, 12), (DEX, 10), (STR, 12), (DEX, 12)],
    ]
)


@compiled
def train_next(hero: Hero, rules: Rules) -> int:
    """The move that trains the next stat of the class's course, or `NONE`."""
    options = training_options(hero, rules)
    for stage in range(COURSES.shape[1] if options else 0):
        which, goal = COURSES[hero.hero_class, stage, 0], COURSES[hero.hero_class, stage, 1]
        if pips(hero, which) < goal and has(options, which):
            return int(Action.TRAIN + which)
    return NONE
