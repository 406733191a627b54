"""The bot's move: the order of its turn, and its answers to prompts."""

from forgod_agents.bots.errands import choose_errand
from forgod_agents.bots.fighting import best_landing, choose_cut, fight
from forgod_agents.bots.hand import can_spare_essence, choose_discard, wins_by_sword
from forgod_agents.bots.manoeuvres import can_swap, pursue
from forgod_agents.bots.mind import Mind, leader_seeks_sword, own, would_end
from forgod_agents.bots.offerings import gives_more, payment_worth, pick_shape
from forgod_agents.bots.readying import wind_up
from forgod_agents.bots.trading import accepts_trade, choose_terms, has_offer_for
from forgod_agents.bots.training import stat_for_die, train_next
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import ARGUMENT, VERB, Action
from forgod_env.engine.choices import has
from forgod_env.engine.heroes import active, rival_seat
from forgod_env.engine.movement import may_move
from forgod_env.engine.prospects import points_towards
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Question
from forgod_env.names import Side, Soul


@compiled
def completes(game: GameState, rules: Rules, mind: Mind, card: int) -> bool:
    """Whether to complete the card. A win that is there for the taking is taken, whichever side the bot plays for."""
    sheet = rules.cards[card]
    if sheet.ends != NONE:
        return mind.script.cards[card] > 0 and would_end(
            game, rules, mind, sheet.ends, points_towards(sheet, sheet.ends)
        )
    return payment_worth(game, rules, mind, card) > 0


@compiled
def takes_sword(game: GameState, rules: Rules, mind: Mind) -> bool:
    """Whether to take the sword: to win, or to keep it from the leader. Otherwise that would only show its place."""
    return leader_seeks_sword(game) or wins_by_sword(game, rules, mind)


@compiled
def free_action(game: GameState, rules: Rules, mind: Mind) -> int:
    """The sword, loot, an offer or a card, or `NONE`. From the last move down, God's Victory precedes the Offerings."""
    to_pass = int(game.turn.offers)  # So that a neighbour who has refused is not asked again.
    for index in range(game.legal_count - 1, -1, -1):
        move = int(game.legal[index])
        if move < Action.CARD:
            break
        if move == Action.LOOT or (move == Action.TAKE_SWORD and takes_sword(game, rules, mind)):
            return move
        if VERB[move] == Action.CARD and completes(game, rules, mind, ARGUMENT[move]):
            return move
        if VERB[move] == Action.TRADE and has_offer_for(game, rules, mind, rival_seat(game, move - Action.TRADE)):
            if to_pass == 0:
                return move
            to_pass -= 1
    return NONE


@compiled
def take_turn(game: GameState, rules: Rules, mind: Mind) -> int:
    move = free_action(game, rules, mind)
    if move == NONE and (may_move(game, rules) or can_swap(game, rules, mind)):
        move = pursue(game, rules, mind, choose_errand(game, rules, mind))
    if move == NONE and can_spare_essence(game, rules, mind):
        move = train_next(active(game), rules, mind.script)
    if move == NONE:
        move = fight(game, rules, mind)
    return wind_up(game, rules, mind) if move == NONE else move


@compiled
def pays_the_holy(rules: Rules, mind: Mind) -> bool:
    """Whether the bot holds a demon card that only a holy hero can complete."""
    for card in range(rules.card_slots):
        if has(mind.hand, card) and rules.cards[card].side == Side.DEMON and rules.cards[card].hero.soul == Soul.HOLY:
            return True
    return False


@compiled
def agrees(game: GameState, rules: Rules, mind: Mind) -> bool:
    """The answer to a question of yes or no."""
    question = game.prompt.question
    if question == Question.TRADE:
        return accepts_trade(game, rules, mind)
    if question == Question.GIVE_MORE:
        return gives_more(game, rules, mind)
    if question == Question.TURN_CORRUPT:
        return mind.side == Side.DEMON and mind.script.corruption > 0
    return mind.side == Side.ANGEL or (pays_the_holy(rules, mind) and not wins_by_sword(game, rules, mind))


@compiled
def answer(game: GameState, rules: Rules, mind: Mind) -> int:
    question = game.prompt.question
    if question == Question.CLASS:
        return Action.CLASS + int(mind.script.picks)
    if question == Question.ASSIGN:
        return Action.ASSIGN + stat_for_die(own(game), mind.script)
    if question == Question.DISCARD:
        return choose_discard(game, rules, mind)
    if question == Question.CUT:
        return choose_cut(game, mind)
    if question == Question.LAND:
        return Action.LAND + best_landing(game, rules, mind, game.prompt.hero)
    if question == Question.TERMS:
        return choose_terms(game, rules, mind)
    if question == Question.LOOT or question == Question.PRAYER:
        return pick_shape(game, rules, mind, question == Question.LOOT)
    return Action.ACCEPT.value if agrees(game, rules, mind) else Action.DECLINE.value
