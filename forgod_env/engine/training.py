"""Training: essence for a roll that may raise a die."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.bans import TRAIN_BAN, is_banned
from forgod_env.engine.cards import do_deeds
from forgod_env.engine.chance import Purpose, roll
from forgod_env.engine.choices import bit
from forgod_env.engine.conditions import set_off
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, level, max_hp, pips, stocked
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Hero
from forgod_env.limits import DIE_FACES, MAX_LEVEL
from forgod_env.names import STATS, Trigger


@compiled
def training_cost(hero: Hero, rules: Rules) -> int:
    return level(hero) * int(rules.training_cost)


@inlined
def training_options(hero: Hero, rules: Rules) -> int:
    options = 0
    if hero.essence >= training_cost(hero, rules) and not is_banned(hero, TRAIN_BAN):
        for which in range(STATS):
            options |= bit(pips(hero, which) < MAX_LEVEL, which)
    return options


@compiled
def train(game: GameState, rules: Rules, log: Log, which: int) -> None:
    hero = active(game)
    do_deeds(game, set_off(game, rules, game.seat, Trigger.TRAIN, NONE, NONE))
    hero.essence -= training_cost(hero, rules)
    result = roll(game, Purpose.TRAINING, game.seat, game.turn.trainings)
    game.turn.trainings = stocked(game.turn.trainings, 1)
    game.turn.acted = True

    old_pips, old_max_hp = pips(hero, which), max_hp(hero, rules)
    high, low = hero.dice[which, 0], hero.dice[which, 1]
    if high < result:
        high = min(high + rules.training_gain, DIE_FACES)
    elif low < result:
        low = min(low + rules.training_gain, DIE_FACES)
    hero.dice[which, 0], hero.dice[which, 1] = max(high, low), min(high, low)
    hero.hp += max_hp(hero, rules) - old_max_hp
    report(log, Event.TRAIN, game.seat, which, pips(hero, which) - old_pips)
