"""The rivals and the monsters, each as it matters to the observer."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.bans import MONSTER_BAN, is_banned
from forgod_env.engine.choices import has
from forgod_env.engine.heroes import is_alive, is_corrupt, power, seat_after, stat
from forgod_env.engine.movement import sword_goal
from forgod_env.engine.rules import BESIDE, CASTLE, LAIR, NO_WAY, TEMPLE, Rules, Traveller
from forgod_env.engine.state import NONE, NOWHERE, GameState, Question
from forgod_env.engine.targets import is_truce
from forgod_env.limits import DIE_FACES
from forgod_env.names import SHAPES, SIDES, Ability, Skill, Stat
from forgod_env.observations.features.cards import nearness
from forgod_env.observations.features.damage import Damage, next_turn_round, see_target, shot_damage, turn_damage
from forgod_env.observations.features.layout import Features, MonsterFeatures, RivalFeatures
from forgod_env.observations.scales import FEW, SOME, soft
from forgod_env.observations.tactics.measures import (
    in_turns,
    see_journey,
    see_standing,
    usual_blow,
    usual_sum,
    way_from,
)

#: The abilities that befall a hero whom the attack hurts, as bits.
_AFFLICTIONS = sum(1 << ability for ability in (Ability.BIND, Ability.DRAIN, Ability.ROB, Ability.CORRUPT))


@compiled
def imminence(game: GameState, rules: Rules, seat: int, goal: int) -> float:
    """How soon a hero reaches the goal: 1 if its next move surely does, falling to 0 at four of its mean moves."""
    hero = game.heroes[seat]
    least = rules.movement_dice + stat(hero, Stat.DEX)
    far = 2 * rules.movement_dice * (1 + DIE_FACES) + 4 * stat(hero, Stat.DEX)
    way = way_from(game, rules, seat, hero.tile, goal)
    return 0.0 if way >= far else (min(far - least, far - way) / (far - least)) ** 2


@compiled
def see_threat(out: RivalFeatures, game: GameState, rules: Rules, seat: int, other: int) -> None:
    hero, rival = game.heroes[seat], game.heroes[other]
    damage, shot = turn_damage(game, rules, other), shot_damage(game, rules, other, hero.tile)
    best_move = rules.movement_dice * DIE_FACES + stat(rival, Stat.DEX)
    slack = best_move + 1 - way_from(game, rules, other, rival.tile, BESIDE + hero.tile)
    out.target.danger = soft(damage, hero.hp)
    out.reaches_me = min(1.0, max(0, slack) / (1 + rules.movement_dice * (DIE_FACES - 1)))
    out.kills_me = out.reaches_me if damage >= hero.hp else 0.0
    out.shoots_me, out.shot_kills_me = soft(shot, hero.hp), shot >= hero.hp


@compiled
def see_rival(out: RivalFeatures, game: GameState, rules: Rules, seat: int, other: int, damage: Damage) -> None:
    hero, rival, question = game.heroes[seat], game.heroes[other], game.prompt.question
    out.seated, out.traded, out.hit_me = 1, hero.traded[other], soft(rival.hits[seat], FEW)
    see_standing(out.standing, game, rules, other)
    is_named = (question == Question.LAND or question == Question.TERMS) and game.prompt.hero == other
    out.in_prompt = is_named or (question == Question.TRADE and game.seat == other)
    out.faith_to_end = rival.faith >= rules.ending_faith
    if not is_alive(rival):
        return
    see_journey(out.journey, game, rules, seat, BESIDE + rival.tile)
    out.near = max(0, SOME - rules.board.distance[hero.tile, rival.tile]) / SOME
    out.near_temple, out.near_castle = imminence(game, rules, other, TEMPLE), imminence(game, rules, other, CASTLE)
    out.near_sword = imminence(game, rules, other, sword_goal(game, seat))
    out.yet_to_move = next_turn_round(game, other) == game.round_number
    if not is_truce(game, rules):
        see_target(out.target, damage, rival.hp + (power(rival, rules, Skill.IRON_STANCE) if rival.stance else 0))
        if is_alive(hero):
            see_threat(out, game, rules, seat, other)


@compiled
def see_monster_target(
    out: MonsterFeatures, game: GameState, rules: Rules, seat: int, monster: int, damage: Damage
) -> None:
    if game.monster_hp[monster] > 0:
        see_target(out.target, damage, game.monster_hp[monster])
        out.target.danger = soft(usual_blow(rules.monsters[monster]), max(1, game.heroes[seat].hp))


@compiled
def see_monster(seen: Features, game: GameState, rules: Rules, seat: int, monster: int) -> None:
    """Fill in a monster's row. Call it after the cards, which say what its loot is worth."""
    out, hero, sheet, board = seen.monsters[monster], game.heroes[seat], rules.monsters[monster], rules.board
    out.aimed_at, out.banned = 1, is_banned(hero, MONSTER_BAN + monster)
    see_journey(out.journey, game, rules, seat, LAIR + monster)
    if game.monster_hp[monster] == 0:
        out.revives = soft(usual_sum(sheet), max(1, sheet.revives_at))
        return
    loot = crowd = 0
    for shape in range(SHAPES):
        loot += sheet.offerings[shape]
        for side in range(SIDES):
            pays = seen.shapes[shape].pays[side] * soft(sheet.offerings[shape], 1)
            out.loot_pays[side] = max(out.loot_pays[side], pays)
    for places in range(1, game.players):
        crowd += board.distance[sheet.lair, game.heroes[seat_after(game, seat, places)].tile] == 1
    out.loot, out.crowd = soft(loot, SOME), soft(crowd, 1)
    out.to_temple = in_turns(rules, hero, board.way[Traveller.FIREPROOF, board.temple, LAIR + monster])
    out.to_castle = in_turns(rules, hero, board.way[Traveller.FIREPROOF, board.castle, LAIR + monster])
    out.immune = game.immune_round[monster] == game.round_number
    out.pushes, out.binds = has(sheet.able, Ability.PUSH), sheet.able & _AFFLICTIONS != 0
    out.heals = has(sheet.able, Ability.REGENERATE) or has(sheet.able, Ability.HEAL)
    out.spares_me = has(sheet.able, Ability.SPARE_CORRUPT if is_corrupt(hero) else Ability.SPARE_HOLY)


@compiled
def see_nearest_monsters(seen: Features, game: GameState, rules: Rules, seat: int) -> None:
    """A few figures of all the monsters, for the moves that are aimed at none."""
    out, hero = seen.situation, game.heroes[seat]
    for monster in range(rules.monster_slots):
        sheet, way = rules.monsters[monster], way_from(game, rules, seat, hero.tile, LAIR + monster)
        if game.monster_hp[monster] == 0 or way >= NO_WAY or is_banned(hero, MONSTER_BAN + monster):
            continue
        near = nearness(game, rules, seat, way)
        out.nearest_monster = max(out.nearest_monster, near)
        for shape in range(SHAPES):
            for side in range(SIDES if sheet.offerings[shape] else 0):
                out.nearest_loot[side] = max(out.nearest_loot[side], near * seen.shapes[shape].pays[side])
        if way == 0:
            out.adjacent_monster = seen.monsters[monster].target
    if rules.ending_monster != NONE and rules.monsters[rules.ending_monster].lair != NOWHERE:
        share = game.monster_hp[rules.ending_monster] / rules.monsters[rules.ending_monster].hp
        out.ending_monster_hurt = 1 - min(1.0, share)
