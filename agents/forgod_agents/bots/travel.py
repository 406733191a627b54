"""Getting somewhere. An errand is the `go` move that leads there, whether or not it is legal just now."""

from math import inf

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import ALL_ACTIONS, VERB, Action
from forgod_env.engine.board import fire_burns, hero_at, is_free
from forgod_env.engine.choices import has, is_legal
from forgod_env.engine.heroes import active, is_corrupt, max_hp, stat
from forgod_env.engine.movement import best_step, goal_of, may_move, step_options, traveller
from forgod_env.engine.rules import NO_WAY, SITE, Rules, Traveller
from forgod_env.engine.state import NONE, GameState
from forgod_env.limits import DIE_FACES
from forgod_env.names import DIRECTIONS, Site, Stat, Terrain

MEAN_ROLL = (1 + DIE_FACES) / 2
#: What the last turn of a journey wastes, on average.
PART_TURN = 0.5


#: The first of the errands to a site, which no `go` leads to. Add the site's number.
TO_SITE = ALL_ACTIONS


@compiled
def verb_of(errand: int) -> int:
    return Action.STEP.value if errand >= TO_SITE else int(VERB[errand])


@compiled
def errand_to(site: int) -> int:
    if site == Site.TEMPLE or site == Site.CASTLE:
        return Action.GO_TEMPLE.value if site == Site.TEMPLE else Action.GO_CASTLE.value
    return Action.GO_HOME.value if site == Site.HOME else TO_SITE + site


@compiled
def errand_goal(game: GameState, errand: int) -> int:
    return SITE + errand - TO_SITE if errand >= TO_SITE else goal_of(game, errand)


@compiled
def way_left(game: GameState, rules: Rules, errand: int) -> int:
    """The movement that the errand still costs on the bare board, or `NO_WAY`."""
    return int(rules.board.way[traveller(game, rules, game.seat), active(game).tile, errand_goal(game, errand)])


@compiled
def turns_away(game: GameState, rules: Rules, errand: int) -> float:
    """About how many turns after this one the hero arrives."""
    way, hero = way_left(game, rules, errand), active(game)
    left = way - (int(hero.movement) if may_move(game, rules) else 0)
    if way >= NO_WAY:
        return inf
    return 0.0 if left <= 0 else PART_TURN + left / (rules.movement_dice * MEAN_ROLL + stat(hero, Stat.DEX))


@compiled
def toll(game: GameState, rules: Rules, errand: int) -> int:
    """About the damage that fire and the castle deal on the way. It is 0 only if the way is harmless."""
    hero = active(game)
    if is_corrupt(hero):
        return 0
    fireproof = rules.board.way[Traveller.FIREPROOF, hero.tile, errand_goal(game, errand)]
    return int(way_left(game, rules, errand) - fireproof + (rules.castle_damage if errand == Action.GO_CASTLE else 0))


@compiled
def heals_before(game: GameState, rules: Rules, errand: int) -> bool:
    """Whether the way would kill the hero as it is, but not once it has healed."""
    return active(game).hp <= toll(game, rules, errand) < max_hp(active(game), rules)


@compiled
def burns_on(game: GameState, rules: Rules, tile: int) -> bool:
    return rules.board.terrain[tile] == Terrain.FIRE and fire_burns(game, rules, active(game))


@compiled
def ends_game_on(game: GameState, rules: Rules, tile: int) -> bool:
    """Whether entering the tile takes the sword to the temple: with the active hero, or by a swap with its holder."""
    holder, temple = game.sword.holder, rules.board.temple
    if holder == game.seat:
        return tile == temple
    return holder != NONE and active(game).tile == temple and game.heroes[holder].tile == tile


@compiled
def is_safe(game: GameState, rules: Rules, tile: int) -> bool:
    """Whether the active hero can enter the tile in passing, neither burning nor ending the game."""
    return not burns_on(game, rules, tile) and not ends_game_on(game, rules, tile)


@compiled
def waits_to_cross(game: GameState, rules: Rules, tile: int) -> bool:
    """A hero who can bear one burn but not two waits for a roll that takes it across the fire."""
    hero = active(game)
    stranded = burns_on(game, rules, tile) and hero.movement < 2 * rules.board.cost[tile]
    return stranded and rules.fire_damage < hero.hp <= 2 * rules.fire_damage


@compiled
def detour(game: GameState, rules: Rules, goal: int) -> int:
    """The first of two steps that lead round whatever is in the way and nearer to the goal, or `NONE`."""
    board, origin, steps = rules.board, active(game).tile, step_options(game, rules)
    way = board.way[traveller(game, rules, game.seat)]
    best, least = NONE, int(way[origin, goal])
    for direction in range(DIRECTIONS):
        tile = board.neighbour[origin, direction]
        if has(steps, direction) and is_safe(game, rules, tile):
            for onward in range(DIRECTIONS):
                beyond = board.neighbour[tile, onward]
                if way[beyond, goal] < least and is_free(game, rules, game.seat, beyond):
                    best, least = Action.STEP + direction, int(way[beyond, goal])
    return best


@compiled
def is_blocked(game: GameState, rules: Rules, goal: int) -> bool:
    """Whether a hero stands on a tile that is nearer to the goal."""
    origin = active(game).tile
    closer = rules.board.closer[traveller(game, rules, game.seat), origin, goal]
    for direction in range(DIRECTIONS):
        if has(closer, direction) and hero_at(game, rules.board.neighbour[origin, direction]) != NONE:
            return True
    return False


@compiled
def travel(game: GameState, rules: Rules, errand: int, by_steps: bool) -> int:
    """The next move on the errand, or `NONE` if the hero has arrived or gets no further this turn."""
    if step_options(game, rules) == 0 or way_left(game, rules, errand) >= NO_WAY:
        return NONE
    # `go` takes the shortest way, even if that burns the hero or brings the sword to the temple.
    may_end_game = game.sword.holder != NONE and errand != Action.GO_TEMPLE
    if game.sword.holder != game.seat:
        may_end_game &= rules.board.distance[rules.board.temple, rules.board.castle] == 1
    if not by_steps and not may_end_game and toll(game, rules, errand) == 0 and is_legal(game, errand):
        return errand
    goal = errand_goal(game, errand)
    direction = best_step(game, rules, goal)
    if direction == NONE:
        return detour(game, rules, goal) if is_blocked(game, rules, goal) else NONE
    tile = rules.board.neighbour[active(game).tile, direction]
    if errand != Action.GO_TEMPLE and ends_game_on(game, rules, tile):
        return detour(game, rules, goal)
    return NONE if waits_to_cross(game, rules, tile) else Action.STEP + direction
