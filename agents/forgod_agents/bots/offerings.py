"""What offerings are worth to the cards in hand."""

from math import inf
from typing import NamedTuple

from forgod_agents.bots.hand import card_worth, liking_for, points_of
from forgod_agents.bots.mind import Mind, own
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import Action
from forgod_env.engine.cards import shape_of
from forgod_env.engine.heroes import offering_count
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState
from forgod_env.names import SHAPES, Card, Shape, Side

#: The share of God's Victory's worth, and of Prayer's, that goes to each offering that they lack.
VICTORY_SHARE = 0.25
PRAYER_SHARE = 0.5
#: A worth so small that it only breaks ties, in favour of the shape that the hero has least of.
VARIETY = 0.01


class Gains(NamedTuple):
    """The worth of one more of each shape."""

    circle: float
    triangle: float
    square: float


@compiled
def gift_worth(game: GameState, rules: Rules, mind: Mind, card: int, count: int) -> float:
    """The worth of giving `count` offerings to an Offering or Tribute card."""
    once = card_worth(game, rules, mind, card) if count >= int(mind.script.hoard) else 0.0
    return once + (count - 1) * max(0, points_of(rules, card)) * liking_for(mind, card) if once > 0 else 0.0


@compiled
def gifts_worth(game: GameState, rules: Rules, mind: Mind, first_card: int) -> float:
    """The worth of all the Offerings, or all the Tributes, that the bot could complete with what it carries."""
    worth = 0.0
    for shape in range(SHAPES):
        worth += gift_worth(game, rules, mind, first_card + shape, own(game).offerings[shape])
    return worth


@compiled
def kept_for_victory(game: GameState, rules: Rules, mind: Mind, shape: int) -> int:
    return int(rules.victory_offerings[shape]) if card_worth(game, rules, mind, Card.GODS_VICTORY) > 0 else 0


@compiled
def shape_worth(game: GameState, rules: Rules, mind: Mind, shape: int, held: int) -> float:
    """The worth of one more offering of the shape, to a hero who had `held` of it."""
    hero, script = own(game), mind.script
    card = (Card.CIRCLE_OFFERING if mind.side == Side.ANGEL else Card.CIRCLE_TRIBUTE) + shape
    wanted = card_worth(game, rules, mind, card)
    if wanted > 0 and held >= int(script.hoard):
        wanted = max(0, points_of(rules, card)) * liking_for(mind, card)
    if hero.cards[Card.GODS_VICTORY] > 0 and held < rules.victory_offerings[shape]:
        wanted += VICTORY_SHARE * card_worth(game, rules, mind, Card.GODS_VICTORY)
    if hero.cards[Card.PRAYER] > 0 and offering_count(hero) - hero.offerings[shape] + held < rules.prayer_offerings:
        wanted += PRAYER_SHARE * card_worth(game, rules, mind, Card.PRAYER)
    return script.offering + script.gathering * wanted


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
    """Whether to give the card one more offering. The bot keeps what God's Victory and another copy need."""
    hero, card = own(game), game.prompt.card
    kept = kept_for_victory(game, rules, mind, shape_of(card)) + max(int(hero.cards[card]), int(mind.script.keep))
    return bool(hero.offerings[shape_of(card)] > kept)
