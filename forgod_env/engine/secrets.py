"""What a seat may not know: taking it out of a game, and drawing it afresh for looking ahead."""

import numpy as np

from forgod_core.compiling.chance import mix
from forgod_core.compiling.compiler import Seed, compiled
from forgod_env.engine.actions import ALL_ACTIONS
from forgod_env.engine.deck import add_to_hand, put_under, shuffle, take_from_deck, topmost
from forgod_env.engine.rules import Rules
from forgod_env.engine.setup import random_hideout
from forgod_env.engine.state import NOWHERE, GameState, Phase
from forgod_env.engine.sword import knows_sword
from forgod_env.limits import MAX_CARD_KINDS, MAX_CARDS, MAX_ROLLS
from forgod_env.names import SIDES


@compiled
def conceal(game: GameState, seat: int) -> None:
    """Turn a copy of a game into the seat's view of it, with all that is hidden from the seat set to zero."""
    game.chance.seed = np.uint64(0)
    game.chance.fixed_count = 0
    for index in range(MAX_ROLLS):
        game.chance.fixed[index] = 0
    for place in range(MAX_CARDS):
        game.deck.cards[place] = 0
    for other in range(game.players):
        if other != seat:
            game.heroes[other].goal = game.heroes[other].ally = game.heroes[other].held = 0
            for card in range(MAX_CARD_KINDS):
                game.heroes[other].cards[card] = 0
    if seat != game.seat:
        for card in range(MAX_CARD_KINDS):
            game.turn.deeds[card] = 0
    if not knows_sword(game, seat):
        game.sword.tile = NOWHERE
    if seat != game.to_act:
        game.legal_count = 0
    for index in range(game.legal_count, ALL_ACTIONS):
        game.legal[index] = 0


@compiled
def deal_unseen_cards(game: GameState, rules: Rules, seat: int, seed: Seed) -> None:
    """Deal every card that the seat does not see to the other hands and the deck."""
    deck = game.deck
    deck.left = 0
    for card in range(MAX_CARD_KINDS):
        seen = deck.discards[card] + deck.completed[card] + game.heroes[seat].cards[card]
        put_under(deck, card, rules.cards[card].copies - seen)
    shuffle(deck, 0, mix(seed, 0))
    for other in range(game.players):
        for side in range(SIDES):
            for _ in range(0 if other == seat else game.heroes[other].hand_size[side]):
                game.heroes[other].hand_size[side] -= 1
                add_to_hand(game.heroes[other], rules, take_from_deck(deck, topmost(deck, rules, side)))
    shuffle(deck, 0, mix(seed, 1))  # Dealing by side has left more of one side on top.


@compiled
def imagine(game: GameState, rules: Rules, seat: int, seed: Seed) -> None:
    """Turn a copy of a game into one that looks the same to the seat, with all the rest drawn from `seed`.

    Its legal moves are listed once it is resumed.
    """
    conceal(game, seat)
    game.chance.seed = mix(seed, 0)
    if game.phase != Phase.SETUP:
        deal_unseen_cards(game, rules, seat, mix(seed, 1))
        if not knows_sword(game, seat):
            game.sword.tile = random_hideout(game, rules)
