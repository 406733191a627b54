"""The patterns of a boss, and every cast of them in a fight. Places are in metres, and angles in degrees."""

from collections import defaultdict
from math import atan2, degrees
from typing import Any

import numpy as np

from forgod_raid.engine.events import Event
from forgod_raid.engine.rules import Pattern, Rules
from forgod_raid.limits import MAX_HAZARDS
from forgod_raid.names import NONE, Response, Shape, Target
from forgod_raid.render.recording import Recording
from forgod_raid.ruleset import Boss

#: A list for each name, with an item for each cast.
Columns = dict[str, list[Any]]


def patterns(boss: Boss, rules: Rules) -> list[list[dict[str, Any]]]:
    """For each phase, each pattern as that phase has it."""

    def describe(name: str, pattern: Pattern) -> dict[str, Any]:
        shown, area = pattern.telegraph, pattern.telegraph.area
        return {
            "name": name,
            "rank": "signature" if name in boss.file.signature.patterns else "major" if pattern.is_major else "minor",
            "response": Response(shown.response).word,
            "shape": Shape(area.form).word,
            "reach": float(area.reach),
            "inner": float(area.inner),
            "halfAngle": round(degrees(atan2(area.sin, area.cos)), 1),
            "soak": int(shown.soak),
            "follows": bool(shown.follow),
            "pierces": bool(shown.pierce),
            "isOnSelf": bool(pattern.target == Target.SELF),
            "spawn": int(pattern.spawn),
        }

    names = boss.encounter.patterns
    return [list(map(describe, names, rules.phases[phase].patterns)) for phase in range(rules.phase_count)]


def _sightings(recording: Recording) -> dict[str, Any]:
    """The fields of each hazard in each frame that has it, in the order of the frames."""
    frames = recording.frames
    is_there = np.arange(MAX_HAZARDS) < frames["hazard_count"][:, None]
    names = "serial", "phase", "pattern", "caster", "seat", "shown", "lands", "ends", "x", "y", "dx", "dy"
    return {name: frames["hazards"][name][is_there] for name in names}


def hazards(recording: Recording) -> Columns:
    """Those that some frame has, in the order of their casts. Each is placed where it was last seen."""
    seen, start = _sightings(recording), recording.start
    serials, first = np.unique(seen["serial"], return_index=True)
    last = len(seen["serial"]) - 1 - np.unique(seen["serial"][::-1], return_index=True)[1]
    # A hazard's own `lands` moves on as it lingers, so the log says when it first landed.
    landings = {event.what: event.tick for event in reversed(recording.events(Event.LAND))}
    due = (seen["lands"][last] - start).tolist()
    return {name: seen[name][first].tolist() for name in ("phase", "pattern", "caster", "seat")} | {
        "shown": (seen["shown"][first] - start).tolist(),
        "lands": list(map(landings.get, serials.tolist(), due)),
        "ends": (seen["ends"][last] - start).tolist(),
        "x": seen["x"][last].round(1).tolist(),
        "y": seen["y"][last].round(1).tolist(),
        "angle": np.degrees(np.arctan2(seen["dy"][last], seen["dx"][last])).round().tolist(),
    }


def flashes(recording: Recording, rules: Rules) -> Columns:
    """The casts that came and went between two frames. `wait` is the ticks since the one before.

    The log names no cast's target. So `seat` is the caster's leader for an attack on threat, and otherwise the first
    player whom the cast hurt, or `NONE`.
    """
    seen, frames = _sightings(recording), recording.frames
    lasting = set(zip(seen["pattern"].tolist(), (seen["shown"] - recording.start).tolist(), strict=True))
    victims = {(event.frame, event.what): event.who for event in reversed(recording.events(Event.HURT))}
    targets = np.asarray(rules.phases)["patterns"]["target"]
    phases, leaders = frames["phase"], frames["enemies"]["leader"]
    columns, before = defaultdict[str, list[Any]](list), 0
    for frame, tick, caster, pattern, _ in recording.events(Event.CAST):
        if (pattern, tick) not in lasting:
            is_on_threat = int(targets[phases[frame], pattern]) == Target.THREAT
            seat = leaders[frame, caster] if is_on_threat else victims.get((frame, pattern), NONE)
            row = {"wait": tick - before, "phase": phases[frame], "pattern": pattern, "caster": caster, "seat": seat}
            for name, value in row.items():
                columns[name].append(int(value))
            before = tick
    return columns
