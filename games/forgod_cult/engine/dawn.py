"""The clock, and what each dawn does to the cult."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.engine.chance import Purpose, roll
from forgod_cult.engine.effects import AT_HOME, affect_cult, forget_rolls
from forgod_cult.engine.events import EventKind, is_away, tell
from forgod_cult.engine.followers import add_to_follower, count_dissenters, die, remove
from forgod_cult.engine.goods import add_to_stock, boosted, clamp, percent
from forgod_cult.engine.rules import Rules
from forgod_cult.engine.state import CALENDAR, State
from forgod_cult.limits import MAX_BOOST, MAX_BOOST_DAYS, MAX_FOLLOWERS
from forgod_cult.names import NONE, STATS, Account, Outcome, Quantity, Stat, When
from forgod_cult.slots import JOB


@compiled
def end(state: State, outcome: int) -> None:
    if state.outcome == Outcome.UNDER_WAY:
        state.outcome = outcome
        tell(state, EventKind.ENDED, outcome, 0, NONE)


@compiled
def collapse_of(state: State, rules: Rules) -> int:
    """The outcome if the cult has collapsed, and otherwise `UNDER_WAY`."""
    dissenters = count_dissenters(state.cult)
    if rules.collapse.enabled and state.cult.population == 0:
        return Outcome.DESERTED.value
    if rules.collapse.enabled and dissenters >= rules.collapse.dissenters and 2 * dissenters > state.cult.population:
        return Outcome.REVOLT.value
    return Outcome.UNDER_WAY.value


@compiled
def check_collapse(state: State, rules: Rules) -> None:
    outcome = collapse_of(state, rules)
    if outcome != Outcome.UNDER_WAY:
        end(state, outcome)


@inlined
def since_dawn(state: State, rules: Rules) -> int:
    """The ticks of the cult's day that have passed."""
    day = rules.clock.ticks_a_day
    ticks = state.tick - (state.day - 1) * day - (state.frozen_ticks % day if state.frozen_ticks else 0)
    return ticks if ticks >= 0 else ticks + day


@compiled
def pass_time(state: State, rules: Rules, ticks: int) -> bool:
    """Gives whether the game goes on."""
    day, is_frozen = rules.clock.ticks_a_day, is_away(state) and rules.clock.frozen_while_away
    for _ in range(ticks):
        if state.outcome != Outcome.UNDER_WAY:
            break
        state.tick += 1
        state.frozen_ticks += is_frozen
        state.tally.ticks_away += is_away(state)
        ends_day, is_dawn = state.tick == state.day * day, not is_frozen and since_dawn(state, rules) in (0, day)
        if ends_day and state.day == rules.clock.days:
            end(state, Outcome.OUT_OF_TIME)
        elif ends_day or is_dawn:
            _turn_day(state, rules, ends_day, is_dawn)
    return state.outcome == Outcome.UNDER_WAY


@compiled
def _turn_day(state: State, rules: Rules, ends_day: bool, is_dawn: bool) -> None:
    """The calendar's day ends, or the cult's, or both. Only a frozen cult's dawns are off the calendar's."""
    if is_dawn:
        tell(state, EventKind.DAWN, NONE, state.day + ends_day, NONE)
        told = state.event_count
        dawn(state, rules)
        for index in range(told, state.event_count):
            state.events[index].unseen = is_away(state)
    if ends_day != is_dawn:
        for index in range(len(state.ready)):
            state.ready[index] += 1 if ends_day else -1
    if ends_day:
        for column in range(STATS + MAX_FOLLOWERS):
            state.timed_boosts[(state.day + MAX_BOOST_DAYS) % CALENDAR, column] = 0
        forget_rolls(state, AT_HOME)
        state.day += 1
    check_collapse(state, rules)


@compiled
def dawn(state: State, rules: Rules) -> None:
    """The dawn that ends `state.day`."""
    _work(state, rules)
    unfed = _eat(state, rules)
    _foul(state, rules)
    _doubt(state, rules, unfed)
    _age(state, rules)
    state.tally.dawns += 1
    state.tally.faith += state.cult.stock[Quantity.FAITH]
    state.tally.followers += state.cult.population


@inlined
def work_of(state: State, rules: Rules, slot: int, job: int) -> int:
    """The percent of a job's usual output that a follower makes."""
    talent = rules.followers.talent if state.cult.followers[slot].talent == job else 0
    own = state.timed_boosts[state.day % CALENDAR, STATS + slot]
    return clamp(percent(state, Stat.WORK) + talent + own, 0, MAX_BOOST)


@compiled
def _work(state: State, rules: Rules) -> None:
    for slot in range(MAX_FOLLOWERS):
        follower = state.cult.followers[slot]
        job = follower.job
        if follower.alive and job != NONE and not follower.sickness and not follower.dissent:
            state.tally.work[job] += 1
            affect_cult(state, rules, JOB + job, When.DAWN, slot, work_of(state, rules, slot, job))
    group = rules.triggers[When.DAWN]
    for index in range(group.count):
        for _ in range(state.owned[group.members[index]]):
            affect_cult(state, rules, group.members[index], When.DAWN, NONE, 100)


@compiled
def _eat(state: State, rules: Rules) -> int:
    """Gives the number of the unfed."""
    cult, unfed, beds = state.cult, 0, state.beds
    _serve(state, rules)
    for slot in range(MAX_FOLLOWERS):
        follower = cult.followers[slot]
        if not follower.alive:
            continue
        beds -= 1
        if follower.fed or not rules.hunger.consequences:
            follower.hunger = 0
            follower.nights += beds >= 0
        else:
            follower.hunger += 1
            unfed += 1
            tell(state, EventKind.UNFED, follower.number, follower.hunger, NONE)
        if follower.hunger >= rules.hunger.fatal_after:
            die(state, rules, follower, Account.STARVATION)
        elif follower.nights >= rules.followers.dawns_for_loyalty:
            follower.nights = 0
            if follower.loyalty < rules.followers.max_loyalty:
                follower.loyalty += 1
                tell(state, EventKind.GREW_LOYAL, follower.number, follower.loyalty, NONE)
    return unfed


@compiled
def _serve(state: State, rules: Rules) -> None:
    """The hungriest eat first."""
    cult = state.cult
    meals = min(cult.stock[Quantity.MEALS], cult.population)
    add_to_stock(state, rules, Quantity.MEALS, -meals, Account.UPKEEP)
    for slot in range(MAX_FOLLOWERS):
        cult.followers[slot].fed = meals == cult.population
    for _ in range(meals if meals < cult.population else 0):
        hungriest, most = 0, -1
        for slot in range(MAX_FOLLOWERS):
            follower = cult.followers[slot]
            if follower.alive and not follower.fed and follower.hunger > most:
                hungriest, most = slot, follower.hunger
        cult.followers[hungriest].fed = True


@compiled
def _foul(state: State, rules: Rules) -> None:
    cult, hygiene = state.cult, rules.hygiene
    decay = boosted(state, hygiene.decay * cult.population, Quantity.HYGIENE)
    add_to_stock(state, rules, Quantity.HYGIENE, -decay, Account.UPKEEP)
    is_filthy = hygiene.consequences and cult.stock[Quantity.HYGIENE] < hygiene.low
    for slot in range(MAX_FOLLOWERS):
        follower = cult.followers[slot]
        if follower.alive:
            follower.sickness = max(follower.sickness - 1, 0)
            is_exposed = is_filthy and not follower.sickness
            if is_exposed and roll(state, Purpose.SICKNESS, state.day, follower.number, 100) < hygiene.sickness_chance:
                follower.sickness = hygiene.sickness_days
                tell(state, EventKind.SICKENED, follower.number, follower.sickness, NONE)


@compiled
def _doubt(state: State, rules: Rules, unfed: int) -> None:
    cult, faith = state.cult, rules.faith
    decay = boosted(state, faith.decay, Quantity.FAITH) + faith.unfed * unfed
    decay += faith.dissenter * count_dissenters(cult) + faith.bedless * max(cult.population - state.beds, 0)
    add_to_stock(state, rules, Quantity.FAITH, -decay, Account.UPKEEP)
    least_loyal, least = NONE, 1 << 30
    for slot in range(MAX_FOLLOWERS):
        follower = cult.followers[slot]
        if not follower.alive:
            continue
        if follower.dissent >= faith.leaves_after:
            tell(state, EventKind.LEFT, follower.number, follower.age, NONE)
            remove(state, follower, Account.DESERTION)
        elif follower.dissent:
            follower.dissent += 1
        elif follower.loyalty < least:
            least_loyal, least = slot, follower.loyalty
    if faith.consequences and cult.stock[Quantity.FAITH] < faith.low and least_loyal != NONE:
        cult.followers[least_loyal].dissent = 1
        tell(state, EventKind.DISSENTED, cult.followers[least_loyal].number, 0, NONE)


@compiled
def _age(state: State, rules: Rules) -> None:
    for slot in range(MAX_FOLLOWERS):
        follower = state.cult.followers[slot]
        if follower.alive:
            add_to_follower(state, rules, follower, Quantity.AGE, 1)
            if follower.age >= rules.followers.dies_at:
                die(state, rules, follower, Account.OLD_AGE)
