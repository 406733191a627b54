"""What no player observes, for a critic that sees everything."""

import numpy as np
from numpy.typing import NDArray

from forgod_raid.engine.state import Fight
from forgod_raid.limits import MAX_ENEMIES, MAX_OWN_PATTERNS, MAX_PATTERNS, PLAYERS, TICKS_A_SECOND

SECRETS = MAX_PATTERNS + MAX_ENEMIES * (PLAYERS + MAX_OWN_PATTERNS + 1)
#: The threat and the ticks that an entry shows as a half.
_THREAT, _WAIT = 5000, 30 * TICKS_A_SECOND


def secrets_of(fight: Fight) -> NDArray[np.float32]:
    """How soon each pattern is due. Then for each enemy: its threat by seat, its own timers, and when it respawns."""

    def soon(ticks: NDArray[np.int64]) -> NDArray[np.float64]:
        return np.asarray((ticks > 0) * _WAIT / (_WAIT + np.maximum(0, ticks - fight.tick)))

    enemies = np.asarray(fight.enemies)
    threat, is_alive = enemies["threat"], enemies["alive"][:, None]
    rows = [threat / (threat + _THREAT) * is_alive, soon(enemies["due"]) * is_alive, soon(enemies["returns"])[:, None]]
    return np.concatenate([soon(fight.schedule.due), np.hstack(rows).ravel()], dtype=np.float32)
