"""The things that a move can be aimed at, each as it matters to the observer."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import LANDINGS
from forgod_env.engine.attack import attack_damage
from forgod_env.engine.board import hero_at, is_walkable
from forgod_env.engine.conditions import set_off
from forgod_env.engine.heroes import is_alive, power, seat_after, skill_damage
from forgod_env.engine.movement import sword_goal
from forgod_env.engine.rules import BESIDE, CASTLE, LAIR, NO_WAY, TEMPLE, Rules
from forgod_env.engine.skills.rogue import shuriken_reaches
from forgod_env.engine.state import NONE, NOWHERE, GameState, Question
from forgod_env.engine.targets import is_truce
from forgod_env.names import MONSTERS, SHAPES, SIDES, Skill, Terrain, Trigger
from forgod_env.observations.scales import FEW, SOME, signed_soft, soft
from forgod_env.observations.tactics.layout import DirectionView, Prey, QuarryView, RivalView, Tactics
from forgod_env.observations.tactics.measures import (
    in_turns,
    monster_danger,
    see_journey,
    see_prey,
    see_spot,
    see_standing,
    usual_blow,
    way_from,
)
from forgod_env.observations.tactics.situation import has_card_for


@compiled
def is_yet_to_move(game: GameState, seat: int) -> bool:
    for place in range(game.place + 1, game.players):
        if game.order[place] == seat:
            return True
    return False


@compiled
def see_rival(out: RivalView, game: GameState, rules: Rules, seat: int, other: int) -> None:
    hero, rival, question = game.heroes[seat], game.heroes[other], game.prompt.question
    see_standing(out.standing, game, rules, other)
    out.traded, out.hit_me = hero.traded[other], soft(rival.hits[seat], FEW)
    is_named = (question == Question.LAND or question == Question.TERMS) and game.prompt.hero == other
    out.in_prompt = is_named or (question == Question.TRADE and game.seat == other)
    see_journey(out.journey, game, rules, seat, BESIDE + rival.tile)
    out.distance = soft(rules.board.distance[hero.tile, rival.tile], FEW)
    out.turns_to_temple = in_turns(rules, rival, way_from(game, rules, other, rival.tile, TEMPLE))
    out.turns_to_castle = in_turns(rules, rival, way_from(game, rules, other, rival.tile, CASTLE))
    out.turns_to_sword = in_turns(rules, rival, way_from(game, rules, other, rival.tile, sword_goal(game, seat)))
    if not is_alive(rival):
        return
    out.alive, out.yet_to_move = 1, is_yet_to_move(game, other)
    absorbed = power(rival, rules, Skill.IRON_STANCE) if rival.stance else 0
    see_prey(out.prey, hero, rules, rival.hp + absorbed, attack_damage(rival, rules) + skill_damage(rival))
    if is_truce(game, rules):
        out.prey.attack_kills = out.prey.skill_kills = out.prey.double_kills = out.prey.danger = 0
        return
    out.deed = set_off(game, rules, seat, Trigger.HIT_HERO, other, NONE) != 0


@compiled
def see_quarry(out: QuarryView, game: GameState, rules: Rules, seat: int, monster: int) -> None:
    hero, sheet, crowd = game.heroes[seat], rules.monsters[monster], 0
    out.kind[monster] = 1
    see_journey(out.journey, game, rules, seat, LAIR + monster)
    if game.monster_hp[monster] == 0:
        return
    see_prey(out.prey, hero, rules, game.monster_hp[monster], usual_blow(sheet))
    for shape in range(SHAPES):
        out.offerings[shape] = soft(sheet.offerings[shape], FEW)
        for side in range(SIDES):
            if has_card_for(hero, rules, side, shape):
                out.wanted[side] = max(out.wanted[side], soft(sheet.offerings[shape], 1))
    for places in range(1, game.players):
        crowd += rules.board.distance[sheet.lair, game.heroes[seat_after(game, seat, places)].tile] == 1
    out.crowd = soft(crowd, 1)
    out.immune = game.immune_round[monster] == game.round_number


@compiled
def nearer_by(game: GameState, rules: Rules, tile: int, goal: int) -> float:
    """What a step of the active hero onto the tile takes off its way."""
    way = way_from(game, rules, game.seat, game.heroes[game.seat].tile, goal)
    return signed_soft(way - way_from(game, rules, game.seat, tile, goal), FEW) if way < NO_WAY else 0.0


@compiled
def see_in_line(out: DirectionView, prey: Prey) -> None:
    out.blows, out.skill_kills, out.double_kills = prey.blows, prey.skill_kills, prey.double_kills


@compiled
def see_direction(seen: Tactics, game: GameState, rules: Rules, direction: int) -> None:
    """Fill in a direction's row for the active hero, whose rivals and monsters are already in `seen`."""
    out, board, seat = seen.directions[direction], rules.board, game.seat
    tile = board.neighbour[game.heroes[seat].tile, direction]
    if is_walkable(rules, tile):
        see_spot(out.spot, game, rules, seat, tile)
        out.to_temple, out.to_castle = nearer_by(game, rules, tile, TEMPLE), nearer_by(game, rules, tile, CASTLE)
        out.to_sword = nearer_by(game, rules, tile, sword_goal(game, seat))
        out.on_landmark = tile == board.temple or tile == board.castle
    struck = shuriken_reaches(game, rules, direction)
    if struck == NOWHERE:
        return
    out.adjacent, other = struck == tile, hero_at(game, struck)
    if other == NONE:
        out.monster = 1
        if board.lair[struck] < MONSTERS:
            see_in_line(out, seen.monsters[board.lair[struck]].prey)
    else:
        rival = seen.rivals[(other - seat - 1) % game.players]
        out.hero, out.deed = 1, rival.deed
        out.corrupt, out.holds_sword = rival.standing.corrupt, rival.standing.holds_sword
        see_in_line(out, rival.prey)


@compiled
def see_landings(seen: Tactics, game: GameState, rules: Rules) -> None:
    """Fill in the tiles on which the hero that the active one throws may land."""
    board = rules.board
    for landing in range(len(LANDINGS)):
        out, tile = seen.landings[landing], board.landing[game.heroes[game.seat].tile, landing]
        out.mountain = board.terrain[tile] == Terrain.MOUNTAIN
        out.monster = monster_danger(game, rules, game.prompt.hero, tile)
        out.from_temple = soft(board.distance[tile, board.temple], SOME)
