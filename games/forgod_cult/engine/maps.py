"""A crusade's map. What a room holds is drawn only when it is entered."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.engine.chance import Purpose, roll, this_room
from forgod_cult.engine.rules import Rules
from forgod_cult.engine.state import State
from forgod_cult.limits import CHOICES
from forgod_cult.names import NONE, ROOM_KINDS, RoomKind
from forgod_cult.slots import REGION


@compiled
def draw_floors(state: State, rules: Rules, first: int) -> None:
    """Draw the kinds of room from that floor on, and the ways to them."""
    crusade, width, total = state.crusade, rules.crusade.width, 0
    for kind in range(ROOM_KINDS):
        total += rules.weights[kind]
    for floor in range(first, rules.crusade.floors):
        for column in range(width):
            place, kind = floor * CHOICES + column, RoomKind.COMBAT.value
            drawn = roll(state, Purpose.ROOM_KIND, state.maps, place, total)
            while floor > 0 and drawn >= rules.weights[kind]:
                drawn -= rules.weights[kind]
                kind += 1
            crusade.kinds[floor, column] = kind
            if floor > 0:  # The way straight on is always open, so every room can be reached.
                aside = roll(state, Purpose.EXIT, state.maps, place, rules.crusade.doors)
                crusade.exits[floor - 1, column] = (column - aside) % width


@inlined
def leads_to(state: State, rules: Rules, floor: int, column: int, door: int) -> bool:
    """Whether a room has that door. The entrance has one to each room, and the last floor only the boss's."""
    if floor == rules.crusade.floors - 1:
        return door == 0
    if door >= rules.crusade.width:
        return False
    if floor == NONE:
        return True
    aside = door - state.crusade.exits[floor, column]
    return bool((aside + rules.crusade.width if aside < 0 else aside) < rules.crusade.doors)


@compiled
def room_at(state: State, rules: Rules, floor: int, column: int) -> int:
    """The entry of a room on this map, by weight among those of its kind."""
    kind = state.crusade.kinds[floor, column]
    occasion = this_room(state) - state.crusade.floor + floor
    drawn, rooms, index = roll(state, Purpose.ROOM, occasion, column, rules.weights[kind]), rules.rooms[kind], 0
    while drawn >= rules.entries[rooms.members[index]].weight:
        drawn -= rules.entries[rooms.members[index]].weight
        index += 1
    return int(rooms.members[index])


@inlined
def next_boss(state: State, rules: Rules, region: int) -> int:
    """A cleared region repeats its last."""
    bosses = rules.bosses[region]
    return int(bosses.members[min(state.progress[region], bosses.count - 1)])


@compiled
def frontier(state: State, rules: Rules) -> int:
    """The furthest region that is open."""
    region = 0
    for index in range(rules.regions.count):
        region = rules.regions.members[index] - REGION
        if state.progress[region] < rules.bosses[region].count:
            break
    return region
