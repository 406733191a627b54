"""A game from its start to its end, and what of it is hidden."""

from forgod_core.compiling.chance import mix
from forgod_core.compiling.compiler import Seed, compiled
from forgod_cult.engine.combat import fight
from forgod_cult.engine.crusade import choose, come_home, depart, enter_room, fall, press_on, settle_fight
from forgod_cult.engine.dawn import check_collapse, collapse_of, dawn, end, pass_time, since_dawn
from forgod_cult.engine.effects import AT_HOME, forget_rolls
from forgod_cult.engine.events import achieve, is_away
from forgod_cult.engine.followers import copy_cult, recruit
from forgod_cult.engine.home import act_at_home, add_slots, note_growth
from forgod_cult.engine.legal import find_legal
from forgod_cult.engine.maps import draw_floors
from forgod_cult.engine.rules import Rules
from forgod_cult.engine.state import State
from forgod_cult.names import FOLLOWERS_COLUMN, GOODS, NONE, Account, Achievement, Outcome, Phase
from forgod_cult.slots import DECLINE, DEED, DOOR, FOLLOWER, GO_HOME, OPTION, PRESS_ON, REGION, STRIKE

#: How often `resample` draws the cult's days again, in search of some in which it has not collapsed.
_ATTEMPTS = 8


@compiled
def begin(state: State, rules: Rules, seed: Seed) -> None:
    """Set up a game in a record of zeros."""
    state.seed, state.day, state.max_hp, state.beds = seed, 1, rules.crusade.hp, rules.start.beds
    state.pending = state.chosen = state.came_home = NONE
    for good in range(GOODS):
        state.cult.stock[good] = rules.start_stock[good]
    for index in range(rules.jobs.count):
        add_slots(state, rules, rules.entries[rules.jobs.members[index]])
    recruit(state, rules, rules.start.followers, Account.HOMECOMING)
    state.tally.income[Account.HOMECOMING.value, FOLLOWERS_COLUMN] = state.tally.daily_income[0, FOLLOWERS_COLUMN] = 0
    state.event_count = 0
    find_legal(state, rules)


@compiled
def step(state: State, rules: Rules, action: int) -> None:
    """Play a legal action in a game that is under way.

    Time passes only in here: each caller of `pass_time` would compile the whole of `dawn` again.
    """
    state.event_count = 0
    state.decisions += 1
    state.tally.uses[action] += 1
    if state.phase == Phase.FIGHT:
        state.tally.combat_decisions += 1
        fight(state, rules, action)
    elif DOOR <= action < STRIKE:
        if pass_time(state, rules, rules.clock.room):
            enter_room(state, rules, action - DOOR)
    elif OPTION <= action < FOLLOWER:
        choose(state, rules, action - OPTION)
    elif action == DECLINE:
        state.phase = Phase.DOORS
    elif action == PRESS_ON:
        press_on(state, rules)
    elif REGION <= action < DEED:
        depart(state, rules, action - REGION)
    elif action == GO_HOME:
        if pass_time(state, rules, rules.clock.going_home):
            come_home(state, rules, False)
    elif act_at_home(state, rules, action):
        check_collapse(state, rules)
        note_growth(state, rules)
        if pass_time(state, rules, rules.clock.home_action) and since_dawn(state, rules) < rules.clock.home_action:
            note_growth(state, rules)
    if state.phase == Phase.FIGHT and state.crusade.hp > 0:
        settle_fight(state, rules)
    elif state.phase == Phase.FIGHT:
        fall(state, rules)
        if pass_time(state, rules, rules.defeat.ticks):
            come_home(state, rules, True)
    if state.day >= rules.achievements.day:
        achieve(state, Achievement.SURVIVAL)
    if state.decisions >= rules.clock.max_decisions:
        end(state, Outcome.TRUNCATED)
    find_legal(state, rules)


@compiled
def forfeit(state: State, rules: Rules) -> None:
    """An illegal move loses."""
    state.event_count = 0
    end(state, Outcome.FORFEIT)
    find_legal(state, rules)


@compiled
def resample(state: State, rules: Rules, seed: Seed) -> None:
    """Draw anew all that the leader cannot see: chance, the map beyond its sight, and the cult since it left.

    The result depends only on what it can see, and on `seed`. The tally is no longer true afterwards.
    """
    state.seed, state.event_count = seed, 0
    if not is_away(state):
        return
    draw_floors(state, rules, state.crusade.floor + rules.crusade.sight + 1)
    today = state.day
    for attempt in range(0 if rules.clock.frozen_while_away else _ATTEMPTS):
        state.seed = mix(seed, attempt)
        copy_cult(state.seen, state.cult)
        forget_rolls(state, AT_HOME)
        for day in range(state.crusade.departed // rules.clock.ticks_a_day + 1, today):
            state.day = day
            dawn(state, rules)
            forget_rolls(state, AT_HOME)
        if collapse_of(state, rules) == Outcome.UNDER_WAY:
            break
    state.seed, state.day, state.event_count = seed, today, 0
