"""The parts that several rows of the `tactics` observation share."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.attack import attack_damage
from forgod_env.engine.board import fire_burns, trapper_at
from forgod_env.engine.endings import lead_of
from forgod_env.engine.heroes import is_corrupt, level, seat_after, skill_damage, stat
from forgod_env.engine.movement import may_move, traveller
from forgod_env.engine.prospects import rage_of
from forgod_env.engine.rules import FAR, NO_WAY, MonsterRules, Rules, Traveller
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero
from forgod_env.engine.sword import knows_sword
from forgod_env.engine.targets import is_truce
from forgod_env.limits import DIE_FACES, MAX_LEVEL, MONSTER_DICE
from forgod_env.names import SHAPES, SIDES, STATS, Side, Stat, Terrain
from forgod_env.observations.scales import FEW, HIT_POINTS, SOME, fraction, signed_soft, soft
from forgod_env.observations.tactics.layout import Journey, Prey, Spot, Standing


@compiled
def usual_sum(monster: MonsterRules) -> int:
    """A monster's sum if its dice show 1 to 6, which is close to the mean of the sorted dice."""
    total = 0
    for position in range(MONSTER_DICE):
        total += monster.dice[position] * (position + 1)
    return total


@compiled
def usual_blow(monster: MonsterRules) -> int:
    return usual_sum(monster) + rage_of(monster)


@compiled
def way_from(game: GameState, rules: Rules, seat: int, tile: int, goal: int) -> int:
    return int(rules.board.way[traveller(game, rules, seat), tile, goal])


@compiled
def in_turns(rules: Rules, hero: Hero, way: int) -> float:
    """A way's length scaled to [0, 1), with a half at two of the hero's mean moves."""
    return soft(way, rules.movement_dice * (1 + DIE_FACES) + 2 * stat(hero, Stat.DEX))


@compiled
def movement_now(game: GameState, rules: Rules, seat: int) -> int:
    return int(game.heroes[seat].movement) if seat == game.seat and may_move(game, rules) else 0


@compiled
def see_journey(out: Journey, game: GameState, rules: Rules, seat: int, goal: int) -> None:
    hero = game.heroes[seat]
    way = way_from(game, rules, seat, hero.tile, goal)
    out.turns, out.there = in_turns(rules, hero, way), way == 0
    out.arrives = way <= movement_now(game, rules, seat)
    is_longer = NO_WAY > way > rules.board.way[Traveller.FIREPROOF, hero.tile, goal]
    out.burns = is_longer and not is_corrupt(hero)


@compiled
def see_prey(out: Prey, hunter: Hero, rules: Rules, hp: int, blow: int) -> None:
    """Fill in the prey: a living figure with that many HP, which would deal the hunter `blow`."""
    attack, skill = attack_damage(hunter, rules), skill_damage(hunter)
    out.hp, out.blows = soft(hp, HIT_POINTS), soft(hp, attack + skill)
    out.attack_kills, out.skill_kills, out.double_kills = hp <= attack, hp <= skill, hp <= 2 * skill
    out.danger = soft(blow, max(1, hunter.hp))


@compiled
def see_standing(out: Standing, game: GameState, rules: Rules, seat: int) -> None:
    hero = game.heroes[seat]
    out.hero_class[hero.hero_class] = 1
    for which in range(STATS):
        out.stats[which] = soft(stat(hero, which), SOME)
    out.level = fraction(level(hero), MAX_LEVEL)
    for shape in range(SHAPES):
        out.offerings[shape] = soft(hero.offerings[shape], FEW)
    out.points[Side.ANGEL.value], out.points[Side.DEMON.value] = soft(hero.faith, SOME), soft(hero.demon, SOME)
    for side in range(SIDES):
        lead = lead_of(game, seat, side)
        out.lead[side], out.leads[side] = signed_soft(lead, FEW), lead >= 0
        out.hand_size[side] = soft(hero.hand_size[side], 1)
    out.corrupt, out.corruption = is_corrupt(hero), soft(hero.corruption, FEW)
    out.knows_sword, out.holds_sword = knows_sword(game, seat), game.sword.holder == seat
    out.in_village = rules.board.terrain[hero.tile] == Terrain.VILLAGE
    out.guarded = hero.stance or hero.stealthed
    if hero.corpse != NOWHERE:
        out.revives_in = soft(hero.revival_round - game.round_number, FEW)


@compiled
def monster_danger(game: GameState, rules: Rules, seat: int, tile: int) -> float:
    """How hard the living monsters beside the tile would hit the hero, for its HP."""
    blows = 0
    for monster in range(rules.monster_slots if rules.board.lair_distance[tile] == 1 else 0):
        if game.monster_hp[monster] > 0 and rules.board.distance[tile, rules.monsters[monster].lair] == 1:
            blows += usual_blow(rules.monsters[monster])
    return soft(blows, max(1, game.heroes[seat].hp))


@compiled
def see_spot(out: Spot, game: GameState, rules: Rules, seat: int, tile: int) -> None:
    hero, board, trapper = game.heroes[seat], rules.board, trapper_at(game, rules, tile)
    burns = board.terrain[tile] == Terrain.FIRE and fire_burns(game, rules, hero)
    out.hurts = burns or (trapper != NONE and trapper != seat and not is_truce(game, rules))
    out.monster = monster_danger(game, rules, seat, tile)
    neighbours, nearest = 0, FAR
    for places in range(1, game.players):
        distance = board.distance[tile, game.heroes[seat_after(game, seat, places)].tile]
        neighbours, nearest = neighbours + (distance == 1), min(nearest, distance)
    out.neighbours, out.solitude = soft(neighbours, 1), soft(nearest, FEW)
    if board.village[tile] != NONE:
        out.heals = soft(rules.heal_own if board.village[tile] == hero.hero_class else rules.heal_other, SOME)
    out.hill = board.terrain[tile] == Terrain.HILL
