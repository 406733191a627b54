"""Revelation cards: their deeds, their costs and their rewards."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.bans import CARD_BAN
from forgod_env.engine.choices import ask, bit
from forgod_env.engine.conditions import meets_condition, set_off
from forgod_env.engine.corruption import raise_die, turn_holy
from forgod_env.engine.deck import ANY_SIDE, draw, spend
from forgod_env.engine.endings import end_game
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, held_cards, is_alive, is_corrupt, max_hp, note_visit, stocked
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import CardRules, Rules
from forgod_env.engine.state import NONE, GameState, Question
from forgod_env.limits import MAX_MOVEMENT
from forgod_env.names import SHAPES


@compiled
def do_deeds(game: GameState, cards: int) -> None:
    """The active hero's deed serves one more of the copies that it holds now, of each of these cards."""
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        if game.turn.deeds[card] < active(game).cards[card]:
            game.turn.deeds[card] += 1


@compiled
def reacting(game: GameState, rules: Rules, seat: int, trigger: int, other: int, monster: int) -> int:
    """The hero's cards that would complete themselves, as bits."""
    return set_off(game, rules, seat, trigger, other, monster) & ~int(game.heroes[seat].bans >> CARD_BAN)


@inlined
def card_options(game: GameState, rules: Rules) -> int:
    held, options = (held_cards(active(game)) | int(rules.unheld)) & ~int(active(game).bans >> CARD_BAN), 0
    while held:
        options |= bit(meets_condition(game, rules, lowest(held)), lowest(held))
        held &= held - 1
    return options


@compiled
def strengthen(game: GameState, rules: Rules, log: Log, seat: int, prize: CardRules) -> None:
    """Pay the part of a reward that is neither points nor cards."""
    hero = game.heroes[seat]
    raise_die(game, rules, log, seat, prize.die_at_least)
    if is_corrupt(hero) or rules.die_gain_corrupts:
        raise_die(game, rules, log, seat, hero.corruption + prize.die_gain)
    if prize.turns_holy and is_corrupt(hero) and game.sword.holder != seat:
        turn_holy(game, log, seat)
    hero.essence = stocked(hero.essence, prize.essence)
    hero.movement = min(hero.movement + prize.movement, MAX_MOVEMENT)
    for shape in range(SHAPES):
        hero.offerings[shape] = stocked(hero.offerings[shape], prize.gains[shape])
    healed = min(int(prize.heal), max_hp(hero, rules) - int(hero.hp))
    if healed > 0 and is_alive(hero):
        hero.hp += healed
        report(log, Event.HEAL, seat, NONE, healed)


@compiled
def reward(game: GameState, rules: Rules, log: Log, seat: int, card: int, times: int) -> None:
    """Pay a card's reward, with its points `times` over."""
    hero, prize = game.heroes[seat], rules.cards[card]
    report(log, Event.CARD, seat, card, 0)
    hero.visited &= ~prize.visits
    note_visit(hero, rules)
    if prize.faith > 0:
        hero.faith = stocked(hero.faith, int(prize.faith) * times)
        report(log, Event.FAITH, seat, card, int(prize.faith) * times)
    if prize.demon > 0:
        hero.demon = stocked(hero.demon, int(prize.demon) * times)
        report(log, Event.DEMON, seat, card, int(prize.demon) * times)
    strengthen(game, rules, log, seat, prize)
    draw(game, rules, log, seat, prize.side if rules.rewards_keep_side else ANY_SIDE, prize.draw)
    if prize.ends != NONE:
        end_game(game, log, prize.ends, seat)


@compiled
def complete_by_themselves(game: GameState, rules: Rules, log: Log, seat: int, cards: int) -> None:
    """Complete one copy of each. No reward sets off another card."""
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        spend(game, rules, game.heroes[seat], card)
        reward(game, rules, log, seat, card, 1)


@compiled
def give(game: GameState, log: Log, shape: int, count: int) -> None:
    if count > 0:
        active(game).offerings[shape] -= count
        game.prompt.given = stocked(game.prompt.given, count)
        report(log, Event.GIVE, game.seat, shape, count)


@compiled
def give_one_more(game: GameState, rules: Rules, log: Log, accepted: bool) -> None:
    """Go on with a card that pays for each offering: give to it and ask again, or take its reward."""
    card = game.prompt.card
    shape = rules.cards[card].per_offering
    if accepted:
        give(game, log, shape, 1)
    if accepted and active(game).offerings[shape] > 0:
        ask(game, game.seat, Question.GIVE_MORE)
    else:
        reward(game, rules, log, game.seat, card, game.prompt.given)


@compiled
def pray(game: GameState, rules: Rules, log: Log, shape: int) -> None:
    """Go on with a card that takes offerings of any shape."""
    give(game, log, shape, 1)
    if game.prompt.given < rules.cards[game.prompt.card].any_offerings:
        ask(game, game.seat, Question.PRAYER)
    else:
        reward(game, rules, log, game.seat, game.prompt.card, 1)


@compiled
def complete_card(game: GameState, rules: Rules, log: Log, card: int) -> None:
    hero, sheet = active(game), rules.cards[card]
    if hero.cards[card] > 0:  # An ending may be open to a hero without its card.
        spend(game, rules, hero, card)
    if game.turn.deeds[card] > 0:
        game.turn.deeds[card] -= 1
    hero.essence, hero.hp = hero.essence - sheet.pay_essence, hero.hp - sheet.pay_hp
    hero.faith, hero.demon = hero.faith - sheet.pay_faith, hero.demon - sheet.pay_demon
    game.prompt.card, game.prompt.given = card, 0
    if sheet.any_offerings > 0:
        ask(game, game.seat, Question.PRAYER)
    elif sheet.per_offering != NONE:
        give_one_more(game, rules, log, True)
    else:
        for shape in range(SHAPES):
            give(game, log, shape, sheet.offerings[shape])
        reward(game, rules, log, game.seat, card, 1)
