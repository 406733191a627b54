"""What the viewer is given. The tests in browser/ check what it makes of that."""

import gzip
import json
import random
import re
from base64 import b64decode
from bisect import bisect_right
from collections import Counter
from pathlib import Path

import pytest

from forgod_cli.main import main
from forgod_env import Event, Game
from forgod_env.names import Card
from forgod_env.render.scene import scene_of
from forgod_env.render.viewer import Timeline, replay_page
from forgod_env.replay import Replay
from forgod_env.scenario import load_scenario, snapshot
from worlds import crowded_position, lively_play, random_ruleset, with_other_secrets

DUEL = {
    "heroes": [
        {"class": "warrior", "at": [2, 0], "cards": ["betrayal"], "traded": [1], "offerings": {"circle": 2}},
        {"class": "mage", "at": [3, 0], "hp": 1, "traded": [0], "offerings": {"square": 1}},
        {"class": "rogue"},
    ],
    "deck": ["growth"],
}


def lively_replay(seed, ruleset=None, moves=120):
    *_, game = lively_play(crowded_position(seed, 3 + seed % 4, ruleset), seed, moves)
    return Replay.from_game(game)


def at(tracks, moment):
    values = {name: values[bisect_right(moments, moment) - 1] for name, (moments, values) in tracks.items()}
    return json.loads(json.dumps(values))


def duel(*moves):
    timeline = Timeline(load_scenario(DUEL).position(record=True))
    for move in moves:
        timeline.play(timeline.game.action_of(move))
    return timeline


@pytest.mark.parametrize("seed", range(8))
def test_every_moment_has_what_the_engine_has(seed):
    replay = lively_replay(seed, random_ruleset(seed) if seed % 2 else None)
    data, game = Timeline.of(replay).data(), replay.start()
    for moment, action in enumerate(replay.actions):
        position, table = snapshot(game), at(data["table"], moment)
        for name in ("round", "order", "turn", "to_act"):
            assert table[name] == position[name]
        assert table["monster_hp"] == [monster["hp"] for monster in position["monsters"].values()]
        assert (table["sword"] or f"p{table['sword_holder']}") == position["sword"]
        assert sorted(table["discards"]) == sorted(position["discards"] + position["completed"])
        for tracks, hero in zip(data["heroes"], position["heroes"], strict=True):
            shown = at(tracks, moment)
            for name in ("at", "hp", "essence", "faith", "demon", "corruption", "clone", "corpse", "traded", "revives"):
                assert shown[name] == hero[name]
            assert (sorted(shown["hand"]), shown["traps"][::-1]) == (hero["cards"], hero["traps"])
            assert {skill: rounds for skill, rounds in shown["cooldowns"] if rounds} == hero["cooldowns"]
            assert ("stealth" in shown["conditions"]) == hero["stealthed"]
            assert shown["level"] == max(map(sum, hero["dice"].values()))
            assert shown["angel_score"] == hero["faith"] - hero["demon"]
        game.play(action)


@pytest.mark.parametrize("seed", range(4))
def test_a_seat_s_scene_is_the_same_whatever_is_hidden_from_it(seed):
    rng = random.Random(seed)
    for game in lively_play(crowded_position(seed, 3 + seed), seed, moves=8):
        seat = rng.randrange(game.players)
        other = with_other_secrets(game, seat, rng)
        assert (scene_of(other, seat), scene_of(other)) == (scene_of(game, seat), scene_of(game))
        assert scene_of(other, reveal=True) != scene_of(game, reveal=True)


def test_a_move_and_what_follows_from_it_make_one_sentence():
    assert [caption.text for caption in duel("attack p1", "assign dex").captions[1:]] == [
        "p0 hits holy p1 for 2, kills p1, turns corrupt and raises the corruption die by 1.",
        "p0 puts the corruption die on DEX.",
    ]


def test_a_move_that_causes_no_event_is_told_too():
    assert [caption.text for caption in duel("trade p1", "give circle for none", "decline").captions[1:]] == [
        "p0 proposes a trade to p1.",
        "p0 offers p1 a circle for nothing.",
        "p1 declines the trade.",
    ]


def test_a_drawn_card_is_named_only_to_its_owner_and_to_whoever_sees_everything():
    caption = duel("attack p1", "assign dex", "card betrayal").captions[-1]
    told = "p0 completes Betrayal, gains 3 demon points and draws {}.".format
    assert caption.told([0]) == caption.told([]) == told("Growth")
    assert caption.told([1]) == caption.told([0, 1, 2]) == told("a demon card")
    assert caption.marks == ("card", "betrayal")


def test_every_move_has_words_and_every_death_betrayal_and_card_a_mark():
    seen = Counter()
    for seed in range(12):
        replay = lively_replay(seed)
        game = replay.start(record=True)
        for action, caption in zip(replay.actions, Timeline.of(replay).captions[1:], strict=True):
            game.events.clear()
            game.play(action)
            events = {happening.event for happening in game.events}
            betrays = any(each.event == Event.CARD and each.subject == Card.BETRAYAL for each in game.events)
            assert re.fullmatch(r"p\d [^{}]*\.", caption.text)
            assert ("kill" in caption.marks, "card" in caption.marks) == (Event.DEATH in events, Event.CARD in events)
            assert ("betrayal" in caption.marks) == (Event.TURN_CORRUPT in events or betrays)
            seen.update(caption.marks)
    assert seen.keys() >= {"kill", "betrayal", "card"}


def test_the_command_writes_one_page_that_holds_the_game_and_needs_no_network(tmp_path, monkeypatch):
    replay = Replay.from_game(duel("attack p1").game, title="</title><script>", agents=["</script>"] * 3)
    replay.save(tmp_path / "my game.yaml")
    monkeypatch.chdir(tmp_path)
    assert main(["replay", "my game.yaml", "--out", "page.html"]) == 0
    page = (tmp_path / "page.html").read_text()
    data = json.loads(gzip.decompress(b64decode(re.search(r'data-replay="(.*?)"', page)[1])))
    assert (data["title"], len(data["captions"])) == (replay.title, 2)
    assert data["command"] == f"forgod play --from '{tmp_path}/my game.yaml'"
    assert page.count("script>") == replay_page(Replay.from_game(Game())).count("script>")
    assert not re.search(r"https?:|src=|@import", page)


def test_the_manual_s_example_runs():
    (code,) = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[1] / "docs/viewer.md").read_text(), re.DOTALL)
    exec(code, {})
