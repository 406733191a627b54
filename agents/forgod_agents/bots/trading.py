"""Offers of trade and their answers."""

from math import inf

from forgod_agents.bots.offerings import want
from forgod_env.engine.actions import NO_SHAPE, TERMS, Action
from forgod_env.engine.compiler import compiled
from forgod_env.engine.heroes import active
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.names import SHAPES, Card, Side

#: More than any `want`: for Betrayal the trade itself is what counts, and a gift is accepted soonest.
GIFT_WORTH = 10


@compiled
def means_to_betray(game: GameState, seat: int) -> bool:
    return active(game).cards[Card.BETRAYAL] > 0 and not active(game).traded[seat]


@compiled
def has_offer_for(game: GameState, seat: int) -> bool:
    """Whether the rusher would trade with that hero: to betray it, or to ask for the first offering of a Tribute."""
    hero = active(game)
    for shape in range(SHAPES):
        lacks = hero.cards[Card.CIRCLE_TRIBUTE + shape] > 0 and hero.offerings[shape] == 0
        if lacks and game.heroes[seat].offerings[shape] > 0:
            return True
    return means_to_betray(game, seat)


@compiled
def choose_terms(game: GameState, rules: Rules) -> int:
    """The rusher's terms."""
    hero, gift = active(game), GIFT_WORTH if means_to_betray(game, game.prompt.hero) else 0
    best, most = NONE, -inf
    for index in range(game.legal_count):
        given, asked = TERMS[game.legal[index] - Action.GIVE]
        gain = gift if asked == NO_SHAPE else want(hero, rules, Side.DEMON, asked)
        loss = 0 if given == NO_SHAPE else want(hero, rules, Side.DEMON, given)
        if gain - loss > most:
            best, most = int(game.legal[index]), gain - loss
    return best


@compiled
def is_good_trade(game: GameState, rules: Rules, side: int) -> bool:
    """Whether the terms on the table are a gift to the hero asked, or a swap that helps its hand."""
    hero = game.heroes[game.to_act]
    offered, asked = TERMS[game.prompt.terms]
    if offered == NO_SHAPE or asked == NO_SHAPE:
        return asked == NO_SHAPE
    return hero.offerings[asked] > 1 and want(hero, rules, side, offered) > want(hero, rules, side, asked)
