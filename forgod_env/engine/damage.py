"""Damage, and the active hero's hits."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import FIRST_CLONE, FIRST_MONSTER
from forgod_env.engine.cards import complete_by_themselves, do_deeds, reacting
from forgod_env.engine.conditions import set_off
from forgod_env.engine.corruption import credit_kill
from forgod_env.engine.death import die
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, is_alive, is_corrupt, max_hp, power, rival_seat, stocked
from forgod_env.engine.loot import queue_loot
from forgod_env.engine.machine import lowest
from forgod_env.engine.rules import FIRST_TILE, Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero
from forgod_env.engine.targets import foe_at, is_truce, victim_at
from forgod_env.names import DIRECTIONS, Skill, Trigger


@compiled
def after_stance(hero: Hero, rules: Rules, damage: int) -> int:
    return max(0, damage - power(hero, rules, Skill.IRON_STANCE)) if hero.stance else damage


@compiled
def wound(game: GameState, rules: Rules, log: Log, seat: int, damage: int, culprit: int, monster: int) -> None:
    """Take damage that has got past Iron Stance, from the seat `culprit`, from a monster, or from `NONE` of either.

    The cards that wait for the hero's death are read as things stood before it.
    """
    if damage < game.heroes[seat].hp:
        game.heroes[seat].hp -= damage
        return
    due = reacting(game, rules, seat, Trigger.DIES, NONE, monster)
    if culprit != NONE:
        due |= reacting(game, rules, seat, Trigger.KILLED, culprit, NONE)
    if due & rules.saving:
        game.heroes[seat].hp = max_hp(game.heroes[seat], rules)
        due = 1 << lowest(due & rules.saving)
    else:
        if culprit != NONE:
            report(log, Event.KILL, culprit, seat, 0)
        die(game, rules, log, seat)
        if culprit != NONE:
            credit_kill(game, rules, log, culprit, seat)
    complete_by_themselves(game, rules, log, seat, due)


@compiled
def strain_clone(game: GameState, rules: Rules, log: Log, owner: int, damage: int) -> None:
    if damage >= power(game.heroes[owner], rules, Skill.CLONE):
        game.heroes[owner].clone = NOWHERE
        report(log, Event.CLONE_VANISHES, owner, NONE, 0)


@compiled
def hit_hero(game: GameState, rules: Rules, log: Log, seat: int, damage: int) -> None:
    attacker, victim = active(game), game.heroes[seat]
    do_deeds(game, set_off(game, rules, game.seat, Trigger.HIT_HERO, seat, NONE))
    if_killed = set_off(game, rules, game.seat, Trigger.KILL_HERO, seat, NONE)
    attacker.hits[seat] = stocked(attacker.hits[seat], 1)
    attacker.stealthed = victim.stealthed = False
    damage = after_stance(victim, rules, damage)
    if_borne = reacting(game, rules, seat, Trigger.STRUCK, game.seat, NONE) if damage < victim.hp else 0
    report(log, Event.HIT_CORRUPT if is_corrupt(victim) else Event.HIT_HOLY, game.seat, seat, damage)
    wound(game, rules, log, seat, damage, game.seat, NONE)
    complete_by_themselves(game, rules, log, seat, if_borne)
    if not is_alive(victim):
        do_deeds(game, if_killed)


@compiled
def hit_monster(game: GameState, rules: Rules, log: Log, monster: int, damage: int) -> None:
    attacker = active(game)
    do_deeds(game, set_off(game, rules, game.seat, Trigger.HIT_MONSTER, NONE, monster))
    if damage >= game.monster_hp[monster]:
        do_deeds(game, set_off(game, rules, game.seat, Trigger.KILL_MONSTER, NONE, monster))
    attacker.stealthed = False
    damage = min(damage, game.monster_hp[monster])
    game.monster_hp[monster] -= damage
    attacker.essence = stocked(attacker.essence, damage)
    report(log, Event.HIT_MONSTER, game.seat, monster, damage)
    if game.monster_hp[monster] == 0:
        report(log, Event.SLAY, game.seat, monster, 0)
        queue_loot(game.loot, monster)


@compiled
def hit_clone(game: GameState, rules: Rules, log: Log, owner: int, damage: int) -> None:
    active(game).stealthed = False
    report(log, Event.HIT_CLONE, game.seat, owner, damage)
    strain_clone(game, rules, log, owner, damage)


@compiled
def hit_target(game: GameState, rules: Rules, log: Log, target: int, damage: int) -> None:
    if target < FIRST_MONSTER:
        hit_hero(game, rules, log, rival_seat(game, target), damage)
    elif target < FIRST_CLONE:
        hit_monster(game, rules, log, target - FIRST_MONSTER, damage)
    else:
        hit_clone(game, rules, log, rival_seat(game, target - FIRST_CLONE), damage)


@compiled
def hit_figure_at(game: GameState, rules: Rules, log: Log, tile: int, damage: int) -> None:
    """Hit the hero or monster, if any, on a tile other than the active hero's."""
    seat, monster = victim_at(game, rules, tile), foe_at(game, rules, tile)
    if seat != NONE:
        hit_hero(game, rules, log, seat, damage)
    elif monster != NONE:
        hit_monster(game, rules, log, monster, damage)


@compiled
def hit_all_at(game: GameState, rules: Rules, log: Log, tile: int, damage: int) -> None:
    hit_figure_at(game, rules, log, tile, damage)
    if is_truce(game, rules):
        return
    for owner in range(game.players):
        if owner != game.seat and game.heroes[owner].clone == tile:
            hit_clone(game, rules, log, owner, damage)


@compiled
def hit_around(game: GameState, rules: Rules, log: Log, centre: int, area: int, damage: int) -> None:
    """Hit the tiles from 1 to `area` away, but the active hero's: in direction order, then outward in reading order."""
    board, own = rules.board, active(game).tile
    for direction in range(DIRECTIONS if area > 0 else 0):
        if board.neighbour[centre, direction] != own:
            hit_all_at(game, rules, log, board.neighbour[centre, direction], damage)
    for distance in range(2, area + 1):
        for tile in range(FIRST_TILE, board.tiles):
            if board.distance[centre, tile] == distance and tile != own:
                hit_all_at(game, rules, log, tile, damage)
