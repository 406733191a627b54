"""Fights that follow each other without end, for `Batch` and for training."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import record_bytes
from forgod_core.replacing import illegal_among, replacements
from forgod_raid.adapters.curriculum import Position
from forgod_raid.engine.actions import ACTIONS
from forgod_raid.engine.events import Log
from forgod_raid.engine.state import Fight
from forgod_raid.engine.tables import compile_rules
from forgod_raid.fights import Fights, records_of, restored
from forgod_raid.limits import PLAYERS
from forgod_raid.loop.entries import Streams, observe_fights, step_streams
from forgod_raid.opening import Opening
from forgod_raid.ruleset import Boss

#: Fights are stepped and observed in chunks of this many, which stay in a core's cache between the two.
CHUNK = 16
_SILENT = Log.zeros()


class FightStreams:
    """A stream for each seed. `advance` overwrites the arrays, whose first axis runs over the streams."""

    def __init__(self, openings: Sequence[Opening], seeds: NDArray[np.uint64], entries: int, is_sparse: bool) -> None:
        """`entries` is how much of each observation is written."""
        size, self._is_sparse = len(seeds), is_sparse
        self._openings, self._rules = records_of(openings)
        self.bosses = list(dict.fromkeys(opening.boss for opening in openings))
        self.seeds, self.episodes, self.numbers = seeds, np.zeros(size, np.int64), np.zeros(size, np.int64)
        self.fights, self.finals = Fight.zeros(size), Fight.zeros(size)
        self.actions = np.zeros((size, PLAYERS), np.int64)
        self.observations = np.zeros((size, PLAYERS, entries), np.float32)
        self.masks = np.zeros((size, PLAYERS, ACTIONS), np.int8)
        self.rewards, self.ended = np.zeros(size, np.float32), np.zeros(size, np.bool_)
        self.advance(slice(0, size))

    @property
    def records(self) -> NDArray[Any]:
        """What an agent acts in."""
        return self.fights

    def advance(self, rows: slice, log: NDArray[Any] = _SILENT) -> None:
        """Play the `actions` of those streams."""
        streams = Streams(self.seeds[rows], self.episodes[rows], self._openings, self.numbers[rows], self.finals[rows])
        outputs = self.rewards[rows], self.ended[rows]
        step_streams(self.fights[rows], self._rules, log, streams, self.actions[rows], self._is_sparse, *outputs)
        self.observe(rows)

    def illegal(self) -> NDArray[np.bool_]:
        return illegal_among(self.actions, self.masks)

    def replace_illegal(self) -> NDArray[np.bool_]:
        """Put legal `actions` for the illegal ones, and give their places."""
        rows, seats = (illegal := self.illegal()).nonzero()
        seeds, moments = self.fights["schedule"]["seed"][rows], self.fights["tick"][rows] * PLAYERS + seats
        self.actions[illegal] = replacements(self.masks[illegal], seeds, moments)
        return illegal

    def start(self, row: int, start: Opening | Position, seed: np.uint64) -> NDArray[Any]:
        """Replace a stream's fight with a new one, and give its log. A position has a seed of its own."""
        if isinstance(start, Position):
            start.write(fights := Fight.zeros())
            self.put(row, fights, start.replay.opening.boss)
            return _SILENT
        begun = Fights([start], np.array([seed], np.uint64))
        self.put(row, begun.records, start.boss)
        return begun.log

    def put(self, row: int, fights: NDArray[Any], boss: Boss) -> None:
        """Replace a stream's fight with an array of one, which may be against any boss."""
        if boss not in self.bosses:
            self.bosses.append(boss)
            rules = np.concatenate([each.view(np.uint8) for each in (self._rules, compile_rules((boss,)))])
            self._rules = np.frombuffer(rules.tobytes(), self._rules.dtype)
        record_bytes(self.fights)[row] = record_bytes(fights)
        self.fights[row].setup.boss = self.bosses.index(boss)
        self.observe(slice(row, row + 1))

    def observe(self, rows: slice) -> None:
        observations = self.observations[rows].reshape(-1, self.observations.shape[-1])
        observe_fights(self.fights[rows], observations, self.masks[rows].reshape(-1, ACTIONS))

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(restored(saved))
