"""Scores methods on tasks. docs/benchmark.md describes the result."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import BadInputError
from forgod_core.mistakes import show
from forgod_core.options import whole_number
from forgod_core.plotting import plot_apart
from forgod_core.workers import WorkersLike, as_workers
from forgod_eval.aggregates import interquartile_mean, stratified_interval
from forgod_tasks.episodes import Player, play_episodes
from forgod_tasks.methods import Method
from forgod_tasks.tasks import Task, find_tasks

FORMAT = 1
MAX_EPISODES = 100_000
#: The episodes that are played together. It is fixed, so results do not depend on the number of workers.
_UNIT = 100

Document = dict[str, Any]


class Benchmark:
    """`methods` maps names to what `Method.of` takes. Every agent is loaded and tried here, before any is scored."""

    def __init__(self, methods: Mapping[str, object], tasks: Iterable[str] = (), episodes: int | None = None) -> None:
        if not isinstance(methods, Mapping):
            raise BadInputError(f"methods must be a map from each method's name to its agents, not {show(methods)}")
        if not methods:
            raise BadInputError("no agent was named")
        self.tasks = find_tasks(tasks)
        given = None if episodes is None else whole_number("episodes", episodes, 2, MAX_EPISODES)
        self._episodes = {task.name: given or task.episodes for task in self.tasks}
        self._entries = [_Entry(Method.of(name, agents), self.tasks) for name, agents in methods.items()]
        self._players = [player for entry in self._entries for runs in entry.runs.values() for _, player in runs]

    @property
    def episodes(self) -> int:
        """How many `run` plays in all."""
        return sum(self._episodes[player.task] for player in self._players)

    def run(self, workers: WorkersLike = None, progress: Callable[[int], None] = lambda _episodes: None) -> Document:
        returns = iter(self._play(workers, progress))
        return {
            "format": FORMAT,
            "forgod": version("forgod"),
            "standard": all(self._episodes[task.name] == task.episodes for task in self.tasks),
            "tasks": [describe(task) | {"episodes": self._episodes[task.name]} for task in self.tasks],
            "methods": [entry.summary(returns) for entry in self._entries],
        }

    def _play(self, workers: WorkersLike, progress: Callable[[int], None]) -> list[NDArray[np.float64]]:
        def units(player: Player) -> list[tuple[Player, range]]:
            count = self._episodes[player.task]
            return [(player, range(start, min(start + _UNIT, count))) for start in range(0, count, _UNIT)]

        returns = []
        with as_workers(workers).pool(_play_unit) as pool:
            shared = pool.in_order(unit for player in self._players if player.may_leave for unit in units(player))
            for player in self._players:
                parts = []
                for unit in units(player):
                    parts.append(next(shared) if player.may_leave else _play_unit(unit))
                    progress(len(parts[-1]))
                returns.append(np.concatenate(parts))
        return returns


def _play_unit(unit: tuple[Player, range]) -> NDArray[np.float64]:
    return play_episodes(*unit)


class _Entry:
    """A method's runs on the tasks that it can play, and why it cannot play the others."""

    def __init__(self, method: Method, tasks: Sequence[Task]) -> None:
        self._method, self._tasks = method, tasks
        self.runs: dict[str, list[tuple[str, Player]]] = {}
        self.missing: dict[str, str] = {}
        for task in tasks:
            try:
                self.runs[task.name] = method.players(task)
            except BadInputError as error:
                self.missing[task.name] = str(error.args[0])
        if not self.runs:
            reasons = {reason: task for task, reason in reversed(self.missing.items())}
            lines = (f"{task}: {reason}" for reason, task in reversed(reasons.items()))
            raise BadInputError(f"{method.name} can play none of the tasks", *lines)

    def summary(self, returns: Iterable[NDArray[np.float64]]) -> Document:
        """Takes its own players' returns from the iterator."""
        played = [task for task in self._tasks if task.name in self.runs]
        results = {task.name: _result(task, self.runs[task.name], returns) for task in played}
        scores = np.array([[run["score"] for run in result["runs"]] for result in results.values()])
        return {
            "name": self._method.name,
            "runs": self._method.runs,
            "iqm": None if self.missing else interquartile_mean(scores),
            "interval": None if self.missing else stratified_interval(scores),
            "tasks": results,
            "missing": self.missing,
        }


def _result(task: Task, runs: Sequence[tuple[str, Player]], returns: Iterable[NDArray[np.float64]]) -> Document:
    rows: list[Document] = [
        {
            "agent": name,
            "return": float(each.mean()),
            "score": task.normalised(float(each.mean())),
            "error": float(each.std(ddof=1) / len(each) ** 0.5 / (task.reference - task.random)),
        }
        for (name, _), each in zip(runs, returns, strict=False)
    ]
    reads = "observation" if all(player.observes for _, player in runs) else "view"
    return {"score": float(np.mean([row["score"] for row in rows])), "reads": reads, "runs": rows}


def describe(task: Task) -> Document:
    return {key: getattr(task, key) for key in ("name", "game", "tests", "episodes", "random", "reference")}


def plot(document: Document) -> bytes:
    """As a PNG file. It needs Matplotlib."""
    return plot_apart(Path(__file__).with_name("plotter.py"), document, "the scores could not be drawn")
