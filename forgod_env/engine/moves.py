"""Hands each move to the rule that carries it out."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.actions import ARGUMENT, SKILL, VERB, Action
from forgod_env.engine.attack import attack
from forgod_env.engine.cards import complete_card, give_one_more, pray
from forgod_env.engine.corruption import assign_die, raise_die, turn_holy
from forgod_env.engine.death import loot_corpses
from forgod_env.engine.deck import discard
from forgod_env.engine.events import Log
from forgod_env.engine.loot import pick_loot
from forgod_env.engine.movement import go, goal_of, step
from forgod_env.engine.rules import Rules
from forgod_env.engine.skills.costs import pay_for
from forgod_env.engine.skills.mage import use_mage_skill
from forgod_env.engine.skills.rogue import use_rogue_skill
from forgod_env.engine.skills.warrior import cut, land, use_warrior_skill
from forgod_env.engine.state import GameState, Question
from forgod_env.engine.sword import take_sword
from forgod_env.engine.trade import close_trade, offer_terms, open_trade
from forgod_env.engine.training import train
from forgod_env.engine.turn import end_turn


@inlined
def act(game: GameState, rules: Rules, log: Log, action: int) -> None:
    """Carry out an action of the hero whose turn it is."""
    verb, argument = VERB[action], int(ARGUMENT[action])
    if verb == Action.END:
        end_turn(game, rules, log)
    elif verb == Action.STEP:
        step(game, rules, log, argument)
    elif verb < Action.ATTACK:
        go(game, rules, log, goal_of(game, action))
    elif verb == Action.ATTACK:
        attack(game, rules, log, argument)
    elif verb < Action.TRAIN:
        pay_for(game, rules, log, SKILL[action])
        if verb < Action.POISON:
            use_warrior_skill(game, rules, log, SKILL[action], argument)
        elif verb < Action.ENHANCE:
            use_rogue_skill(game, rules, log, SKILL[action], argument)
        else:
            use_mage_skill(game, rules, log, SKILL[action], argument)
    elif verb == Action.TRAIN:
        train(game, rules, log, argument)
    elif verb == Action.CARD:
        complete_card(game, rules, log, argument)
    elif verb == Action.TRADE:
        open_trade(game, argument)
    elif verb == Action.LOOT:
        loot_corpses(game, rules, log)
    else:
        take_sword(game, log)


@compiled
def answer(game: GameState, rules: Rules, log: Log, action: int) -> None:
    """Carry out the answer to the pending prompt."""
    seat, argument, accepted = game.to_act, int(ARGUMENT[action]), action == Action.ACCEPT
    question, game.prompt.question = game.prompt.question, Question.NOTHING
    if question == Question.CLASS:
        game.heroes[seat].hero_class = argument
    elif question == Question.CUT:
        cut(game, rules, argument)
    elif question == Question.LAND:
        land(game, rules, log, argument)
    elif question == Question.TERMS:
        offer_terms(game, argument)
    elif question == Question.TRADE and accepted:
        close_trade(game, rules, log)
    elif question == Question.TURN_CORRUPT and accepted:
        raise_die(game, rules, log, seat, rules.first_die)
    elif question == Question.TURN_HOLY and accepted:
        turn_holy(game, log, seat)
    elif question == Question.GIVE_MORE:
        give_one_more(game, rules, log, accepted)
    elif question == Question.ASSIGN:
        assign_die(game.heroes[seat], argument)
    elif question == Question.LOOT:
        pick_loot(game, log, argument)
    elif question == Question.PRAYER:
        pray(game, rules, log, argument)
    elif question == Question.DISCARD:
        discard(game, rules, seat, argument)
