"""Runs compiled code, which releases the GIL, on several cores.

Numba's own parallel loops are not used: their thread pools do not all survive a fork.
"""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from functools import cache, lru_cache
from itertools import pairwise
from threading import Lock
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

from forgod_core.options import whole_number

Job = TypeVar("Job")

MAX_THREADS = 1024

# The limit on BLAS threads is the whole process's, so the first of its users sets it and the last one lifts it.
_blas_limit, _blas_lock, _blas_users = ExitStack(), Lock(), 0


def thread_count(name: str, wanted: int | None) -> int:
    """The checked number of threads. None stands for every core that this process may use."""
    if wanted is not None:
        return whole_number(name, wanted, 1, MAX_THREADS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def split(count: int, parts: int) -> list[slice]:
    return [slice(start, stop) for start, stop in pairwise(count * part // parts for part in range(parts + 1))]


def share_out(work: Callable[[Job], None], jobs: Sequence[Job], threads: int) -> None:
    """Do all the jobs, on up to that many threads. The calling thread is one of them."""
    if threads == 1 or len(jobs) == 1:
        for job in jobs:
            work(job)
        return
    waiting = iter(jobs)

    def drain() -> None:
        for job in waiting:
            work(job)

    helpers = [_pool(os.getpid()).submit(copy_context().run, drain) for _ in range(min(threads, len(jobs)) - 1)]
    try:
        drain()
    finally:
        for helper in helpers:
            helper.result()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Our matrices are small and our threads are many, so BLAS's own would only fight them for the cores."""
    global _blas_users
    with _blas_lock:
        if not _blas_users:
            _blas_limit.enter_context(_blas_libraries(len(sys.modules)).limit(limits=1))
        _blas_users += 1
    try:
        yield
    finally:
        with _blas_lock:
            _blas_users -= 1
            if not _blas_users:
                _blas_limit.close()


@lru_cache(maxsize=1)
def _blas_libraries(_modules: int) -> Any:
    """Finding them takes longer than an environment's step, and only an import brings a new one."""
    return ThreadpoolController().select(user_api="blas")


@cache
def _pool(_process: int) -> ThreadPoolExecutor:
    """A forked child inherits the pool but not its threads, so each process has its own."""
    return ThreadPoolExecutor(MAX_THREADS, "forgod")
