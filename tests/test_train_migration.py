"""Runs that were begun in format 2. `test_released.py` continues a real one with the command."""

import json
import tarfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from forgod_agents import find_agent, lookup
from forgod_core.tensor_files import digest
from forgod_env import BadInputError
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.migration import as_in_format_2
from forgod_plugin.train.recipes import load_settings
from forgod_plugin.train.trainer import Trainer
from forgod_train import Budget, Settings, train, training

RELEASED = Path(__file__).parent / "released" / "58c1adf"
#: The released run has made four.
UPDATE = 8 * 24


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(training.curves, "plot", lambda _curve, _panels: b"")
    with tarfile.open(RELEASED / "run.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path / "run"


def as_released(**changes):
    return load_settings({}, RELEASED / "training.yaml", changes)


def test_a_finished_run_keeps_its_weights(run):
    before = find_agent(str(run)).weights
    np.testing.assert_equal(train(as_released(), run, Budget(steps=4 * UPDATE), pytest.fail).policy.weights, before)


def test_a_run_that_names_no_setting_has_the_former_defaults():
    settings, _ = as_in_format_2(Settings(), Cast(()))
    former = {"encoder": "tactics", "games": 256, "rollout": 64, "learning_rate": 0.002, "entropy_weight": 0.01}
    former |= {"gae_lambda": 0.9, "sparsity": 0, "widths": {"pool": 48, "trunk": [256, 128], "move": 64}}
    assert settings == Settings(**former)


@pytest.mark.parametrize("changes", [{"learning_rate": 0.004}, {"encoder": "features"}, {"goals": 0.1}])
def test_a_setting_that_the_run_did_not_have_is_refused_even_if_it_is_todays_default(run, changes):
    with pytest.raises(BadInputError, match=f"other settings .*{next(iter(changes))} is"):
        train(as_released(**changes), run, Budget(steps=5 * UPDATE))


def test_a_run_that_named_the_champion_goes_on_from_and_against_the_former_one(run, monkeypatch):
    former, other = find_agent("champion_v0"), find_agent(str(run))
    monkeypatch.setitem(lookup.BUILT_IN, "champion", lambda: replace(other, name="champion"))
    given = {"start": "champion", "opponents": ["champion"], "games": 2, "rollout": 24, "learning_rate": 0}
    record = json.loads((run / "run.json").read_text())
    record["agents"] = [["champion", digest(former.weights)[:16]]]
    record["settings"] |= given | {"widths": former.widths.model_dump(), "imitation_steps": 0}
    (out := run.with_name("duel")).mkdir()
    (out / "run.json").write_text(json.dumps(record))
    settings = Settings(**given, kept=1, snapshot_steps=192, exploiter_steps=0)
    np.testing.assert_equal(train(settings, out, Budget(steps=1)).policy.weights, former.weights)


def test_a_run_that_was_training_an_exploiter_can_be_saved_before_its_learner_has_played_again():
    schedule = {"imitation_steps": 0, "exploiter_every": UPDATE, "exploiter_steps": 3 * UPDATE}
    settings = Settings(games=8, rollout=24, widths={"trunk": [8]}, **schedule)
    old, migrated, resumed = (Trainer(settings, Cast.of(settings)) for _ in range(3))
    old.update(), old.update()
    migrated.restore({name: array for name, array in old.snapshot().items() if "/shard" not in name})
    assert "exploiter" in migrated.update()
    resumed.restore({name: array.copy() for name, array in migrated.snapshot().items()})
    assert [resumed.update() for _ in range(2)] == [migrated.update() for _ in range(2)]
