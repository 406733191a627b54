"""Whole jobs on exact budgets. Moving code must not change them; after an intended change, run `make golden`."""

import hashlib
import json
import os
import platform
from importlib.metadata import version
from pathlib import Path

import llvmlite.binding
import pytest

from forgod_eval.audit.budget import AuditBudget
from forgod_eval.audit.running import audit
from forgod_eval.compare.running import compare
from forgod_eval.matches import play_match
from forgod_eval.tune.running import tune
from forgod_train import Budget, Settings, train

GOLDEN = Path(__file__).parents[1] / "golden" / "jobs"
#: A network's rounding depends on these, and so do its games.
MACHINE = f"{platform.machine()} {llvmlite.binding.get_host_cpu_name()}, " + ", ".join(
    f"{name} {version(name).partition('+')[0]}" for name in ("numba", "numpy", "torch")
)


def digest(data):
    return hashlib.sha256(data).hexdigest()[:16]


def files(folder, *patterns):
    found = sorted(file for pattern in patterns for file in folder.glob(pattern))
    return [f"{pattern} {digest(b''.join(f.read_bytes() for f in found if f.match(pattern)))}" for pattern in patterns]


def reading(each):
    return f"{each.effect:.6f} ({each.interval[0]:.6f} to {each.interval[1]:.6f}) in {each.games}"


def a_match(out):
    match = play_match(["champion", "rusher", "random"], 300, seed=3, classes="rotate", tally=True)
    summary = json.dumps(match.summary() | {"seconds": 0}, sort_keys=True)
    columns = ("seeds", "endings", "rounds", "decisions", "seats", "classes", "shares")
    return [summary, *(f"{name} {digest(getattr(match.games, name).tobytes())}" for name in columns)]


def a_training(out):
    schedule = {"imitation_steps": 4096, "snapshot_steps": 4096, "exploiter_every": 8192, "exploiter_steps": 2048}
    run = train(Settings(games=32, rollout=64, bans=0.1, goals=0.1, **schedule), out, Budget(steps=20_000))
    return [*(json.dumps(update | {"seconds": 0}, sort_keys=True) for update in run.curve), *files(out, "policy.*")]


def an_audit(out):
    document = audit(out, AuditBudget(games=60_000, steps=400_000), agents=["sniper"])
    findings = (*document.findings, *document.first_game)
    lines = [f"{each.id} {each.verdict} {reading(each)} {each.rests_on}" for each in findings]
    return [*lines, *files(out, "agents/*", "replays/*", "*.csv")]


def a_comparison(out):
    document, _ = compare(None, {"truce": {"rounds": 8}}, AuditBudget(games=40_000, steps=1), out, adaptations=3)
    return [f"{each.id} {each.status} {each.difference:.6f}" for each in document.changes]


def a_tuning(out):
    document, _ = tune(AuditBudget(games=60_000, steps=1), out, keys=["truce.rounds=0,6,12"], fix=["rush/field"])
    curves = (f"{each.id} {each.effects}" for each in document.sweep.curves)
    return [
        *document.text.splitlines(),
        *(f"{each.id} {reading(each.before.reading)}" for each in document.outcomes),
        *curves,
    ]


@pytest.mark.parametrize("job", [a_match, a_training, an_audit, a_comparison, a_tuning], ids=lambda job: job.__name__)
def test_a_seeded_job_gives_what_it_always_has(job, tmp_path):
    file = GOLDEN / f"{job.__name__.partition('_')[2]}.txt"
    if os.environ.get("FORGOD_REWRITE_GOLDEN"):
        file.write_text("\n".join([MACHINE, *job(tmp_path), ""]))
        return
    machine, *lines = file.read_text().splitlines()
    if machine != MACHINE:
        pytest.skip(f"pinned on {machine}; run `make golden` before a change, to pin it here")
    assert job(tmp_path) == lines
