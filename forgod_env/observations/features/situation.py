"""The observer's own hero, goal and turn, the prompt, and where the landmarks are."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import NO_SHAPE, TERMS
from forgod_env.engine.bans import HEAL_BAN, TRADE_BAN, TRAIN_BAN, is_banned
from forgod_env.engine.endings import lead_of
from forgod_env.engine.heroes import level, max_hp, seat_after, stat
from forgod_env.engine.movement import sword_goal
from forgod_env.engine.rules import CASTLE, NO_WAY, TEMPLE, VILLAGE, Rules, Traveller
from forgod_env.engine.state import NONE, NOWHERE, GameState, Goal, Question
from forgod_env.engine.sword import knows_sword
from forgod_env.engine.training import training_cost
from forgod_env.limits import DIE_FACES
from forgod_env.names import STATS, Side, Stat
from forgod_env.observations.features.cards import nearness
from forgod_env.observations.features.changes import change, see_skills
from forgod_env.observations.features.layout import Exchange, Features, SituationFeatures
from forgod_env.observations.scales import FEW, HIT_POINTS, MANY, SOME, fraction, signed_soft, soft
from forgod_env.observations.tactics.measures import movement_now, see_journey, see_spot, see_standing, way_from

#: A kingmaker is far behind when it trails by this many points for either ending.
FAR_BEHIND = 3


@compiled
def see_goal(seen: Features, game: GameState, seat: int) -> None:
    """Fill in the observer's goal. A kingmaker is shown the one that it has for now."""
    goal, ally = int(game.heroes[seat].goal), game.heroes[seat].ally
    if goal == Goal.KINGMAKER:
        is_behind = max(lead_of(game, seat, Side.ANGEL), lead_of(game, seat, Side.DEMON)) <= -FAR_BEHIND
        goal = Goal.ALLY.value if is_behind else Goal.WIN.value
    seen.situation.goal[goal] = goal != Goal.WIN
    if goal == Goal.ALLY and 0 < ally < game.players:
        seen.rivals[ally - 1].ally = 1


@compiled
def see_clock(out: SituationFeatures, game: GameState, rules: Rules) -> None:
    out.players, out.round_number = 2 * change(game.players, 4), soft(game.round_number, MANY)
    out.last_rounds = max(0, 2 * MANY - (rules.max_rounds - game.round_number)) / (2 * MANY)
    out.truce = soft(max(0, rules.truce_rounds + 1 - game.round_number), FEW)


@compiled
def see_body(out: SituationFeatures, game: GameState, rules: Rules, seat: int) -> None:
    hero, best_level = game.heroes[seat], 0
    see_standing(out.standing, game, rules, seat)
    see_skills(out, game, rules, hero)
    out.hp, out.wounds = soft(hero.hp, HIT_POINTS), 1 - hero.hp / max(hero.hp, max_hp(hero, rules))
    out.trainings = soft(hero.essence, training_cost(hero, rules))
    for which in range(STATS):
        out.high_dice[which] = fraction(hero.dice[which, 0] - 1, DIE_FACES)
    for places in range(1, game.players):
        best_level = max(best_level, level(game.heroes[seat_after(game, seat, places)]))
    out.level_lead = signed_soft(level(hero) - best_level, 1)
    out.readied, out.traps, out.bound = hero.readied, hero.traps[0] != NOWHERE, hero.bound
    out.no_trading, out.no_training = is_banned(hero, TRADE_BAN), is_banned(hero, TRAIN_BAN)
    out.no_healing = is_banned(hero, HEAL_BAN)


@compiled
def see_turn(out: SituationFeatures, game: GameState, rules: Rules, seat: int) -> None:
    if seat != game.seat:
        out.out_of_turn = 1
        return
    turn, hero = game.turn, game.heroes[seat]
    out.movement, out.may_move = soft(hero.movement, SOME), movement_now(game, rules, seat) > 0
    out.attacks_left, out.offers = soft(max(0, rules.attack_limit - turn.attacks), 1), soft(turn.offers, FEW)
    out.int_left = soft(max(0, stat(hero, Stat.INT) - turn.spent), FEW)


@compiled
def clone_nearer(game: GameState, rules: Rules, seat: int, goal: int) -> float:
    """By how much the hero's clone is nearer to the goal than the hero is."""
    hero = game.heroes[seat]
    way = way_from(game, rules, seat, hero.tile, goal)
    return signed_soft(way - way_from(game, rules, seat, hero.clone, goal), MANY) if way < NO_WAY else 0.0


@compiled
def see_landmarks(out: SituationFeatures, game: GameState, rules: Rules, seat: int) -> None:
    hero, sword = game.heroes[seat], game.sword
    see_spot(out.here, game, rules, seat, hero.tile)
    see_journey(out.temple, game, rules, seat, TEMPLE)
    see_journey(out.castle, game, rules, seat, CASTLE)
    see_journey(out.home, game, rules, seat, VILLAGE + hero.hero_class)
    if knows_sword(game, seat):
        see_journey(out.sword, game, rules, seat, sword_goal(game, seat))
        tile = sword.tile if sword.holder == NONE else game.heroes[sword.holder].tile
        out.sword_to_temple = nearness(game, rules, seat, rules.board.way[Traveller.FIREPROOF, tile, TEMPLE])
    out.sword_public = sword.public
    if hero.clone != NOWHERE:
        out.clone = 1
        for number, goal in enumerate((TEMPLE, CASTLE, sword_goal(game, seat))):
            out.clone_nearer[number] = clone_nearer(game, rules, seat, goal)


@compiled
def see_exchange(out: Exchange, seen: Features, gives: int, gets: int) -> None:
    if gives != NO_SHAPE:
        out.gives = seen.shapes[gives]
    if gets != NO_SHAPE:
        out.gets = seen.shapes[gets]


@compiled
def see_prompt(seen: Features, game: GameState, rules: Rules) -> None:
    """Fill in what the prompt would exchange. Call it after the cards, which say what each shape is worth."""
    out, prompt = seen.situation, game.prompt
    if prompt.question == Question.TERMS:
        for terms in range(len(TERMS)):
            see_exchange(seen.terms[terms], seen, TERMS[terms][0], TERMS[terms][1])
    elif prompt.question == Question.TRADE:
        see_exchange(out.exchange, seen, TERMS[prompt.terms][1], TERMS[prompt.terms][0])
    elif prompt.question == Question.GIVE_MORE:
        see_exchange(out.exchange, seen, rules.cards[prompt.card].per_offering, NO_SHAPE)
        out.exchange.gets.pays[Side.ANGEL.value] = soft(rules.cards[prompt.card].faith, 1)
        out.exchange.gets.pays[Side.DEMON.value] = soft(rules.cards[prompt.card].demon, 1)
