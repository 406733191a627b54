"""Keeps two processes from working in one folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from forgod_env import BadInputError


@contextmanager
def locked(file: Path, check: Callable[[], object], *, owner: str, busy: str) -> Iterator[None]:
    """Make the file's folder and hold the lock. `check` comes first, so a folder that it refuses is left as it was.

    The folder may change before the lock is held, so the caller checks again inside.
    """
    out, lock = file.parent, FileLock(file, timeout=0)
    try:
        check()
        out.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise BadInputError(f"{out}: {busy}") from None
    except OSError as error:
        raise BadInputError(f"{out}: cannot be used as {owner}'s folder: {error.strerror}") from error
    try:
        yield
    finally:
        lock.release()
