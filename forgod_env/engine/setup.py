"""Setting a game up: classes, homes, cards, the sword and the first turn order."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from forgod_core.compiling.chance import below
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.board import free_home
from forgod_env.engine.chance import Purpose, luck
from forgod_env.engine.choices import ask
from forgod_env.engine.deck import ANY_SIDE, draw, shuffle_discards_under
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import hand_count, max_hp, note_visit, seat_after
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState, Question
from forgod_env.engine.turn import start_round
from forgod_env.names import CLASSES, STATS, HeroClass


def empty_table(rules: Rules, classes: Sequence[int], *, picks_classes: bool = False) -> NDArray[Any]:
    """An array of one game with nothing dealt yet. `classes` has a class or `NONE` for each seat."""
    games = GameState.zeros()
    game: GameState = games[0]
    game.players = len(classes)
    game.picks_classes = picks_classes
    game.seat = game.to_act = game.ending = game.sword.holder = NONE
    for seat, hero_class in enumerate(classes):
        game.order[seat] = seat
        game.heroes[seat].hero_class = hero_class
        game.heroes[seat].corruption_on = NONE
    for monster in range(rules.monster_slots):
        game.monster_hp[monster] = 0 if rules.monsters[monster].lair == NOWHERE else rules.monsters[monster].hp
    for card in range(rules.card_slots):
        game.deck.discards[card] = rules.cards[card].copies
    return games


@compiled
def random_hideout(game: GameState, rules: Rules) -> int:
    return int(rules.board.hideouts[below(luck(game, Purpose.SWORD, 0, 0), rules.board.hideout_count)])


@compiled
def hide_sword(game: GameState, rules: Rules) -> None:
    game.sword.public = rules.sword_on_castle
    game.sword.tile = rules.board.castle if rules.sword_on_castle else random_hideout(game, rules)


@compiled
def place_hero(game: GameState, rules: Rules, log: Log, seat: int) -> None:
    hero = game.heroes[seat]
    dice = rules.classes[hero.hero_class].dice
    for which in range(STATS):
        hero.dice[which, 0], hero.dice[which, 1] = dice[which, 0], dice[which, 1]
    hero.hp = max_hp(hero, rules)
    hero.tile = free_home(game, rules, seat)
    report(log, Event.PLACED, seat, NONE, hero.tile)
    note_visit(hero, rules)
    draw(game, rules, log, seat, ANY_SIDE, rules.starting_cards)
    hero.must_discard = max(0, hand_count(hero) - rules.kept_cards)


@compiled
def first_player(game: GameState) -> int:
    """Every seat draws a lot, and any rogue's beats every other's."""
    lots = 2**30
    first, best = 0, NONE
    for seat in range(game.players):
        lot = below(luck(game, Purpose.FIRST_PLAYER, seat, 0), lots)
        if game.heroes[seat].hero_class == HeroClass.ROGUE:
            lot += lots
        if lot > best:
            first, best = seat, lot
    return first


@compiled
def set_up(game: GameState, rules: Rules, log: Log) -> None:
    """Ask for the next class to be picked or, once all are known, deal the game."""
    for seat in range(game.players):
        if game.heroes[seat].hero_class == NONE:
            if game.picks_classes:
                ask(game, seat, Question.CLASS)
                return
            game.heroes[seat].hero_class = below(luck(game, Purpose.CLASS, seat, 0), CLASSES)
    shuffle_discards_under(game)
    hide_sword(game, rules)
    first = first_player(game)
    for seat in range(game.players):
        place_hero(game, rules, log, seat)
        game.order[seat] = seat_after(game, first, seat)
    start_round(game, rules, log)
