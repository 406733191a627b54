"""Steps, and `go`, which is shorthand for several."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.actions import ACTIONS, ARGUMENT, MOVE, Action
from forgod_env.engine.board import fire_burns, hero_at, is_barred, is_walkable
from forgod_env.engine.choices import allow, bit
from forgod_env.engine.corruption import has_waiting_choice
from forgod_env.engine.endings import is_over
from forgod_env.engine.entering import enter
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, rival_seat
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import BESIDE, CASTLE, LAIR, NO_WAY, ONTO, TEMPLE, VILLAGE, Rules, Traveller
from forgod_env.engine.state import NONE, NOWHERE, GameState
from forgod_env.engine.sword import knows_sword
from forgod_env.names import DIRECTIONS, MONSTERS, Terrain


@inlined
def can_step_onto(game: GameState, rules: Rules, tile: int) -> bool:
    hero, board = active(game), rules.board
    other = hero_at(game, tile)
    affordable = is_walkable(rules, tile) & bool(board.cost[tile] <= hero.movement)  # `and` would be a branch.
    if tile != board.temple and tile != board.castle:
        return affordable & (other == NONE)
    if not affordable or is_barred(game, rules, game.seat, tile):
        return False
    return other == NONE or (rules.swap_on_landmarks and not is_barred(game, rules, other, hero.tile))


@compiled
def may_move(game: GameState, rules: Rules) -> bool:
    return active(game).movement >= rules.board.least_cost and (rules.move_after_acting or not game.turn.acted)


@inlined
def step_options(game: GameState, rules: Rules) -> int:
    if not may_move(game, rules):
        return 0
    options = 0
    for direction in range(DIRECTIONS):
        options |= bit(can_step_onto(game, rules, rules.board.neighbour[active(game).tile, direction]), direction)
    return options


@inlined
def step(game: GameState, rules: Rules, log: Log, direction: int) -> bool:
    """Says whether the step hurt the hero."""
    hero, board = active(game), rules.board
    origin, tile = hero.tile, board.neighbour[hero.tile, direction]
    climbs = board.terrain[tile] == Terrain.HILL and board.terrain[origin] != Terrain.HILL
    hero.movement = 0 if climbs else hero.movement - board.cost[tile]
    other = hero_at(game, tile)
    hero.tile = tile
    report(log, Event.STEP, game.seat, direction, tile)
    if other != NONE:
        game.heroes[other].tile = origin
        report(log, Event.PLACED, other, NONE, origin)
    hurt = enter(game, rules, log, game.seat)
    if other != NONE and not is_over(game):
        enter(game, rules, log, other)
    return hurt


@compiled
def traveller(game: GameState, rules: Rules, seat: int) -> int:
    if is_barred(game, rules, seat, rules.board.temple):
        return Traveller.BARRED
    return Traveller.BURNS if fire_burns(game, rules, game.heroes[seat]) else Traveller.FIREPROOF


@inlined
def sword_goal(game: GameState, seat: int) -> int:
    """The goal of `go sword`. No way leads there for its holder, or for a hero who does not know its place."""
    if game.sword.holder == seat or not knows_sword(game, seat):
        return ONTO + NOWHERE
    return ONTO + game.sword.tile if game.sword.holder == NONE else BESIDE + game.heroes[game.sword.holder].tile


@inlined
def goal_of(game: GameState, action: int) -> int:
    """Where one of the active hero's `go` moves leads."""
    if action == Action.GO_TEMPLE:
        return TEMPLE
    if action == Action.GO_CASTLE:
        return CASTLE
    if action == Action.GO_HOME:
        return VILLAGE + active(game).hero_class
    if action == Action.GO_SWORD:
        return sword_goal(game, game.seat)
    if action < Action.GO_RIVAL:
        return LAIR + action - Action.GO_MONSTER
    if action >= ACTIONS:
        return LAIR + int(ARGUMENT[action])
    return BESIDE + game.heroes[rival_seat(game, action - Action.GO_RIVAL)].tile


@inlined
def list_movement(game: GameState, rules: Rules) -> None:
    steps = step_options(game, rules)
    if steps == 0:
        return
    closer = rules.board.closer[traveller(game, rules, game.seat), active(game).tile]
    goals = 0
    for action in range(Action.GO_TEMPLE, Action.GO_MONSTER + MONSTERS):
        goals |= bit(closer[goal_of(game, action)] & steps != 0, action - Action.GO_TEMPLE)
    for action in range(Action.GO_RIVAL, Action.GO_RIVAL + game.players - 1):
        goals |= bit(closer[goal_of(game, action)] & steps != 0, action - Action.GO_TEMPLE)
    allow(game, Action.STEP, steps)
    allow(game, Action.GO_TEMPLE, goals)
    for monster in range(MONSTERS, rules.monster_slots):
        allow(game, MOVE[Action.GO_MONSTER.value, monster], closer[LAIR + monster] & steps != 0)


@inlined
def best_step(game: GameState, rules: Rules, goal: int) -> int:
    """The direction of the legal step that best shortens the way to the goal, or `NONE`."""
    board, origin, kind = rules.board, active(game).tile, traveller(game, rules, game.seat)
    closer = int(board.closer[kind, origin, goal]) if may_move(game, rules) else 0
    best, least = NONE, NO_WAY
    while closer:
        direction, closer = lowest(closer), closer & closer - 1
        tile = board.neighbour[origin, direction]
        if can_step_onto(game, rules, tile):
            burns = kind == Traveller.BURNS and board.terrain[tile] == Terrain.FIRE
            length = board.way[kind, tile, goal] + board.cost[tile] + (rules.fire_damage if burns else 0)
            if length < least:
                best, least = direction, length
    return best


@inlined
def go(game: GameState, rules: Rules, log: Log, goal: int) -> None:
    while True:
        direction = best_step(game, rules, goal)
        if direction == NONE or step(game, rules, log, direction) or is_over(game) or has_waiting_choice(active(game)):
            return
