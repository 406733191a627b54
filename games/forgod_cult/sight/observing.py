"""Writes an observation. Most numbers are scaled to lie near 0 to 1."""

from math import sqrt

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.engine.crusade import option_entry
from forgod_cult.engine.dawn import since_dawn
from forgod_cult.engine.effects import damage_dealt
from forgod_cult.engine.events import is_away
from forgod_cult.engine.followers import is_elder, known_cult
from forgod_cult.engine.goods import boosted, percent
from forgod_cult.engine.maps import leads_to, next_boss, room_at
from forgod_cult.engine.rules import Entry, Rules
from forgod_cult.engine.state import CALENDAR, Cult, State
from forgod_cult.limits import CHOICES, MAX_ENEMIES, MAX_FOLLOWERS, MAX_JOBS, MAX_REGIONS
from forgod_cult.names import ACHIEVEMENTS, GOODS, NONE, RESOURCES, STATS, Phase, Quantity, Stat, Tag, Target, When
from forgod_cult.sight.layout import BOUND, View
from forgod_cult.slots import ASSIGN, CARD, DEED, DOCTRINE, ENEMY, REGION, ROOM, SPARE

_NOW = When.NOW.value


@inlined
def _bounded(value: float) -> float:
    return max(-BOUND, min(value, BOUND))


@inlined
def _amount(good: int, amount: int) -> float:
    """A resource's square root tells small amounts apart, and has room for large ones."""
    return min(sqrt(amount) * 0.1, BOUND) if good < RESOURCES else amount * 0.01


@inlined
def shown(rules: Rules, number: int, is_blind: bool) -> Entry:
    """A weapon or a curse as a player sees it."""
    return rules.entries[SPARE if is_blind or rules.restriction.blind_to_loadout else number]


@compiled
def observe(state: State, rules: Rules, is_full: bool, view: View) -> None:
    """Write into a view of zeros."""
    view.phase[state.phase] = 1
    view.day = state.day / rules.clock.days
    view.time_of_day = since_dawn(state, rules) / rules.clock.ticks_a_day
    view.max_hp = _bounded(state.max_hp * 0.025)
    for region in range(MAX_REGIONS):
        if state.progress[region]:
            view.progress[region] = state.progress[region] / rules.bosses[region].count
    for achievement in range(ACHIEVEMENTS):
        view.achievements[achievement] = state.achievements >> achievement & 1
    for stat in range(STATS):
        view.boosts[stat] = _bounded((percent(state, stat) - 100) * 0.01)
    _observe_home(state, rules, view)
    _observe_cult(state, rules, state.cult if is_full else known_cult(state), view)
    if is_away(state):
        _observe_crusade(state, rules, view)
        _observe_map(state, rules, is_full, view)
    if state.phase == Phase.FIGHT:
        _observe_enemies(state, rules, view)
    elif state.phase == Phase.OPTIONS:
        _observe_options(state, rules, view)


@compiled
def _observe_home(state: State, rules: Rules, view: View) -> None:
    for index in range(rules.home.count):
        number = rules.home.members[index]
        if number >= DOCTRINE and state.owned[number]:
            view.owned[number - DOCTRINE] = min(0.25 * state.owned[number] + 0.75, BOUND)
        elif number < DOCTRINE and state.ready[number - DEED] > state.day:
            view.cooldowns[number - DEED] = 0.25 * min(state.ready[number - DEED] - state.day, 40)
    for job in range(MAX_JOBS):
        view.job_slots[job] = 0.2 * min(state.job_slots[job], MAX_FOLLOWERS)
    if state.pending == ASSIGN:
        view.assigning = 1
    elif state.pending != NONE:
        view.pending[state.pending - DEED] = 1
    if state.chosen != NONE:
        view.chosen_talent[state.cult.followers[state.chosen].talent] = 1


@compiled
def _observe_cult(state: State, rules: Rules, cult: Cult, view: View) -> None:
    for good in range(GOODS):
        view.stock[good] = _amount(good, cult.stock[good])
    view.population, view.dead = cult.population * 0.1, cult.dead * 0.1
    view.days_of_meals = _bounded(0.5 * cult.stock[Quantity.MEALS] / max(cult.population, 1))
    view.free_beds = _bounded((state.beds - cult.population) * 0.2)
    for slot in range(MAX_FOLLOWERS):
        follower = cult.followers[slot]
        if not follower.alive:
            continue
        seen = view.followers[slot]
        seen.alive, seen.elder = 1, is_elder(follower, rules)
        seen.age, seen.loyalty = _bounded(follower.age * 0.02), follower.loyalty * 0.2
        seen.hunger, seen.sickness = _bounded(follower.hunger * 0.5), _bounded(follower.sickness * 0.25)
        seen.dissent = _bounded(follower.dissent * 0.25)
        seen.job, seen.talent = (follower.job + 1) * 0.25, (follower.talent + 1) * 0.25
        if not is_away(state):
            seen.work_boost = _bounded(state.timed_boosts[state.day % CALENDAR, STATS + slot] * 0.01)
        if follower.job != NONE:
            seen.at_talent = follower.job == follower.talent
            view.workers[follower.job] += 0.2
        view.elders += 0.2 * seen.elder
        view.jobless += 0.2 * (follower.job == NONE and not seen.elder)
        view.hungry += 0.2 * (follower.hunger > 0)
        view.sick += 0.2 * (follower.sickness > 0)
        view.dissenters += 0.2 * (follower.dissent > 0)
        view.loyalty += 0.02 * follower.loyalty


@compiled
def _observe_crusade(state: State, rules: Rules, view: View) -> None:
    crusade, weapon = state.crusade, shown(rules, state.crusade.weapon, False)
    scale = rules.entries[REGION + crusade.region].scale
    view.days_away = _bounded(0.25 * (state.tick - crusade.departed) / rules.clock.ticks_a_day)
    view.hp, view.hp_share = _bounded(crusade.hp * 0.025), crusade.hp / crusade.max_hp
    view.fervor, view.dodge_wait = _bounded(crusade.fervor * 0.2), crusade.dodge_wait * 0.25
    view.region_scale, view.floor = _bounded(scale * 0.5), (crusade.floor + 1) * 0.2
    view.boss_next = crusade.floor == rules.crusade.floors - 1
    view.boss_hp = _bounded(rules.entries[next_boss(state, rules, crusade.region)].hp * scale * 0.005)
    view.recruits, view.cards = crusade.recruits * 0.25, crusade.cards * 0.2
    for good in range(GOODS):
        view.haul[good] = _amount(good, crusade.haul[good])
    view.weapon_beats, view.weapon_damage = weapon.beats * 0.2, _bounded(damage_dealt(state, weapon.damage) * 0.025)
    if crusade.curse != NONE:
        curse = shown(rules, crusade.curse, False)
        view.curse_cost = _bounded(curse.price[Quantity.FERVOR] * 0.2)
        view.curse_damage = _bounded(curse_damage(state, curse) * 0.025)
        view.curse_area = curse.target != Target.ENEMY
        view.curse_healing = _bounded(curse.adds[_NOW, Quantity.HP.value] * 0.2)
    for card in range(CARD, ENEMY if crusade.cards else CARD):
        if state.owned[card]:
            _observe_card(rules.entries[card], view)


@inlined
def curse_damage(state: State, curse: Entry) -> int:
    return boosted(state, int(curse.deals[_NOW]), Stat.DAMAGE)


@compiled
def _goods(entry: Entry, when: int) -> float:
    total = 0.0
    for resource in range(RESOURCES):
        total += entry.adds[when, resource]
    return total


@compiled
def _observe_card(card: Entry, view: View) -> None:
    effects = view.card_effects
    for row in range(3):
        when = When.ROOM + row
        effects[row, 0] = _bounded(effects[row, 0] + card.adds[when, Quantity.HP.value])
        effects[row, 1] = _bounded(effects[row, 1] + card.adds[when, Quantity.FERVOR.value])
        effects[row, 2] = _bounded(effects[row, 2] + 0.2 * card.deals[when])
        goods = _goods(card, when) + card.adds[when, Quantity.FAITH.value]
        effects[row, 3] = _bounded(effects[row, 3] + 0.5 * goods)


@compiled
def _observe_map(state: State, rules: Rules, is_full: bool, view: View) -> None:
    crusade = state.crusade
    left = rules.crusade.floors - crusade.floor - 1
    in_sight = left if is_full else min(left, rules.crusade.sight)
    for ahead in range(in_sight):
        floor = crusade.floor + 1 + ahead
        for column in range(rules.crusade.width):
            view.rooms[ahead, column, crusade.kinds[floor, column]] = 1
            if is_full:
                view.contents[ahead, column] = (room_at(state, rules, floor, column) - ROOM + 1) * 0.1
            for door in range(rules.crusade.width if ahead + 1 < in_sight else 0):
                view.doors[ahead, column, door] = leads_to(state, rules, floor, column, door)


@compiled
def _observe_enemies(state: State, rules: Rules, view: View) -> None:
    crusade, weapon = state.crusade, shown(rules, state.crusade.weapon, False)
    damage, scale = damage_dealt(state, weapon.damage), rules.entries[REGION + crusade.region].scale
    cursed = 0 if crusade.curse == NONE else curse_damage(state, shown(rules, crusade.curse, False))
    for place in range(MAX_ENEMIES):
        enemy = crusade.enemies[place]
        if enemy.alive:
            seen, entry = view.enemies[place], rules.entries[enemy.entry]
            seen.alive, seen.hp, seen.countdown = 1, _bounded(enemy.hp * 0.01), enemy.countdown * 0.2
            seen.blow = _bounded(boosted(state, enemy.blow, Stat.HARM) * 0.1)
            seen.mean_blow = _bounded(entry.mean_blow * scale * 0.1)
            seen.mean_windup = (entry.shortest_windup + entry.longest_windup) * 0.1
            seen.strikes_to_kill = _bounded((enemy.hp + damage - 1) // damage * 0.25)
            seen.curse_kills = cursed >= enemy.hp
            seen.lands_in_strike = enemy.countdown <= weapon.beats
            seen.lands_in_dodge = enemy.countdown <= rules.combat.dodge_beats


@compiled
def _observe_options(state: State, rules: Rules, view: View) -> None:
    for option in range(CHOICES):
        entry, seen = rules.entries[option_entry(state, option)], view.options[option]
        if entry.banned or state.crusade.taken[option]:
            continue
        seen.gold_cost = _bounded(entry.price[Quantity.GOLD] * 0.1)
        seen.hp_cost = _bounded(entry.price[Quantity.HP] * 0.2)
        seen.hp = _bounded(entry.adds[_NOW, Quantity.HP.value] * 0.2)
        seen.fervor = _bounded(entry.adds[_NOW, Quantity.FERVOR.value] * 0.2)
        seen.faith = _bounded(entry.adds[_NOW, Quantity.FAITH.value] * 0.1)
        seen.cards, seen.recruits = _bounded(entry.draws), _bounded(entry.recruits)
        seen.resources, seen.cruel = _bounded(_goods(entry, _NOW) * 0.1), entry.tags & Tag.CRUEL.value
