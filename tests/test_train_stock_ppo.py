"""examples/ppo.py."""

import json
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture(scope="module")
def ppo():
    threads = torch.get_num_threads()
    yield SimpleNamespace(**runpy.run_path(str(EXAMPLES / "ppo.py")))
    torch.set_num_threads(threads)


def test_no_advantage_crosses_from_one_episode_to_the_next(ppo):
    errors, is_played = torch.tensor([1.0, 2, 0, 4, 8]), torch.tensor([True, True, False, True, True])
    advantages = ppo.estimate_advantages(errors[:, None], is_played[:, None], 0.5)
    assert advantages[is_played, 0].tolist() == [2, 2, 8, 8]


def test_it_learns_the_race_and_is_scored_without_its_aids(ppo, tmp_path):
    options = {"opponents": "random", "rules": EXAMPLES / "race.yaml", "round_cap": "lose"}
    aids = {"shaping": [{"event": "step", "per": "first", "weight": 0.01}]}
    sizes = {"num_envs": 32, "width": 32, "minibatch": 128, "epochs": 4, "evaluation_games": 100}
    settings = ppo.Settings("forgod_env:ForGod-v0", options, aids, steps=20_000, out=tmp_path, **sizes)
    ppo.run(settings)
    record = json.loads((tmp_path / "curve.json").read_text())
    assert record["curve"][0]["return"] < 0 < 0.4 < record["score"]
    assert max(record["returns"]) == 1
    assert ppo.evaluate(ppo.Network.load(tmp_path / "ppo.safetensors"), settings).mean() > 0.4
