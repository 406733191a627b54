"""What a network sees. To add an encoder, add it to `ENCODERS`."""

from forgod_env.errors import BadInputError
from forgod_env.mistakes import did_you_mean
from forgod_env.observations.encoder import Encoder
from forgod_env.observations.full_state import FULL_STATE
from forgod_env.observations.vector import VECTOR

__all__ = ["ENCODERS", "FULL_STATE", "VECTOR", "Encoder", "find_encoder"]

ENCODERS = {encoder.name: encoder for encoder in (VECTOR,)}


def find_encoder(observation: str | Encoder) -> Encoder:
    if isinstance(observation, Encoder):
        return observation
    if observation not in ENCODERS:
        hint = did_you_mean(observation, ENCODERS)
        raise BadInputError(
            f"observation must be an Encoder or one of {', '.join(ENCODERS)}, not {observation!r}{hint}"
        )
    return ENCODERS[observation]
