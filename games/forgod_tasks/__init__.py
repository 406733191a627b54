"""The benchmark: named, versioned tasks across the three games. Importing this registers their ids."""

import gymnasium
import pettingzoo

from forgod_tasks.tasks import TASKS, Task, find_tasks

__all__ = ["TASKS", "Task", "find_tasks"]


def _register(task: Task) -> None:
    named = {"task": task.name}
    if task.is_party:
        pettingzoo.register("parallel", f"forgod/{task.name}", "forgod_tasks.envs:make_env", kwargs=named)
    gymnasium.register(
        task.name,
        "forgod_tasks.envs:refuse_party" if task.is_party else "forgod_tasks.envs:make_env",
        vector_entry_point="forgod_tasks.envs:make_envs",
        kwargs=named,
        # The environments make these wrappers' checks themselves. They would cost time, and hide `action_masks`.
        order_enforce=False,
        disable_env_checker=True,
    )


for _task in TASKS.values():
    _register(_task)
