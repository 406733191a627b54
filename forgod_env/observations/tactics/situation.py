"""The observer's own hero, hand and turn, and where the landmarks are."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.conditions import offerings_short
from forgod_env.engine.endings import lead_of
from forgod_env.engine.heroes import held_cards, level, max_hp, seat_after, stat
from forgod_env.engine.machine import lowest
from forgod_env.engine.movement import sword_goal
from forgod_env.engine.prospects import points_towards
from forgod_env.engine.rules import CASTLE, TEMPLE, VILLAGE, Rules, Traveller
from forgod_env.engine.skills.costs import cooldown
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero
from forgod_env.engine.sword import knows_sword
from forgod_env.limits import DIE_FACES, MAX_PLAYERS
from forgod_env.names import CARD_KINDS, CLASS_SKILLS, MONSTERS, SHAPES, SIDES, STATS, Side, Site, Stat, Trigger
from forgod_env.observations.scales import FEW, HIT_POINTS, MANY, SOME, fraction, signed_soft, soft
from forgod_env.observations.tactics.layout import Situation
from forgod_env.observations.tactics.measures import (
    in_turns,
    movement_now,
    see_journey,
    see_spot,
    see_standing,
)


@compiled
def has_card_for(hero: Hero, rules: Rules, side: int, shape: int) -> bool:
    """Whether the hero holds a card of that side that pays for each offering of the shape."""
    cards = held_cards(hero)
    while cards:
        sheet, cards = rules.cards[lowest(cards)], cards & cards - 1
        if sheet.side == side and sheet.per_offering == shape:
            return True
    return False


@compiled
def see_body(out: Situation, game: GameState, rules: Rules, seat: int) -> None:
    hero, best_level = game.heroes[seat], 0
    out.hp, out.health = soft(hero.hp, HIT_POINTS), hero.hp / max(hero.hp, max_hp(hero, rules))
    out.essence = soft(hero.essence, SOME)
    for which in range(STATS):
        out.high_dice[which] = fraction(hero.dice[which, 0], DIE_FACES)
    for places in range(1, game.players):
        best_level = max(best_level, level(game.heroes[seat_after(game, seat, places)]))
    out.level_lead = signed_soft(level(hero) - best_level, 1)
    for skill in range(CLASS_SKILLS):
        out.cooldowns[skill] = soft(cooldown(game, hero, skill), 1)
    out.readied, out.clone, out.traps = hero.readied, hero.clone != NOWHERE, hero.traps[0] != NOWHERE


@compiled
def see_own_turn(out: Situation, game: GameState, rules: Rules, seat: int) -> None:
    turn, movement, deeds = game.turn, movement_now(game, rules, seat), 0
    out.has_turn, out.movement, out.may_move = 1, soft(game.heroes[seat].movement, SOME), movement > 0
    out.may_attack = turn.attacks < rules.attack_limit
    out.int_left = soft(max(0, stat(game.heroes[seat], Stat.INT) - turn.spent), FEW)
    out.offers = soft(turn.offers, FEW)
    for card in range(rules.card_slots):
        deeds += turn.deeds[card]
    out.deeds = soft(deeds, 1)


@compiled
def see_hand(out: Situation, game: GameState, rules: Rules, seat: int) -> None:
    hero = game.heroes[seat]
    for card in range(CARD_KINDS):
        out.hand[card] = soft(4 * hero.cards[card], 1)  # The first copy matters most.
    for side in range(SIDES):
        payable = 0
        for shape in range(SHAPES):
            payable += hero.offerings[shape] if has_card_for(hero, rules, side, shape) else 0
        out.payable[side] = soft(payable, 1)
    out.faith_for_demon_king, lead = hero.faith >= rules.ending_faith, lead_of(game, seat, Side.ANGEL)
    for card in range(rules.card_slots):
        sheet = rules.cards[card]
        if hero.cards[card] > 0 and offerings_short(hero, sheet) == 0:
            if sheet.any_offerings > 0:
                out.may_pray = 1
            elif sheet.per_offering == NONE and sheet.hero.site == Site.TEMPLE:
                out.affords_victory = 1
        if sheet.ends == Side.ANGEL and lead + points_towards(sheet, Side.ANGEL) >= 0:
            if sheet.when == Trigger.PLAYED:
                out.demon_king_wins = 1
            else:
                out.balrog_wins = 1


@compiled
def see_landmarks(out: Situation, game: GameState, rules: Rules, seat: int) -> None:
    hero, sword = game.heroes[seat], game.sword
    see_spot(out.here, game, rules, seat, hero.tile)
    see_journey(out.temple, game, rules, seat, TEMPLE)
    see_journey(out.castle, game, rules, seat, CASTLE)
    see_journey(out.home, game, rules, seat, VILLAGE + hero.hero_class)
    see_journey(out.sword, game, rules, seat, sword_goal(game, seat))
    tile = sword.tile if knows_sword(game, seat) else NOWHERE
    tile = tile if sword.holder == NONE else game.heroes[sword.holder].tile
    out.sword_to_temple = in_turns(rules, hero, rules.board.way[Traveller.FIREPROOF, tile, TEMPLE])
    out.sword_public = sword.public
    for monster in range(MONSTERS):
        out.monster_hp[monster] = soft(game.monster_hp[monster], HIT_POINTS)


@compiled
def see_situation(out: Situation, game: GameState, rules: Rules, seat: int) -> None:
    out.players = fraction(game.players, MAX_PLAYERS)
    out.round_number = soft(game.round_number, MANY)
    out.rounds_left = soft(rules.max_rounds - game.round_number, MANY)
    see_standing(out.standing, game, rules, seat)
    see_body(out, game, rules, seat)
    if seat == game.seat:
        see_own_turn(out, game, rules, seat)
    see_hand(out, game, rules, seat)
    see_landmarks(out, game, rules, seat)
