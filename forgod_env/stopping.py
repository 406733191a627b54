"""Ends work early: when the user interrupts, another thread fails, or the time is up.

A thread cannot be ended from outside, so whatever may run long calls `check_stopped` many times a second.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from threading import Event

#: Each raises once its work is to stop. A thread that works for another runs in a copy of its context.
_checks: ContextVar[tuple[Callable[[], None], ...]] = ContextVar("checks", default=())


class StoppedError(Exception):
    """Ends a thread's work when another has failed, or the user has interrupted."""


class OutOfTimeError(Exception):
    """Ends work that is still under way at its deadline."""


def check_stopped() -> None:
    for check in _checks.get():
        check()


def stopped_by(stop: Event) -> AbstractContextManager[None]:
    return _checking(stop.is_set, StoppedError)


def deadline(moment: float) -> AbstractContextManager[None]:
    """`moment` is by `time.monotonic`."""
    return _checking(lambda: time.monotonic() > moment, OutOfTimeError)


@contextmanager
def _checking(is_due: Callable[[], bool], error: type[Exception]) -> Iterator[None]:
    def check() -> None:
        if is_due():
            raise error

    before = _checks.set((*_checks.get(), check))
    try:
        yield
    finally:
        _checks.reset(before)
