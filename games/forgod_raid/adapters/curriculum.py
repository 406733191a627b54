"""Where training's episodes start: in one phase, as the trainer's do, or from a pool of scenarios."""

import os
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.compiling.records import record_bytes
from forgod_core.curriculum import Curriculum
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.mistakes import show
from forgod_raid.adapters.options import opening_of
from forgod_raid.names import Outcome
from forgod_raid.opening import Opening, find_phase
from forgod_raid.replay import Replay

_KEYS = ("boss", "party", "phase")


class Position(NamedTuple):
    """A replay, and the bytes of the `Fight` that it leads to."""

    replay: Replay
    fight: bytes

    def write(self, fights: NDArray[Any]) -> None:
        """Put it in an array of one fight."""
        record_bytes(fights)[0] = np.frombuffer(self.fight, np.uint8)


class RaidCurriculum(Curriculum[Opening | Position]):
    def __init__(self, size: int, opening: Opening, aids: Mapping[str, Any]) -> None:
        self._opening = opening
        super().__init__(size, partial(_load, opening), aids)

    def fights(self, places: ArrayLike, seeds: ArrayLike) -> dict[int, Opening | Position]:
        """How each of the `starts` begins."""
        phases = len(self._opening.boss.file.phases)
        return {
            row: scenario or replace(self._opening, phase=1 + int(rng.integers(phases)))
            for row, (scenario, rng) in self.starts(places, seeds).items()
        }


def _load(usual: Opening, given: object, source: str) -> Opening | Position:
    if isinstance(given, str | os.PathLike):
        source, given = os.fspath(given), Replay.load(given)
    try:
        return _position(given) if isinstance(given, Replay) else _opening(usual, given)
    except (BadInputError, IllegalMoveError) as error:
        raise BadInputError(*(f"{source}: {line}" for line in error.args)) from None


def _position(replay: Replay) -> Position:
    fights = replay.play().records
    if fights[0].outcome != Outcome.UNDER_WAY:
        raise BadInputError("its fight is over, so no episode can start from it; `cut` it short")
    return Position(replay, record_bytes(fights).tobytes())


def _opening(usual: Opening, given: object) -> Opening:
    if not isinstance(given, Mapping) or not set(given) <= set(_KEYS):
        raise BadInputError(f"must be a replay, its path, or a dict with any of {', '.join(_KEYS)}, not {show(given)}")
    if given.keys() & {"boss", "party"}:
        usual = opening_of(given.get("boss", usual.boss), given.get("party"))
    return replace(usual, phase=find_phase(given.get("phase"), usual.boss))
