"""The standard streams of a command. They pass on text alone, and may be closed or broken."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from forgod_core.printable import printable


def open_streams() -> None:
    """Fill the place of a stream that was closed, which the next file to be opened would otherwise take."""
    if sys.stdin is None:
        sys.stdin = open(_reserve(), encoding="utf-8")  # noqa: SIM115
    if sys.stdout is None:
        _reserve()
        sys.stdout = _ClosedOutput()
    if sys.stderr is None:
        sys.stderr = open(_reserve(), "w", encoding="utf-8")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):  # JSON is UTF-8, whatever the locale.
        sys.stdout.reconfigure(encoding="utf-8")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors == "strict":  # A stray byte is only a typo.
        sys.stdin.reconfigure(errors="surrogateescape")


@contextmanager
def text_only() -> Iterator[None]:
    """A context in which a control character that anything prints is shown as an escape."""
    with redirect_stdout(cast(TextIO, _Results(sys.stdout))), redirect_stderr(cast(TextIO, _Messages(sys.stderr))):
        yield


def unfiltered(stream: TextIO) -> TextIO:
    """The stream without the filter of `text_only`, for our own colours and cursor movements."""
    return unfiltered(stream.stream) if isinstance(stream, _Results) else stream


def discard(stream: TextIO) -> None:
    """Drop what cannot be written, since Python would try it again on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _reserve() -> int:
    descriptor = os.open(os.devnull, os.O_RDWR)  # It gets the lowest number that is free.
    os.set_inheritable(descriptor, True)
    return descriptor


class _ClosedOutput(io.StringIO):
    def write(self, text: str) -> int:
        if text:
            raise OSError(errno.EBADF, "Standard output is closed")
        return 0


class _Results:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write("\n".join(map(printable, text.split("\n"))))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


class _Messages(_Results):
    """Standard error, with failed writes dropped: the work goes on when nobody can be told of it."""

    def write(self, text: str) -> int:
        try:
            super().write(text)
            if isinstance(self.stream, io.TextIOWrapper):  # A progress bar's stand-in would end the line.
                self.stream.flush()
        except OSError:
            discard(self.stream)
        return len(text)
