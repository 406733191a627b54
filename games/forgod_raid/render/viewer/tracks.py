"""What changes from frame to frame, as tracks of whole numbers. Places are in decimetres, and angles in degrees."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_raid.engine.events import Event
from forgod_raid.limits import MAX_DEBUFFS, PLAYERS
from forgod_raid.names import NEVER, NONE
from forgod_raid.render.recording import Recording

#: For each name, a value's change at each frame. Changes repeat, so they compress far better than values do.
Tracks = dict[str, list[int]]
_DECIMETRES = 10


def _tracks(columns: dict[str, NDArray[Any]]) -> Tracks:
    return {name: np.diff(np.rint(column).astype(np.int64), prepend=0).tolist() for name, column in columns.items()}


def of_fight(recording: Recording) -> Tracks:
    frames = recording.frames
    return _tracks(
        {
            "tick": frames["tick"] - recording.start,
            "health": frames["health"].clip(0),
            "phase": frames["phase"],
            "enrage": frames["enrage"],
            "isRallied": frames["players"]["rally_ends"].max(axis=1) > frames["tick"],
        }
    )


def of_players(recording: Recording) -> list[Tracks]:
    """`ability`, `aim`, `isWasted`, `hurt` and `healed` are of the step that led to the frame."""
    players = recording.frames["players"]
    ability, aim, is_wasted, hurt, healed = np.zeros((5, *players.shape))
    for use in (Event.USE, Event.WASTE):
        for frame, _, seat, what, aimed in recording.events(use):
            ability[frame, seat], aim[frame, seat], is_wasted[frame, seat] = what, aimed, use == Event.WASTE
    for total, event in ((hurt, Event.HURT), (healed, Event.HEALED)):
        for frame, _, seat, _, amount in recording.events(event):
            total[frame, seat] += amount
    columns = {
        "x": players["x"] * _DECIMETRES,
        "y": players["y"] * _DECIMETRES,
        "health": np.ceil(players["health"]),
        "shield": players["shield"],
        "energy": players["energy"],
        "patient": players["patient"],
        "revives": np.where(players["patient"] == NONE, 0, players["revives"] - recording.start),
        "ability": ability,
        "aim": aim,
        "isWasted": is_wasted,
        "hurt": hurt,
        "healed": healed,
    }
    return [_tracks({name: column[:, seat] for name, column in columns.items()}) for seat in range(PLAYERS)]


def of_enemies(recording: Recording) -> list[Tracks]:
    """One for each slot. Its `kind` is `NONE` while it is empty, and `born` tells its occupants apart."""
    frames = recording.frames
    enemies = frames["enemies"][:, : frames["enemy_count"].max()]
    # What a guard turns aside is logged as mending too.
    is_guarded, mended = enemies["guard_ends"] > frames["tick"][:, None], np.zeros(enemies.shape)
    for frame, _, slot, _, amount in recording.events(Event.MEND):
        mended[frame, slot] += 0 if is_guarded[frame - 1, slot] else amount
    columns = {
        "kind": np.where(enemies["alive"], enemies["kind"], NONE),
        "born": enemies["born"] - recording.start,
        "x": enemies["x"] * _DECIMETRES,
        "y": enemies["y"] * _DECIMETRES,
        "angle": np.degrees(np.arctan2(enemies["dy"], enemies["dx"])),
        "health": np.ceil(enemies["health"]),
        "maxHealth": np.ceil(enemies["max_health"]),
        "leader": enemies["leader"],
        "fuse": np.where(enemies["fuse"] == NEVER, 0, enemies["fuse"] - recording.start),
        "aura": enemies["aura"] * _DECIMETRES,
        "isGuarded": is_guarded,
        "mended": mended,
    }
    # Only bosses have a threat meter. It is in percent of the top threat.
    threat = 100 * enemies["threat"] / enemies["threat"].max(axis=-1, keepdims=True).clip(1e-9)
    meters, bosses = {f"threat{seat}": threat[..., seat] for seat in range(PLAYERS)}, frames["boss_count"][0]
    return [
        _tracks({name: column[:, slot] for name, column in (columns | meters if slot < bosses else columns).items()})
        for slot in range(enemies.shape[1])
    ]


def debuffs(recording: Recording) -> list[list[Any]]:
    """For each seat, `[frame, stacks]` wherever its debuffs change. A stack is `[cause, the tick at which it ends]`."""
    players = recording.frames["players"]
    counts, stacks = players["debuff_count"], players["debuffs"]
    is_held = np.arange(MAX_DEBUFFS) < counts[..., None]
    held = np.stack([stacks["cause"], stacks["ends"] - recording.start], axis=-1) * is_held[..., None]
    has_changed = np.diff(held, axis=0, prepend=0).any(axis=(2, 3))
    return [
        [[frame, held[frame, seat, : counts[frame, seat]].tolist()] for frame in np.flatnonzero(changes).tolist()]
        for seat, changes in enumerate(has_changed.T)
    ]
