"""What resources, followers and effects are worth to the steward."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.bots.mind import Mind
from forgod_cult.engine.events import is_away
from forgod_cult.engine.followers import count_per, is_elder, known_cult, oldest
from forgod_cult.engine.goods import FULL, percent
from forgod_cult.engine.rules import Effect, Entry, Rules
from forgod_cult.engine.state import Follower, State
from forgod_cult.limits import MAX_FOLLOWERS, MAX_JOBS
from forgod_cult.names import GOODS, NONE, RESOURCES, Quantity, Stat, Tag, Verb, When
from forgod_cult.slots import COOK, JOB

NEVER = -1e9
_DAWN = When.DAWN.value
#: Rough figures of ordinary play: how often each `When` comes in a day, a day's haul of a resource, and the
#: share of a lasting gain that one crusade has.
_A_DAY, _HAUL, _ONE_CRUSADE = (0.0, 1.0, 2.4, 8.0, 2.5), 6.0, 0.15


@compiled
def survey(state: State, rules: Rules, mind: Mind) -> None:
    """Count the cult's workers and output, and set the prices."""
    cult, tactics, prices = known_cult(state), mind.tactics, mind.prices
    mind.days_left = rules.clock.days - state.day
    mind.horizon, mind.jobless = min(mind.days_left, tactics.horizon), 0
    bases = (
        tactics.food,
        tactics.wood,
        tactics.stone,
        tactics.gold,
        tactics.bones,
        tactics.devotion,
        tactics.inspiration,
        tactics.zeal,
        tactics.meal,
        tactics.faith,
        tactics.hygiene,
    )
    for good in range(GOODS):
        held = cult.stock[good] + state.crusade.haul[good] if good < Quantity.MEALS else 0
        prices[good], mind.output[good] = bases[good] / (1 + bases[good] * held / tactics.glut), 0
    for job in range(MAX_JOBS):
        mind.workers[job] = 0
    for slot in range(MAX_FOLLOWERS):
        follower = cult.followers[slot]
        if follower.alive and follower.job != NONE:
            mind.workers[follower.job] += 1
            for good in range(GOODS):
                mind.output[good] += _output(state, rules, follower.job, follower.talent, good)
        elif follower.alive and not is_elder(follower, rules):
            mind.jobless += 1
    mind.food_needed = (cult.population + 1) * rules.hunger.consequences - cult.stock[Quantity.FOOD] / tactics.larder


@inlined
def is_endgame(state: State, rules: Rules, mind: Mind) -> bool:
    return state.day >= mind.tactics.endgame * rules.clock.days


@inlined
def _output(state: State, rules: Rules, job: int, talent: int, good: int) -> float:
    amount = rules.entries[JOB + job].adds[_DAWN, good]
    if amount == 0:
        return 0.0
    work = percent(state, Stat.WORK) + (rules.followers.talent if talent == job else 0)
    return float(amount * work * (percent(state, good) if good < RESOURCES else 100) * 1e-4)


@compiled
def job_worth(state: State, rules: Rules, mind: Mind, job: int, talent: int, leaves: int) -> float:
    """A day's work at a job, by one who has that talent and `leaves` a job or NONE."""
    if job == NONE:
        return 0.0
    worth = 0.05 * mind.preferences[JOB + job] + rules.entries[JOB + job].recruits * mind.tactics.recruit
    for good in range(GOODS):
        worth += _output(state, rules, job, talent, good) * mind.prices[good]
    others = mind.output[Quantity.FOOD] - (_output(state, rules, leaves, talent, Quantity.FOOD) if leaves >= 0 else 0.0)
    lack = max(mind.food_needed - others, 0.0)
    return float(worth + mind.tactics.famine * min(_output(state, rules, job, talent, Quantity.FOOD), lack))


@compiled
def goods_worth(state: State, rules: Rules, mind: Mind, good: int, change: float) -> float:
    """Of a change that comes now."""
    tactics, level = mind.tactics, known_cult(state).stock[good]
    if good < RESOURCES:
        is_lacking = good == Quantity.FOOD and mind.output[good] < mind.food_needed
        return float(change * (mind.prices[good] + 0.25 * tactics.famine * is_lacking))
    is_faith = good == Quantity.FAITH
    if not (rules.faith.consequences if is_faith else rules.hygiene.consequences):
        return 0.0
    after = max(0.0, min(level + change, float(FULL)))
    floor, alarm = (tactics.faith_floor, tactics.alarm) if is_faith else (tactics.hygiene_floor, 0.5 * tactics.alarm)
    relief = max(floor - level, 0.0) ** 2 - max(floor - after, 0.0) ** 2
    return float((after - level) * mind.prices[good] + 0.5 * alarm * relief)


@compiled
def _day_of(mind: Mind, loyalty: int) -> float:
    return mind.tactics.life + mind.tactics.loyalty * loyalty


@compiled
def _life_worth(rules: Rules, mind: Mind, age: float, loyalty: int) -> float:
    living = max(0.0, min(rules.followers.dies_at - age, mind.days_left))
    working = max(0.0, min(rules.followers.elder_at - age, mind.days_left))
    return living * _day_of(mind, loyalty) + working * mind.tactics.labour


@compiled
def _follower_worth(rules: Rules, mind: Mind, follower: Follower, effect: Effect, amount: float) -> float:
    """Of a cure, or of adding to one of its numbers."""
    age, loyalty, labour = float(follower.age), follower.loyalty, mind.tactics.labour
    if effect.verb == Verb.CURE:
        return follower.sickness * labour
    if effect.subject == Quantity.AGE:
        return _life_worth(rules, mind, age + amount, loyalty) - _life_worth(rules, mind, age, loyalty)
    if effect.subject == Quantity.LOYALTY:
        after = max(1, min(loyalty + int(amount), rules.followers.max_loyalty))
        return _life_worth(rules, mind, age, after) - _life_worth(rules, mind, age, loyalty)
    if effect.subject == Quantity.HUNGER:
        return -max(amount, -1.0 * follower.hunger) * mind.tactics.meal
    if effect.subject == Quantity.SICKNESS:
        return -max(amount, -1.0 * follower.sickness) * labour
    return -max(amount, -1.0 * follower.dissent) * mind.tactics.recruit


@compiled
def _kill_worth(state: State, rules: Rules, mind: Mind, count: float, target: int) -> float:
    cult = known_cult(state)
    if cult.population - count < max(mind.tactics.fewest, 1.0):
        return -1e4
    victim = cult.followers[oldest(cult) if target == NONE else target]
    mourning = goods_worth(state, rules, mind, Quantity.FAITH, -1.0 * rules.faith.death)
    if rules.followers.dies_at - victim.age < mind.days_left:
        mourning *= 0.3  # It would have come anyway.
    return count * (mind.tactics.cycle + mourning - _life_worth(rules, mind, float(victim.age), victim.loyalty))


@compiled
def _boost_worth(state: State, rules: Rules, mind: Mind, stat: int, target: int) -> float:
    """Of one percent, for a day."""
    tactics, cult, prices = mind.tactics, known_cult(state), mind.prices
    if stat == Stat.DAMAGE or stat == Stat.HARM:
        return (tactics.damage if stat == Stat.DAMAGE else -1.3 * tactics.damage) / max(mind.horizon, 1.0)
    if stat == Stat.LOOT:
        return tactics.loot / tactics.horizon
    if stat == Quantity.FAITH:
        return float(-0.03 * rules.faith.decay * prices[stat] * rules.faith.consequences)
    if stat == Quantity.HYGIENE:
        return -0.0004 * rules.hygiene.decay * cult.population * tactics.tick * rules.hygiene.consequences
    if stat < RESOURCES:
        usual = 2.0 * cult.population + _HAUL if stat == Quantity.ZEAL else _HAUL
        return float(0.01 * max(mind.output[stat], usual) * prices[stat])
    if target != NONE:
        follower = cult.followers[target]
        return 0.01 * job_worth(state, rules, mind, follower.job, NONE, NONE) * (follower.sickness == 0)
    total = 0.0
    for good in range(GOODS):
        total += mind.output[good] * prices[good]
    return 0.01 * total


@compiled
def _leader_worth(state: State, rules: Rules, mind: Mind, effect: Effect, amount: float) -> float:
    crusade, tactics, is_now = state.crusade, mind.tactics, effect.when == When.NOW
    if effect.subject == Quantity.MAX_HP:
        return amount * (tactics.hp if is_away(state) else tactics.max_hp)
    if effect.subject == Quantity.HP:
        return tactics.hp * (min(amount, 1.0 * crusade.max_hp - crusade.hp) if is_now else amount)
    return 0.6 * tactics.hp * (min(amount, 1.0 * rules.crusade.fervor - crusade.fervor) if is_now else amount)


@compiled
def _effect_worth(state: State, rules: Rules, mind: Mind, effect: Effect, target: int) -> float:
    """Of its happening once."""
    cult, tactics, verb = known_cult(state), mind.tactics, effect.verb
    amount = float(effect.amount * count_per(cult, rules, effect.per, target))
    if verb == Verb.ADD and effect.subject < GOODS:
        return goods_worth(state, rules, mind, effect.subject, amount)
    if verb == Verb.ADD and effect.subject <= Quantity.MAX_HP:
        return _leader_worth(state, rules, mind, effect, amount)
    if verb == Verb.BOOST:
        days = mind.horizon * (_ONE_CRUSADE if is_away(state) or effect.when != When.NOW else 1.0)
        days = min(float(effect.days), mind.days_left + 1) if effect.days else days
        return amount * days * _boost_worth(state, rules, mind, effect.subject, target)
    if verb == Verb.DAMAGE:
        return 0.1 * amount * tactics.hp
    if verb == Verb.DRAW:
        return amount * (tactics.card + tactics.endgame_card * is_endgame(state, rules, mind))
    room = min(amount, 1.0 * MAX_FOLLOWERS - cult.population)
    if verb == Verb.RECRUIT:
        return room * tactics.recruit * min(mind.days_left / 10, 1.0)
    if verb == Verb.REVIVE:
        loyalty = cult.graves[cult.last_grave, 0] if cult.dead else 1
        return room * (tactics.cycle + _life_worth(rules, mind, float(rules.followers.revived_at), loyalty))
    if verb == Verb.KILL:
        return _kill_worth(state, rules, mind, amount, target)
    total = 0.0
    for slot in range(MAX_FOLLOWERS):
        if cult.followers[slot].alive and (target == NONE or target == slot):
            total += _follower_worth(rules, mind, cult.followers[slot], effect, amount)
    return total


@compiled
def effects_worth(state: State, rules: Rules, mind: Mind, number: int, target: int) -> float:
    """Of all that an entry does, with the steward's own liking for it."""
    entry = rules.entries[number]
    worth = mind.preferences[number] + (mind.tactics.cruelty if entry.tags & Tag.CRUEL.value else 0.0)
    for index in range(entry.effect_count):
        effect = entry.effects[index]
        times = 1.0 if effect.when == When.NOW else _A_DAY[effect.when] * mind.horizon
        worth += times * 0.01 * effect.chance * _effect_worth(state, rules, mind, effect, target)
    return float(worth)


@compiled
def cost_worth(state: State, rules: Rules, mind: Mind, entry: Entry) -> float:
    total, tactics = 0.0, mind.tactics
    for index in range(entry.cost_count):
        quantity, amount = entry.costs[index].quantity, entry.costs[index].amount
        if quantity >= GOODS:
            total += amount * tactics.hp * (1.0 if quantity == Quantity.HP else 0.6)
            continue
        total -= tactics.thrift * goods_worth(state, rules, mind, quantity, -1.0 * amount)
        reserve = tactics.firewood * rules.entries[COOK].price[quantity] * rules.hunger.consequences
        if not is_away(state):
            total += 10 * min(1.0 * amount, max(reserve - (state.cult.stock[quantity] - amount), 0.0))
    return total
