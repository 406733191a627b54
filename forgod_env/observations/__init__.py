"""What a network sees. To add an encoder, add it to built_in.py."""

from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean
from forgod_core.validation import without_numpy
from forgod_env.observations.built_in import ENCODERS
from forgod_env.observations.custom import make_encoder
from forgod_env.observations.encoder import Encoder
from forgod_env.observations.entities import COLUMNS, ENTITIES, ROWS
from forgod_env.observations.features import FEATURES
from forgod_env.observations.full_state import FULL_STATE
from forgod_env.observations.grid import GRID, PLANES
from forgod_env.observations.tactics import TACTICS
from forgod_env.observations.vector import VECTOR

__all__ = [
    "COLUMNS",
    "ENCODERS",
    "ENTITIES",
    "FEATURES",
    "FULL_STATE",
    "GRID",
    "PLANES",
    "ROWS",
    "TACTICS",
    "VECTOR",
    "Encoder",
    "find_encoder",
    "make_encoder",
]


def find_encoder(observation: str | Encoder) -> Encoder:
    observation = without_numpy(observation)
    if isinstance(observation, Encoder):
        return observation
    if not isinstance(observation, str) or observation not in ENCODERS:
        hint = (
            "; make_encoder makes one of a function"
            if callable(observation)
            else did_you_mean(str(observation), ENCODERS)
        )
        raise BadInputError(
            f"observation must be an Encoder or one of {', '.join(ENCODERS)}, not {observation!r}{hint}"
        )
    return ENCODERS[observation]
