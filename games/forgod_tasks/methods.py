"""A method: the agents that one way of training gave, by task and run."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from forgod_core.errors import BadInputError
from forgod_core.games import find_game
from forgod_core.user_code import blaming, import_reference, is_reference, name_of, shareable
from forgod_tasks.episodes import Player
from forgod_tasks.tasks import TASKS, Task, find_tasks

#: The key of the agents that play every task which has none of its own.
ANY = "*"
_KEYS = {word.lower() for task in TASKS.values() for word in (task.game, task.name.rpartition("-")[0])}


@dataclass(frozen=True)
class Method:
    name: str
    #: An agent for each run, by the name of a task, or else of its game, or else `ANY`.
    agents: Mapping[str, Sequence[object]]

    @classmethod
    def of(cls, name: str, given: object) -> Self:
        """From an agent, a list with one for each run, or a map of either. An agent's name may begin with `KEY=`."""
        pairs = given.items() if isinstance(given, Mapping) else map(_keyed, _listed(given))
        agents: dict[str, list[object]] = {}
        for key, runs in pairs:
            if key != ANY:
                find_tasks([key])
            agents.setdefault(key.lower(), []).extend(_listed(runs))
        if len(counts := sorted({len(runs) for runs in agents.values()})) != 1 or not counts[0]:
            found = " and ".join(map(str, counts)) or "none"
            raise BadInputError(f"the method {name} must have 1 run or more, and as many on each task, not {found}")
        return cls(name, agents)

    @property
    def runs(self) -> int:
        return len(next(iter(self.agents.values())))

    def players(self, task: Task) -> list[tuple[str, Player]]:
        """Each run's agent with its name. Raises `BadInputError` if any of them cannot play the task."""
        key = next((key for key in (task.name.lower(), task.game, ANY) if key in self.agents), None)
        if key is None:
            raise BadInputError("no agent was named for it")
        return [_player(task, given) for given in self.agents[key]]


def _listed(given: object) -> Iterable[object]:
    return given if isinstance(given, list | tuple) else [given]


def _keyed(given: object) -> tuple[str, object]:
    key, _, agent = given.partition("=") if isinstance(given, str) else ("", "", "")
    # A misspelt task is a key too, and so is refused. Any other `=` may be part of a path, as in `runs/lr=0.1`.
    is_key = re.fullmatch(r"\w+-v\d+", key, re.IGNORECASE) or key.lower() in _KEYS
    return (key, agent) if agent and is_key else (ANY, given)


def _player(task: Task, given: object) -> tuple[str, Player]:
    if isinstance(given, str):
        given = given.replace("{task}", task.name).replace("{game}", task.game)
    name = shareable(os.fspath(given)) if isinstance(given, str | os.PathLike) else name_of(given)
    game = find_game(task.game)
    (agent,) = game.find_agents([_loaded(given) if isinstance(given, str) else given], game.load_rules())
    return name, Player.of(task, agent)


def _loaded(name: str) -> object:
    """`module:function:ARGUMENT` stands for what that function gives."""
    *reference, argument = name.split(":", 2)
    if len(reference) < 2 or not is_reference(":".join(reference)):
        return name
    load = import_reference(":".join(reference))
    with blaming(name, "could not be made"):
        return load(argument)  # type: ignore[operator]
