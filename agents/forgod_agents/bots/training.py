"""Which stat to train, and which gets the corruption die."""

from forgod_agents.bots.strategy import Script
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import Action
from forgod_env.engine.choices import has
from forgod_env.engine.heroes import main_stat, pips
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, Hero
from forgod_env.engine.training import training_options
from forgod_env.names import STATS, Stat


@compiled
def train_next(hero: Hero, rules: Rules, script: Script) -> int:
    """The move that trains the stat that is furthest below its weight, or `NONE`."""
    options, weights = training_options(hero, rules), (script.train_str, script.train_dex, script.train_int)
    best, most = NONE, 0.0
    for which in range(STATS if options else 0):
        need = (weights[which] + script.train_main * (which == main_stat(hero))) / pips(hero, which)
        if has(options, which) and need > most:
            best, most = Action.TRAIN + which, need
    return best


@compiled
def stat_for_die(hero: Hero, script: Script) -> int:
    return Stat.DEX.value if pips(hero, Stat.DEX) < script.die_on_dex else main_stat(hero)
