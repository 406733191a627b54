from forgod_env.engine.compiler import compiled
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState


@compiled
def pilgrim(game: GameState, rules: Rules) -> int:
    return int(game.legal[0])
