"""The basic attack."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.actions import FIRST_CLONE, FIRST_MONSTER
from forgod_env.engine.damage import hit_target
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, power, stat
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Hero
from forgod_env.engine.targets import clones_on, nameable
from forgod_env.names import SKILLS, HeroClass, Skill, Stat


@inlined
def attack_options(game: GameState, rules: Rules) -> int:
    if game.turn.attacks >= rules.attack_limit:
        return 0
    tile = active(game).tile
    options = nameable(game, rules, tile, 1, 1)
    # A clone on the hero's own tile is not adjacent.
    return options & ~clones_on(game, rules, tile) if options >> FIRST_CLONE else options


@compiled
def attack_damage(hero: Hero, rules: Rules) -> int:
    damage = stat(hero, Stat.STR)
    if hero.readied and hero.hero_class != HeroClass.MAGE:
        damage += power(hero, rules, Skill.POWER_STRIKE if hero.hero_class == HeroClass.WARRIOR else Skill.POISON)
    return damage


@compiled
def is_immune(game: GameState, target: int) -> bool:
    """Whether the target is a monster that basic attacks deal nothing this round."""
    return FIRST_MONSTER <= target < FIRST_CLONE and game.immune_round[target - FIRST_MONSTER] == game.round_number


@compiled
def attack(game: GameState, rules: Rules, log: Log, target: int) -> None:
    hero = active(game)
    damage = 0 if is_immune(game, target) else attack_damage(hero, rules)
    if hero.hero_class != HeroClass.MAGE:
        hero.readied = False
    game.turn.attacks += 1
    game.turn.acted, game.turn.weapon = True, 1 << SKILLS
    report(log, Event.ATTACK, game.seat, NONE, 0)
    hit_target(game, rules, log, target, damage)
