"""The tasks' environments: each game's own, with the task's options. A game is imported only for its own tasks."""

from pkgutil import resolve_name
from typing import Any, NoReturn

from forgod_core.curriculum import Aids
from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean, show
from forgod_tasks.tasks import TASKS, Task

_SINGLE = {
    "forgod": "forgod_agents.one_seat:OneSeatEnv",
    "raid": "forgod_raid.raid_v0:seat_env",
    "cult": "forgod_cult.adapters.env:CultEnv",
}
_VECTOR = {
    "forgod": "forgod_agents.one_seat:OneSeatVectorEnv",
    "raid": "forgod_raid.adapters.vector:SeatVectorEnv",
    "cult": "forgod_cult.adapters.vector:CultVectorEnv",
}
_PARTY = "forgod_raid.raid_v0:parallel_env"
_AIDS = (*Aids.__annotations__, "replace_illegal")
_FREE = ("render_mode",)
_FREE_IN_VECTORS = (*_FREE, "autoreset_mode", "max_episode_steps", "disable_env_checker")
#: The delay and the share of errors of the allies of a raid, whose tactics are in a file.
_ALLY_SKILL = 0.3, 0.01


def make_env(task: str, split: str = "train", **given: Any) -> Any:
    found = TASKS[task]
    if found.is_party:
        return resolve_name(_PARTY)(**options_of(found, split, given, (*_FREE, "mask_in_info")))
    return resolve_name(_SINGLE[found.game])(**options_of(found, split, given, _FREE))


def refuse_party(task: str, **_given: Any) -> NoReturn:
    raise BadInputError(
        f'{task} has four agents: make it with pettingzoo.make("parallel", "forgod/{task}"), '
        "or with gymnasium.make_vec, which gives each seat a row"
    )


def make_envs(num_envs: int, task: str, split: str = "train", **given: Any) -> Any:
    """For a party, each four rows are the seats of one fight."""
    found = TASKS[task]
    seats = {"seat": "all"} if found.is_party else {}
    free = (*_FREE_IN_VECTORS, "threads") if found.game == "forgod" else _FREE_IN_VECTORS
    return resolve_name(_VECTOR[found.game])(num_envs, **seats, **options_of(found, split, given, free))


def options_of(task: Task, split: str, given: dict[str, Any], free: tuple[str, ...]) -> dict[str, Any]:
    """The split `test` is what a score is made on, and so takes no aid, but only the `free` options."""
    if split not in ("train", "test"):
        raise BadInputError(f"split must be train or test, not {show(split)}")
    allowed = (*_AIDS, *free) if split == "train" else free
    for key in given:
        if key not in allowed:
            raise BadInputError(
                f"{task.name} takes no {key!r} in the split {split}{did_you_mean(key, allowed)}. "
                f"Its games are frozen, and its options are split, {', '.join(allowed)}"
            )
    options = {**task.options, **(task.held_out if split == "test" else {}), **given}
    return options | {"allies": _ally(options["allies"])} if "allies" in options else options


def _ally(tactics: object) -> object:
    from forgod_raid.agents import Bot, find_agent
    from forgod_raid.bots.tactics import Skill

    bot: Any = find_agent(tactics)
    return Bot("expert", Skill(*_ALLY_SKILL), bot.tactics)
