"""The steward between fights: which door, which option, and when to go home."""

from forgod_core.compiling.compiler import compiled
from forgod_cult.bots.mind import Mind
from forgod_cult.bots.worth import cost_worth, effects_worth, is_endgame
from forgod_cult.engine.crusade import option_entry
from forgod_cult.engine.effects import damage_dealt
from forgod_cult.engine.goods import boosted, percent
from forgod_cult.engine.maps import leads_to, next_boss
from forgod_cult.engine.rules import Entry, Rules
from forgod_cult.engine.state import State
from forgod_cult.limits import MAX_FOLLOWERS
from forgod_cult.names import NONE, Phase, Quantity, RoomKind, Stat
from forgod_cult.sight.observing import shown
from forgod_cult.slots import DECLINE, DOOR, GO_HOME, OPTION, PRESS_ON, REGION

_DECISIVE = 1e6


@compiled
def crusade_worth(state: State, rules: Rules, mind: Mind, action: int) -> float:
    if action == DECLINE or action == PRESS_ON:
        return 0.0
    if action == GO_HOME:
        return _DECISIVE if _wants_to_leave(state, rules, mind) else -_DECISIVE
    if state.phase == Phase.OPTIONS:
        number = option_entry(state, action - OPTION)
        return effects_worth(state, rules, mind, number, NONE) - cost_worth(state, rules, mind, rules.entries[number])
    return _door_worth(state, rules, mind, action - DOOR)


@compiled
def _door_worth(state: State, rules: Rules, mind: Mind, door: int) -> float:
    """Its room, and the best one behind that."""
    crusade, floor = state.crusade, state.crusade.floor + 1
    if floor == rules.crusade.floors:
        return 0.0
    worth, best = _room_worth(state, rules, mind, crusade.kinds[floor, door]), -_DECISIVE
    if crusade.kinds[floor, door] == RoomKind.COMBAT and _is_spent(state, rules, mind):
        worth -= 0.1 * _DECISIVE
    if floor + 1 == rules.crusade.floors or rules.crusade.sight < 2:
        return worth
    for column in range(rules.crusade.width):
        if leads_to(state, rules, floor, door, column):
            best = max(best, _room_worth(state, rules, mind, crusade.kinds[floor + 1, column]))
    return worth + 0.8 * best


@compiled
def _room_worth(state: State, rules: Rules, mind: Mind, kind: int) -> float:
    tactics = mind.tactics
    fear = tactics.wariness * (1 - state.crusade.hp / state.crusade.max_hp)
    if kind == RoomKind.COMBAT:
        return tactics.combat_room - fear
    if kind == RoomKind.SHOP:
        wares = fear + 0.5 * tactics.endgame_card * is_endgame(state, rules, mind)
        return float(tactics.shop_room + wares * (state.crusade.haul[Quantity.GOLD] > 0))
    if kind == RoomKind.RESOURCE:
        return float(tactics.resource_room + 4 * (mind.prices[Quantity.WOOD] + mind.prices[Quantity.STONE]))
    return tactics.event_room


@compiled
def _wants_to_leave(state: State, rules: Rules, mind: Mind) -> bool:
    crusade, tactics, clock = state.crusade, mind.tactics, rules.clock
    rest = (rules.crusade.floors + 1) * clock.room
    ticks_left = clock.days * clock.ticks_a_day - state.tick
    if state.phase == Phase.BOSS_SLAIN:
        return not (_wants_to_press_on(state, rules, mind, rest) or rest < ticks_left <= rest + clock.ticks_a_day)
    if crusade.rooms == 0:
        return _wants_another_weapon(state, rules, mind)
    if state.day <= tactics.looting and crusade.rooms >= int(tactics.loot_rooms + 0.5):
        return True
    if ticks_left <= rest:
        return False
    grit = tactics.endgame_grit if is_endgame(state, rules, mind) else tactics.grit
    if _endangers_cult(state, rules, mind, clock.room, grit):
        return True
    if crusade.floor == rules.crusade.floors - 1:
        harm = boss_harm(state, rules, crusade.region, shown(rules, crusade.weapon, tactics.blind > 0.5))
        return crusade.hp < min(tactics.nerve * harm, tactics.fit * crusade.max_hp)
    return _is_spent(state, rules, mind) and not _has_peaceful_door(state, rules)


@compiled
def _wants_to_press_on(state: State, rules: Rules, mind: Mind, ticks: int) -> bool:
    crusade, tactics, clock = state.crusade, mind.tactics, rules.clock
    if not rules.crusade.press_on_heals and 2 * crusade.hp < crusade.max_hp:
        return False
    if is_endgame(state, rules, mind):
        return not _endangers_cult(state, rules, mind, ticks, tactics.endgame_grit)
    is_long = state.tick + ticks - crusade.departed > tactics.absence * clock.ticks_a_day
    return not (is_long or _endangers_cult(state, rules, mind, ticks, tactics.greed * crusade.cards))


@compiled
def _is_spent(state: State, rules: Rules, mind: Mind) -> bool:
    """Whether it is too hurt for another fight. Both the length of one and its blows grow with the region's scale."""
    crusade, weakness = state.crusade, percent(state, Stat.HARM) / max(percent(state, Stat.DAMAGE), 1)
    danger = weakness * rules.entries[REGION + crusade.region].scale ** 2
    return crusade.hp < min(mind.tactics.retreat * rules.crusade.hp * danger, 1.0 * crusade.max_hp)


@compiled
def _has_peaceful_door(state: State, rules: Rules) -> bool:
    crusade, found = state.crusade, False
    for door in range(rules.crusade.width):
        is_open = leads_to(state, rules, crusade.floor, crusade.column, door)
        found |= is_open and crusade.kinds[crusade.floor + 1, door] != RoomKind.COMBAT
    return found


@compiled
def _endangers_cult(state: State, rules: Rules, mind: Mind, ticks: int, grit: float) -> bool:
    """Whether the cult, as last seen, would be in want after so many more ticks and the way home."""
    if rules.clock.frozen_while_away:
        return False
    cult, day, hunger = state.seen, rules.clock.ticks_a_day, 0
    dawns = (state.tick + ticks + rules.clock.going_home) // day - state.crusade.departed // day
    unfed = max(dawns * cult.population - cult.stock[Quantity.MEALS], 0) * rules.hunger.consequences
    for slot in range(MAX_FOLLOWERS):
        hunger = max(hunger, cult.followers[slot].hunger * cult.followers[slot].alive)
    missed = unfed / max(cult.population, 1) + (hunger if cult.stock[Quantity.MEALS] < cult.population else 0)
    decay = boosted(state, rules.faith.decay, Quantity.FAITH)
    decay += rules.faith.bedless * max(cult.population - state.beds, 0)
    faith = cult.stock[Quantity.FAITH] - dawns * decay - unfed * rules.faith.unfed
    is_faithless = rules.faith.consequences and faith < mind.tactics.safe_faith - 40 * grit
    return is_faithless or missed > mind.tactics.fast + grit


@compiled
def boss_harm(state: State, rules: Rules, region: int, weapon: Entry) -> float:
    """The HP that it expects to lose to a region's next boss."""
    boss, scale = rules.entries[next_boss(state, rules, region)], rules.entries[REGION + region].scale
    beats = boss.hp * scale / damage_dealt(state, weapon.damage) * weapon.beats
    blows = 2 * beats / (boss.shortest_windup + boss.longest_windup)
    return 0.6 * blows * boss.mean_blow * scale * percent(state, Stat.HARM) / 100


@compiled
def _wants_another_weapon(state: State, rules: Rules, mind: Mind) -> bool:
    restriction = rules.restriction
    if restriction.weapon != NONE or restriction.blind_to_loadout or mind.tactics.blind > 0.5:
        return False
    best = 0.0
    for index in range(rules.weapons.count):
        best = max(best, _weapon_worth(rules, mind, rules.weapons.members[index]))
    return _weapon_worth(rules, mind, state.crusade.weapon) < mind.tactics.reroll * best


@compiled
def _weapon_worth(rules: Rules, mind: Mind, number: int) -> float:
    weapon = rules.entries[number]
    return weapon.damage / weapon.beats * max(1 + mind.preferences[number] / 100, 0.0)
