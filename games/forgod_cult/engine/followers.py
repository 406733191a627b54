"""Followers join, work, die and come back."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.engine.chance import Purpose, roll
from forgod_cult.engine.events import EventKind, enter, is_away, tell
from forgod_cult.engine.goods import add_to_stock, clamp
from forgod_cult.engine.rules import Rules
from forgod_cult.engine.state import CALENDAR, Cult, Follower, State
from forgod_cult.limits import MAX_FOLLOWERS, MAX_GRAVES, MAX_JOBS
from forgod_cult.names import FOLLOWERS_COLUMN, NONE, STATS, Account, Per, Quantity, Target
from forgod_cult.slots import JOB

_MOST_DAYS = 1000


@inlined
def known_cult(state: State) -> Cult:
    """The cult as the leader knows it."""
    return state.seen if is_away(state) else state.cult


@inlined
def is_elder(follower: Follower, rules: Rules) -> bool:
    return follower.age >= rules.followers.elder_at


@inlined
def is_target(follower: Follower, rules: Rules, target: int) -> bool:
    return follower.alive and (target == Target.FOLLOWER or is_elder(follower, rules) == (target == Target.ELDER))


@compiled
def count_per(cult: Cult, rules: Rules, per: int, target: int) -> int:
    """What an effect's amount is multiplied by. `target` is a follower's slot or NONE."""
    if per == Per.ONCE:
        return 1
    if per == Per.FOLLOWER:
        return cult.population
    if per == Per.LOYALTY and target != NONE:
        return cult.followers[target].loyalty
    total = 0
    for slot in range(MAX_FOLLOWERS):
        follower = cult.followers[slot]
        if follower.alive:
            total += follower.loyalty if per == Per.LOYALTY else int(is_elder(follower, rules))
    return total


@compiled
def open_jobs(state: State) -> int:
    """A bit for each job that has a free slot."""
    workers = jobs = 0  # A byte for each job, since compiled code has no memory of its own.
    for slot in range(MAX_FOLLOWERS):
        follower = state.cult.followers[slot]
        if follower.alive and follower.job != NONE:
            workers += 1 << 8 * follower.job
    for job in range(MAX_JOBS):
        jobs |= int((workers >> 8 * job & 255) < state.job_slots[job]) << job
    return jobs


@inlined
def other_jobs(follower: Follower, jobs: int) -> int:
    return jobs if follower.job == NONE else jobs & ~(1 << follower.job)


@compiled
def _join(state: State, rules: Rules, age: int, talent: int, account: int) -> Follower:
    """A newcomer takes the first free slot, and the job of its talent or else the first free one."""
    cult, jobs, slot = state.cult, open_jobs(state), 0
    while cult.followers[slot].alive:
        slot += 1
    follower = cult.followers[slot]
    follower.alive, follower.age, follower.talent, follower.job = True, age, talent, NONE
    follower.hunger = follower.sickness = follower.dissent = follower.nights = 0
    for job in range(MAX_JOBS):
        if jobs >> job & 1 and (follower.job == NONE or job == talent) and not is_elder(follower, rules):
            follower.job = job
    for day in range(CALENDAR):
        state.timed_boosts[day, STATS + slot] = 0
    cult.population += 1
    enter(state, FOLLOWERS_COLUMN, 1, account)
    return follower


@compiled
def recruit(state: State, rules: Rules, count: int, account: int) -> None:
    cult, ages = state.cult, rules.followers
    for _ in range(min(count, MAX_FOLLOWERS - cult.population)):
        age = ages.youngest + roll(state, Purpose.AGE, cult.joined, 0, ages.oldest - ages.youngest + 1)
        drawn = roll(state, Purpose.TALENT, cult.joined, 0, rules.jobs.count)
        follower = _join(state, rules, age, rules.jobs.members[drawn] - JOB if rules.jobs.count else NONE, account)
        follower.loyalty, follower.number = 1, cult.joined
        cult.joined += 1
        tell(state, EventKind.JOINED, follower.number, age, account)


@compiled
def revive(state: State, rules: Rules, count: int, account: int) -> None:
    """The latest dead come back with their loyalty and talent."""
    cult = state.cult
    for _ in range(min(count, cult.dead, MAX_FOLLOWERS - cult.population)):
        grave = cult.last_grave
        follower = _join(state, rules, rules.followers.revived_at, cult.graves[grave, 1], account)
        follower.loyalty, follower.number = cult.graves[grave, 0], cult.graves[grave, 2]
        cult.dead, cult.last_grave = cult.dead - 1, (grave - 1) % MAX_GRAVES
        tell(state, EventKind.REVIVED, follower.number, follower.age, account)


@compiled
def remove(state: State, follower: Follower, account: int) -> None:
    follower.alive = False
    state.cult.population -= 1
    enter(state, FOLLOWERS_COLUMN, -1, account)


@compiled
def die(state: State, rules: Rules, follower: Follower, account: int) -> None:
    cult = state.cult
    grave = cult.last_grave = (cult.last_grave + 1) % MAX_GRAVES
    cult.dead = min(cult.dead + 1, MAX_GRAVES)
    cult.graves[grave, 0], cult.graves[grave, 1] = follower.loyalty, follower.talent
    cult.graves[grave, 2] = follower.number
    tell(state, EventKind.DIED, follower.number, follower.age, account)
    remove(state, follower, account)
    add_to_stock(state, rules, Quantity.FAITH, -rules.faith.death, Account.MOURNING)


@compiled
def oldest(cult: Cult) -> int:
    found = NONE
    for slot in range(MAX_FOLLOWERS):
        if cult.followers[slot].alive and (found == NONE or cult.followers[slot].age > cult.followers[found].age):
            found = slot
    return found


@compiled
def add_to_follower(state: State, rules: Rules, follower: Follower, quantity: int, change: int) -> None:
    if quantity == Quantity.AGE:
        was_elder = is_elder(follower, rules)
        follower.age = clamp(follower.age + change, 0, _MOST_DAYS)
        if is_elder(follower, rules) and not was_elder:
            follower.job = NONE
            tell(state, EventKind.RETIRED, follower.number, follower.age, NONE)
    elif quantity == Quantity.LOYALTY:
        follower.loyalty = clamp(follower.loyalty + change, 1, rules.followers.max_loyalty)
    elif quantity == Quantity.HUNGER:
        follower.hunger = clamp(follower.hunger + change, 0, rules.hunger.fatal_after)
    elif quantity == Quantity.SICKNESS:
        follower.sickness = clamp(follower.sickness + change, 0, _MOST_DAYS)
    else:
        follower.dissent = clamp(follower.dissent + change, 0, rules.faith.leaves_after)


@compiled
def count_dissenters(cult: Cult) -> int:
    total = 0
    for slot in range(MAX_FOLLOWERS):
        total += cult.followers[slot].alive and cult.followers[slot].dissent > 0
    return total


@compiled
def copy_cult(source: Cult, copy: Cult) -> None:
    """Field by field: to assign so large a record at once takes very long to compile."""
    copy.population, copy.joined = source.population, source.joined
    copy.dead, copy.last_grave = source.dead, source.last_grave
    for good in range(len(source.stock)):
        copy.stock[good] = source.stock[good]
    for resource in range(len(source.remainders)):
        copy.remainders[resource] = source.remainders[resource]
    for slot in range(MAX_FOLLOWERS):
        copy.followers[slot] = source.followers[slot]
    for grave in range(MAX_GRAVES):
        for column in range(3):
            copy.graves[grave, column] = source.graves[grave, column]
