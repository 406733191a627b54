"""A task's games never change. `make golden` pins a new task, and never one that has been pinned before.

A pin holds the actions of some seeded games, so it rests on no player but the task's own opponents.
"""

import base64
import hashlib
import json
import os
import subprocess
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import forgod_agents
from forgod_core.files import read_yaml
from forgod_core.games import load_agent
from forgod_core.seeds import fractions_from, seeds_from
from forgod_tasks import TASKS
from forgod_tasks.benchmark import describe
from forgod_tasks.envs import make_envs
from forgod_tasks.tasks import FIRST_SEED, FROZEN

GOLDEN = Path(__file__).with_name("golden") / "tasks"
#: Who chose a pin's actions, and how many steps it has.
PLAYERS = {"forgod": ("generalist", 400), "cult": ("steward", 1200), "raid": ("expert", 1500)}
ROWS, STRETCH = 4, 50
#: The rows of the ten fights that it takes to meet all eight new bosses.
ALL_BOSSES = 40
CHANGED = (
    "{0} has changed, and results that were published for it would no longer hold. Undo the change to its games, or "
    "give the changed task the next version's name in forgod_tasks/tasks.py and pin that with `make golden`."
)


def definition(task):
    """All that the task states. A key that is null is left out, since it keeps a default's new entry out."""

    def stated(value):
        if value == "champion_v0":
            file = Path(forgod_agents.__file__).with_name("champions") / f"{value}.safetensors"
            return hashlib.sha256(file.read_bytes()).hexdigest()
        if isinstance(value, Path):
            return stated(read_yaml(value))
        if isinstance(value, dict):
            return [(key, stated(each)) for key, each in value.items() if each is not None]
        return list(map(stated, value)) if isinstance(value, list) else value

    return stated([describe(task) | {"tests": None}, dict(task.options), dict(task.held_out), FIRST_SEED])


def play(task, rows, choose):
    """The actions, a digest of all that is exact, and sums of the observations, which may differ in rounding."""
    envs = make_envs(rows, task.name, "test")
    if task.options.get("opponents") == "champion_v0":  # Its weights are pinned. Its moves round by the processor.
        envs.configure(opponents=FROZEN / "generalist.yaml")
    observations, infos = envs.reset(seed=FIRST_SEED)
    weights = 1 + fractions_from(seeds_from(np.uint64(0), np.arange(observations.size)))
    digest, actions, sums = hashlib.sha256(json.dumps(definition(task)).encode()), [], []
    for step in range(PLAYERS[task.game][1]):
        sums.append(observations.ravel() @ weights)
        digest.update(infos["action_mask"].tobytes())
        actions.append(choose(envs, step))
        assert infos["action_mask"][np.arange(rows), actions[-1]].all(), CHANGED.format(task.name)
        observations, rewards, terminated, truncated, infos = envs.step(actions[-1])
        digest.update(np.array([np.round(rewards * 1000), terminated, truncated], "<i8").tobytes())
    return np.array(actions, "<u2"), digest.hexdigest(), np.reshape(sums, (-1, STRETCH)).sum(axis=1)


def pin(task, rows, file):
    log = subprocess.run(["git", "log", "--format=%h", "--", file.name], cwd=file.parent, capture_output=True)
    assert not log.stdout, f"{file.name} was deleted: restore it. {CHANGED.format(task.name)}"
    player = load_agent(PLAYERS[task.game][0], task.game)
    actions, digest, sums = play(task, rows, lambda envs, _step: player.act(envs))
    packed = base64.b64encode(zlib.compress(actions.tobytes(), 9)).decode()
    file.write_text(json.dumps({"digest": digest, "sums": sums.round(4).tolist(), "actions": packed}) + "\n")


def check(task, rows=ROWS):
    file = GOLDEN / (f"{task.name}.json" if rows == ROWS else f"{task.name}.{rows}.json")
    if os.environ.get("FORGOD_REWRITE_GOLDEN") and not file.exists():
        pin(task, rows, file)
    pinned = json.loads(file.read_text())
    actions = np.frombuffer(zlib.decompress(base64.b64decode(pinned["actions"])), "<u2").reshape(-1, rows)
    _, digest, sums = play(task, rows, lambda _envs, step: actions[step].astype(np.int64))
    assert digest == pinned["digest"], CHANGED.format(task.name)
    assert sums.tolist() == pytest.approx(pinned["sums"], abs=0.002), CHANGED.format(task.name)


@pytest.mark.parametrize("name", TASKS)
def test_a_task_plays_as_it_always_has(name):
    check(TASKS[name])


def test_each_new_boss_plays_as_it_always_has():
    envs = make_envs(ALL_BOSSES, "NewBosses-v0", "test")
    envs.reset(seed=FIRST_SEED)
    assert len(set(envs.records["setup"]["boss"])) == 8
    check(TASKS["NewBosses-v0"], ALL_BOSSES)


def test_no_task_that_was_pinned_has_gone():
    assert {file.name.partition(".")[0] for file in GOLDEN.iterdir()} == set(TASKS)


@pytest.mark.parametrize("change", [{"observe": "full"}, {"reward": "achievements"}])
def test_a_changed_game_is_not_pinned_again_under_its_old_name(monkeypatch, change):
    task, before = TASKS["Recall-v0"], (GOLDEN / "Recall-v0.json").read_bytes()
    monkeypatch.setitem(TASKS, task.name, replace(task, options=task.options | change))
    monkeypatch.setenv("FORGOD_REWRITE_GOLDEN", "1")
    with pytest.raises(AssertionError, match="next version"):
        check(task)  # The definition is as it was, so only the play can tell.
    assert (GOLDEN / "Recall-v0.json").read_bytes() == before
