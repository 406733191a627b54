"""What all skills share: a cost in INT, and a cooldown."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.bans import SKILL_BAN, is_banned
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import active, stat
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState, Hero
from forgod_env.names import CLASS_SKILLS, Stat


@compiled
def cooldown(game: GameState, hero: Hero, skill: int) -> int:
    """Rounds until a skill of the hero's class is ready."""
    return max(0, int(hero.ready_round[skill % CLASS_SKILLS] - game.round_number))


@inlined
def can_use(game: GameState, rules: Rules, skill: int) -> bool:
    hero, turn = active(game), game.turn
    affordable = turn.spent + rules.skills[skill].cost <= stat(hero, Stat.INT)
    is_ready = affordable and cooldown(game, hero, skill) == 0 and turn.skills < rules.skill_limit
    return is_ready and not is_banned(hero, SKILL_BAN + skill)


@inlined
def pay_for(game: GameState, rules: Rules, log: Log, skill: int) -> None:
    active(game).ready_round[skill % CLASS_SKILLS] = game.round_number + rules.skills[skill].cooldown
    game.turn.spent += rules.skills[skill].cost
    game.turn.skills += 1
    game.turn.acted, game.turn.weapon = True, 1 << int(skill)
    report(log, Event.SKILL, game.seat, skill, 0)
