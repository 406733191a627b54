"""A run's metrics for people to look at: TensorBoard's log, and a picture of the learning curves."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from tensorboard.compat.proto.event_pb2 import Event, SessionLog
from tensorboard.compat.proto.summary_pb2 import Summary
from tensorboard.summary.writer.record_writer import RecordWriter

from forgod_core.files import writing
from forgod_core.plotting import plot_apart
from forgod_core.printable import printable

#: One update's metrics, which docs/training.md explains. One that does not apply to the update is None.
Metrics = dict[str, float | None]

_PLOTTER = Path(__file__).with_name("plotter.py")


class Panel(NamedTuple):
    """One plot of the learning curves. The first has the whole width."""

    title: str
    #: The names of its metrics, with `*` as a wildcard.
    names: Sequence[str]
    #: A value to mark with a line.
    level: float | None = None


ENTROPY = Panel("Entropy of its choices, in nats", ["entropy"])


@contextmanager
def open_log(folder: Path, steps: int) -> Iterator[FileIO]:
    """TensorBoard hides what a killed run had logged after the checkpoint at `steps`.

    Its `SummaryWriter` is not used: that writes from a thread, which a full disk kills with a traceback.
    """
    path = folder / f"events.out.tfevents.{time.time():.6f}"
    with writing(path):
        file = FileIO(path, "a")
    with file:
        _write(file, Event(file_version="brain.Event:2"))
        _write(file, Event(step=steps + 1, session_log=SessionLog(status=SessionLog.START)))
        yield file


def log(file: FileIO, metrics: Metrics) -> None:
    scalars = [
        Summary.Value(tag=printable(name), simple_value=value)
        for name, value in metrics.items()
        if value is not None and name != "steps"
    ]
    _write(file, Event(step=metrics["steps"], summary=Summary(value=scalars)))


def _write(file: FileIO, event: Event) -> None:
    event.wall_time = time.time()
    with writing(Path(file.name)):
        RecordWriter(file).write(event.SerializeToString())


def plot(curve: Sequence[Metrics], panels: Sequence[Panel]) -> bytes:
    """The curves as a PNG file."""
    updates = [{printable(name): value for name, value in update.items()} for update in curve]
    return plot_apart(_PLOTTER, [updates, panels], "the run is saved, but its learning curves could not be drawn")
