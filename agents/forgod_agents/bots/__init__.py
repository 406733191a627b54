"""The compiled bots. To add one, give it a name in `Script` and a line in `choose`."""

from forgod_agents.bots.pilgrim import pilgrim
from forgod_agents.bots.rusher import rusher
from forgod_env.engine.chance import below
from forgod_env.engine.choices import is_legal
from forgod_env.engine.compiler import Seed, compiled
from forgod_env.engine.records import Many
from forgod_env.engine.rules import Rules
from forgod_env.engine.secrets import conceal
from forgod_env.engine.state import GameState
from forgod_env.names import Name


class Script(Name):
    RANDOM = 0
    RUSHER = 1
    PILGRIM = 2


@compiled
def choose(script: int, game: GameState, rules: Rules, scratch: Many[GameState], luck: Seed) -> int:
    """The script's move for the seat to act. It is shown only that seat's view, which is made in `scratch`."""
    if script == Script.RANDOM or game.legal_count == 1:
        return int(game.legal[below(luck, game.legal_count)])
    scratch[0] = game
    view = scratch[0]
    conceal(view, game.to_act)
    move = rusher(view, rules) if script == Script.RUSHER else pilgrim(view, rules)
    # Nothing after this checks the move, and an illegal one would corrupt the game.
    return move if is_legal(game, move) else int(game.legal[0])
