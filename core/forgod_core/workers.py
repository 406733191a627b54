"""Where units of work run: on this machine's cores, in threads or `processes`, or with `Cluster` on Ray.

A unit is a function's call on one job. It follows from its arguments alone, seed included, and touches no file of the
caller's. So it may run anywhere, in any order, and again if its worker dies, and the results are the same.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager
from contextvars import copy_context
from dataclasses import dataclass
from itertools import islice
from threading import Event
from typing import Generic, TypeVar

from forgod_core.stopping import stopped_by
from forgod_core.threads import one_blas_thread, thread_count

Job = TypeVar("Job")
Result = TypeVar("Result")

#: The units that are handed out for each worker, so that none waits for its next.
_AHEAD = 2


@dataclass(frozen=True)
class Pool(Generic[Job, Result]):
    """Workers that have all been given one function."""

    submit: Callable[[Job], Future[Result]]
    count: int

    def each(self, jobs: Iterable[Job]) -> Iterator[tuple[int, Result]]:
        """Each job's number and result, as it ends. Jobs are begun in order, and read only as workers come free."""
        waiting = enumerate(jobs)
        running: dict[Future[Result], int] = {}
        while True:
            running |= {self.submit(job): number for number, job in islice(waiting, _AHEAD * self.count - len(running))}
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()

    def in_order(self, jobs: Iterable[Job]) -> Iterator[Result]:
        early: dict[int, Result] = {}
        due = 0
        for number, result in self.each(jobs):
            early[number] = result
            while due in early:
                yield early.pop(due)
                due += 1


class Workers(ABC):
    #: The cores in all.
    count: int

    @abstractmethod
    def pool(self, work: Callable[[Job], Result]) -> AbstractContextManager[Pool[Job, Result]]:
        """`work` travels once, so it should hold what the jobs share. Leaving the context ends the unfinished units."""

    @abstractmethod
    def cores_for(self, share: float) -> int:
        """The threads that one unit may use, if it is that share of all that run at once."""

    def all(self, work: Callable[[Job], Result], jobs: Iterable[Job]) -> list[Result]:
        """The results, in the order of the jobs."""
        with self.pool(work) as pool:
            return list(pool.in_order(jobs))


class Threads(Workers):
    """This machine's cores. Games are played in compiled code, which releases the GIL."""

    def __init__(self, count: int | None = None) -> None:
        self.count = thread_count("workers", count)

    @contextmanager
    def pool(self, work: Callable[[Job], Result]) -> Iterator[Pool[Job, Result]]:
        stop, pool = Event(), ThreadPoolExecutor(self.count)

        def run(job: Job) -> Result:
            with stopped_by(stop):
                return work(job)

        with one_blas_thread():
            try:
                yield Pool(lambda job: pool.submit(copy_context().run, run, job), self.count)
            finally:
                stop.set()
                pool.shutdown(cancel_futures=True)

    def cores_for(self, share: float) -> int:
        return max(1, round(share * self.count))


class Caller(Workers):
    """A single worker: the thread that asks for the work."""

    count = 1

    @contextmanager
    def pool(self, work: Callable[[Job], Result]) -> Iterator[Pool[Job, Result]]:
        def submit(job: Job) -> Future[Result]:
            (done := Future[Result]()).set_result(work(job))
            return done

        with one_blas_thread():
            yield Pool(submit, self.count)

    def cores_for(self, share: float) -> int:
        return 1


#: A number stands for that many of this machine's cores, and None for all of them.
WorkersLike = Workers | int | None


def as_workers(workers: WorkersLike, local: Callable[[int | None], Workers] = Threads) -> Workers:
    return workers if isinstance(workers, Workers) else local(workers)
