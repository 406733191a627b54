"""Getting past heroes who stand in a village, and may stay for good. `go` knows only the bare board."""

from forgod_agents.bots.travel import errand_goal, is_safe, travel, verb_of
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import Action
from forgod_env.engine.board import hero_at, is_free
from forgod_env.engine.choices import has, is_legal
from forgod_env.engine.heroes import active, max_hp
from forgod_env.engine.movement import traveller
from forgod_env.engine.rules import NO_WAY, Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState
from forgod_env.names import DIRECTIONS

#: The most steps that the bot looks ahead.
LONGEST_WALK = 5
#: After its first step, a shortest walk bears left, goes straight on or bears right.
BEARINGS = 3


@compiled
def dead_end(game: GameState, rules: Rules, goal: int) -> int:
    """The tile nearby on which `go` would stop behind a hero in a village, or `NOWHERE`."""
    board, kind, tile = rules.board, traveller(game, rules, game.seat), int(active(game).tile)
    for _ in range(LONGEST_WALK):
        onward, least, is_crowded = NOWHERE, NO_WAY, False
        for direction in range(DIRECTIONS):
            if has(board.closer[kind, tile, goal], direction):
                beyond = int(board.neighbour[tile, direction])
                length = int(board.way[kind, beyond, goal] + board.cost[beyond])
                if hero_at(game, beyond) != NONE and beyond != board.temple:
                    is_crowded |= board.village[beyond] != NONE
                elif length < least:
                    onward, least = beyond, length
        if onward == NOWHERE:
            return tile if is_crowded else NOWHERE
        tile = onward
    return NOWHERE


@compiled
def way_round(game: GameState, rules: Rules, goal: int, stop: int, or_village: bool) -> int:
    """The first step of the shortest safe walk to a tile nearer the goal than `stop`, or in a village, or `NONE`."""
    board, way = rules.board, rules.board.way[traveller(game, rules, game.seat)]
    best, least = NONE, LONGEST_WALK + 1
    for walk in range(DIRECTIONS * BEARINGS ** (LONGEST_WALK - 1)):
        tile, direction, bearings = int(active(game).tile), walk % DIRECTIONS, walk // DIRECTIONS
        for steps in range(1, least):
            tile = int(board.neighbour[tile, direction])
            if not is_free(game, rules, game.seat, tile) or not is_safe(game, rules, tile):
                break
            if way[tile, goal] < way[stop, goal] or (or_village and board.village[tile] != NONE):
                best, least = Action.STEP + walk % DIRECTIONS, steps
                break
            direction, bearings = (direction + bearings % BEARINGS - 1) % DIRECTIONS, bearings // BEARINGS
    return best


@compiled
def make_for(game: GameState, rules: Rules, errand: int) -> int:
    """`travel`, by a way round if need be. A wounded hero who finds no room at home rests in another village."""
    hero, goal = active(game), errand_goal(game, errand)
    stop = dead_end(game, rules, goal) if verb_of(errand) != Action.GO_RIVAL and game.sword.holder == NONE else NOWHERE
    step = NONE if stop == NOWHERE else way_round(game, rules, goal, stop, False)
    would_rest = errand == Action.GO_HOME and hero.hp < max_hp(hero, rules) and rules.heal_other > 0
    if stop != NOWHERE and step == NONE and would_rest:
        if rules.board.village[hero.tile] != NONE:
            return NONE
        step = way_round(game, rules, goal, stop, True)
    if step == NONE:
        return travel(game, rules, errand, False)
    return step if is_legal(game, step) else NONE
