"""Units of work on this machine's cores. tests/cluster has the same on Ray."""

import time
from itertools import count, islice
from threading import Event, current_thread

import pytest

from forgod_agents.lookup import find_agents
from forgod_agents.seating import workers_for
from forgod_core.stopping import StoppedError, check_stopped
from forgod_core.workers import Threads


def test_results_come_in_the_order_of_the_jobs_whichever_ends_first():
    second_is_done = Event()

    def work(job):
        if job == 0:
            second_is_done.wait()
        elif job == 2:
            second_is_done.set()
        return -job

    assert Threads(2).all(work, range(5)) == [0, -1, -2, -3, -4]


def test_jobs_are_read_only_as_workers_come_free():
    jobs = count()
    with Threads(2).pool(abs) as pool:
        assert len(list(islice(pool.each(jobs), 3))) == 3
    assert next(jobs) < 10


def test_a_unit_that_fails_stops_the_others_and_their_own_workers_and_is_the_one_reported():
    has_begun, stopped = Event(), []

    def wait(job):
        has_begun.set()
        with pytest.raises(StoppedError):
            for _ in range(10_000):
                check_stopped()
                time.sleep(0.001)
        stopped.append(job)

    def work(job):
        if job == "fails":
            has_begun.wait()
            raise ZeroDivisionError
        Threads(1).all(wait, [job])

    with pytest.raises(ZeroDivisionError):
        Threads(2).all(work, ["waits", "fails"])
    assert stopped == ["waits"]


@pytest.mark.parametrize("is_safe", [False, True])
def test_a_users_agent_stays_in_the_callers_thread_unless_it_is_thread_safe(is_safe):
    def play(game, seed):
        return 0

    play.thread_safe = is_safe
    workers = workers_for(find_agents(["rusher", play]), Threads(2))
    assert [each is current_thread() for each in workers.all(lambda _job: current_thread(), range(3))] == [
        not is_safe
    ] * 3
