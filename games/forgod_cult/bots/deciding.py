"""The compiled players."""

from forgod_core.compiling.compiler import compiled
from forgod_cult.bots.crusading import crusade_worth
from forgod_cult.bots.fighting import fight_worth, size_up
from forgod_cult.bots.managing import home_worth
from forgod_cult.bots.mind import Mind
from forgod_cult.bots.worth import survey
from forgod_cult.engine.chance import Purpose, roll
from forgod_cult.engine.events import is_away
from forgod_cult.engine.rules import Rules
from forgod_cult.engine.state import State
from forgod_cult.names import NONE, Outcome, Phase
from forgod_cult.slots import ACTIONS, WAIT


@compiled
def action_worth(state: State, rules: Rules, mind: Mind, action: int) -> float:
    """Of a legal action, after `prepare`."""
    if state.phase == Phase.FIGHT:
        return fight_worth(state, rules, mind, action)
    return crusade_worth(state, rules, mind, action) if is_away(state) else home_worth(state, rules, mind, action)


@compiled
def prepare(state: State, rules: Rules, mind: Mind) -> None:
    if state.phase == Phase.FIGHT:
        size_up(state, rules, mind)
    else:
        survey(state, rules, mind)


@compiled
def steward_action(state: State, rules: Rules, mind: Mind) -> int:
    """The legal action that is worth most."""
    if state.outcome != Outcome.UNDER_WAY:
        return WAIT
    prepare(state, rules, mind)
    best, most = NONE, 0.0
    for action in range(ACTIONS):
        if state.legal[action]:
            worth = action_worth(state, rules, mind, action)
            if best == NONE or worth > most:
                best, most = action, worth
    return best


@compiled
def random_action(state: State) -> int:
    count = 0
    for action in range(ACTIONS):
        count += state.legal[action]
    left = roll(state, Purpose.RANDOM_PLAYER, state.decisions, 0, count)
    for action in range(ACTIONS):
        left -= state.legal[action]
        if left < 0:
            return action
    return WAIT
