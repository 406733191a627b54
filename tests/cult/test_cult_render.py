"""Text, pictures, stories and pages."""

import json

import gymnasium
import numpy as np
import pytest

from cults import CALM, RICH, arena, play, staged
from forgod_cli.main import main
from forgod_cult import Replay, load_rules
from forgod_cult.agents import Steward
from forgod_cult.engine.events import is_away
from forgod_cult.notation import parse_action
from forgod_cult.render import Watchable, render_picture, render_text
from forgod_cult.render.followers import name_of
from forgod_cult.render.words import describe


@pytest.fixture(scope="module")
def replay():
    return Replay.record(Steward(), load_rules({"clock": {"days": 5}}), 0, "<b>제목</b>\x1b[2J")


def story_of(game, *actions):
    numbers = [parse_action(action, game.ruleset) for action in actions]
    return "\n".join(Watchable(Replay(game.ruleset, 0, numbers)).lines())


def test_text_and_pictures_show_nothing_hidden(replay):
    away = [game.copy() for game in replay.steps() if is_away(game.state) and not game.is_over][::6]
    assert all(render_text(game) == render_text(game.resample(1)) for game in away)
    assert any(render_text(game, full=True) != render_text(game.resample(1), full=True) for game in away)
    assert np.array_equal(render_picture(away[0]), render_picture(away[0].resample(1)))
    assert not np.array_equal(render_picture(away[0]), render_picture(away[0], full=True))


def test_a_fight_shows_each_blow_and_its_countdown():
    game = play(staged(CALM, arena((14, 5, 3), (9, 2, 1))), "depart marsh", "door 1")
    assert "14/14  hits for 5 in 3 beats" in render_text(game)
    assert "hits for 2 in 1 beat " in render_text(game)
    assert not np.array_equal(render_picture(game), render_picture(play(game, "dodge")))


@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
def test_the_vector_environment_renders_as_the_single_one(mode):
    env = gymnasium.make("forgod_cult:Cult-v0", render_mode=mode)
    envs = gymnasium.make_vec("forgod_cult:Cult-v0", 2, render_mode=mode)
    env.reset(seed=1)
    envs.reset(seed=0)
    frame = env.render()
    assert np.array_equal(envs.render()[1], frame)
    assert frame.startswith("Day 1") if mode == "ansi" else (frame.shape, frame.dtype) == ((480, 720, 3), np.uint8)


@pytest.mark.parametrize(
    ("section", "entry", "words"),
    [
        ("deeds", {"effects": [{"add": {"loyalty": 1}}, {"kill": 2}]}, "+1 loyalty for everybody; the 2 oldest die"),
        ("deeds", {"target": "elder", "effects": [{"cure": 1}]}, "choose an elder: it is cured"),
        ("rituals", {"effects": [{"boost": {"faith": -50}, "days": 2}]}, "-50% faith decay for 2 days"),
        ("tarot", {"effects": [{"when": "kill", "damage": 3}]}, "on each kill, 3 damage to all enemies"),
        ("jobs", {"effects": [{"add": {"bones": 1}, "per": "elder"}]}, "each dawn, +1 bone per elder"),
    ],
)
def test_a_new_entry_is_described_from_its_data(section, entry, words):
    rules = load_rules({section: {"new": entry}})
    assert describe(rules.catalogue[rules.catalogue.numbers(section)["new"]], rules) == words


def test_no_two_followers_share_a_name():
    assert len(set(map(name_of, range(500)))) == 500


def test_a_story_names_who_was_sacrificed_and_who_rose():
    rituals = {"offer": {"target": "follower", "effects": [{"kill": 1}]}, "wake": {"effects": [{"revive": 1}]}}
    story = story_of(staged({"rituals": rituals}, **RICH), "ritual offer", "follower 2", "ritual wake", "wait", "wait")
    for text in ("ritual Offer, on Quince", "* home  Quince was put to death", "Quince rose", "Waited. (x2)"):
        assert text in story


def test_a_story_sums_up_a_fight_and_tells_of_a_fall():
    won = staged(CALM, {"weapons": {"sword": {"beats": 2}}}, arena((1, 3, 1), effects=[{"add": {"gold": 9}}]))
    assert "Cleared Pit in 1 move: -3 HP, +9 gold." in story_of(won, "depart marsh", "door 1", "strike 1")
    lost = staged(CALM, {"defeat": {"faith": 10}}, arena((99, 999, 1)))
    assert "* away  Fell to Pit: -10 faith." in story_of(lost, "depart marsh", "door 1", "strike 1")


def test_the_command_tells_cuts_and_writes_a_page(replay, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    replay.save("game.yaml")
    assert main(["replay", "game.yaml", "--json", "--out", "game.html"]) == 0
    days = json.loads(capsys.readouterr().out)["days"]
    assert [day["day"] for day in days] == [1, 2, 3, 4, 5]
    page = (tmp_path / "game.html").read_text("utf-8")
    assert "<h1>&lt;b&gt;제목&lt;/b&gt;\\u001b[2J</h1>" in page
    assert all(f'id="day-{day["day"]}"' in page for day in days)
    assert main(["replay", "game.yaml", "--move", str(days[2]["move"])]) == 0
    out = capsys.readouterr().out
    assert "Day 3:" in out
    assert "Day 4:" not in out
    assert "The game is not over." in out
