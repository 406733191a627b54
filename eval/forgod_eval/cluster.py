"""Units of work on a Ray cluster. It needs the `ray` extra, and never starts Ray.

A thread of the caller's sees each unit through, so the units begin in order and stop as those of `Threads` do.
"""

import hashlib
import logging
import os
import pickle
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

import numpy as np
import ray
from filelock import FileLock
from numpy.typing import NDArray
from ray import cloudpickle
from ray.exceptions import OutOfMemoryError, RayError, RayTaskError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from forgod_core.errors import BadInputError
from forgod_core.games import GameLike, GameSpec, find_game
from forgod_core.options import whole_number
from forgod_core.processes import ENVIRONMENT, become_worker, read_patience
from forgod_core.stopping import check_stopped
from forgod_core.threads import MAX_THREADS
from forgod_core.workers import Job, Pool, Result, Threads, Workers

#: How often a unit is run again after its worker has died.
RETRIES = 3
#: What the games follow from, and so must be the same on every node.
_PACKAGES = tuple(f"forgod_{part}" for part in ("core", "train", "eval", "env", "agents", "plugin", "generic", "raid"))
_SUFFIXES = (".py", ".yaml", ".safetensors")
_LIBRARIES = ("numpy", "numba", "cmaes")
_NO_MEMORY = "its node is short of memory; free some, or start the node with a lower --num-cpus"
_SECONDS_TO_ANSWER, _SECONDS_TO_START, _SECONDS_TO_STOP = 5, 15, 0.2
#: Ray's head speaks gRPC, so it answers the first with a frame of the second type.
_HTTP2_GREETING, _HTTP2_SETTINGS = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", b"\x04"


class ClusterError(BadInputError):
    """The cluster cannot be reached, or cannot run the work."""


class Cluster(Workers):
    """Workers on the cluster that `ray.init` has connected to: `count` CPUs, or all. It waits for each node."""

    def __init__(self, count: int | None = None, env: GameLike = None) -> None:
        if not ray.is_initialized():  # Any other call would start a Ray.
            raise ClusterError("Ray is not connected: use `connect`, or call `ray.init` first")
        nodes = [node for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU", 0) >= 1]
        if not (cpus := min(sum(int(node["Resources"]["CPU"]) for node in nodes), MAX_THREADS)):
            raise ClusterError("the Ray cluster has no node with a CPU")
        self.count = cpus if count is None else whole_number("workers on this cluster", count, 1, cpus)
        # `_result` counts the retries. Ray's own never end for a task that it kills for memory.
        variables = ENVIRONMENT | {"FORGOD_PATIENCE": str(read_patience())}
        self._task = partial(ray.remote, max_retries=0, runtime_env={"env_vars": variables})
        self._run = self._task(num_cpus=1)(_run)
        self._game = find_game(env)
        self._prepare(nodes)

    def pool(self, work: Callable[[Job], Result]) -> AbstractContextManager[Pool[Job, Result]]:
        parcel = ray.put(_Parcel(np.frombuffer(_pack(work), np.uint8)))
        return Threads(self.count).pool(
            lambda job: pickle.loads(_result(partial(self._run.remote, _code(), self._game, parcel, _pack(job))))
        )

    def cores_for(self, share: float) -> int:
        return 1

    def _prepare(self, nodes: list[dict[str, Any]]) -> None:
        """Get each node ready before any clock starts. It takes no CPU, so a busy node holds nobody up."""
        places = (NodeAffinitySchedulingStrategy(node["NodeID"], soft=True) for node in nodes)
        ready = self._task(num_cpus=0)(_get_ready)
        starts = [partial(ready.options(scheduling_strategy=place).remote, _code(), self._game) for place in places]
        tasks = [start() for start in starts]
        if ray.wait(tasks, num_returns=len(tasks), timeout=_SECONDS_TO_START)[1]:
            logging.getLogger("forgod").warning("Waiting for the nodes. A new one compiles for about a minute.")
        for node, start, task in zip(nodes, starts, tasks, strict=True):
            try:
                _result(start, task)
            except Exception as error:
                reason = str(error).strip().rpartition("\n")[2]
                raise ClusterError(f"the Ray node {node['NodeManagerAddress']} cannot be used: {reason}") from error


@contextmanager
def connect(address: str, count: int | None = None, env: GameLike = None) -> Iterator[Cluster]:
    """The `Cluster` whose head is at HOST:PORT. This machine must be one of its nodes."""
    host, _, port = address.rpartition(":")
    # Ray takes some other addresses as an order to start.
    if not host or "/" in host or not port.isdecimal() or int(port) >= 2**16:
        raise ClusterError(f"a Ray cluster's address is HOST:PORT, as `ray start --head` prints it, not {address!r}")
    try:
        _knock(host.strip("[]"), int(port))
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)  # It would print the workers' on stdout.
    except (OSError, ValueError, RuntimeError, RayError) as error:
        raise ClusterError(f"cannot join the Ray cluster at {address}: {error.__cause__ or error}") from error
    try:
        yield Cluster(count, env)
    finally:
        ray.shutdown()


def _knock(host: str, port: int) -> None:
    """Ray itself would try a dead address, or the dashboard's, for a quarter of an hour."""
    with socket.create_connection((host, port), _SECONDS_TO_ANSWER) as connection:
        if os.environ.get("RAY_USE_TLS", "").lower() not in ("1", "true"):
            connection.sendall(_HTTP2_GREETING)
            if connection.recv(4)[3:] != _HTTP2_SETTINGS:
                raise ConnectionError("what answers there is not Ray's head, whose port is usually 6379")


def _pack(value: object) -> bytes:
    """Left to Ray, arrays would arrive read-only, and compiled code would refuse them."""
    try:
        return bytes(cloudpickle.dumps(value))
    except (TypeError, pickle.PicklingError) as error:
        raise ClusterError(f"the work cannot travel between Ray's nodes: {error}") from error


def _result(start: Callable[[], Any], begun: Any = None) -> Any:
    """The result of the task that `start` starts, again if its worker dies. `begun` is one that it has started."""
    for attempt in range(RETRIES + 1):
        try:
            return _wait_for(start() if attempt or begun is None else begun)
        except RayTaskError as error:
            raise error.cause from error
        except RayError as error:
            death = error
    reason = _NO_MEMORY if isinstance(death, OutOfMemoryError) else death
    raise ClusterError(*f"Ray could not run a unit of work: {reason}".splitlines()) from death


def _wait_for(task: Any) -> Any:
    try:
        while not ray.wait([task], timeout=_SECONDS_TO_STOP)[0]:
            check_stopped()
    except BaseException:
        ray.cancel(task, force=True)
        raise
    return ray.get(task)


@cache
def _code() -> frozenset[tuple[str, str]]:
    """Each package's name with a digest of its sources, and each library's with its version."""
    return frozenset([*((name, _digest(name)) for name in _PACKAGES), *((name, version(name)) for name in _LIBRARIES)])


def _digest(package: str) -> str:
    spec = find_spec(package)
    assert spec and spec.origin
    files = sorted(file for file in Path(spec.origin).parent.rglob("*") if file.suffix in _SUFFIXES)
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


# What follows runs on the workers.

_loaded: set[str] = set()


@dataclass(frozen=True)
class _Parcel:
    """A pool's function. As an array it is sent once to each node, whose workers read it where it lies."""

    pickled: NDArray[np.uint8] = field(compare=False)
    key: UUID = field(default_factory=uuid4)


def _run(code: frozenset[tuple[str, str]], game: GameSpec, parcel: _Parcel, job: bytes) -> bytes:
    _get_ready(code, game)  # Its node may have joined since the start.
    return _pack(_open(parcel)(_unpack(job)))


def _get_ready(code: frozenset[tuple[str, str]], game: GameSpec) -> None:
    if differing := sorted(name for name, _ in code - _code()):
        raise ClusterError(f"a worker has another {', '.join(differing)} than this command; install the same on all")
    if game.name not in _loaded:
        become_worker(open(2, "w", closefd=False), read_patience())  # noqa: SIM115 - It lasts as long as the worker.
        _load_engine(game)
        _loaded.add(game.name)


def _load_engine(game: GameSpec) -> None:
    """Load the engine. On a new node, one worker compiles it while the others wait, and those then load it at once."""
    digest = hashlib.sha256(repr((sorted(_code()), game.name)).encode()).hexdigest()
    mark = Path(ray.get_runtime_context().get_temp_dir(), f"forgod-{digest}")
    with FileLock(mark.with_suffix(".lock")):
        if not mark.exists():
            game.warm_up()
            mark.touch()
    game.warm_up()


@lru_cache(maxsize=4)
def _open(parcel: _Parcel) -> Any:
    return _unpack(parcel.pickled.data)


def _unpack(pickled: bytes | memoryview) -> Any:
    try:
        return pickle.loads(pickled)
    except ModuleNotFoundError as error:
        raise ClusterError(f"a Ray worker has no module {error.name}; install it on every node") from error
