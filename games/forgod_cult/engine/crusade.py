"""From departure to homecoming."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.engine.chance import Purpose, roll
from forgod_cult.engine.combat import count_enemies, reap, spawn
from forgod_cult.engine.dawn import end
from forgod_cult.engine.effects import ON_CRUSADE, apply_on_crusade, draw_cards, forget_rolls, take_card, trigger
from forgod_cult.engine.events import EventKind, achieve, tell
from forgod_cult.engine.followers import copy_cult, recruit
from forgod_cult.engine.goods import add_to_haul, add_to_stock, pay
from forgod_cult.engine.home import note_growth
from forgod_cult.engine.maps import draw_floors, frontier, next_boss, room_at
from forgod_cult.engine.rules import Group, Rules
from forgod_cult.engine.state import State
from forgod_cult.limits import CHOICES, MAX_ENEMIES
from forgod_cult.names import (
    GOODS,
    NONE,
    RESOURCES,
    STATS,
    Account,
    Achievement,
    Outcome,
    Phase,
    Quantity,
    RoomKind,
    When,
)
from forgod_cult.slots import CARD, ENEMY, REGION, ROOM, ROOM_OPTION

_REGION_ACHIEVEMENTS = 4


@compiled
def depart(state: State, rules: Rules, region: int) -> None:
    crusade, restriction = state.crusade, rules.restriction
    copy_cult(state.cult, state.seen)
    crusade.departed, crusade.rooms, crusade.fervor = state.tick, 0, rules.crusade.fervor
    crusade.hp = crusade.max_hp = state.max_hp
    state.tally.crusades += 1
    _open_map(state, rules, region)
    crusade.weapon = _deal(state, rules.weapons, restriction.weapon, Purpose.WEAPON)
    crusade.curse = _deal(state, rules.curses, restriction.curse, Purpose.CURSE)
    if restriction.card != NONE:
        draw_cards(state, rules, take_card(state, rules, restriction.card))


@compiled
def _deal(state: State, group: Group, dealt: int, purpose: int) -> int:
    if dealt == NONE and group.count:
        dealt = group.members[roll(state, purpose, state.maps, 0, group.count)]
    if dealt != NONE:
        state.tally.uses[dealt] += 1
        tell(state, EventKind.DEALT, dealt, 0, NONE)
    return dealt


@compiled
def _open_map(state: State, rules: Rules, region: int) -> None:
    crusade = state.crusade
    state.maps += 1
    state.phase, crusade.region, crusade.floor, crusade.column, crusade.room = Phase.DOORS, region, NONE, 0, NONE
    draw_floors(state, rules, 0)
    tell(state, EventKind.DEPARTED, REGION + region, 0, NONE)


@compiled
def enter_room(state: State, rules: Rules, door: int) -> None:
    crusade = state.crusade
    crusade.floor, crusade.column, crusade.rooms, crusade.dodge_wait = crusade.floor + 1, door, crusade.rooms + 1, 0
    is_boss = crusade.floor == rules.crusade.floors
    crusade.room = next_boss(state, rules, crusade.region) if is_boss else room_at(state, rules, crusade.floor, door)
    room = rules.entries[crusade.room]
    state.tally.uses[crusade.room] += 1
    tell(state, EventKind.ENTERED, crusade.room, 0, NONE)
    forget_rolls(state, ON_CRUSADE)
    for place in range(1 if is_boss else room.enemy_count):
        spawn(state, rules, place, crusade.room if is_boss else room.enemies[place])
    trigger(state, rules, When.ROOM, NONE)
    if is_boss or room.kind == RoomKind.COMBAT:
        state.phase = Phase.FIGHT
        return
    apply_on_crusade(state, rules, crusade.room, NONE)
    for option in range(CHOICES):
        crusade.taken[option] = False
        if not rules.entries[option_entry(state, option)].banned:
            state.phase = Phase.OPTIONS


@inlined
def option_entry(state: State, option: int) -> int:
    return ROOM_OPTION + (state.crusade.room - ROOM) * CHOICES + option


@compiled
def choose(state: State, rules: Rules, option: int) -> None:
    number = option_entry(state, option)
    state.crusade.taken[option] = True
    state.tally.uses[number] += 1
    pay(state, rules, rules.entries[number])
    apply_on_crusade(state, rules, number, NONE)
    if rules.entries[number].account == Account.SHOPS:
        achieve(state, Achievement.PURCHASE)
    else:
        state.phase = Phase.DOORS


@compiled
def settle_fight(state: State, rules: Rules) -> None:
    """If no enemy is left, open the chest or count the boss."""
    crusade = state.crusade
    reap(state, rules)
    if count_enemies(state):
        return
    if crusade.floor == rules.crusade.floors:
        _slay_boss(state, rules)
    else:
        state.phase = Phase.DOORS
        apply_on_crusade(state, rules, crusade.room, NONE)


@compiled
def _slay_boss(state: State, rules: Rules) -> None:
    region = state.crusade.region
    state.phase = Phase.BOSS_SLAIN
    if state.progress[region] == rules.bosses[region].count:
        return
    state.progress[region] += 1
    state.bosses_slain += 1
    if state.bosses_slain == 1:
        state.tally.first_boss_day = state.day
    achieve(state, Achievement.BOSS)
    if state.progress[region] == rules.bosses[region].count and region < _REGION_ACHIEVEMENTS:
        achieve(state, Achievement.REGION_1 + region)
    if state.bosses_slain == rules.boss_count:
        end(state, Outcome.WON)


@compiled
def press_on(state: State, rules: Rules) -> None:
    """The new map is in the furthest region that is open."""
    if rules.crusade.press_on_heals:
        state.crusade.hp, state.crusade.fervor = state.crusade.max_hp, rules.crusade.fervor
    _open_map(state, rules, frontier(state, rules))


@compiled
def fall(state: State, rules: Rules) -> None:
    crusade, share = state.crusade, rules.defeat.haul
    state.tally.defeats += 1
    tell(state, EventKind.FELL, NONE, 0, NONE)
    for resource in range(RESOURCES):
        add_to_haul(state, resource, -(crusade.haul[resource] * share // 100), Account.DEFEAT)
    crusade.recruits -= crusade.recruits * share // 100
    for place in range(MAX_ENEMIES):
        crusade.enemies[place].alive = False
    state.phase = Phase.DOORS


@compiled
def come_home(state: State, rules: Rules, has_fallen: bool) -> None:
    crusade = state.crusade
    state.phase, state.came_home, crusade.cards = Phase.HOME, state.tick, 0
    tell(state, EventKind.CAME_HOME, NONE, 0, NONE)
    if not crusade.rooms:
        state.tally.crusades -= 1
        state.tally.ticks_away -= state.tick - crusade.departed
    if has_fallen:
        add_to_stock(state, rules, Quantity.FAITH, -rules.defeat.faith, Account.DEFEAT)
    for good in range(GOODS):
        if good < RESOURCES:
            state.cult.stock[good] += crusade.haul[good]
        else:
            add_to_stock(state, rules, good, crusade.haul[good], Account.HOMECOMING)
        crusade.haul[good] = 0
    recruit(state, rules, crusade.recruits, Account.HOMECOMING)
    crusade.recruits = 0
    for stat in range(STATS):
        crusade.boosts[stat] = 0
    for card in range(CARD, ENEMY):
        state.owned[card] = 0
    note_growth(state, rules)
