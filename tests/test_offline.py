"""What learns from a dataset: Minari, and the example of cloning."""

import re
import runpy
from pathlib import Path

import minari
import numpy as np
import pytest

from forgod_core.errors import BadInputError
from forgod_eval.datasets import read_parts, to_minari, writing
from forgod_eval.matches import play_match

ROOT = Path(__file__).parents[1]
TABLE = ["pilgrim", "generalist", "rusher"]


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", "minari")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "minari"


def test_minari_opens_an_episode_for_each_seat_of_each_game(monkeypatch):
    monkeypatch.setattr(writing, "PART_BYTES", 1)
    games = play_match(TABLE, 2, dataset="data", minari="forgod/mixed-v0").games
    dataset, parts = minari.load_dataset("forgod/mixed-v0"), list(read_parts("data"))
    assert list(minari.list_local_datasets()) == ["forgod/mixed-v0"]
    assert (dataset.total_episodes, dataset.total_steps) == (6, games.decisions.sum())
    episodes = list(dataset.iterate_episodes())
    columns = {name: [getattr(each, name) for each in episodes] for name in ("actions", "rewards", "terminations")} | {
        "observations": [each.observations[:-1] for each in episodes],
        "final_observations": [each.observations[-1:] for each in episodes],
        "masks": [each.infos["action_mask"][:-1] for each in episodes],
    }
    for name, column in columns.items():
        assert np.array_equal(np.concatenate(column), np.concatenate([part[name] for part in parts]))
    assert episodes[0].observations[0] in dataset.observation_space
    facts = [(each["game"], each["seat"], each["agent"]) for each in dataset.storage.get_episode_metadata(range(6))]
    assert facts == [(game, seat, TABLE[(seat - game) % 3]) for game in range(2) for seat in range(3)]


def test_minaris_copy_is_whole_or_missing_and_replaces_none(store):
    play_match(["random"], 1, env="cult", dataset="data", minari="cult-v0")
    with pytest.raises(BadInputError, match="already has cult-v0"):
        play_match(["random"], 1, env="cult", dataset="other", minari="cult-v0")
    assert not Path("other").exists()
    Path("data/part-000000.npz").unlink()
    with pytest.raises(BadInputError, match="cannot be read"):
        to_minari("data", "cult-v1")
    assert [each.name for each in store.iterdir()] == ["cult-v0"]


def test_the_clone_learns_its_teachers_moves_and_plays():
    example = runpy.run_path(str(ROOT / "examples" / "clone.py"))
    play_match(["pilgrim"] * 3, 20, dataset="data", observation="tactics")
    play_match(["pilgrim"] * 3, 4, seed=1, dataset="unseen", observation="tactics")
    example["train"]("data")
    clone, (_, observations, masks, actions) = example["Clone"](), example["choices"]("unseen", 0)
    agreement = (clone.decide(observations.numpy(), masks.numpy(), None) == actions.numpy()).mean()
    assert agreement > 2 * (1 / masks.numpy().sum(axis=1)).mean()
    assert play_match([clone, "pilgrim", "pilgrim"], 2, {"max_rounds": 3}).games.decisions.all()


def test_the_pages_examples_run():
    names = {}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "datasets.md").read_text(), re.DOTALL):
        exec(code, names)
    assert names["dataset"].total_episodes == 4 * 8
