"""What the leader does at home."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.engine.effects import affect_cult
from forgod_cult.engine.events import achieve
from forgod_cult.engine.goods import add_to_stock, pay
from forgod_cult.engine.rules import Entry, Rules
from forgod_cult.engine.state import State
from forgod_cult.limits import MAX_FOLLOWERS, MAX_JOBS
from forgod_cult.names import NONE, Account, Achievement, Phase, Quantity, Tag, Target, When
from forgod_cult.slots import ASSIGN, COOK, DEED, FOLLOWER, JOB, WAIT


@inlined
def asks_for_follower(entry: Entry) -> bool:
    return Target.FOLLOWER <= entry.target <= Target.ELDER


@inlined
def meals_to_cook(state: State, rules: Rules) -> int:
    stock = state.cult.stock
    food = stock[Quantity.FOOD] - int(rules.entries[COOK].price[Quantity.FOOD])
    return int(min(food, rules.cooking.meals_a_follower * state.cult.population - stock[Quantity.MEALS]))


@compiled
def act_at_home(state: State, rules: Rules, action: int) -> bool:
    """Gives whether it takes time. An action that needs a follower or a job opens a prompt, which takes none."""
    if state.phase == Phase.HOME and (action == ASSIGN or asks_for_follower(rules.entries[action])):
        state.phase, state.pending = Phase.FOLLOWER, action
        return False
    if state.phase == Phase.FOLLOWER and state.pending == ASSIGN:
        state.phase, state.chosen = Phase.JOB, action - FOLLOWER
        return False
    if state.phase == Phase.JOB:
        state.cult.followers[state.chosen].job = action - JOB
    elif state.phase == Phase.FOLLOWER:
        _perform(state, rules, state.pending, action - FOLLOWER)
    elif action == COOK:
        _cook(state, rules)
    elif action != WAIT:
        _perform(state, rules, action, NONE)
    state.phase, state.pending, state.chosen = Phase.HOME, NONE, NONE
    return True


@compiled
def _cook(state: State, rules: Rules) -> None:
    meals = meals_to_cook(state, rules)
    pay(state, rules, rules.entries[COOK])
    add_to_stock(state, rules, Quantity.FOOD, -meals, Account.COOKING)
    add_to_stock(state, rules, Quantity.MEALS, meals, Account.COOKING)
    achieve(state, Achievement.COOKING)


@compiled
def _perform(state: State, rules: Rules, number: int, target: int) -> None:
    """Do a deed or a ritual, or acquire something that lasts."""
    entry = rules.entries[number]
    pay(state, rules, entry)
    if entry.limit:
        _acquire(state, rules, number)
    else:
        state.ready[number - DEED] = state.day + entry.cooldown
    affect_cult(state, rules, number, When.NOW, target, 100)
    if entry.tags & Tag.SERMON.value:
        achieve(state, Achievement.SERMON)
    if entry.tags & Tag.CLEAN.value:
        achieve(state, Achievement.CLEANING)
    if entry.account == Account.RITUALS:
        achieve(state, Achievement.RITUAL)


@compiled
def _acquire(state: State, rules: Rules, number: int) -> None:
    entry = rules.entries[number]
    state.owned[number] += 1
    add_slots(state, rules, entry)
    if entry.account == Account.DOCTRINES:
        achieve(state, Achievement.DOCTRINE)
    elif entry.account == Account.UPGRADES:
        state.upgrades += 1
        achieve(state, Achievement.UPGRADE)
    else:
        state.tally.daily_works[state.day - 1] += 1
        state.techs += entry.account == Account.TECHS
        achieve(state, Achievement.TECH if entry.account == Account.TECHS else Achievement.BUILDING)


@compiled
def add_slots(state: State, rules: Rules, entry: Entry) -> None:
    state.beds += entry.beds
    for job in range(MAX_JOBS):
        if not rules.entries[JOB + job].banned:
            state.job_slots[job] += entry.job_slots[job]


@compiled
def note_growth(state: State, rules: Rules) -> None:
    """The cult's achievements unlock only at home, so that no reward tells what the leader cannot see."""
    cult, goals = state.cult, rules.achievements
    if cult.joined > rules.start.followers:
        achieve(state, Achievement.RECRUIT)
    if cult.population >= goals.flock:
        achieve(state, Achievement.FLOCK)
    if cult.population >= goals.multitude:
        achieve(state, Achievement.MULTITUDE)
    if state.techs >= goals.techs:
        achieve(state, Achievement.TECHS)
    if state.upgrades >= goals.upgrades:
        achieve(state, Achievement.UPGRADES)
    for slot in range(MAX_FOLLOWERS):
        if cult.followers[slot].alive and cult.followers[slot].loyalty >= goals.loyalty:
            achieve(state, Achievement.LOYALTY)
