"""What offerings are worth to the cards in hand."""

from math import inf
from typing import NamedTuple

from forgod_agents.bots.hand import card_worth, liking_for, points_of
from forgod_agents.bots.mind import Mind, own
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import Action
from forgod_env.engine.heroes import offering_count
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.names import Shape

#: The share of a card's worth that goes to each offering that it lacks: of the shapes that it names, or of any.
NAMED_SHARE = 0.25
ANY_SHARE = 0.5
#: A worth so small that it only breaks ties, in favour of the shape that the hero has least of.
VARIETY = 0.01


class Gains(NamedTuple):
    """The worth of one more of each shape."""

    circle: float
    triangle: float
    square: float


@compiled
def gift_worth(game: GameState, rules: Rules, mind: Mind, card: int, count: int) -> float:
    """The worth of giving `count` offerings to a card that pays for each."""
    once = card_worth(game, rules, mind, card) if count >= int(mind.script.hoard) else 0.0
    return once + (count - 1) * max(0, points_of(rules, card)) * liking_for(rules, mind, card) if once > 0 else 0.0


@compiled
def payment_worth(game: GameState, rules: Rules, mind: Mind, card: int) -> float:
    """The worth of completing the card with the offerings that the bot carries."""
    shape = rules.cards[card].per_offering
    if shape == NONE:
        return card_worth(game, rules, mind, card)
    return gift_worth(game, rules, mind, card, own(game).offerings[shape])


@compiled
def kept_for_others(game: GameState, rules: Rules, mind: Mind, shape: int) -> int:
    """The most offerings of the shape that a card which the bot cares for names."""
    cards, kept = mind.hand, 0
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        if rules.cards[card].offerings[shape] > kept and card_worth(game, rules, mind, card) > 0:
            kept = int(rules.cards[card].offerings[shape])
    return kept


@compiled
def shape_worth(game: GameState, rules: Rules, mind: Mind, shape: int, held: int) -> float:
    """The worth of one more offering of the shape, to a hero who had `held` of it."""
    hero, script, cards = own(game), mind.script, mind.hand
    each = named = unnamed = 0.0
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        sheet = rules.cards[card]
        if sheet.per_offering == shape and sheet.side == mind.side:
            worth = card_worth(game, rules, mind, card)
            if worth > 0 and held >= int(script.hoard):
                worth = max(0, points_of(rules, card)) * liking_for(rules, mind, card)
            each = max(each, worth)
        elif held < sheet.offerings[shape]:
            named += NAMED_SHARE * card_worth(game, rules, mind, card)
        elif sheet.any_offerings > 0 and offering_count(hero) - hero.offerings[shape] + held < sheet.any_offerings:
            unnamed += ANY_SHARE * card_worth(game, rules, mind, card)
    return script.offering + script.gathering * (each + named + unnamed)


@compiled
def gain_of(game: GameState, rules: Rules, mind: Mind, shape: int) -> float:
    return shape_worth(game, rules, mind, shape, own(game).offerings[shape])


@compiled
def gains_of(game: GameState, rules: Rules, mind: Mind) -> Gains:
    circle, triangle = gain_of(game, rules, mind, Shape.CIRCLE), gain_of(game, rules, mind, Shape.TRIANGLE)
    return Gains(circle, triangle, gain_of(game, rules, mind, Shape.SQUARE))


@compiled
def loss_of(game: GameState, rules: Rules, mind: Mind, shape: int) -> float:
    return shape_worth(game, rules, mind, shape, own(game).offerings[shape] - 1)


@compiled
def pick_shape(game: GameState, rules: Rules, mind: Mind, taking: bool) -> int:
    """The answer that takes the shape worth most, or gives the one worth least."""
    best, most = int(game.legal[0]), -inf
    for index in range(game.legal_count):
        shape = int(game.legal[index]) - Action.PICK
        rarity = VARIETY / (1 + own(game).offerings[shape])
        worth = gain_of(game, rules, mind, shape) + rarity if taking else -loss_of(game, rules, mind, shape) - rarity
        if worth > most:
            best, most = int(game.legal[index]), worth
    return best


@compiled
def gives_more(game: GameState, rules: Rules, mind: Mind) -> bool:
    """Whether to give the card one more offering. The bot keeps what other cards and another copy need."""
    hero, card = own(game), game.prompt.card
    shape = rules.cards[card].per_offering
    kept = kept_for_others(game, rules, mind, shape) + max(int(hero.cards[card]), int(mind.script.keep))
    return bool(hero.offerings[shape] > kept)
