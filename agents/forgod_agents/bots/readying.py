"""What to do with the INT that is left when there is nothing more to hit."""

from forgod_agents.bots.blows import FIGURES
from forgod_agents.bots.errands import fear_of
from forgod_agents.bots.hand import death_worth
from forgod_agents.bots.manoeuvres import is_anchorage
from forgod_agents.bots.mind import Mind
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import SKILL, Action
from forgod_env.engine.heroes import active
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.targets import nameable
from forgod_env.names import Side, Skill

#: How much each kind of skill is needed where it has a use, before the bot's liking for it.
GUARD = 1.0
AMBUSH = 0.9
CLONE = 0.6
NEXT_BLOW = 0.5
SNARE = 0.25
#: The need below which a skill is saved.
LEAST_NEED = 0.1


@compiled
def need_of_guard(game: GameState, rules: Rules, mind: Mind) -> float:
    if game.sword.holder == game.seat:
        return GUARD
    near = nameable(game, rules, active(game).tile, int(mind.script.wariness), 1) & FIGURES
    return GUARD * fear_of(death_worth(game, rules, mind)) if near else 0.0


@compiled
def need_of_trap(game: GameState, rules: Rules, mind: Mind) -> float:
    """A trap kills whoever comes, so a bot that means to stay holy lays one only where the sword will pass."""
    tile = active(game).tile
    if mind.alarmed and (rules.board.distance[tile, rules.board.temple] <= 1 or tile == game.sword.tile):
        return AMBUSH
    return SNARE if mind.side == Side.DEMON else 0.0


@compiled
def need_of(game: GameState, rules: Rules, mind: Mind, skill: int) -> float:
    if skill == Skill.IRON_STANCE or skill == Skill.STEALTH:
        return need_of_guard(game, rules, mind)
    if skill == Skill.TRAP:
        return need_of_trap(game, rules, mind)
    if skill == Skill.CLONE:
        return CLONE if is_anchorage(game, rules) else 0.0
    return NEXT_BLOW if skill == Skill.POWER_STRIKE or skill == Skill.POISON or skill == Skill.ENHANCE else 0.0


@compiled
def wind_up(game: GameState, rules: Rules, mind: Mind) -> int:
    """The skill that is needed most, or else the end of the turn."""
    best, most = Action.END.value, LEAST_NEED
    for index in range(game.legal_count):
        skill = SKILL[game.legal[index]]
        need = 0.0 if skill == NONE else mind.script.skills[skill] * need_of(game, rules, mind, skill)
        if need > most:
            best, most = int(game.legal[index]), need
    return best
