"""Resources and meters, at home and in the haul, and the boosts that scale them."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.engine.events import enter, is_away
from forgod_cult.engine.rules import Entry, Rules
from forgod_cult.engine.state import CALENDAR, State
from forgod_cult.limits import MAX_BOOST, MAX_STOCK
from forgod_cult.names import GOODS, RESOURCES, Quantity

FULL = 100


@inlined
def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


@inlined
def percent(state: State, stat: int) -> int:
    """A stat with its boosts, which add up. It is 100 with none."""
    boost = state.boosts[stat] + state.crusade.boosts[stat] + state.timed_boosts[state.day % CALENDAR, stat]
    return clamp(100 + boost, 0, MAX_BOOST)


@inlined
def boosted(state: State, amount: int, stat: int) -> int:
    return (amount * percent(state, stat) + 50) // 100


@compiled
def add_to_stock(state: State, rules: Rules, good: int, change: int, account: int) -> None:
    cult, before = state.cult, state.cult.stock[good]
    cult.stock[good] = clamp(before + change, 0, max(before, MAX_STOCK) if good < RESOURCES else FULL)
    enter(state, good, cult.stock[good] - before, account)
    if good == Quantity.FAITH and change > 0 and cult.stock[good] >= rules.faith.restored:
        for slot in range(len(cult.followers)):
            cult.followers[slot].dissent = 0


@compiled
def earn(state: State, rules: Rules, good: int, hundredths: int, account: int) -> None:
    """Income at home. What is less than a whole unit of a resource is kept for the next time."""
    if good < RESOURCES and hundredths > 0:
        hundredths = hundredths * percent(state, good) // 100 + state.cult.remainders[good]
        state.cult.remainders[good] = hundredths % 100
    add_to_stock(state, rules, good, clamp(hundredths // 100, -MAX_STOCK, MAX_STOCK), account)


@compiled
def add_to_haul(state: State, good: int, change: int, account: int) -> None:
    haul, before = state.crusade.haul, state.crusade.haul[good]
    if good >= RESOURCES:
        haul[good] = clamp(before + change, -FULL, FULL)
    else:
        haul[good] = clamp(before + (boosted(state, change, good) if change > 0 else change), 0, MAX_STOCK)
        enter(state, good, haul[good] - before, account)


@inlined
def can_pay(state: State, entry: Entry) -> bool:
    """A crusade pays from its haul, and never with its last HP."""
    for index in range(entry.cost_count):
        cost = entry.costs[index]
        if cost.quantity < GOODS:
            held = state.crusade.haul[cost.quantity] if is_away(state) else state.cult.stock[cost.quantity]
        else:
            held = state.crusade.hp - 1 if cost.quantity == Quantity.HP else state.crusade.fervor
        if held < cost.amount:
            return False
    return True


@compiled
def pay(state: State, rules: Rules, entry: Entry) -> None:
    for index in range(entry.cost_count):
        cost = entry.costs[index]
        if cost.quantity == Quantity.HP:
            state.crusade.hp -= cost.amount
        elif cost.quantity == Quantity.FERVOR:
            state.crusade.fervor -= cost.amount
        elif is_away(state):
            add_to_haul(state, cost.quantity, -cost.amount, entry.account)
        else:
            add_to_stock(state, rules, cost.quantity, -cost.amount, entry.account)
