"""The basic attack."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.actions import FIRST_CLONE, FIRST_MONSTER
from forgod_env.engine.damage import hit_target
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, stat
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Hero
from forgod_env.engine.targets import clones_on, nameable
from forgod_env.names import HeroClass, Monster, Stat


@inlined
def attack_options(game: GameState, rules: Rules) -> int:
    if game.turn.attacks >= rules.attack_limit:
        return 0
    tile = active(game).tile
    options = nameable(game, rules, tile, 1, 1)
    # A clone on the hero's own tile is not adjacent.
    return options & ~clones_on(game, rules, tile) if options >> FIRST_CLONE else options


@compiled
def attack_damage(hero: Hero) -> int:
    damage = stat(hero, Stat.STR)
    if hero.readied and hero.hero_class == HeroClass.WARRIOR:  # Power Strike
        damage += stat(hero, Stat.STR)
    if hero.readied and hero.hero_class == HeroClass.ROGUE:  # Poison
        damage += stat(hero, Stat.DEX)
    return damage


@compiled
def attack(game: GameState, rules: Rules, log: Log, target: int) -> None:
    hero = active(game)
    immune = target == FIRST_MONSTER + Monster.GOLEM and game.golem_immune_round == game.round_number
    damage = 0 if immune else attack_damage(hero)
    if hero.hero_class != HeroClass.MAGE:
        hero.readied = False
    game.turn.attacks += 1
    game.turn.acted = True
    report(log, Event.ATTACK, game.seat, NONE, 0)
    hit_target(game, rules, log, target, damage)
