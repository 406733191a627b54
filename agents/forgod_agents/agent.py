"""The two kinds of agent: a compiled bot, and anything in Python that decides from observations."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from forgod_agents.bot import Bot
from forgod_env.observations import Encoder


class Thinker(Protocol):
    """Decides for many games at once."""

    @property
    def name(self) -> str: ...

    @property
    def encoder(self) -> Encoder: ...

    def decide(
        self, observations: NDArray[np.float32], masks: NDArray[np.int8], luck: NDArray[np.float64]
    ) -> NDArray[np.int64]:
        """An action for each row. `luck` has a number from [0, 1) for each, and is the only chance to be used."""


Agent = Bot | Thinker
