"""The steward at home: it does whatever is worth a tick, and then departs."""

from forgod_core.compiling.compiler import compiled
from forgod_cult.bots.crusading import boss_harm
from forgod_cult.bots.mind import Mind
from forgod_cult.bots.worth import NEVER, cost_worth, effects_worth, job_worth
from forgod_cult.engine.dawn import since_dawn
from forgod_cult.engine.followers import is_target, oldest, open_jobs, other_jobs
from forgod_cult.engine.home import asks_for_follower, meals_to_cook
from forgod_cult.engine.rules import Entry, Rules
from forgod_cult.engine.state import State
from forgod_cult.limits import MAX_FOLLOWERS, MAX_JOBS
from forgod_cult.names import NONE, Account, Phase, Quantity, Target
from forgod_cult.slots import ASSIGN, COOK, DEED, FOLLOWER, JOB, REGION, SPARE, WAIT

#: How often it expects to do a deed or a ritual that it unlocks.
_USES = 3


@compiled
def home_worth(state: State, rules: Rules, mind: Mind, action: int) -> float:
    """Of a legal action at home or at a prompt, less the tick that it takes."""
    if state.phase == Phase.JOB:
        return _move_worth(state, rules, mind, state.chosen, 1 << action - JOB)
    if state.phase == Phase.FOLLOWER:
        return _target_worth(state, rules, mind, state.pending, action - FOLLOWER, open_jobs(state))
    if action == WAIT:
        return 1e-3 if _wants_to_stay(state, rules, mind) else -1e-3
    if REGION <= action < DEED:
        return _region_worth(state, rules, mind, action)
    if action == COOK:
        return _cooking_worth(state, rules, mind) - mind.tactics.tick
    entry = rules.entries[action]
    if action == ASSIGN or asks_for_follower(entry):
        worth = _best_target_worth(state, rules, mind, action)
    else:
        worth = _own_worth(state, rules, mind, action)
    if entry.limit and not state.owned[action]:
        worth += mind.tactics.foresight * _unlocked_worth(state, rules, mind, action)
    return worth - cost_worth(state, rules, mind, entry) - mind.tactics.tick


@compiled
def _wants_to_stay(state: State, rules: Rules, mind: Mind) -> bool:
    day, hour = rules.clock.ticks_a_day, since_dawn(state, rules)
    is_near_dawn = state.tick - state.came_home <= hour and day - hour <= mind.tactics.patience
    days_away = (state.came_home - state.crusade.departed) / day
    return is_near_dawn or state.tick - state.came_home < mind.tactics.linger * days_away - 1


@compiled
def _region_worth(state: State, rules: Rules, mind: Mind, region: int) -> float:
    """Near 0, between the two worths of waiting. The furthest region that it is ready for has the most."""
    harm = boss_harm(state, rules, region - REGION, rules.entries[SPARE])
    is_ready = state.max_hp >= mind.tactics.readiness * harm or mind.days_left < 8
    return 1e-5 * (region - REGION) * (1 if is_ready else -1)


@compiled
def _cooking_worth(state: State, rules: Rules, mind: Mind) -> float:
    """A meal for the next dawn counts double."""
    meals, cult = meals_to_cook(state, rules), state.cult
    urgent = min(meals, max(cult.population - cult.stock[Quantity.MEALS], 0))
    return float((meals + urgent) * mind.tactics.meal * rules.hunger.consequences + mind.preferences[COOK])


@compiled
def _move_worth(state: State, rules: Rules, mind: Mind, slot: int, jobs: int) -> float:
    """Of giving a follower the best of some jobs, which are bits."""
    follower, best = state.cult.followers[slot], NEVER
    for job in range(MAX_JOBS):
        if jobs >> job & 1:
            best = max(best, job_worth(state, rules, mind, job, follower.talent, follower.job))
    gain = best - job_worth(state, rules, mind, follower.job, follower.talent, follower.job)
    days = mind.horizon if follower.job == NONE else mind.tactics.shift
    return gain * min(days, mind.days_left, 1.0 * rules.followers.elder_at - follower.age)


@compiled
def _target_worth(state: State, rules: Rules, mind: Mind, action: int, slot: int, jobs: int) -> float:
    if action != ASSIGN:
        return effects_worth(state, rules, mind, action, slot)
    jobs = other_jobs(state.cult.followers[slot], jobs)
    return _move_worth(state, rules, mind, slot, jobs) + mind.preferences[ASSIGN] if jobs else NEVER


@compiled
def _best_target_worth(state: State, rules: Rules, mind: Mind, action: int) -> float:
    target = Target.ADULT.value if action == ASSIGN else rules.entries[action].target
    best, jobs = NEVER, open_jobs(state)
    for slot in range(MAX_FOLLOWERS):
        if is_target(state.cult.followers[slot], rules, target):
            best = max(best, _target_worth(state, rules, mind, action, slot, jobs))
    return best


@compiled
def _own_worth(state: State, rules: Rules, mind: Mind, number: int) -> float:
    entry = rules.entries[number]
    worth = effects_worth(state, rules, mind, number, oldest(state.cult) if asks_for_follower(entry) else NONE)
    if entry.account == Account.BUILDINGS:
        return worth + mind.tactics.building + _slots_worth(state, rules, mind, entry)
    return worth + (mind.tactics.curiosity if entry.account == Account.TECHS else 0.0)


@compiled
def _slots_worth(state: State, rules: Rules, mind: Mind, building: Entry) -> float:
    wanted = max(state.cult.population + mind.tactics.spare_beds - state.beds, 0.0)
    daily = mind.tactics.bed * min(1.0 * building.beds, wanted)
    for job in range(MAX_JOBS):
        if building.job_slots[job] and mind.workers[job] >= state.job_slots[job] > 0:
            filled = min(1.0 * building.job_slots[job], mind.jobless + 0.4)
            daily += 0.5 * filled * job_worth(state, rules, mind, job, NONE, NONE)
        elif building.job_slots[job] and not state.job_slots[job] and not rules.entries[JOB + job].banned:
            daily += 0.5 * job_worth(state, rules, mind, job, NONE, NONE)
    return daily * mind.horizon


@compiled
def _unlocked_worth(state: State, rules: Rules, mind: Mind, number: int) -> float:
    total = 0.0
    for index in range(rules.home.count):
        other = rules.home.members[index]
        entry = rules.entries[other]
        for need in range(entry.need_count):
            if entry.needs[need] == number:
                worth = _own_worth(state, rules, mind, other) - cost_worth(state, rules, mind, entry)
                total += max(worth, 0.0) * (1 if entry.limit else _USES)
    return total
