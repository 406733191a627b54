"""The sword: learning its place, taking it and dropping it."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, is_corrupt
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState


@compiled
def knows_sword(game: GameState, seat: int) -> bool:
    return game.sword.public or game.heroes[seat].knows_sword


@compiled
def learn_sword(game: GameState, rules: Rules, log: Log, seat: int) -> None:
    """A hero learns where the hidden sword lies whenever it is corrupt on the castle."""
    hero = game.heroes[seat]
    if hero.tile == rules.board.castle and is_corrupt(hero) and not knows_sword(game, seat):
        hero.knows_sword = True
        report(log, Event.LEARN_SWORD, seat, NONE, 0)


@compiled
def can_take_sword(game: GameState) -> bool:
    hero = active(game)
    return hero.tile == game.sword.tile and is_corrupt(hero) and knows_sword(game, game.seat)


@compiled
def take_sword(game: GameState, log: Log) -> None:
    game.sword.tile = NOWHERE
    game.sword.holder = game.seat
    game.sword.public = True
    report(log, Event.TAKE_SWORD, game.seat, NONE, 0)


@compiled
def drop_sword(game: GameState, log: Log, tile: int) -> None:
    report(log, Event.DROP_SWORD, game.sword.holder, NONE, tile)
    game.sword.tile = tile
    game.sword.holder = NONE
