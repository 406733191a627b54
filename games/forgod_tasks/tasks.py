"""The tasks. A released one never changes: a change to its games is a new task, with the next version in its name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean, show

#: The tasks' own copies of rules and opponents, which no later change to a default or a preset reaches.
FROZEN = Path(__file__).with_name("frozen")
#: Episode i of a score has the seed `FIRST_SEED + i`, far from any that training is likely to be given.
FIRST_SEED = 2**63


@dataclass(frozen=True)
class Task:
    name: str
    game: str
    tests: str
    #: Its environment's options, and those that differ when it is scored.
    options: Mapping[str, Any]
    held_out: Mapping[str, Any] = field(default_factory=dict)
    episodes: int = 500
    #: The mean returns that score 0 and 1: that of random play, and the most that an episode can pay.
    random: float = 0
    reference: float = 1

    @property
    def is_party(self) -> bool:
        """Whether the agent has all four seats of a raid."""
        return self.game == "raid" and "seat" not in self.options

    @property
    def seats(self) -> int:
        return 4 if self.is_party else 1

    def normalised(self, mean_return: float) -> float:
        return (mean_return - self.random) / (self.reference - self.random)


def _for_god(name: str, tests: str, opponents: object) -> Task:
    table = {"players": 4, "opponents": opponents, "observation": "tactics", "round_cap": "lose"}
    return Task(name, "forgod", tests, {"rules": FROZEN / "for_god.yaml", **table}, random=-1 / 3)


def _cult(name: str, tests: str, rules: str, reward: str = "win", **scale: Any) -> Task:
    return Task(name, "cult", tests, {"rules": FROZEN / f"{rules}.yaml", "reward": reward}, **scale)


def _raid(name: str, tests: str, boss: str, options: dict[str, Any], **others: Any) -> Task:
    fight = {"boss": FROZEN / "bosses" / f"{boss}.yaml", "reward": "sparse"}
    return Task(name, "raid", tests, fight | options, episodes=100, **others)


def _bosses(folder: str) -> dict[str, Any]:
    return {"scenarios": [{"boss": path} for path in sorted((FROZEN / folder).glob("*.yaml"))]}


_STYLES = [FROZEN / f"{name}.yaml" for name in ("rusher", "pilgrim", "generalist")]
_HEALER = {"seat": 3, "allies": FROZEN / "expert.yaml", "scenarios": [{"phase": 1}]}

TASKS = {
    task.name: task
    for task in (
        _cult("FirstBoss-v0", "timing, over a short horizon", "first_boss", random=0.068),
        _cult("Recall-v0", "memory", "recall", random=0.2),
        _cult("Achievements-v0", "exploration", "cult", "achievements", random=9.62, reference=24),
        _cult("Victory-v0", "a long horizon", "cult"),
        _for_god("FullGame-v0", "a sparse reward", "random"),
        _for_god("HiddenHands-v0", "rivals with hidden hands", _STYLES),
        _for_god("Champions-v0", "strong rivals", "champion_v0"),
        _raid("Healer-v0", "co-operation with fixed allies", "kiln_warden", _HEALER, random=0.007),
        _raid("Party-v0", "co-operation among four learners", "bellfounder", {}),
        _raid(
            "NewBosses-v0",
            "rules not seen in training",
            "bellfounder",
            _bosses("bosses"),
            held_out=_bosses("new_bosses"),
        ),
    )
}


def find_tasks(names: Iterable[str] = ()) -> list[Task]:
    """The tasks of those names or games, in their usual order. With no name, all."""
    chosen = {task.name for name in ([names] if isinstance(names, str) else names) for task in _named(name)}
    return [task for task in TASKS.values() if task.name in chosen or not chosen]


def _named(name: str) -> list[Task]:
    if found := [task for task in TASKS.values() if str(name).lower() in (task.name.lower(), task.game)]:
        return found
    games = dict.fromkeys(task.game for task in TASKS.values())
    raise BadInputError(
        f"there is no task {show(name)}{did_you_mean(name, [*TASKS, *games])}; the tasks are {', '.join(TASKS)}, "
        f"and {', '.join(games)} each stand for all of a game's"
    )
