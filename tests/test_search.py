"""The search over the scripted bot's parameters."""

import json
import shlex
from pathlib import Path

import pytest

from forgod_agents import Bot, find_agent, presets
from forgod_cli.main import build_parser, main
from forgod_eval import search as searching
from forgod_eval.matches import play_match
from forgod_eval.search import search

RUSHER, PILGRIM, RANDOM = map(find_agent, ["rusher", "pilgrim", "random"])
GENERATION = 12 * 24


@pytest.fixture(autouse=True)
def _small_generations(monkeypatch):
    for name, value in {"CANDIDATES": 12, "TRIAL": 24, "GENERATION": GENERATION, "FINAL_TRIAL": 48}.items():
        monkeypatch.setattr(searching, name, value)


def test_the_search_mends_a_bot_that_waits_too_long_and_changes_nothing_else():
    start = RUSHER.strategy.changed({"stall": 0.5, "lead": 1.5})
    (find,) = search(start, [PILGRIM], games=10 * GENERATION, vary=["stall", "lead"], workers=1)
    before, after = (
        play_match([Bot("one", it), *[PILGRIM] * 3], 400, workers=1).games for it in (start, find.strategy)
    )
    assert after.shares[:, 0].mean() > before.shares[:, 0].mean() + 0.08
    assert find.strategy.changed({"stall": 0.5, "lead": 1.5}) == start


def test_the_same_seed_gives_the_same_finds_whatever_the_number_of_workers():
    def finds(seed, workers):
        return search(RUSHER.strategy, games=2 * GENERATION, hunts=2, seed=seed, workers=workers)

    assert finds(0, 1) == finds(0, 2) != finds(1, 1)


def test_a_later_hunt_faces_the_earlier_finds():
    first, second = search(RUSHER.strategy, [RANDOM], games=2 * GENERATION, hunts=2, vary=["train_*"], workers=1)
    assert second.win_share < first.win_share - 0.15


def test_the_command_writes_a_strategy_with_the_command_that_makes_it_again(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    arguments = (
        "search pilgrim --against rusher champion --vary skills.* --set max_rounds=30 --players 3 --games 300 --json"
    )
    assert main([*arguments.split(), "--out", "found.yaml"]) == 0
    assert len(json.loads(capsys.readouterr().out)["win_shares"]) == 1
    assert find_agent("found.yaml").strategy.skills != find_agent("pilgrim").strategy.skills
    text = Path("found.yaml").read_text()
    Path("found.yaml").unlink()
    assert main(shlex.split(text.splitlines()[0].removeprefix("# Found by: forgod"))) == 0
    assert Path("found.yaml").read_text() == text


def test_the_generalist_records_a_search_that_can_be_run_again():
    heading = Path(presets.__file__).with_name("generalist.yaml").read_text().splitlines()[0]
    given = build_parser().parse_args(shlex.split(heading.removeprefix("# Found by: forgod")))
    assert find_agent(str(Path(__file__).parents[1] / given.start)).strategy != presets.preset("generalist")
    assert given.against == [name for name in presets.PRESETS if name != "generalist"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rushr", "did you mean 'rusher'"),
        ("rusher --against planner", "is not a bot or a trained policy"),
        ("random", "no parameters"),
        ("rusher --vary cation", "did you mean 'caution'"),
        ("rusher --vary caution", "at least 2"),
        ("rusher --games 10", "games"),
        ("rusher --hunts 0", "hunts"),
        ("rusher --players 7", "players"),
        ("rusher --out found.txt", ".yaml"),
    ],
)
def test_bad_input_is_refused_before_any_search(tmp_path, capsys, arguments, message):
    assert main(["search", "--out", str(tmp_path / "found.yaml"), *arguments.split()]) == 2
    assert message in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
