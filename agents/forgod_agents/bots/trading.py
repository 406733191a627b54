"""Offers of trade, and their answers."""

from math import inf

from forgod_agents.bots.hand import card_worth
from forgod_agents.bots.mind import Mind, own
from forgod_agents.bots.offerings import gain_of, loss_of
from forgod_agents.bots.rivals import hero_deed_worth
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import NO_SHAPE, TERMS, Action
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.trade import can_give
from forgod_env.names import SHAPES, Side, Trigger

#: The chance that it reckons a swap has of being accepted, and a request for a gift.
SWAP_CHANCE = 0.5
BEGGING_CHANCE = 0.1
#: An offer that promises less is not made.
WORTH_ASKING = 0.75


@compiled
def devotion(mind: Mind, seat: int) -> float:
    """The worth of each offering that the bot hands to that seat. Only an ally has any."""
    return max(0.0, mind.script.friendship) if seat == mind.ally else 0.0


@compiled
def bond_worth(game: GameState, rules: Rules, mind: Mind, partner: int) -> float:
    """The worth of any trade with that seat: as a deed, and as the first, which lets either side betray the other."""
    friendship = mind.script.friendship if mind.ally == NONE else 0.0
    worth = hero_deed_worth(game, rules, mind, Trigger.TRADE, partner) if game.seat == game.to_act else 0.0
    if own(game).traded[partner]:
        return worth
    cards = mind.hand
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        worth += card_worth(game, rules, mind, card) if rules.cards[card].other_traded else 0.0
    is_harmless = friendship < 0 and game.heroes[partner].hand_size[Side.DEMON] == 0
    return worth + (0.0 if is_harmless else friendship)


@compiled
def terms_worth(game: GameState, rules: Rules, mind: Mind, partner: int, terms: int) -> float:
    """The worth of a trade's terms to the bot that offers them, allowing for a refusal."""
    given, asked = TERMS[terms]
    if not can_give(own(game), given) or not can_give(game.heroes[partner], asked):
        return -inf
    worth = bond_worth(game, rules, mind, partner) - (0.0 if given == NO_SHAPE else loss_of(game, rules, mind, given))
    if asked == NO_SHAPE:
        return worth + devotion(mind, partner)
    worth += mind.script.haggling * gain_of(game, rules, mind, asked)
    return worth * (BEGGING_CHANCE if given == NO_SHAPE else SWAP_CHANCE)


@compiled
def best_terms(game: GameState, rules: Rules, mind: Mind, partner: int) -> int:
    best, most = 0, -inf
    for terms in range(len(TERMS)):
        worth = terms_worth(game, rules, mind, partner, terms)
        if worth > most:
            best, most = terms, worth
    return best


@compiled
def has_offer_for(game: GameState, rules: Rules, mind: Mind, partner: int) -> bool:
    if not mind.script.trades:
        return False
    dearest = 0.0
    for shape in range(SHAPES):
        if game.heroes[partner].offerings[shape] > 0:
            dearest = max(dearest, gain_of(game, rules, mind, shape))
    # This bound spares most neighbours the search through all the terms.
    goodwill = max(0.0, bond_worth(game, rules, mind, partner)) + devotion(mind, partner)
    if goodwill + SWAP_CHANCE * mind.script.haggling * dearest < WORTH_ASKING:
        return False
    return terms_worth(game, rules, mind, partner, best_terms(game, rules, mind, partner)) >= WORTH_ASKING


@compiled
def choose_terms(game: GameState, rules: Rules, mind: Mind) -> int:
    return Action.GIVE + best_terms(game, rules, mind, game.prompt.hero)


@compiled
def accepts_trade(game: GameState, rules: Rules, mind: Mind) -> bool:
    if not mind.script.trades or game.seat == mind.ally:
        return bool(mind.script.trades)
    offered, asked = TERMS[game.prompt.terms]
    gain = 0.0 if offered == NO_SHAPE else gain_of(game, rules, mind, offered)
    loss = 0.0 if asked == NO_SHAPE else loss_of(game, rules, mind, asked)
    return gain + bond_worth(game, rules, mind, game.seat) >= loss
