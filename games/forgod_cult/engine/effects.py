"""The verbs of the ruleset's vocabulary. Effects never trigger effects."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.engine.chance import Purpose, roll, this_room
from forgod_cult.engine.events import EventKind, achieve, is_away, tell
from forgod_cult.engine.followers import add_to_follower, count_per, die, oldest, recruit, revive
from forgod_cult.engine.goods import add_to_haul, boosted, clamp, earn
from forgod_cult.engine.rules import Effect, Entry, Rules
from forgod_cult.engine.state import CALENDAR, State
from forgod_cult.limits import MAX_BOOST, MAX_ENEMIES, MAX_FOLLOWERS, MAX_HP
from forgod_cult.names import GOODS, NONE, STATS, Achievement, Quantity, Stat, Target, Verb, When

#: The rows of `State.rolls`.
AT_HOME, ON_CRUSADE = 0, 1


@compiled
def _comes_off(state: State, source: int, chance: int, setting: int) -> bool:
    state.rolls[setting, source] += 1
    occasion = state.day if setting == AT_HOME else this_room(state)
    index = (source << 16) + state.rolls[setting, source]
    return roll(state, Purpose.HOME_EFFECT + setting, occasion, index, 100) < chance


@inlined
def forget_rolls(state: State, setting: int) -> None:
    for source in range(state.rolls.shape[1]):
        state.rolls[setting, source] = 0


@compiled
def _boost(state: State, effect: Effect, column: int, amount: int) -> None:
    for day in range(state.day, state.day + effect.days):
        boost = state.timed_boosts[day % CALENDAR, column] + amount
        state.timed_boosts[day % CALENDAR, column] = clamp(boost, -MAX_BOOST, MAX_BOOST)
    if not effect.days:
        boosts = state.crusade.boosts if is_away(state) else state.boosts
        boosts[column] += clamp(amount, -MAX_BOOST, MAX_BOOST)


@compiled
def affect_cult(state: State, rules: Rules, source: int, when: int, target: int, work: int) -> None:
    """An entry's effects at home. `target` is a follower's slot or NONE, and `work` a percent of the goods."""
    entry, happens = rules.entries[source], True
    for index in range(entry.effect_count):
        effect = entry.effects[index]
        if effect.when != when:
            continue
        if not effect.shares_roll:
            happens = effect.chance == 100 or _comes_off(state, source, effect.chance, AT_HOME)
        amount = effect.amount * count_per(state.cult, rules, effect.per, target)
        if happens and effect.verb == Verb.ADD and effect.subject < GOODS:
            earn(state, rules, effect.subject, amount * work, entry.account)
        elif happens and amount:
            _apply_at_home(state, rules, entry, effect, amount, target)


@compiled
def _apply_at_home(state: State, rules: Rules, entry: Entry, effect: Effect, amount: int, target: int) -> None:
    cult = state.cult
    if effect.verb == Verb.BOOST:
        is_personal = effect.subject == Stat.WORK and target != NONE
        _boost(state, effect, STATS + target if is_personal else effect.subject, amount)
    elif effect.verb == Verb.RECRUIT:
        recruit(state, rules, amount, entry.account)
    elif effect.verb == Verb.REVIVE:
        if not is_away(state) and cult.dead and cult.population < MAX_FOLLOWERS:
            achieve(state, Achievement.RESURRECTION)
        revive(state, rules, amount, entry.account)
    elif effect.verb == Verb.KILL:
        for _ in range(min(amount, cult.population)):
            victim = cult.followers[oldest(cult) if target == NONE else target]
            if victim.alive:
                die(state, rules, victim, entry.account)
    elif effect.verb == Verb.ADD and effect.subject == Quantity.MAX_HP:
        state.max_hp = clamp(state.max_hp + amount, 1, MAX_HP)
    else:
        _touch_followers(state, rules, effect, amount, target)


@compiled
def _touch_followers(state: State, rules: Rules, effect: Effect, amount: int, target: int) -> None:
    """Add to the target's number, or cure it. With no target that is everybody, or `amount` of the sick."""
    for slot in range(MAX_FOLLOWERS):
        follower = state.cult.followers[slot]
        if follower.alive and (target == NONE or target == slot):
            if effect.verb == Verb.ADD:
                add_to_follower(state, rules, follower, effect.subject, amount)
            elif follower.sickness and amount:
                follower.sickness, amount = 0, amount - 1


@compiled
def affect_crusade(state: State, rules: Rules, source: int, when: int, target: int) -> int:
    """An entry's effects on a crusade, where `target` is an enemy's place or NONE. Gives the cards to be drawn."""
    entry, crusade, happens, draws = rules.entries[source], state.crusade, True, 0
    for index in range(entry.effect_count):
        effect = entry.effects[index]
        if effect.when != when:
            continue
        if not effect.shares_roll:
            happens = effect.chance == 100 or _comes_off(state, source, effect.chance, ON_CRUSADE)
        amount = effect.amount * count_per(state.seen, rules, effect.per, NONE)
        if not happens or not amount:
            continue
        if effect.verb == Verb.ADD and effect.subject < GOODS:
            gain(state, effect.subject, amount, entry.account)
        elif effect.verb == Verb.ADD:
            add_to_leader(state, rules, effect.subject, amount)
        elif effect.verb == Verb.BOOST:
            _boost(state, effect, effect.subject, amount)
        elif effect.verb == Verb.DAMAGE:
            hit(state, NONE if entry.target == Target.ALL_ENEMIES else target, amount, source)
        elif effect.verb == Verb.RECRUIT:
            crusade.recruits = min(crusade.recruits + amount, MAX_FOLLOWERS)
            tell(state, EventKind.RESCUED, NONE, amount, source)
        else:
            draws += amount
    return draws


@inlined
def gain(state: State, good: int, amount: int, account: int) -> None:
    is_loot = amount > 0 and good < Quantity.FAITH
    add_to_haul(state, good, boosted(state, amount, Stat.LOOT) if is_loot else amount, account)


@compiled
def add_to_leader(state: State, rules: Rules, quantity: int, change: int) -> None:
    """Only a blow takes the last HP. More maximum HP heals by as much."""
    crusade, before = state.crusade, state.crusade.hp
    if quantity == Quantity.FERVOR:
        crusade.fervor = clamp(crusade.fervor + change, 0, rules.crusade.fervor)
        return
    if quantity == Quantity.MAX_HP:
        crusade.max_hp = clamp(crusade.max_hp + change, 1, MAX_HP)
        change = max(change, 0)
    crusade.hp = clamp(before + change, 1, crusade.max_hp)
    if crusade.hp != before:
        tell(state, EventKind.HEALED, NONE, crusade.hp - before, NONE)


@inlined
def damage_dealt(state: State, damage: int) -> int:
    return clamp(boosted(state, damage, Stat.DAMAGE), 1, 1 << 30)


@compiled
def hit(state: State, target: int, damage: int, source: int) -> None:
    """Damage one enemy, or all for NONE."""
    for place in range(MAX_ENEMIES):
        enemy = state.crusade.enemies[place]
        if enemy.alive and enemy.hp > 0 and (target == NONE or target == place):
            enemy.hp -= damage_dealt(state, damage)
            tell(state, EventKind.HIT, place, damage_dealt(state, damage), source)


@compiled
def take_card(state: State, rules: Rules, card: int) -> int:
    """Gives the further cards that it draws."""
    state.owned[card] = 1
    state.crusade.cards += 1
    state.tally.uses[card] += 1
    tell(state, EventKind.DEALT, card, 0, NONE)
    achieve(state, Achievement.CARD)
    return affect_crusade(state, rules, card, When.NOW, NONE)


@compiled
def draw_cards(state: State, rules: Rules, count: int) -> None:
    """Never a duplicate: each is the one not yet held that comes first in this room's order of the deck."""
    while count > 0:
        drawn, first = NONE, 1 << 30
        for index in range(rules.cards.count):
            card = rules.cards.members[index]
            rank = roll(state, Purpose.CARD, this_room(state), card, 1 << 30)
            if not state.owned[card] and rank < first:
                drawn, first = card, rank
        if drawn == NONE:
            return
        count += take_card(state, rules, drawn) - 1


@compiled
def apply_on_crusade(state: State, rules: Rules, source: int, target: int) -> None:
    draw_cards(state, rules, affect_crusade(state, rules, source, When.NOW, target))


@compiled
def trigger(state: State, rules: Rules, when: int, target: int) -> None:
    """The effects that cards and other lasting entries have on a room, a strike or a kill."""
    group, draws = rules.triggers[when], 0
    for index in range(group.count):
        for _ in range(state.owned[group.members[index]]):
            draws += affect_crusade(state, rules, group.members[index], when, target)
    draw_cards(state, rules, draws)
