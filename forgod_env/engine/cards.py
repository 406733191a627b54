"""Revelation cards: their conditions, their deeds and their rewards."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.bans import CARD_BAN
from forgod_env.engine.choices import ask, bit
from forgod_env.engine.corruption import raise_die
from forgod_env.engine.deck import ANY_SIDE, draw, side_of, spend
from forgod_env.engine.endings import end_game
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, is_corrupt, level, offering_count, stocked
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState, Hero, Question
from forgod_env.names import CARD_KINDS, SHAPES, Card, Side

#: The cards that take offerings.
GIFTS = tuple(
    card for card in Card if card in (Card.PRAYER, Card.GODS_VICTORY) or card.word.endswith(("offering", "tribute"))
)
DEED_CARDS = (
    Card.ATTACK_BALROG,
    Card.SLAY_BALROG,
    Card.FIRST_STRIKE,
    Card.VILLAGE_RAID,
    Card.BETRAYAL,
    Card.TEMPTATION,
)


@compiled
def card_argument(card: int) -> int:
    """The argument of the move that completes a card. Angel's Protection has none."""
    return card - 1 if card > Card.ANGELS_PROTECTION else card


@compiled
def argument_card(argument: int) -> int:
    return argument + 1 if argument >= Card.ANGELS_PROTECTION else argument


@compiled
def is_offering(card: int) -> bool:
    return card >= Card.CIRCLE_OFFERING and card <= Card.SQUARE_OFFERING


@compiled
def is_tribute(card: int) -> bool:
    return card >= Card.CIRCLE_TRIBUTE and card <= Card.SQUARE_TRIBUTE


@compiled
def ends_game(card: int) -> bool:
    return card == Card.SLAY_BALROG or card == Card.SLAY_DEMON_KING


@compiled
def shape_of(card: int) -> int:
    """The shape that an Offering or Tribute card takes."""
    return card - Card.CIRCLE_OFFERING if is_offering(card) else card - Card.CIRCLE_TRIBUTE


@compiled
def do_deed(game: GameState, card: int) -> None:
    """The active hero's deed serves one more of the copies that it holds now."""
    if game.turn.deeds[card] < active(game).cards[card]:
        game.turn.deeds[card] += 1


@compiled
def affords_gods_victory(hero: Hero, rules: Rules) -> bool:
    for shape in range(SHAPES):
        if hero.offerings[shape] < rules.victory_offerings[shape]:
            return False
    return True


@compiled
def outgrows_everyone(game: GameState, rules: Rules) -> bool:
    most_allowed = level(active(game)) - (0 if rules.growth_allows_ties else 1)
    for seat in range(game.players):
        if seat != game.seat and level(game.heroes[seat]) > most_allowed:
            return False
    return True


@inlined
def meets_condition(game: GameState, rules: Rules, card: int) -> bool:
    hero = active(game)
    on_temple, on_castle = hero.tile == rules.board.temple, hero.tile == rules.board.castle
    if card == Card.PRAYER:
        return on_temple and offering_count(hero) >= rules.prayer_offerings
    if is_offering(card):
        return on_temple and hero.offerings[shape_of(card)] > 0
    if is_tribute(card):
        return on_castle and hero.offerings[shape_of(card)] > 0
    if card == Card.GODS_VICTORY:
        return on_temple and affords_gods_victory(hero, rules)
    if card == Card.SLAY_DEMON_KING:
        return on_castle and hero.faith >= rules.demon_king_faith
    if card == Card.GROWTH:
        return outgrows_everyone(game, rules)
    if card == Card.PROOF_OF_CORRUPTION:
        return hero.corruption >= rules.proof_die
    if card == Card.DRAW_SWORD:
        return game.sword.holder == game.seat
    return bool(game.turn.deeds[card] > 0)


@inlined
def card_options(game: GameState, rules: Rules) -> int:
    held = bit(not rules.demon_king_needs_card, Card.SLAY_DEMON_KING)
    for card in range(CARD_KINDS):
        held |= bit(active(game).cards[card] > 0, card)
    held &= ~(active(game).bans >> CARD_BAN)
    options = 0
    while held:
        options |= bit(meets_condition(game, rules, lowest(held)), card_argument(lowest(held)))
        held &= held - 1
    return options


@compiled
def reward(game: GameState, rules: Rules, log: Log, seat: int, card: int, times: int) -> None:
    """Pay a card's reward, with its points `times` over."""
    hero, prize = game.heroes[seat], rules.cards[card]
    report(log, Event.CARD, seat, card, 0)
    if prize.faith > 0:
        hero.faith = stocked(hero.faith, int(prize.faith) * times)
        report(log, Event.FAITH, seat, card, int(prize.faith) * times)
    if prize.demon > 0:
        hero.demon = stocked(hero.demon, int(prize.demon) * times)
        report(log, Event.DEMON, seat, card, int(prize.demon) * times)
    raise_die(game, rules, log, seat, prize.die_at_least)
    if is_corrupt(hero) or rules.die_gain_corrupts:
        raise_die(game, rules, log, seat, hero.corruption + prize.die_gain)
    draw(game, log, seat, side_of(card) if rules.rewards_keep_side else ANY_SIDE, prize.draw)
    if ends_game(card):
        end_game(game, log, Side.ANGEL, seat)


@compiled
def give(game: GameState, log: Log, shape: int, count: int) -> None:
    if count > 0:
        active(game).offerings[shape] -= count
        game.prompt.given = stocked(game.prompt.given, count)
        report(log, Event.GIVE, game.seat, shape, count)


@compiled
def give_one_more(game: GameState, rules: Rules, log: Log, accepted: bool) -> None:
    """Go on with an Offering or Tribute card: give to it and ask again, or take its reward."""
    card = game.prompt.card
    if accepted:
        give(game, log, shape_of(card), 1)
    if accepted and active(game).offerings[shape_of(card)] > 0:
        ask(game, game.seat, Question.GIVE_MORE)
    else:
        reward(game, rules, log, game.seat, card, game.prompt.given)


@compiled
def pray(game: GameState, rules: Rules, log: Log, shape: int) -> None:
    give(game, log, shape, 1)
    if game.prompt.given < rules.prayer_offerings:
        ask(game, game.seat, Question.PRAYER)
    else:
        reward(game, rules, log, game.seat, Card.PRAYER, 1)


@compiled
def complete_card(game: GameState, rules: Rules, log: Log, card: int) -> None:
    hero = active(game)
    if hero.cards[card] > 0:  # Slay the Demon King may be open to a hero without the card.
        spend(game, hero, card)
    if game.turn.deeds[card] > 0:
        game.turn.deeds[card] -= 1
    game.prompt.card, game.prompt.given = card, 0
    if card == Card.PRAYER:
        ask(game, game.seat, Question.PRAYER)
    elif is_offering(card) or is_tribute(card):
        give_one_more(game, rules, log, True)
    else:
        if card == Card.GODS_VICTORY:
            for shape in range(SHAPES):
                give(game, log, shape, rules.victory_offerings[shape])
        reward(game, rules, log, game.seat, card, 1)
