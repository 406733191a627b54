"""What the active hero may aim at. Targets are numbered as in the action space."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.actions import FIRST_CLONE, FIRST_MONSTER
from forgod_env.engine.bans import MONSTER_BAN
from forgod_env.engine.board import hero_at, monster_at
from forgod_env.engine.choices import bit, has
from forgod_env.engine.heroes import active, rival_seat
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.limits import MAX_MONSTERS


@compiled
def target_tile(game: GameState, rules: Rules, target: int) -> int:
    if target < FIRST_MONSTER:
        return game.heroes[rival_seat(game, target)].tile
    if target < FIRST_CLONE:
        return rules.monsters[target - FIRST_MONSTER].lair
    return game.heroes[rival_seat(game, target - FIRST_CLONE)].clone


@compiled
def foes(game: GameState) -> int:
    """The monsters that the active hero may fight, as bits."""
    return 0 if game.sword.holder == game.seat else ~(active(game).bans >> MONSTER_BAN) & 2**MAX_MONSTERS - 1


@compiled
def is_truce(game: GameState, rules: Rules) -> bool:
    return game.round_number <= rules.truce_rounds


@compiled
def exposed_rivals(game: GameState, rules: Rules) -> int:
    """How many rivals, with their clones, are targets: all of them, or in the truce none."""
    return 0 if is_truce(game, rules) else game.players - 1


@inlined
def victim_at(game: GameState, rules: Rules, tile: int) -> int:
    """The seat of the hero on the tile that the active hero's damage reaches, or `NONE`."""
    return NONE if is_truce(game, rules) else hero_at(game, tile)


@compiled
def foe_at(game: GameState, rules: Rules, tile: int) -> int:
    """The monster on the tile that the active hero's damage reaches, or `NONE`."""
    monster = monster_at(game, rules, tile)
    return monster if monster != NONE and has(foes(game), monster) else NONE


@inlined
def nameable(game: GameState, rules: Rules, origin: int, reach: int, monster_reach: int) -> int:
    """The targets that may be named within reach of the tile `origin`, as bits."""
    distance = rules.board.distance[origin]
    options = 0
    for rival in range(exposed_rivals(game, rules)):
        hero = game.heroes[rival_seat(game, rival)]
        options |= bit((distance[hero.tile] <= reach) & (not hero.stealthed), rival)
        options |= bit(distance[hero.clone] <= reach, FIRST_CLONE + rival)
    if rules.board.lair_distance[origin] <= monster_reach:
        for monster in range(rules.monster_slots):
            if distance[rules.monsters[monster].lair] <= monster_reach:
                options |= bit(game.monster_hp[monster] > 0 and has(foes(game), monster), FIRST_MONSTER + monster)
    return options


@inlined
def clones_on(game: GameState, rules: Rules, tile: int) -> int:
    """The targets that are clones on the tile, as bits."""
    options = 0
    for rival in range(exposed_rivals(game, rules)):
        options |= bit(game.heroes[rival_seat(game, rival)].clone == tile, FIRST_CLONE + rival)
    return options


@inlined
def can_name_figure_at(game: GameState, rules: Rules, tile: int) -> bool:
    """Whether a hero or monster that may be named stands on a tile other than the active hero's."""
    seat = victim_at(game, rules, tile)
    return foe_at(game, rules, tile) != NONE if seat == NONE else not game.heroes[seat].stealthed


@inlined
def has_figure_at(game: GameState, rules: Rules, tile: int) -> bool:
    """Whether damage aimed at a tile other than the active hero's would reach a hero or monster."""
    return victim_at(game, rules, tile) != NONE or foe_at(game, rules, tile) != NONE


@inlined
def has_target_at(game: GameState, rules: Rules, tile: int) -> bool:
    return has_figure_at(game, rules, tile) or clones_on(game, rules, tile) != 0


@compiled
def targets_within(game: GameState, rules: Rules, centre: int, area: int) -> int:
    """The targets that damage reaches on the tiles that near the centre, but for the active hero's, as bits."""
    distance, own, targets = rules.board.distance[centre], active(game).tile, 0
    for rival in range(exposed_rivals(game, rules)):
        hero = game.heroes[rival_seat(game, rival)]
        targets |= bit(distance[hero.tile] <= area, rival)
        targets |= bit(distance[hero.clone] <= area and hero.clone != own, FIRST_CLONE + rival)
    for monster in range(rules.monster_slots if rules.board.lair_distance[centre] <= area else 0):
        is_foe = game.monster_hp[monster] > 0 and has(foes(game), monster)
        targets |= bit(is_foe and distance[rules.monsters[monster].lair] <= area, FIRST_MONSTER + monster)
    return targets
