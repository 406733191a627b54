"""The tiles that a move of the active hero can be aimed at: its neighbours, and where a thrown hero may land."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import LANDINGS
from forgod_env.engine.board import fire_burns, hero_at, is_walkable
from forgod_env.engine.heroes import active, is_alive, offering_count, rival_seat
from forgod_env.engine.movement import sword_goal
from forgod_env.engine.rules import CASTLE, EDGE, TEMPLE, Rules
from forgod_env.engine.skills.rogue import shuriken_reaches
from forgod_env.engine.state import NONE, NOWHERE, GameState
from forgod_env.engine.targets import has_figure_at, victim_at
from forgod_env.names import HeroClass, Side, Terrain
from forgod_env.observations.features.damage import is_in_line
from forgod_env.observations.features.layout import Features
from forgod_env.observations.scales import SOME, soft
from forgod_env.observations.tactics.aims import nearer_by
from forgod_env.observations.tactics.measures import monster_danger, see_spot


@compiled
def see_step(seen: Features, game: GameState, rules: Rules, direction: int, goal: int) -> None:
    """A step towards the `goal` of a card is shown as one onto a corpse: there is something to be had that way."""
    out, board, hero = seen.directions[direction], rules.board, active(game)
    tile = board.neighbour[hero.tile, direction]
    if not is_walkable(rules, tile) or (hero_at(game, tile) != NONE and tile != board.temple and tile != board.castle):
        return
    see_spot(out.spot, game, rules, game.seat, tile)
    out.cost, out.on_landmark = (
        soft(board.cost[tile], max(1, hero.movement)),
        tile == board.temple or tile == board.castle,
    )
    out.to_temple, out.to_castle = nearer_by(game, rules, tile, TEMPLE), nearer_by(game, rules, tile, CASTLE)
    out.to_sword = nearer_by(game, rules, tile, sword_goal(game, game.seat))
    out.on_corpse = soft(goal != NONE and nearer_by(game, rules, tile, goal) > 0, 1)
    for rival in range(game.players - 1):
        other, target = game.heroes[rival_seat(game, rival)], seen.rivals[rival].target
        if other.corpse == tile:
            out.on_corpse = soft(offering_count(other), 1)
        if board.distance[tile, other.tile] == 1:
            out.beside_deed, out.beside_kill = (
                max(out.beside_deed, target.deed),
                max(out.beside_kill, target.turn_kills),
            )
        if hero.hero_class == HeroClass.ROGUE and is_alive(other) and is_in_line(rules, tile, other.tile):
            out.in_line = max(out.in_line, 0.5, target.boosted_skill_kills)


@compiled
def first_in_line(game: GameState, rules: Rules, direction: int) -> int:
    """The tile of the first figure that the active hero's skills would hit in that direction, or `NOWHERE`."""
    if active(game).hero_class == HeroClass.ROGUE:
        return shuriken_reaches(game, rules, direction)
    tile = int(active(game).tile)
    for _ in range(rules.wave_range):
        tile = int(rules.board.neighbour[tile, direction])
        if tile == EDGE or has_figure_at(game, rules, tile):
            return NOWHERE if tile == EDGE else tile
    return NOWHERE


@compiled
def see_line(seen: Features, game: GameState, rules: Rules, direction: int) -> None:
    """Fill in the first figure in that direction. Call it after the rivals, the monsters and the cards."""
    out, board, tile = seen.directions[direction], rules.board, first_in_line(game, rules, direction)
    if tile == NOWHERE:
        return
    out.adjacent, other = board.distance[active(game).tile, tile] == 1, victim_at(game, rules, tile)
    if other == NONE:
        out.monster, out.target = 1, seen.monsters[board.lair[tile]].target
    else:
        rival = seen.rivals[(other - game.seat - 1) % game.players]
        out.hero, out.target, out.ally = 1, rival.target, rival.ally
        out.corrupt, out.holds_sword = rival.standing.corrupt, rival.standing.holds_sword
        out.leads = rival.standing.leads[Side.DEMON.value if rival.standing.corrupt else Side.ANGEL.value]
    behind = board.neighbour[tile, direction]
    if out.adjacent and active(game).hero_class == HeroClass.ROGUE and is_walkable(rules, behind):
        out.leap_to_temple = nearer_by(game, rules, behind, TEMPLE)
        out.leap_to_castle = nearer_by(game, rules, behind, CASTLE)


@compiled
def see_landings(seen: Features, game: GameState, rules: Rules) -> None:
    board, victim = rules.board, game.prompt.hero
    for landing in range(len(LANDINGS)):
        out, tile = seen.landings[landing], board.landing[active(game).tile, landing]
        out.mountain, out.temple = board.terrain[tile] == Terrain.MOUNTAIN, tile == board.temple
        out.hurts = board.terrain[tile] == Terrain.FIRE and fire_burns(game, rules, game.heroes[victim])
        out.monster = monster_danger(game, rules, victim, tile)
        out.from_temple = soft(board.distance[tile, board.temple], SOME)
        out.from_castle = soft(board.distance[tile, board.castle], SOME)
