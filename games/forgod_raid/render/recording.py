"""A replay, played through once and kept whole, for the story and the viewer to read."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import record_bytes
from forgod_raid.engine.events import Entry, Event
from forgod_raid.engine.state import Fight
from forgod_raid.replay import Replay


class Happening(NamedTuple):
    """An `Entry` of the log, and the first frame that shows it. Its tick is counted from the fight's start."""

    frame: int
    tick: int
    who: int
    what: int
    amount: float


@dataclass(frozen=True)
class Recording:
    replay: Replay
    #: A `Fight` for the start, and one after each step.
    frames: NDArray[Any]
    #: Every `Entry` of the log, and the frame of each.
    entries: NDArray[Any]
    entry_frames: NDArray[np.int64]
    #: The cause of each seat's latest death, (frames, players). Unlike a summary's, they are not cut off at any number.
    fell_to: NDArray[np.int64]
    wipe_cause: int

    @classmethod
    def of(cls, replay: Replay) -> Self:
        frames, logs, fell_to = Fight.zeros(len(replay.actions) + 1), list[bytes](), []
        rows = record_bytes(frames)
        for frame, fights in enumerate(replay.steps()):
            rows[frame] = np.frombuffer(fights.records, np.uint8)
            logs.append(fights.log["entries"][0, : fights.log["length"][0]].tobytes())
            fell_to.append(fights.tallies["fell_to"][0].tolist())
        entry_frames = np.repeat(np.arange(len(logs)), [len(log) // Entry.dtype.itemsize for log in logs])
        entries, wipe_cause = np.frombuffer(b"".join(logs), Entry.dtype), int(fights.summaries["wipe_cause"][0])
        return cls(replay, frames, entries, entry_frames, np.array(fell_to), wipe_cause)

    @property
    def start(self) -> int:
        """The clock at the start, which is not 0 for a later phase played alone."""
        return int(self.frames["start"][0])

    def events(self, event: Event) -> list[Happening]:
        chosen, entries = self.entries["event"] == event, self.entries
        columns = self.entry_frames, entries["tick"] - self.start, entries["who"], entries["what"], entries["amount"]
        return list(map(Happening, *(column[chosen].tolist() for column in columns)))
