"""Which offerings a hero wants, for the cards of the side that it plays for."""

from math import inf

from forgod_env.engine.actions import Action
from forgod_env.engine.compiler import compiled
from forgod_env.engine.heroes import offering_count
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState, Hero
from forgod_env.names import Card, Side


@compiled
def kept_for_victory(hero: Hero, rules: Rules, shape: int) -> int:
    return int(rules.victory_offerings[shape]) if hero.cards[Card.GODS_VICTORY] > 0 else 0


@compiled
def want(hero: Hero, rules: Rules, side: int, shape: int) -> int:
    """How much one more of the shape helps the hand: 0 if no card takes it, most if a card waits for the first."""
    card = (Card.CIRCLE_OFFERING if side == Side.ANGEL else Card.CIRCLE_TRIBUTE) + shape
    wanted = 0
    if hero.cards[card] > 0:
        wanted += 4 if hero.offerings[shape] == 0 else 1
    if side == Side.ANGEL and hero.offerings[shape] < kept_for_victory(hero, rules, shape):
        wanted += 2
    if side == Side.ANGEL and hero.cards[Card.PRAYER] > 0 and offering_count(hero) < rules.prayer_offerings:
        wanted += 2
    return wanted


@compiled
def pick_shape(game: GameState, rules: Rules, side: int, taking: bool) -> int:
    """The answer that takes the shape wanted most, or gives the one wanted least. Ties keep the shapes even."""
    hero = game.heroes[game.to_act]
    best, most = int(game.legal[0]), -inf
    for index in range(game.legal_count):
        shape = game.legal[index] - Action.PICK
        worth = want(hero, rules, side, shape) + 1 / (2 + hero.offerings[shape])
        if (worth if taking else -worth) > most:
            best, most = int(game.legal[index]), worth if taking else -worth
    return best
