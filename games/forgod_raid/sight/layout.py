"""The entries of an observation. Each is from -1 to 1, and a row that is not in use is all zeros."""

import numpy as np

from forgod_raid.engine.actions import MOVES
from forgod_raid.limits import MAX_ENEMIES, MAX_HAZARDS, PLAYERS
from forgod_raid.names import AIMS, EnemyRole, Response, Shape

_PLACE = ("x", "y", "distance")
_SEATS = range(PLAYERS)
FIGHT = ("phase", "enrage", "health", "time", "next_fuse", "rally", "arena", "x", "y")
SELF = (
    *("tank", "dps", "support", "health", "energy", "recovering", "reviving"),
    *(f"{ability}_cooldown" for ability in ("dodge", "taunt", "rally", "restore", "burst", "shield", "cleanse")),
    *(f"seat_{seat}" for seat in _SEATS),
)
MOVE = ("damage_now", "damage_later", "damage_to_allies", "near_company")
PLAYER = (
    *("up", *_PLACE, "health", "missing_health", "shield", "tank", "dps", "support"),
    *("energy", "burst_ready", "debuffs", "damage_awaiting", "reviving", "burst_cooldown"),
)
ENEMY = (
    *("present", *_PLACE, "facing_x", "facing_y", "health", "health_left", "fuse", "aura", "guarded", "warning"),
    *("fail_damage", "just_turned", "speed", "targets_me", *(f"targets_{seat}" for seat in _SEATS), *EnemyRole.words()),
)
HAZARD = (
    *("present", *_PLACE, "way_x", "way_y", "size", "inner", "angle", "depth"),
    *("lands", "lingers", "age", "damage", "fail_damage", "pierce", "soakers", "follows_me", "follows_other"),
    *Shape.words()[1:],
    *Response.words(),
)
#: Each part's rows and columns, in their order. The most pressing hazards come first.
PARTS = {
    "fight": (1, FIGHT),
    "self": (1, SELF),
    "moves": (MOVES, MOVE),
    "players": (PLAYERS, PLAYER),
    "aims": (AIMS, ENEMY),
    "hazards": (MAX_HAZARDS, HAZARD),
    "enemies": (MAX_ENEMIES, ENEMY),
}
_ENDS = np.cumsum([rows * len(columns) for rows, columns in PARTS.values()]).tolist()
STARTS = dict(zip(PARTS, [0, *_ENDS], strict=False))
SIZE: int = _ENDS[-1]
#: What our policies read: all up to the first few hazards.
BRIEF = STARTS["hazards"] + 4 * len(HAZARD)


def unflatten(observations: np.ndarray) -> dict[str, np.ndarray]:
    """Views of each part, (..., rows, columns)."""
    return {
        name: observations[..., STARTS[name] : STARTS[name] + rows * len(columns)].reshape(
            *observations.shape[:-1], rows, len(columns)
        )
        for name, (rows, columns) in PARTS.items()
    }
