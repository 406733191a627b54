"""Lists the legal moves of the seat to act, in ascending order."""

from forgod_core.compiling.compiler import Mask, compiled, inlined
from forgod_env.engine.actions import Action
from forgod_env.engine.attack import attack_options
from forgod_env.engine.cards import card_options
from forgod_env.engine.choices import allow, allow_content, bit, sort_legal
from forgod_env.engine.death import can_loot
from forgod_env.engine.heroes import active, held_cards
from forgod_env.engine.loot import loot_options
from forgod_env.engine.movement import list_movement
from forgod_env.engine.rules import Rules
from forgod_env.engine.skills.mage import list_mage_skills
from forgod_env.engine.skills.rogue import list_rogue_skills
from forgod_env.engine.skills.warrior import cut_options, landing_options, list_warrior_skills
from forgod_env.engine.state import GameState, Question
from forgod_env.engine.sword import can_take_sword
from forgod_env.engine.trade import terms_options, trade_options
from forgod_env.engine.training import training_options
from forgod_env.names import CLASSES, SHAPES, STATS, HeroClass


@inlined
def list_actions(game: GameState, rules: Rules) -> None:
    hero = active(game)
    allow(game, Action.END, True)
    list_movement(game, rules)
    allow_content(game, Action.ATTACK, attack_options(game, rules))
    if hero.hero_class == HeroClass.WARRIOR:
        list_warrior_skills(game, rules)
    elif hero.hero_class == HeroClass.ROGUE:
        list_rogue_skills(game, rules)
    else:
        list_mage_skills(game, rules)
    allow(game, Action.TRAIN, training_options(hero, rules))
    allow_content(game, Action.CARD, card_options(game, rules))
    allow(game, Action.TRADE, trade_options(game, rules))
    allow(game, Action.LOOT, can_loot(game))
    allow(game, Action.TAKE_SWORD, can_take_sword(game))
    if rules.is_extended:
        sort_legal(game)


@compiled
def list_answers(game: GameState, rules: Rules) -> None:
    question = game.prompt.question
    if question == Question.CLASS:
        allow(game, Action.CLASS, 2**CLASSES - 1)
    elif question == Question.CUT:
        allow(game, Action.CUT, cut_options(game))
    elif question == Question.LAND:
        allow(game, Action.LAND, landing_options(game, rules, game.prompt.hero))
    elif question == Question.TERMS:
        allow(game, Action.GIVE, terms_options(game))
    elif question == Question.ASSIGN:
        allow(game, Action.ASSIGN, 2**STATS - 1)
    elif question == Question.LOOT:
        allow(game, Action.PICK, loot_options(game.loot))
    elif question == Question.DISCARD:
        allow(game, Action.DISCARD, held_cards(game.heroes[game.to_act]))
    elif question == Question.PRAYER:
        for shape in range(SHAPES):
            allow(game, Action.PICK, bit(active(game).offerings[shape] > 0, shape))
    else:
        allow(game, Action.ACCEPT, True)
        allow(game, Action.DECLINE, True)


@inlined
def write_mask(game: GameState, seat: int, mask: Mask) -> None:
    """Fill the mask with 1 for each legal move of the seat. A seat that is not to act has none."""
    for action in range(len(mask)):
        mask[action] = 0
    if seat == game.to_act:
        for index in range(game.legal_count):
            mask[game.legal[index]] = 1
