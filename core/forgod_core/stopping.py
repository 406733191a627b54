"""Ends work early: when the user interrupts, another thread fails, or the time is up.

A thread cannot be ended from outside, so whatever may run long calls `check_stopped` many times a second.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from threading import Event

#: A job ends between its units of work. If those are very long, it is stopped at this multiple of its minutes.
OVERRUN = 1.1
#: No job is stopped sooner. Under usual rules, the least that an audit does takes about half as long.
LEAST_SECONDS = 40

#: The checks that raise once their work is to stop. A thread that works for another runs in a copy of its context.
_checks: ContextVar[tuple[Callable[[], None], ...]] = ContextVar("checks", default=())


class StoppedError(Exception):
    """Ends a thread's work when another has failed, or the user has interrupted."""


class OutOfTimeError(Exception):
    """Ends work that is still under way at its `time_limit`."""

    def __str__(self) -> str:
        return "the time ran out in the middle of some games; if they are this long, give more minutes or fewer rounds"


def check_stopped() -> None:
    for check in _checks.get():
        check()


def stopped_by(stop: Event) -> AbstractContextManager[None]:
    return _checking(stop.is_set, StoppedError)


def time_limit(minutes: float | None, spent: float, jobs: int = 1) -> AbstractContextManager[None]:
    """The time limit of `jobs` jobs that have `minutes` in all, or None for no limit, and have `spent` seconds."""
    moment = time.monotonic() - spent + max(OVERRUN * 60 * (minutes or math.inf), jobs * LEAST_SECONDS)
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
