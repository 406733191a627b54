"""Turning corrupt or holy, and the corruption die."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.choices import ask
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, is_corrupt
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Hero, Question
from forgod_env.engine.sword import learn_sword


@compiled
def raise_die(game: GameState, rules: Rules, log: Log, seat: int, value: int) -> None:
    """Raise the die to `value`, as far as it goes. A holy hero turns corrupt."""
    hero = game.heroes[seat]
    rise = min(value, rules.max_die) - hero.corruption
    if rise <= 0:
        return
    if not is_corrupt(hero):
        report(log, Event.TURN_CORRUPT, seat, NONE, 0)
    report(log, Event.DIE_RISES, seat, NONE, rise)
    hero.corruption += rise
    hero.must_assign = True
    hero.may_turn_corrupt = False
    learn_sword(game, rules, log, seat)


@compiled
def credit_kill(game: GameState, rules: Rules, log: Log, killer: int, victim: int) -> None:
    hero = game.heroes[killer]
    if is_corrupt(hero):
        raise_die(game, rules, log, killer, hero.corruption + rules.die_per_kill)
    elif is_corrupt(game.heroes[victim]):
        hero.may_turn_corrupt = True
    else:
        raise_die(game, rules, log, killer, rules.first_die)


@compiled
def turn_holy(game: GameState, log: Log, seat: int) -> None:
    hero = game.heroes[seat]
    hero.corruption = 0
    hero.corruption_on = NONE
    hero.must_assign = False
    report(log, Event.TURN_HOLY, seat, NONE, 0)


@compiled
def has_waiting_choice(hero: Hero) -> bool:
    return hero.may_turn_corrupt or hero.must_assign


@compiled
def ask_waiting_choice(game: GameState) -> None:
    """Only the active hero is asked, so a choice that arises in another's turn waits for the hero's own."""
    hero = active(game)
    if hero.may_turn_corrupt:
        hero.may_turn_corrupt = False
        ask(game, game.seat, Question.TURN_CORRUPT)
    else:
        ask(game, game.seat, Question.ASSIGN)


@compiled
def assign_die(hero: Hero, which: int) -> None:
    hero.corruption_on = which
    hero.must_assign = False
