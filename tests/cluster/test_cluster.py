"""Units of work on Ray. Functions for the workers are made inside the tests, so that they travel whole."""

import os
import shutil
import signal
import threading
import time
from dataclasses import astuple
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

from forgod_env import BadInputError
from forgod_eval.cluster import Cluster, ClusterError, connect
from forgod_eval.matches import play_match
from forgod_plugin.tables import MATCH_UNIT

BOTS = ["rusher", "pilgrim", "guardian"]


@pytest.fixture(scope="module")
def cluster(address):
    with connect(address) as cluster:
        yield cluster


def games(agents, count, workers, rules=None):
    return [column.tolist() for column in astuple(play_match(agents, count, rules, 7, workers=workers).games)]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_match_of_files_that_no_node_can_see_has_the_same_games_as_on_one_worker_or_two(
    cluster, units_by_node, tmp_path
):
    policy = shutil.copy(files("forgod_agents") / "champions/champion.safetensors", tmp_path)
    (tmp_path / "rules.yaml").write_text("max_rounds: 12")
    match = [policy, *BOTS], 6 * MATCH_UNIT + 1
    one, two, on_ray = (games(*match, workers, tmp_path / "rules.yaml") for workers in (1, 2, cluster))
    assert one == two == on_ray
    assert len(units_by_node()) == 2
    assert units_by_node().total() == 7
    assert cluster.all(os.path.exists, [policy, policy]) == [False, False]


def test_the_unit_of_a_killed_worker_is_run_again_and_counted_once(cluster, killed_worker, units_by_node):
    assert games(BOTS, 4 * MATCH_UNIT, cluster) == games(BOTS, 4 * MATCH_UNIT, 1)
    assert killed_worker.exists()
    assert units_by_node().total() == 4 + 1


def test_the_unit_of_a_killed_node_is_run_again_on_another(cluster, start_node, notes):
    def work(job):
        if os.environ.get("DOOMED"):
            (notes / "killed").touch()
            os.kill(os.getppid(), signal.SIGKILL)  # A node is its raylet, whose children the workers are.
            os.kill(os.getpid(), signal.SIGKILL)
        while not (notes / "killed").exists():
            time.sleep(0.02)
        return -job

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOOMED", "1")
        with start_node():
            assert Cluster().all(work, range(5)) == [0, -1, -2, -3, -4]


def test_a_unit_that_kills_every_worker_ends_the_run(cluster, monkeypatch):
    monkeypatch.setattr("forgod_eval.cluster.RETRIES", 0)
    with pytest.raises(ClusterError, match="died"):
        Cluster().all(os._exit, [1])


def test_a_node_that_kills_every_unit_for_memory_ends_the_run(cluster, start_node, monkeypatch):
    monkeypatch.setattr("forgod_eval.cluster.RETRIES", 1)
    monkeypatch.setenv("RAY_memory_usage_threshold", "0.001")
    with start_node(), pytest.raises(ClusterError, match=r"short of memory.*--num-cpus"):
        Cluster().all(time.sleep, [2] * 3)


def test_an_error_in_a_unit_is_raised_as_itself_and_not_tried_again(cluster, units_by_node):
    with pytest.raises(BadInputError) as caught:
        cluster.all(lambda count: play_match(BOTS, count), [0])
    with pytest.raises(BadInputError) as here:
        play_match(BOTS, 0)
    assert (type(caught.value), caught.value.args) == (BadInputError, here.value.args)
    assert units_by_node().total() == 1


def test_a_pools_function_is_unpickled_once_in_each_worker(cluster):
    class Work:
        def __reduce__(self):
            return lambda: dict.fromkeys(range(20), (os.getpid(), os.urandom(8))).get, ()

    copies = set(cluster.all(Work(), range(20)))
    assert len(copies) == len({process for process, _ in copies}) < 20


def test_a_unit_has_one_thread_for_its_matrices_and_arrays_that_it_may_write_to(cluster):
    def work(array):
        return os.environ["OPENBLAS_NUM_THREADS"], array.flags.writeable

    assert cluster.all(work, [np.zeros(10**5)]) == [("1", True)]


def test_no_more_units_run_at_once_than_were_asked_for(cluster):
    def work(_job):
        start = time.monotonic()
        time.sleep(0.1)
        return [start, time.monotonic()]

    moments = np.ravel(Cluster(1).all(work, range(4))).tolist()
    assert moments == sorted(moments)
    with pytest.raises(BadInputError, match="from 1 to 2"):
        Cluster(3)


def test_work_that_cannot_travel_is_refused(cluster):
    with pytest.raises(ClusterError, match=r"cannot travel.*lock"):
        cluster.all(threading.Lock().acquire, [False])


def test_leaving_a_pool_ends_its_units(cluster, notes):
    def work(_job):
        (notes / str(os.getpid())).touch()
        time.sleep(600)

    with pytest.raises(KeyboardInterrupt), cluster.pool(work) as pool:
        pool.submit(0)
        wait_until(lambda: any(notes.iterdir()))
        raise KeyboardInterrupt
    (worker,) = notes.iterdir()
    wait_until(lambda: not Path("/proc", worker.name).exists())
