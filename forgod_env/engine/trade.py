"""Trading offerings with an adjacent hero."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.actions import NO_SHAPE, TERMS
from forgod_env.engine.bans import TRADE_BAN, is_banned
from forgod_env.engine.cards import do_deeds
from forgod_env.engine.choices import ask, bit
from forgod_env.engine.conditions import set_off
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, offering_count, rival_seat, stocked
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Hero, Question
from forgod_env.names import Trigger


@inlined
def trade_options(game: GameState, rules: Rules) -> int:
    hero = active(game)
    options = 0
    if game.turn.offers < rules.offer_limit and not is_banned(hero, TRADE_BAN):
        for rival in range(game.players - 1):
            partner = game.heroes[rival_seat(game, rival)]
            if offering_count(hero) + offering_count(partner) > 0 and not is_banned(partner, TRADE_BAN):
                options |= bit(rules.board.distance[hero.tile, partner.tile] == 1, rival)
    return options


@compiled
def open_trade(game: GameState, rival: int) -> None:
    game.turn.offers += 1
    game.prompt.hero = rival_seat(game, rival)
    ask(game, game.seat, Question.TERMS)


@compiled
def can_give(hero: Hero, shape: int) -> bool:
    return shape == NO_SHAPE or hero.offerings[shape] > 0


@compiled
def terms_options(game: GameState) -> int:
    options = 0
    for terms in range(len(TERMS)):
        given, asked = TERMS[terms]
        options |= bit(can_give(active(game), given) and can_give(game.heroes[game.prompt.hero], asked), terms)
    return options


@compiled
def offer_terms(game: GameState, terms: int) -> None:
    game.prompt.terms = terms
    ask(game, game.prompt.hero, Question.TRADE)


@compiled
def hand_over(giver: Hero, taker: Hero, shape: int) -> None:
    if shape != NO_SHAPE:
        giver.offerings[shape] -= 1
        taker.offerings[shape] = stocked(taker.offerings[shape], 1)


@compiled
def close_trade(game: GameState, rules: Rules, log: Log) -> None:
    do_deeds(game, set_off(game, rules, game.seat, Trigger.TRADE, game.prompt.hero, NONE))
    hero, partner = active(game), game.heroes[game.prompt.hero]
    given, asked = TERMS[game.prompt.terms]
    hand_over(hero, partner, given)
    hand_over(partner, hero, asked)
    hero.traded[game.prompt.hero] = partner.traded[game.seat] = True
    report(log, Event.TRADE, game.seat, game.prompt.hero, game.prompt.terms)
