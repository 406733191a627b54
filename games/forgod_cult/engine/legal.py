"""The action mask. It is never empty: a game that is over allows `wait` alone."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.engine.crusade import option_entry
from forgod_cult.engine.followers import is_target, open_jobs, other_jobs
from forgod_cult.engine.goods import can_pay
from forgod_cult.engine.home import asks_for_follower, meals_to_cook
from forgod_cult.engine.maps import frontier, leads_to
from forgod_cult.engine.rules import Rules
from forgod_cult.engine.state import State
from forgod_cult.limits import CHOICES, MAX_ENEMIES, MAX_FOLLOWERS, MAX_JOBS
from forgod_cult.names import NONE, Outcome, Phase, Target
from forgod_cult.slots import (
    ACTIONS,
    ASSIGN,
    CAST,
    COOK,
    DECLINE,
    DEED,
    DODGE,
    DOOR,
    FOLLOWER,
    GO_HOME,
    JOB,
    OPTION,
    PRESS_ON,
    REGION,
    STRIKE,
    WAIT,
)


@compiled
def find_legal(state: State, rules: Rules) -> None:
    legal = state.legal
    for action in range(ACTIONS):
        legal[action] = 0
    if state.outcome != Outcome.UNDER_WAY:
        legal[WAIT] = 1
        return
    if state.phase == Phase.HOME:
        _at_home(state, rules)
    elif state.phase <= Phase.JOB:
        _at_prompt(state, rules)
    elif state.phase == Phase.FIGHT:
        _in_fight(state, rules)
    elif state.phase == Phase.OPTIONS:
        legal[DECLINE] = 1
        for option in range(CHOICES):
            entry = rules.entries[option_entry(state, option)]
            legal[OPTION + option] = not entry.banned and not state.crusade.taken[option] and can_pay(state, entry)
    else:
        _between_rooms(state, rules)
    if rules.restriction.forces and state.day <= rules.restriction.until_day:
        _force(state, rules)


@compiled
def _at_home(state: State, rules: Rules) -> None:
    legal, entries, restriction = state.legal, rules.entries, rules.restriction
    legal[WAIT] = 1
    legal[COOK] = not entries[COOK].banned and meals_to_cook(state, rules) > 0 and can_pay(state, entries[COOK])
    legal[ASSIGN] = not entries[ASSIGN].banned and _choices(state, rules, ASSIGN) != 0
    for index in range(rules.home.count):
        number = rules.home.members[index]
        legal[number] = can_pay(state, entries[number]) and _is_available(state, rules, number)
    is_held = state.came_home != NONE and state.day <= restriction.until_day
    if not (is_held and state.tick - state.came_home < restriction.stay_home * rules.clock.ticks_a_day):
        for region in range(REGION, REGION + frontier(state, rules) + 1):
            legal[region] = not entries[region].banned


@inlined
def _is_available(state: State, rules: Rules, number: int) -> bool:
    entry, cult = rules.entries[number], state.cult
    if state.owned[number] >= entry.limit if entry.limit else state.day < state.ready[number - DEED]:
        return False
    for index in range(entry.need_count):
        if not state.owned[entry.needs[index]]:
            return False
    if entry.rival != NONE and state.owned[entry.rival]:
        return False
    if entry.revives and not (cult.dead and cult.population < MAX_FOLLOWERS):
        return False
    return not asks_for_follower(entry) or _choices(state, rules, number) != 0


@compiled
def _choices(state: State, rules: Rules, action: int) -> int:
    """A bit for each follower whom the action can be given."""
    jobs, found = open_jobs(state) if action == ASSIGN else 0, 0
    target = Target.ADULT.value if action == ASSIGN else rules.entries[action].target
    for slot in range(MAX_FOLLOWERS):
        follower = state.cult.followers[slot]
        if is_target(follower, rules, target) and (action != ASSIGN or other_jobs(follower, jobs) != 0):
            found |= 1 << slot
    return found


@compiled
def _at_prompt(state: State, rules: Rules) -> None:
    if state.phase == Phase.FOLLOWER:
        slots = _choices(state, rules, state.pending)
        for slot in range(MAX_FOLLOWERS):
            state.legal[FOLLOWER + slot] = slots >> slot & 1
    else:
        jobs = other_jobs(state.cult.followers[state.chosen], open_jobs(state))
        for job in range(MAX_JOBS):
            state.legal[JOB + job] = jobs >> job & 1


@compiled
def _in_fight(state: State, rules: Rules) -> None:
    legal, crusade, entries = state.legal, state.crusade, rules.entries
    legal[DODGE] = crusade.dodge_wait == 0 and not entries[DODGE].banned
    can_cast = crusade.curse != NONE and not entries[CAST].banned and can_pay(state, entries[crusade.curse])
    for place in range(MAX_ENEMIES):
        legal[STRIKE + place] = crusade.enemies[place].alive
        legal[CAST + place] = can_cast and crusade.enemies[place].alive


@compiled
def _between_rooms(state: State, rules: Rules) -> None:
    legal, crusade, restriction = state.legal, state.crusade, rules.restriction
    has_looted = 0 < restriction.leave_after <= crusade.rooms
    must_reroll = restriction.reroll_for != NONE and restriction.reroll_for != crusade.weapon
    if (has_looted or must_reroll) and state.day <= restriction.until_day:
        legal[GO_HOME] = 1
        return
    legal[GO_HOME] = not rules.entries[GO_HOME].banned
    if state.phase == Phase.BOSS_SLAIN:
        legal[PRESS_ON] = not rules.entries[PRESS_ON].banned
    else:
        for door in range(CHOICES):
            legal[DOOR + door] = leads_to(state, rules, crusade.floor, crusade.column, door)


@compiled
def _force(state: State, rules: Rules) -> None:
    """If anything that is forced is legal, nothing else is."""
    forced = 0
    for action in range(ACTIONS):
        if state.legal[action]:
            number = option_entry(state, action - OPTION) if OPTION <= action < FOLLOWER else action
            state.legal[action] += rules.entries[number].forced
            forced |= rules.entries[number].forced
    for action in range(ACTIONS):
        state.legal[action] >>= forced
