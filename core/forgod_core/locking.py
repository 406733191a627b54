"""Keeps two processes from working in one folder."""

import errno
import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from forgod_core.errors import BadInputError
from forgod_core.printable import printable

#: How a disk says that it has no locks, as some network disks do.
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)


@contextmanager
def locked(file: Path, check: Callable[[], object], *, owner: str, busy: str) -> Iterator[None]:
    """Make the file's folder and hold the lock. `check` comes first, so a folder that it refuses is left as it was.

    The folder may change before the lock is held, so the caller checks again inside.
    """
    out = file.parent
    with ExitStack() as held:
        try:
            check()
            out.mkdir(parents=True, exist_ok=True)
            # A lock that is only a file would outlive a killed run, and keep its owner out.
            held.enter_context(FileLock(file, timeout=0, fallback_to_soft=False))
        except Timeout:
            raise BadInputError(f"{out}: {busy}") from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise BadInputError(f"{out}: cannot be used as {owner}'s folder: {error.strerror}") from error
            logging.getLogger(__name__).warning(
                "%s: this disk has no locks, so start no other run there", printable(out)
            )
        yield
