"""The folder of a long job, or of a match's files. It is never overwritten or mixed with another's."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from forgod_core.errors import BadInputError
from forgod_core.files import write_atomically
from forgod_core.locking import locked

_LOCK = ".saving.lock"
#: The mark of an unfinished match. It stays when one is stopped or killed, and lets that match be played again.
_UNFINISHED = ".saving"


@dataclass
class RunFolder:
    """How one command keeps its work."""

    command: str
    #: The job's name with its article, such as "an audit".
    job: str
    #: The file that says which job the folder holds.
    record_file: str
    #: The names that a folder with no record must not have.
    reserved: Sequence[str]

    @contextmanager
    def hold(self, folder: Path, objection: Callable[[], str | None]) -> Iterator[bool]:
        """Hold the folder and keep other processes out. Gives whether the job has begun there.

        `objection` is asked if there is a record, and says why that is another job's.
        """

        def check() -> bool:
            if has_begun := (folder / self.record_file).exists():
                reason = objection()
            else:
                taken = ", ".join(name for name in self.reserved if os.path.lexists(folder / name))
                reason = taken and f"holds {taken}, which {self.job} would overwrite or mix with"
            if reason:
                raise BadInputError(f"{folder}: {reason}; choose another folder")
            return has_begun

        lock, busy = folder / f".forgod-{self.command}.lock", f"{self.job} is already running there"
        with locked(lock, check, owner=self.job, busy=busy):
            yield check()


@contextmanager
def filling(folder: Path, is_own: Callable[[str], object], advice: str) -> Iterator[None]:
    """Hold a folder for a match's files. It must be new or empty, or hold an unfinished match's `is_own` names."""

    def check() -> None:
        if not all(is_own(name) and (folder / _UNFINISHED).exists() for name in _names(folder)):
            raise BadInputError(f"{folder}: is not empty. {advice}")

    with locked(folder / _LOCK, check, owner="a match", busy=f"another run is saving there. {advice}"):
        check()
        write_atomically(folder / _UNFINISHED, "")
        try:
            yield
        except BaseException:
            if not _names(folder):
                _tidy(folder)
            raise
        _tidy(folder)


def _tidy(folder: Path) -> None:
    for name in (_UNFINISHED, _LOCK):
        with suppress(OSError):  # Windows keeps the lock's file while it is held.
            (folder / name).unlink()


def _names(folder: Path) -> list[str]:
    return [entry.name for entry in folder.iterdir() if not entry.name.startswith(".")] if folder.exists() else []
