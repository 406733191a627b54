"""Death, corpses and revival."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.board import free_home
from forgod_env.engine.cards import do_deeds
from forgod_env.engine.choices import ask
from forgod_env.engine.conditions import set_off
from forgod_env.engine.deck import ANY_SIDE, draw
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import (
    active,
    hand_count,
    is_alive,
    is_corrupt,
    max_hp,
    note_visit,
    offering_count,
    stocked,
)
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState, Question
from forgod_env.engine.sword import drop_sword
from forgod_env.limits import MAX_TRAPS
from forgod_env.names import SHAPES, Trigger


@compiled
def die(game: GameState, rules: Rules, log: Log, seat: int) -> None:
    hero = game.heroes[seat]
    report(log, Event.DEATH, seat, NONE, 0)
    hero.corpse = rules.board.grave[hero.tile]
    hero.revival_round = game.round_number + rules.revival_rounds
    hero.hp = 0
    hero.tile = hero.clone = NOWHERE
    hero.stealthed = hero.stance = hero.bound = hero.readied = False
    for index in range(MAX_TRAPS):
        hero.traps[index] = NOWHERE
    hero.essence -= int(hero.essence) * int(rules.death_essence_percent) // 100
    hero.faith, hero.demon = max(0, hero.faith - rules.death_faith), max(0, hero.demon - rules.death_demon)
    hero.must_discard = min(hero.must_discard + rules.death_cards, hand_count(hero))
    if game.sword.holder == seat:
        drop_sword(game, log, hero.corpse)


@inlined
def can_loot(game: GameState) -> bool:
    for seat in range(game.players):
        if game.heroes[seat].corpse == active(game).tile and offering_count(game.heroes[seat]) > 0:
            return True
    return False


@compiled
def loot_corpses(game: GameState, rules: Rules, log: Log) -> None:
    hero = active(game)
    do_deeds(game, set_off(game, rules, game.seat, Trigger.LOOT, NONE, NONE))
    for seat in range(game.players):
        dead = game.heroes[seat]
        if dead.corpse == hero.tile and offering_count(dead) > 0:
            report(log, Event.LOOT_CORPSE, game.seat, seat, offering_count(dead))
            for shape in range(SHAPES):
                hero.offerings[shape] = stocked(hero.offerings[shape], dead.offerings[shape])
                dead.offerings[shape] = 0


@inlined
def next_to_revive(game: GameState) -> int:
    for seat in range(game.players):
        if not is_alive(game.heroes[seat]) and game.heroes[seat].revival_round <= game.round_number:
            return seat
    return NONE


@compiled
def revive(game: GameState, rules: Rules, log: Log, seat: int) -> None:
    hero = game.heroes[seat]
    hero.tile = free_home(game, rules, seat)
    hero.hp = max(1, max_hp(hero, rules) * int(rules.revival_percent) // 100)
    hero.corpse = NOWHERE
    hero.revival_round = 0
    report(log, Event.REVIVE, seat, NONE, hero.hp)
    report(log, Event.PLACED, seat, NONE, hero.tile)
    note_visit(hero, rules)
    draw(game, rules, log, seat, ANY_SIDE, rules.revival_cards)
    if is_corrupt(hero):
        ask(game, seat, Question.TURN_HOLY)
    elif rules.revival_may_corrupt:
        ask(game, seat, Question.TURN_CORRUPT)
