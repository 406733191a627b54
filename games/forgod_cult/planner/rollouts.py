"""The steward plays on from guesses at what is hidden."""

import numpy as np

from forgod_core.compiling.chance import below, mix
from forgod_core.compiling.compiler import Ints, Seed, Seeds, compiled
from forgod_core.compiling.records import Many, Record, field
from forgod_cult.bots.deciding import steward_action
from forgod_cult.bots.mind import Mind
from forgod_cult.engine.compiler import entry
from forgod_cult.engine.events import is_away
from forgod_cult.engine.flow import resample, step
from forgod_cult.engine.goods import can_pay
from forgod_cult.engine.rules import Rules
from forgod_cult.engine.state import State
from forgod_cult.limits import MAX_ENEMIES
from forgod_cult.names import NONE, Outcome, Phase

#: Counters of a seed that neither `resample` nor a roll uses.
_WEAPON, _CURSE = 1 << 32, 1 << 33


class Ending(Record):
    """Where a rollout stopped. `scoring.values` can read it."""

    outcome: int = field(np.int64)
    tick: int = field(np.int64)
    bosses_slain: int = field(np.int64)
    defeats: int = field(np.int64)
    hp: int = field(np.int64)
    fervor: int = field(np.int64)
    enemy_hp: int = field(np.int64)


@entry
def roll_out(
    states: Many[State],
    rules: Many[Rules],
    minds: Many[Mind],
    actions: Ints,
    seeds: Seeds,
    phases: int,
    budget: int,
    endings: Many[Ending],
) -> int:
    """Try each action on the guess of each seed, and play on while the phase is one of `phases`, which are bits.

    `states` has the game, which is left as it is, and two more to work in. `endings` is (seeds, actions), flattened.
    Gives what is left of a budget of decisions. If that is negative, the endings are not all there.
    """
    game, guess, trial = states[0], states[1], states[2]
    for sample in range(len(seeds)):
        states[1] = game
        resample(guess, rules[0], seeds[sample])
        if rules[0].restriction.blind_to_loadout and is_away(guess):
            _guess_loadout(guess, rules[0], seeds[sample])
        for index in range(len(actions)):
            states[2] = guess
            step(trial, rules[0], actions[index])
            budget -= 1
            while budget >= 0 and trial.outcome == Outcome.UNDER_WAY and phases >> trial.phase & 1:
                step(trial, rules[0], steward_action(trial, rules[0], minds[0]))
                budget -= 1
            if budget < 0:
                return budget
            _note(trial, game.tally.defeats, endings[sample * len(actions) + index])
    return budget


@compiled
def _guess_loadout(state: State, rules: Rules, seed: Seed) -> None:
    """In a fight, the mask tells whether the curse can be paid for."""
    crusade, weapons, curses = state.crusade, rules.weapons, rules.curses
    if rules.restriction.weapon == NONE:
        crusade.weapon = weapons.members[below(mix(seed, _WEAPON), weapons.count)]
    if rules.restriction.curse == NONE and crusade.curse != NONE:
        first, is_payable = below(mix(seed, _CURSE), curses.count), can_pay(state, rules.entries[crusade.curse])
        for index in range(curses.count):
            crusade.curse = curses.members[(first + index) % curses.count]
            if state.phase != Phase.FIGHT or can_pay(state, rules.entries[crusade.curse]) == is_payable:
                break


@compiled
def _note(state: State, defeats: int, ending: Ending) -> None:
    crusade = state.crusade
    ending.outcome, ending.tick, ending.bosses_slain = state.outcome, state.tick, state.bosses_slain
    ending.defeats, ending.hp, ending.fervor = state.tally.defeats - defeats, crusade.hp, crusade.fervor
    ending.enemy_hp = 0
    for place in range(MAX_ENEMIES):
        ending.enemy_hp += max(crusade.enemies[place].hp, 0)
