"""The deck of revelation cards, the hands and the discards."""

from forgod_core.compiling.chance import below, mix
from forgod_core.compiling.compiler import Seed, compiled, inlined
from forgod_env.engine.chance import Purpose, luck
from forgod_env.engine.choices import bit
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import hand_count, held_cards, is_alive
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, Deck, GameState, Hero
from forgod_env.limits import MAX_CARD_KINDS

ANY_SIDE = NONE


@compiled
def add_to_hand(hero: Hero, rules: Rules, card: int) -> None:
    hero.cards[card] += 1
    hero.held = held_cards(hero) | 1 << int(card)
    hero.hand_size[rules.cards[card].side] += 1


@compiled
def spend(game: GameState, rules: Rules, hero: Hero, card: int) -> None:
    hero.cards[card] -= 1
    hero.held = held_cards(hero) & ~bit(hero.cards[card] == 0, card)
    hero.hand_size[rules.cards[card].side] -= 1
    hero.must_discard = min(hero.must_discard, hand_count(hero))
    game.deck.completed[card] += 1


@compiled
def next_to_discard(game: GameState, rules: Rules) -> int:
    """The first living hero who holds too many cards, or `NONE`."""
    for seat in range(game.players):
        hero = game.heroes[seat]
        if is_alive(hero) and (hero.must_discard > 0 or 0 < rules.hand_limit < hand_count(hero)):
            return seat
    return NONE


@compiled
def discard(game: GameState, rules: Rules, seat: int, card: int) -> None:
    hero = game.heroes[seat]
    hero.must_discard = max(0, hero.must_discard - 1)
    spend(game, rules, hero, card)
    if seat == game.seat:
        game.turn.deeds[card] = min(game.turn.deeds[card], hero.cards[card])


@inlined
def discard_completed(deck: Deck) -> None:
    for card in range(MAX_CARD_KINDS):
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
    for card in range(MAX_CARD_KINDS):
        put_under(deck, card, deck.discards[card])
        deck.discards[card] = 0
    shuffle(deck, top, luck(game, Purpose.SHUFFLE, max(0, game.seat), top))


@compiled
def topmost(deck: Deck, rules: Rules, side: int) -> int:
    """The place of the side's first card, or `NONE`."""
    for place in range(deck.left):
        if side == ANY_SIDE or rules.cards[deck.cards[place]].side == side:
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
def draw(game: GameState, rules: Rules, log: Log, seat: int, side: int, count: int) -> None:
    for _ in range(count):
        if topmost(game.deck, rules, side) == NONE:
            shuffle_discards_under(game)
        place = topmost(game.deck, rules, side)
        if place == NONE:
            return
        card = take_from_deck(game.deck, place)
        add_to_hand(game.heroes[seat], rules, card)
        report(log, Event.DRAW, seat, card, 0)
