"""Each entry works on an array of games under one ruleset."""

from typing import Annotated

import numpy as np
from numba import types
from numpy.typing import NDArray

from forgod_core.compiling.compiler import FloatRows, Ints, Masks, Seeds
from forgod_core.compiling.records import Many
from forgod_cult.bots.deciding import random_action, steward_action
from forgod_cult.bots.mind import Mind
from forgod_cult.engine.compiler import entry
from forgod_cult.engine.flow import begin, forfeit, resample, step
from forgod_cult.engine.rules import Rules
from forgod_cult.engine.state import State
from forgod_cult.names import Outcome
from forgod_cult.sight.layout import OBSERVATIONS, View
from forgod_cult.sight.observing import observe
from forgod_cult.slots import ACTIONS, WAIT

Doubles = Annotated[NDArray[np.float64], types.float64[::1]]


@entry
def begin_games(states: Many[State], rules: Many[Rules], rows: Ints, seeds: Seeds) -> None:
    """Those rows must hold zeros."""
    for index in range(len(rows)):
        begin(states[rows[index]], rules[0], seeds[index])


@entry
def step_games(
    states: Many[State], rules: Many[Rules], actions: Ints, pays_wins: bool, rewards: Doubles, outcomes: Ints
) -> None:
    """An illegal action forfeits, and a game that is over stays as it is."""
    for row in range(len(states)):
        state, action, rewards[row] = states[row], actions[row], 0
        if state.outcome == Outcome.UNDER_WAY and 0 <= action < ACTIONS and state.legal[action]:
            before = state.achievements
            step(state, rules[0], action)
            unlocked = int(state.outcome == Outcome.WON) if pays_wins else state.achievements ^ before
            while unlocked:
                rewards[row] += 1
                unlocked &= unlocked - 1
        elif state.outcome == Outcome.UNDER_WAY:
            forfeit(state, rules[0])
        outcomes[row] = state.outcome


@entry
def observe_games(
    states: Many[State], rules: Many[Rules], is_full: bool, floats: FloatRows, views: Many[View], masks: Masks
) -> None:
    """`floats` and `views` are the same memory."""
    for row in range(len(states)):
        state, numbers, mask = states[row], floats[row], masks[row]
        for index in range(OBSERVATIONS):
            numbers[index] = 0
        observe(state, rules[0], is_full, views[row])
        for action in range(ACTIONS):
            mask[action] = state.legal[action]


@entry
def resample_games(states: Many[State], rules: Many[Rules], seeds: Seeds) -> None:
    for row in range(len(states)):
        if states[row].outcome == Outcome.UNDER_WAY:
            resample(states[row], rules[0], seeds[row])


@entry
def play_games(states: Many[State], rules: Many[Rules], minds: Many[Mind], decisions: int, actions: Ints) -> None:
    """The steward of `minds`, or with none a random player, makes so many decisions in each game.

    `actions` has each game's last. With 0 decisions it has the one that would come next, which is not played.
    """
    for row in range(len(states)):
        state, actions[row] = states[row], WAIT
        for _ in range(max(decisions, 1)):
            if state.outcome != Outcome.UNDER_WAY:
                break
            actions[row] = steward_action(state, rules[0], minds[0]) if len(minds) else random_action(state)
            if decisions:
                step(state, rules[0], actions[row])
