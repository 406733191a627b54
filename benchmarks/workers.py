"""What a second worker gains, what a unit of work costs, and so what would limit a hundred workers.

It plays the same match, exact audit and exact comparison on 1 worker, on 2, and with --ray on 2 CPUs of that cluster.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As the command line does. NumPy reads it on import.

import time
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import cloudpickle
from tables import print_header, print_row

from forgod_core.workers import Pool, Threads, Workers
from forgod_eval.audit.budget import AuditBudget
from forgod_eval.audit.running import audit
from forgod_eval.compare.running import compare
from forgod_eval.matches import play_match

TABLE = ["generalist", "rusher", "guardian", "pilgrim"]
MANY = 100
MATCH, COMPARISON = "A match", "A comparison"
LAST, REPORT = "Testing the claims on fresh games", "Writing the report"


@dataclass
class Cost:
    """Of one stage."""

    seconds: float = 0
    #: The CPU seconds that the caller spent on anything but units.
    caller: float = 0
    #: Each unit's seconds, in lists of those that could have run at once.
    batches: list[list[float]] = field(default_factory=list)
    #: The bytes of each pool's function.
    shared: list[int] = field(default_factory=list)
    #: Kept to be weighed once the clock has stopped.
    jobs: list[object] = field(default_factory=list)
    results: list[object] = field(default_factory=list)

    @property
    def work(self) -> float:
        return sum(map(sum, self.batches))


@dataclass(frozen=True)
class MeteredPool(Pool):
    cost: Cost

    def each(self, jobs: Iterable) -> Iterator[tuple[int, object]]:
        self.cost.batches.append(batch := [])
        for number, (result, seconds) in super().each(map(self._note, jobs)):
            batch.append(seconds)
            self.cost.results.append(result)
            yield number, result

    def _note(self, job: object) -> object:
        self.cost.jobs.append(job)
        return job


class Metered(Workers):
    def __init__(self, workers: Workers, caller_clock: Callable[[], float]) -> None:
        self.count, self._workers, self._caller_clock = workers.count, workers, caller_clock
        self.costs: dict[str, Cost] = defaultdict(Cost)
        self._cost, self._since = Cost(), (0.0, 0.0)

    def begin(self, stage: str | None) -> None:
        now = time.perf_counter(), self._caller_clock()
        self._cost.seconds += now[0] - self._since[0]
        self._cost.caller += now[1] - self._since[1]
        self._cost, self._since = self.costs[stage] if stage else Cost(), now

    @contextmanager
    def pool(self, work: Callable) -> Iterator[Pool]:
        self._cost.shared.append(size(work))
        with self._workers.pool(partial(timed, work)) as pool:
            yield MeteredPool(pool.submit, pool.count, self._cost)

    def cores_for(self, share: float) -> int:
        return self._workers.cores_for(share)


def size(value: object) -> int:
    return len(cloudpickle.dumps(value))


def timed(work: Callable, job: object) -> tuple[object, float]:
    start = time.perf_counter()
    return work(job), time.perf_counter() - start


def measure(workers: Workers, caller_clock: Callable[[], float], budget: AuditBudget) -> dict[str, Cost]:
    metered = Metered(workers, caller_clock)
    workers.all(warm_up, range(workers.count))
    metered.begin(MATCH)
    play_match(TABLE, budget.games // 4, workers=metered)
    metered.begin(None)

    def progress(stage: str, done: float) -> None:
        metered.begin(REPORT if (stage, done) == (LAST, 1) else stage.partition(",")[0])

    with TemporaryDirectory() as out:
        audit(Path(out), budget, workers=metered, progress=progress)
        metered.begin(COMPARISON)
        compare(None, "open_sword", budget, Path(out, "compare"), adaptations=3, workers=metered)
        metered.begin(None)
    return metered.costs


def warm_up(_job: object) -> None:
    """Torch loads much of itself when the first optimiser is made."""
    import torch

    import forgod_eval.audit.running  # noqa: F401

    torch.optim.Adam([torch.zeros(1)])
    play_match(["champion", *TABLE], 1, workers=1)


def print_speeds(runs: dict[str, dict[str, Cost]]) -> None:
    one, *others = runs
    print_header("Stage", f"Seconds on {one}", *(f"Speed on {name}" for name in others))
    stages = {stage: [stage] for stage in runs[one]} | {"The whole audit": runs[one].keys() - {MATCH, COMPARISON}}
    for label, parts in stages.items():
        first, *rest = (sum(costs[part].seconds for part in parts) for costs in runs.values())
        print_row(label, f"{first:.1f}", *(f"{first / seconds:.2f}x" for seconds in rest))


def print_costs(name: str, costs: dict[str, Cost]) -> None:
    """The last columns are the most workers that the units, and the caller, could keep busy, and the traffic."""
    each = "ms of play", "Caller's ms", "kB shared", "kB out", "kB back"
    print_header(f"A unit on {name}", "Units", *each, "Limit by units", "Limit by caller", f"MB/s at {MANY}")
    for stage, cost in costs.items():
        if units := len(cost.jobs):
            shared, out, back = (
                mean(sizes) / 1e3 for sizes in (cost.shared, map(size, cost.jobs), map(size, cost.results))
            )
            longest = sum(max(batch, default=0) for batch in cost.batches)
            figures = 1e3 * cost.work / units, 1e3 * cost.caller / units, shared, out, back
            limits = cost.work / longest, cost.work / cost.caller, MANY * units * (out + back) / 1e3 / cost.work
            print_row(stage, units, *(f"{figure:,.1f}" for figure in (*figures, *limits)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=160_000, help="for each job; the match has a quarter as many")
    parser.add_argument("--steps", type=int, default=2_000_000, help="of training, for each job")
    parser.add_argument("--ray", metavar="ADDRESS")
    arguments = parser.parse_args()
    budget = AuditBudget(games=arguments.games, steps=arguments.steps)
    runs = {
        name: measure(Threads(count), time.thread_time, budget)
        for name, count in {"1 worker": 1, "2 workers": 2}.items()
    }
    if arguments.ray is not None:
        from forgod_eval.cluster import connect

        with connect(arguments.ray, 2) as cluster:
            runs["2 CPUs of Ray"] = measure(cluster, time.process_time, budget)
    print_speeds(runs)
    for name in list(runs)[1:]:
        print_costs(name, runs[name])


if __name__ == "__main__":
    main()
