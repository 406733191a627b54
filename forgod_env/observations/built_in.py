"""The built-in encoders, by name, and by number for compiled code."""

from forgod_core.compiling.compiler import Floats, compiled
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState
from forgod_env.observations.entities import ENTITIES, Entities, deal_rows
from forgod_env.observations.features import FEATURES, see_features
from forgod_env.observations.features.layout import Features
from forgod_env.observations.grid import AREA, FLAT, GRID, paint_planes
from forgod_env.observations.layout import Vector
from forgod_env.observations.tactics import TACTICS, see_tactics
from forgod_env.observations.tactics.layout import Tactics
from forgod_env.observations.vector import SIZE, VECTOR, clear, see

ENCODERS = {encoder.name: encoder for encoder in (VECTOR, ENTITIES, GRID, TACTICS, FEATURES)}

_VECTOR, _ENTITIES, _GRID, _TACTICS, _FEATURES = range(len(ENCODERS))
_VECTOR_TYPE, _ENTITIES_TYPE, _TACTICS_TYPE, _FEATURES_TYPE = (
    each.dtype for each in (Vector, Entities, Tactics, Features)
)


@compiled
def observe(encoder: int, out: Floats, spare: Floats, game: GameState, rules: Rules, seat: int) -> None:
    """Fill `out` as the encoder does that has that place in `ENCODERS`. `spare` has room for a `vector` observation."""
    clear(out)
    if encoder == _FEATURES:
        see_features(out.view(_FEATURES_TYPE)[0], game, rules, seat)
    elif encoder == _TACTICS:
        see_tactics(out.view(_TACTICS_TYPE)[0], game, rules, seat)
    else:
        vector = out if encoder == _VECTOR else out[FLAT * AREA :][:SIZE] if encoder == _GRID else spare[:SIZE]
        clear(vector)
        see(vector.view(_VECTOR_TYPE)[0], game, rules, seat)
        if encoder == _GRID:
            paint_planes(out, game, rules, seat)
        elif encoder == _ENTITIES:
            deal_rows(out.view(_ENTITIES_TYPE)[0], vector.view(_VECTOR_TYPE)[0], rules)
