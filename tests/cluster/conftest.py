"""A real Ray cluster of two nodes, which cannot see the tests' files.

Ray asks cloud metadata addresses as it starts, so these tests run only in a loopback-only network namespace.
"""

import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs
import pytest

HEAD = "127.0.0.1:6379"
RAY_START = [
    *(
        Path(sys.executable).with_name("ray"),
        "start",
        "--block",
        "--disable-usage-stats",
        "--node-ip-address=127.0.0.1",
    ),
    *("--num-cpus=1", "--num-gpus=0", '--resources={"TPU": 0}', "--object-store-memory=100000000"),
    *("--min-worker-port=0", "--max-worker-port=0", "--dashboard-agent-listen-port=0"),
]


@pytest.fixture(scope="session", autouse=True)
def shared():
    """The one folder of ours that the nodes see: Ray's home, and where the tests' own units leave notes."""
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        pytest.fail("Ray was not started, since there are networks besides loopback: use `make test-cluster`")
    # Pytest's own folders have too long a path for Ray's sockets.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", platformdirs.user_cache_dir())
        patch.setenv("HOME", folder)
        patch.setenv("RAY_TMPDIR", folder)
        patch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
        patch.setenv("RAY_health_check_initial_delay_ms", "0")  # So that a dead node is soon given up.
        patch.setenv("RAY_health_check_period_ms", "300")
        patch.setenv("RAY_worker_niceness", "0")  # Or any other tests that run at the same time would starve them.
        yield Path(folder)


@pytest.fixture(scope="session")
def start_node(shared, tmp_path_factory):
    @contextmanager
    def start(*arguments):
        hiding = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"']
        command = [*hiding, tmp_path_factory.getbasetemp(), *RAY_START, *(arguments or [f"--address={HEAD}"])]
        # Workers must keep to one thread even where the node's own environment asks for more.
        environment = os.environ | {"PYTHONUNBUFFERED": "1", "OPENBLAS_NUM_THREADS": "2"}
        with subprocess.Popen(command, cwd=shared, env=environment, stdout=subprocess.PIPE, text=True) as node:
            try:
                assert any("Ray runtime started" in line for line in node.stdout)
                yield
            finally:
                node.terminate()
                node.communicate()

    return start


@pytest.fixture(scope="session")
def address(start_node):
    with ExitStack() as nodes:
        nodes.enter_context(start_node("--head", "--include-dashboard=false"))
        nodes.enter_context(start_node())
        yield HEAD


@pytest.fixture
def notes(shared):
    return Path(tempfile.mkdtemp(dir=shared))


@pytest.fixture
def before_each_unit(monkeypatch):
    """Has the workers of every cluster call a function with each job, before they do it."""
    from forgod_eval.cluster import Cluster

    def ask(before):
        pool = Cluster.pool
        monkeypatch.setattr(Cluster, "pool", lambda self, work: pool(self, lambda job: (before(job), work(job))[1]))

    return ask


@pytest.fixture
def units_by_node(before_each_unit, notes):
    """Gives how many units each node has begun."""
    import ray

    def note(_job):
        with (notes / "nodes").open("a") as file:
            print(ray.get_runtime_context().get_node_id(), file=file)

    before_each_unit(note)
    return lambda: Counter((notes / "nodes").read_text().split())


@pytest.fixture
def killed_worker(before_each_unit, units_by_node, notes):
    """The first worker to begin a unit is killed in it, once that has been counted. Gives a file that it leaves."""

    def die_once(_job):
        with suppress(FileExistsError):
            (notes / "killed").touch(exist_ok=False)
            os.kill(os.getpid(), signal.SIGKILL)

    before_each_unit(die_once)
    return notes / "killed"
