"""The deck of revelation cards, the hands and the discards."""

from forgod_core.compiling.chance import below, mix
from forgod_core.compiling.compiler import Seed, compiled, inlined
from forgod_env.engine.chance import Purpose, luck
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.state import NONE, Deck, GameState, Hero
from forgod_env.names import CARD_KINDS, Card, Side

ANY_SIDE = NONE


@compiled
def side_of(card: int) -> int:
    return Side.DEMON if card >= Card.CIRCLE_TRIBUTE else Side.ANGEL


@compiled
def add_to_hand(hero: Hero, card: int) -> None:
    hero.cards[card] += 1
    hero.hand_size[side_of(card)] += 1


@compiled
def spend(game: GameState, hero: Hero, card: int) -> None:
    hero.cards[card] -= 1
    hero.hand_size[side_of(card)] -= 1
    game.deck.completed[card] += 1


@inlined
def discard_completed(deck: Deck) -> None:
    for card in range(CARD_KINDS):
        deck.discards[card] += deck.completed[card]
        deck.completed[card] = 0


@compiled
def shuffle(deck: Deck, top: int, seed: Seed) -> None:
    """Shuffle the cards from the place `top` down."""
    for place in range(top + 1, deck.left):
        other = top + below(mix(seed, place), place - top + 1)
        deck.cards[place], deck.cards[other] = deck.cards[other], deck.cards[place]


@compiled
def put_under(deck: Deck, card: int, copies: int) -> None:
    for _ in range(copies):
        deck.cards[deck.left] = card
        deck.left += 1


@compiled
def shuffle_discards_under(game: GameState) -> None:
    deck = game.deck
    top = int(deck.left)
    for card in range(CARD_KINDS):
        put_under(deck, card, deck.discards[card])
        deck.discards[card] = 0
    shuffle(deck, top, luck(game, Purpose.SHUFFLE, max(0, game.seat), top))


@compiled
def topmost(deck: Deck, side: int) -> int:
    """The place of the side's first card, or `NONE`."""
    for place in range(deck.left):
        if side == ANY_SIDE or side_of(deck.cards[place]) == side:
            return place
    return NONE


@compiled
def take_from_deck(deck: Deck, place: int) -> int:
    card = int(deck.cards[place])
    deck.left -= 1
    for below_it in range(place, deck.left):
        deck.cards[below_it] = deck.cards[below_it + 1]
    return card


@compiled
def draw(game: GameState, log: Log, seat: int, side: int, count: int) -> None:
    for _ in range(count):
        if topmost(game.deck, side) == NONE:
            shuffle_discards_under(game)
        place = topmost(game.deck, side)
        if place == NONE:
            return
        card = take_from_deck(game.deck, place)
        add_to_hand(game.heroes[seat], card)
        report(log, Event.DRAW, seat, card, 0)
