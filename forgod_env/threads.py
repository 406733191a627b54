"""Runs compiled code, which releases the GIL, on several cores.

Numba's own parallel loops are not used: their thread pools do not all survive a fork.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from typing import TypeVar

from forgod_env.options import whole_number

Job = TypeVar("Job")
Result = TypeVar("Result")

MAX_THREADS = 1024


def thread_count(name: str, wanted: int | None) -> int:
    """None stands for every core that this process may use."""
    if wanted is not None:
        return whole_number(name, wanted, 1, MAX_THREADS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def split(count: int, parts: int) -> list[slice]:
    return [slice(start, stop) for start, stop in pairwise(count * part // parts for part in range(parts + 1))]


def run_together(work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    """Do each job in a thread of its own, the first in the calling one."""
    futures = [_pool(os.getpid()).submit(work, job) for job in jobs[1:]]
    try:
        first = work(jobs[0])
    finally:
        rest = [future.result() for future in futures]
    return [first, *rest]


@cache
def _pool(_process: int) -> ThreadPoolExecutor:
    """A forked child inherits the pool but not its threads, so each process has its own."""
    return ThreadPoolExecutor(MAX_THREADS, "forgod")
