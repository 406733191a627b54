"""The start and end of a turn, and of a round."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.bans import HEAL_BAN, is_banned
from forgod_env.engine.board import is_wild, nearest_free
from forgod_env.engine.chance import Purpose, roll
from forgod_env.engine.deck import ANY_SIDE, discard_completed, draw
from forgod_env.engine.endings import is_over, score, stop
from forgod_env.engine.entering import burn, put
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, is_alive, max_hp, stat
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Phase
from forgod_env.limits import MAX_CARD_KINDS, MAX_STOCK
from forgod_env.names import Side, Stat, Terrain


@inlined
def pass_turn_to(game: GameState, place: int) -> None:
    """Make the turn of that place in the order due, or after the last one the monster phase."""
    game.place = place
    game.seat = game.order[place] if place < game.players else NONE
    game.phase = Phase.TURN_DUE if place < game.players else Phase.MONSTERS


@inlined
def roll_movement(game: GameState, rules: Rules) -> int:
    hero = active(game)
    if hero.bound:
        hero.bound = False
        return 0
    movement = stat(hero, Stat.DEX)
    for index in range(rules.movement_dice):
        movement += roll(game, Purpose.MOVEMENT, game.seat, index)
    return movement


@inlined
def start_turn(game: GameState, rules: Rules, log: Log) -> None:
    hero = active(game)
    game.phase = Phase.TURN
    hero.stance = False
    if is_wild(rules, hero.tile):
        put(game, rules, log, game.seat, nearest_free(game, rules, game.seat))
    elif rules.board.terrain[hero.tile] == Terrain.FIRE:
        burn(game, rules, log, game.seat)
    if is_alive(hero) and not is_over(game):
        hero.movement = roll_movement(game, rules)
        report(log, Event.TURN, game.seat, NONE, hero.movement)


@inlined
def rest(game: GameState, rules: Rules, log: Log) -> None:
    hero = active(game)
    village = rules.board.village[hero.tile]
    if village != NONE and not is_banned(hero, HEAL_BAN):
        healed = min(rules.heal_own if village == hero.hero_class else rules.heal_other, max_hp(hero, rules) - hero.hp)
        if healed > 0:
            hero.hp += healed
            report(log, Event.HEAL, game.seat, NONE, healed)


@inlined
def end_turn(game: GameState, rules: Rules, log: Log) -> None:
    if is_alive(active(game)):
        rest(game, rules, log)
    else:
        active(game).movement = 0
    turn = game.turn
    turn.trainings = turn.attacks = turn.skills = turn.spent = turn.offers = 0
    turn.acted = False
    for card in range(MAX_CARD_KINDS):
        turn.deeds[card] = 0
    discard_completed(game.deck)
    pass_turn_to(game, game.place + 1)


@compiled
def sort_by_movement_left(game: GameState) -> None:
    order, heroes = game.order, game.heroes
    for unsorted in range(1, game.players):
        place = unsorted
        while place > 0 and heroes[order[place]].movement > heroes[order[place - 1]].movement:
            order[place], order[place - 1] = order[place - 1], order[place]
            place -= 1


@compiled
def draw_for_round(game: GameState, rules: Rules, log: Log) -> None:
    if rules.draw_every > 0 and game.round_number % rules.draw_every == 0:
        for seat in range(game.players):
            if is_alive(game.heroes[seat]):
                draw(game, rules, log, seat, ANY_SIDE, 1)


@compiled
def draw_for_last(game: GameState, rules: Rules, log: Log) -> None:
    """Those are last whose better score is the lowest, unless all are level."""
    if rules.last_draw_every == 0 or game.round_number % rules.last_draw_every != 0:
        return
    least, most = MAX_STOCK, 0
    for seat in range(game.players):
        points = abs(score(game.heroes[seat], Side.ANGEL))
        least, most = min(least, points), max(most, points)
    for seat in range(game.players):
        if is_alive(game.heroes[seat]) and abs(score(game.heroes[seat], Side.ANGEL)) == least < most:
            draw(game, rules, log, seat, ANY_SIDE, 1)


@compiled
def start_round(game: GameState, rules: Rules, log: Log) -> None:
    sort_by_movement_left(game)
    for seat in range(game.players):
        game.heroes[seat].movement = 0
    game.round_number += 1
    game.place = 0
    game.phase = Phase.REVIVALS
    report(log, Event.ROUND, NONE, NONE, game.round_number)
    draw_for_round(game, rules, log)
    draw_for_last(game, rules, log)


@compiled
def end_round(game: GameState, rules: Rules, log: Log) -> None:
    discard_completed(game.deck)
    if game.round_number >= rules.max_rounds:
        stop(game)
    else:
        start_round(game, rules, log)
