"""For the tests of the one-seat environments."""

import copy
import itertools
import multiprocessing
import pickle
from functools import partial

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import data_equivalence

from forgod_env.engine.actions import Action
from forgod_env.notation import move_actions
from forgod_env.observations import VECTOR

ID = "forgod_env:ForGod-v0"
SHORT = {"max_rounds": 2}
#: Only ever the answer to a prompt for loot.
ILLEGAL = Action.PICK
START_METHODS = sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods()))

make = partial(gymnasium.make, ID)


def angel_ending(*extra_faith):
    """p0 is to act, and can end the game with a card that is worth 5 faith."""
    heroes = [{"class": "mage", "faith": 5 + points} for points in extra_faith]
    heroes[0] |= {"at": [0, -8], "cards": ["slay_demon_king"]}
    return {"heroes": heroes, "sword": [9, -9]}


SLAY = move_actions(3, 0)["card slay_demon_king"]


class Dice:
    """A `BatchAgent` that plays any legal move, and notes how many games it was asked about."""

    name, encoder = "dice", VECTOR

    def __init__(self):
        self.asked = []

    def decide(self, observations, masks, luck):
        self.asked.append(len(masks))
        return (masks.cumsum(axis=1) > (luck * masks.sum(axis=1))[:, None]).argmax(axis=1)


class Stubborn:
    name, encoder = "stubborn", VECTOR

    def __init__(self, action):
        self.action = action

    def decide(self, observations, masks, luck):
        return np.full(len(masks), self.action)


def choose(masks, step):
    """Legal actions that depend on each game's own mask alone."""
    masks = np.asarray(masks)
    return (masks.cumsum(axis=-1) > (step * 7919 % masks.sum(axis=-1, keepdims=True))).argmax(axis=-1)


def choose_sloppily(masks, step):
    actions = choose(masks, step)
    actions[0] = ILLEGAL if step % 25 == 24 else actions[0]
    return actions


def play_out(env, seed=None):
    env.reset(seed=seed)
    results = (env.step(choose(env.action_masks(), step)) for step in itertools.count())
    return next(result for result in results if result[2] or result[3])


def masks_of(env):
    return np.stack(env.env_method("action_masks")) if hasattr(env, "env_method") else env.action_masks()


def play_on(env, steps=60):
    """What any of the three environments gives over the next steps."""
    trace = []
    for step in range(steps):
        trace.append(env.step(choose(masks_of(env), step)))
        if isinstance(env, gymnasium.Env) and (trace[-1][2] or trace[-1][3]):
            trace.append(env.reset())
    return tuple(tuple(tuple(part) if isinstance(part, list) else part for part in result) for result in trace)


def shaped(step):
    return step.result + (step.amounts.sum(axis=2) + 3 * step.counts.sum(axis=2)) / 64 + step.truncated[:, None] + 1


def through_read_only_buffers(env):
    buffers = []
    pickled = pickle.dumps(env, 5, buffer_callback=buffers.append)
    return pickle.loads(pickled, buffers=[bytes(buffer.raw()) for buffer in buffers])


def same(first, second):
    return data_equivalence(first, second, exact=True)


DUPLICATES = [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env)), through_read_only_buffers]
