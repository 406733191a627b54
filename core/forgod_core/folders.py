"""The folder of a long job. It records which job it holds, and is never overwritten or mixed with another's."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from forgod_core.errors import BadInputError
from forgod_core.locking import locked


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
