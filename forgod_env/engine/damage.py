"""Damage, and the active hero's hits."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import FIRST_CLONE, FIRST_MONSTER
from forgod_env.engine.bans import CARD_BAN, is_banned
from forgod_env.engine.cards import do_deed, reward
from forgod_env.engine.corruption import credit_kill
from forgod_env.engine.death import die
from forgod_env.engine.deck import spend
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, is_alive, is_corrupt, max_hp, rival_seat, stat, stocked
from forgod_env.engine.loot import queue_loot
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero
from forgod_env.engine.targets import foe_at, is_truce, victim_at
from forgod_env.names import Card, Monster, Stat, Terrain


@compiled
def after_stance(hero: Hero, damage: int) -> int:
    return max(0, damage - stat(hero, Stat.STR)) if hero.stance else damage


@compiled
def is_protected(hero: Hero) -> bool:
    return hero.cards[Card.ANGELS_PROTECTION] > 0 and not is_banned(hero, CARD_BAN + Card.ANGELS_PROTECTION)


@compiled
def wound(game: GameState, rules: Rules, log: Log, seat: int, damage: int, culprit: int) -> None:
    """Take damage that has got past Iron Stance. `culprit` is the seat that a kill is credited to, or `NONE`."""
    hero = game.heroes[seat]
    if damage < hero.hp:
        hero.hp -= damage
    elif culprit == NONE:
        die(game, rules, log, seat)
    elif is_corrupt(game.heroes[culprit]) and is_protected(hero):
        spend(game, hero, Card.ANGELS_PROTECTION)
        hero.hp = max_hp(hero, rules)
        reward(game, rules, log, seat, Card.ANGELS_PROTECTION, 1)
    else:
        report(log, Event.KILL, culprit, seat, 0)
        die(game, rules, log, seat)
        credit_kill(game, rules, log, culprit, seat)


@compiled
def strain_clone(game: GameState, log: Log, owner: int, damage: int) -> None:
    if damage >= stat(game.heroes[owner], Stat.INT):
        game.heroes[owner].clone = NOWHERE
        report(log, Event.CLONE_VANISHES, owner, NONE, 0)


@compiled
def hit_hero(game: GameState, rules: Rules, log: Log, seat: int, damage: int) -> None:
    attacker, victim = active(game), game.heroes[seat]
    was_holy = not is_corrupt(attacker)
    if was_holy:
        do_deed(game, Card.FIRST_STRIKE)
    if rules.board.terrain[victim.tile] == Terrain.VILLAGE:
        do_deed(game, Card.VILLAGE_RAID)
    if attacker.traded[seat]:
        do_deed(game, Card.BETRAYAL)
    attacker.hits[seat] = stocked(attacker.hits[seat], 1)
    attacker.stealthed = victim.stealthed = False
    damage = after_stance(victim, damage)
    report(log, Event.HIT_CORRUPT if is_corrupt(victim) else Event.HIT_HOLY, game.seat, seat, damage)
    wound(game, rules, log, seat, damage, game.seat)
    if was_holy and not is_alive(victim):
        do_deed(game, Card.TEMPTATION)


@compiled
def hit_monster(game: GameState, log: Log, monster: int, damage: int) -> None:
    attacker = active(game)
    attacker.stealthed = False
    damage = min(damage, game.monster_hp[monster])
    game.monster_hp[monster] -= damage
    attacker.essence = stocked(attacker.essence, damage)
    report(log, Event.HIT_MONSTER, game.seat, monster, damage)
    if monster == Monster.BALROG:
        do_deed(game, Card.ATTACK_BALROG)
    if game.monster_hp[monster] == 0:
        report(log, Event.SLAY, game.seat, monster, 0)
        queue_loot(game.loot, monster)
        if monster == Monster.BALROG and not is_corrupt(attacker):
            do_deed(game, Card.SLAY_BALROG)


@compiled
def hit_clone(game: GameState, log: Log, owner: int, damage: int) -> None:
    active(game).stealthed = False
    report(log, Event.HIT_CLONE, game.seat, owner, damage)
    strain_clone(game, log, owner, damage)


@compiled
def hit_target(game: GameState, rules: Rules, log: Log, target: int, damage: int) -> None:
    if target < FIRST_MONSTER:
        hit_hero(game, rules, log, rival_seat(game, target), damage)
    elif target < FIRST_CLONE:
        hit_monster(game, log, target - FIRST_MONSTER, damage)
    else:
        hit_clone(game, log, rival_seat(game, target - FIRST_CLONE), damage)


@compiled
def hit_figure_at(game: GameState, rules: Rules, log: Log, tile: int, damage: int) -> None:
    """Hit the hero or monster, if any, on a tile other than the active hero's."""
    seat, monster = victim_at(game, rules, tile), foe_at(game, rules, tile)
    if seat != NONE:
        hit_hero(game, rules, log, seat, damage)
    elif monster != NONE:
        hit_monster(game, log, monster, damage)


@compiled
def hit_all_at(game: GameState, rules: Rules, log: Log, tile: int, damage: int) -> None:
    hit_figure_at(game, rules, log, tile, damage)
    if is_truce(game, rules):
        return
    for owner in range(game.players):
        if owner != game.seat and game.heroes[owner].clone == tile:
            hit_clone(game, log, owner, damage)
