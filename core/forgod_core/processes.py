"""Workers for games in Python, which hold the GIL, and may hang or crash."""

import faulthandler
import os
import pickle
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any, NamedTuple, TextIO, cast
from uuid import UUID, uuid4

import cloudpickle
from loky import BrokenProcessPool, get_reusable_executor

from forgod_core.errors import BadInputError, GameError
from forgod_core.stopping import check_stopped
from forgod_core.threads import thread_count
from forgod_core.workers import Job, Pool, Result, Threads, Workers

#: How long a game may take over one call, unless the variable `FORGOD_PATIENCE` gives other seconds.
PATIENCE = 60
#: A worker has one thread, and puts a set of strings in the same order as any other does.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
_IDLE_SECONDS, _SECONDS_TO_STOP, _LINES = 600, 0.2, 8


class Processes(Workers):
    """This machine's cores, each in a process that later pools use again."""

    _started = 0

    def __init__(self, count: int | None = None) -> None:
        self.count = thread_count("workers", count)

    @contextmanager
    def pool(self, work: Callable[[Job], Result]) -> Iterator[Pool[Job, Result]]:
        # It never shrinks, which would wait for the units of another pool.
        Processes._started = max(Processes._started, self.count)
        executor = get_reusable_executor(self._started, timeout=_IDLE_SECONDS, initializer=_begin, env=ENVIRONMENT)
        patience, busy, lock = read_patience(), set(), Lock()

        def see_through(job: Job) -> Result:
            with lock:
                busy.add(future := executor.submit(_run, assignment, _pack(job)))
            while not wait([future], _SECONDS_TO_STOP).done:
                check_stopped()
            busy.remove(future)
            return cast(Result, pickle.loads(future.result()))

        with TemporaryDirectory(prefix="forgod-") as folder:
            assignment = _Assignment(uuid4(), Path(folder), Path.cwd(), tuple(sys.path), patience)
            (assignment.folder / _WORK).write_bytes(_pack(work))
            try:
                with Threads(self.count).pool(see_through) as pool:
                    yield pool
            except BrokenProcessPool as error:
                raise GameError(*_last_words(assignment)) from error
            finally:
                if busy:
                    executor.shutdown(kill_workers=True)

    def cores_for(self, share: float) -> int:
        return 1


def read_patience() -> float:
    text = os.environ.get("FORGOD_PATIENCE", str(PATIENCE))
    if not re.fullmatch(r"\d{1,6}(\.\d+)?", text) or not float(text):
        raise BadInputError(f"FORGOD_PATIENCE must be a number of seconds above 0, not {text!r}")
    return float(text)


def _pack(value: object) -> bytes:
    try:
        return bytes(cloudpickle.dumps(value))
    except (TypeError, pickle.PicklingError) as error:
        raise BadInputError(f"the work cannot travel to a worker process: {error}") from error


def _last_words(assignment: "_Assignment") -> list[str]:
    """Why a worker died, and where."""
    text = "".join(file.read_text(errors="replace") for file in assignment.folder.glob(f"*{_TRACE}"))
    threads = [part for part in text.split("\n\n") if "forgod_" in part]
    deepest = min(threads, key=lambda part: "threading.py" in part.partition("File")[2].partition("\n")[0], default="")
    places = [line for line in deepest.splitlines() if line.startswith("  File")][:_LINES]
    if text.startswith("Timeout"):
        return [
            f"the game hangs: one call took over {assignment.patience:g} s. FORGOD_PATIENCE sets that limit",
            *places,
        ]
    return ["the game's process crashed, exited or was killed, as it is when memory runs out", *places]


# What follows runs on the workers.

_WORK, _TRACE = "work", ".trace"


class _Assignment(NamedTuple):
    """A pool's function, which lies in `folder`, and the surroundings of its caller."""

    key: UUID
    folder: Path
    working_folder: Path
    import_path: tuple[str, ...]
    patience: float


#: In a worker: the file for a traceback, and the patience.
_watch: tuple[TextIO, float] | None = None


def become_worker(file: TextIO, seconds: float) -> None:
    """From now on, a game's code runs in this process, which ends with a traceback in `file` if that hangs."""
    global _watch
    _watch = file, seconds


def is_worker() -> bool:
    return _watch is not None


@contextmanager
def watched() -> Iterator[Callable[[], None]]:
    """Ends a worker in which the block hangs, even inside compiled code. Gives a function to call on each advance."""
    if _watch is None:
        yield lambda: None
        return
    (file, patience), due = _watch, 0.0

    def advance() -> None:
        nonlocal due
        if (now := time.monotonic()) > due:  # Setting the alarm starts a thread, which takes longer than most moves.
            faulthandler.dump_traceback_later(1.1 * patience, file=file, exit=True)
            due = now + 0.1 * patience

    try:
        advance()
        yield advance
    finally:
        faulthandler.cancel_dump_traceback_later()


def _begin() -> None:
    """The caller answers Ctrl-C, and has standard output for its results."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)


def _run(assignment: _Assignment, job: bytes) -> bytes:
    os.chdir(assignment.working_folder)
    sys.path[:] = assignment.import_path
    with (assignment.folder / f"{os.getpid()}{_TRACE}").open("a") as file:
        become_worker(file, assignment.patience)
        faulthandler.enable(file)
        try:
            return _pack(_open(assignment)(pickle.loads(job)))
        finally:
            faulthandler.disable()


@lru_cache(maxsize=2)
def _open(assignment: _Assignment) -> Any:
    return pickle.loads((assignment.folder / _WORK).read_bytes())
