"""From a script to its move."""

from forgod_agents.bots.mind import Mind, ally_of, is_alarmed, own, side_taken
from forgod_agents.bots.strategy import Script
from forgod_agents.bots.turn import answer, take_turn
from forgod_core.compiling.compiler import compiled, inlined
from forgod_core.compiling.records import Many
from forgod_env.engine.choices import is_legal
from forgod_env.engine.heroes import held_cards
from forgod_env.engine.rules import Rules
from forgod_env.engine.secrets import conceal
from forgod_env.engine.state import GameState, Question


@inlined
def wish(script: Script, view: GameState, rules: Rules) -> int:
    alarmed = is_alarmed(view)
    side = side_taken(view, rules, script, alarmed)
    mind = Mind(script, side, alarmed, ally_of(view, script, side), held_cards(own(view)) | int(rules.unheld))
    return take_turn(view, rules, mind) if view.prompt.question == Question.NOTHING else answer(view, rules, mind)


@compiled
def choose(script: Script, game: GameState, rules: Rules, scratch: Many[GameState]) -> int:
    """The script's move for the seat to act. It is shown only that seat's view, which is made in `scratch`."""
    scratch[0] = game
    view = scratch[0]
    conceal(view, game.to_act)
    move = wish(script, view, rules)
    # Nothing after this checks the move, and an illegal one would corrupt the game.
    return move if is_legal(game, move) else int(game.legal[0])
