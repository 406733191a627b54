"""The story, the picture and the viewer's data, on small bosses that an idle party fights."""

import gzip
import json
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace

import numpy as np
import pytest
from PIL import ImageColor

from forgod_raid.agents import Bot
from forgod_raid.fights import CALLERS, Fights
from forgod_raid.opening import Opening, Restriction
from forgod_raid.party import equip, find_ratios
from forgod_raid.render import Watchable
from forgod_raid.render.looks import SEAT_COLOURS, clock, role_of
from forgod_raid.render.picture import draw
from forgod_raid.render.viewer import packed
from forgod_raid.replay import Replay
from forgod_raid.ruleset import Boss, load_boss

BOTS = (Bot.of("expert"),) * 4
PARTY = [(0.8, 0.2, 0), (0, 1, 0), (0, 1, 0), (0, 0.2, 0.8)]
DOOM = {"every": 60, "arena": True, "warn": 2, "pierce": True, "damage": 5000}


def boss_of(signature, hp=1e6, **keys):
    """Its signature, `doom`, is first cast after a second."""
    data = {
        "name": "Dummy",
        "id": "dummy",
        "duration": 10,
        "entity_type": "single",
        "signature": {"solution": {"response": "endure"}, "patterns": {"doom": signature}},
        "phases": {"one": {"goal": "Last.", "new": {"doom": 1}}, "two": {"below": 50}},
        "entities": {"bosses": {"dummy": {"hp": hp}}},
        "demand": {"tank": 0.8, "dps": 2.4, "support": 0.8},
    }
    return Boss.of(data | keys, "test")


def fought(boss, lineup=CALLERS, **options):
    opening = Opening(boss, equip(find_ratios(PARTY, boss), 1), **options)
    return Replay.record(opening, Fights([opening], np.array([7], np.uint64), [lineup]))


def told(replay, *kinds):
    return [(each["time"], each["text"]) for each in Watchable(replay).story()["moments"] if each["kind"] in kinds]


def unpacked(replay):
    return json.loads(gzip.decompress(b64decode(packed(replay))))


def test_the_story_tells_of_the_party_the_casts_the_deaths_and_the_outcome():
    assert Watchable(replace(fought(boss_of(DOOM)), title="A wipe", agents=("idler",))).lines() == [
        "A wipe",
        "Dummy, seed 7",
        "p0: tank 0.8, dps 0.2, played by idler",
        "p1: dps 1",
        "p2: dps 1",
        "p3: dps 0.2, support 0.8",
        "",
        " 0:00 Phase 1, one: Last.",
        " 0:01   First doom, the signature: endure it",
        *(f" 0:03   p{seat} falls to doom" for seat in range(4)),
        " 0:03   Wipe to doom, with 100% of the encounter's health left",
    ]


def test_a_missed_soak_is_a_failure():
    replay = fought(boss_of({"every": 60, "target": "self", "circle": 1, "warn": 2, "soak": 2, "fail": {"damage": 1}}))
    assert told(replay, "failure") == [("0:03", "The party fails doom")]
    assert told(replay, "outcome") == [("0:30", "Cut off, with 100% of the encounter's health left")]


def test_a_clear_passes_through_its_phases():
    replay = fought(boss_of(DOOM | {"damage": 1}, hp=3000), BOTS)
    assert [text for _, text in told(replay, "phase", "outcome")] == [
        "Phase 1, one: Last.",
        "Phase 2, two",
        "Clear, with no deaths",
    ]


def test_an_accident_has_no_cause_and_a_revival_names_both_players():
    replay = fought(boss_of(DOOM | {"damage": 1}), BOTS, restriction=Restriction(accident=True))
    (_, death), (_, revival) = told(replay, "death", "revival")
    assert death == "p1 is downed by the audit's accident"
    assert revival.endswith(" revives p1")


def test_a_phase_played_alone_is_timed_from_its_own_start():
    replay = fought(boss_of(DOOM), phase=2)
    assert told(replay, "phase") == [("0:00", "Phase 2, two")]
    assert np.cumsum(unpacked(replay)["tracks"]["fight"]["tick"])[[0, -1]].tolist() == [0, 10 * replay.result.seconds]


@pytest.mark.parametrize("steps", [0, 3])
def test_a_cut_fight_is_under_way_and_can_be_saved_and_watched(steps, tmp_path):
    cut = Watchable(fought(boss_of(DOOM))).cut(steps)
    cut.save(tmp_path / "cut.yaml")
    story = Watchable(Replay.load(tmp_path / "cut.yaml")).story()
    assert json.loads(json.dumps(story)) == cut.story()
    assert (story["outcome"], story["seconds"]) == ("under_way", steps / 2)
    assert "data-replay" in cut.page()


def test_the_viewers_tracks_add_up_to_the_engines_state():
    replay = fought(boss_of(DOOM | {"damage": 300}), BOTS)
    tracks, fight = unpacked(replay)["tracks"], replay.play().records[0]
    for track, player in zip(tracks["players"], fight.players, strict=True):
        assert (sum(track["x"]) / 10, sum(track["y"]) / 10) == pytest.approx((player.x, player.y), abs=0.051)
        assert sum(track["health"]) == pytest.approx(player.health, abs=1)
    assert sum(tracks["fight"]["health"]) == pytest.approx(fight.health, abs=1)
    assert sum(tracks["enemies"][0][f"threat{fight.enemies[0].threat.argmax()}"]) == 100


def test_a_lingering_hazard_keeps_the_tick_at_which_it_first_landed():
    hazards = unpacked(fought(boss_of({"every": 60, "target": "self", "circle": 2, "warn": 2, "linger": 5})))["hazards"]
    assert (hazards["shown"], hazards["lands"], hazards["ends"]) == ([10], [30], [80])


def test_a_cast_with_no_warning_is_a_flash_at_the_player_it_hurt():
    data = unpacked(fought(boss_of({"every": 60, "target": "random", "circle": 0.5, "damage": 10})))
    [victim] = [seat for seat, track in enumerate(data["tracks"]["players"]) if any(track["hurt"])]
    assert data["hazards"]["shown"] == []
    assert (data["flashes"]["wait"], data["flashes"]["seat"]) == ([10], [victim])


def test_a_whole_fight_packs_into_80_kb_for_each_ten_minutes():
    replay = fought(load_boss(), BOTS)
    assert len(packed(replay)) < 80_000 * max(1, replay.result.seconds / 600)


@pytest.mark.parametrize(
    "shape", [{"circle": 5}, {"ring": [2, 30]}, {"cone": [30, 60]}, {"line": [30, 3]}, {"arena": True}, {}]
)
def test_the_picture_shows_a_telegraph_filling(shape):
    boss = boss_of({"every": 60, "target": "threat", "warn": 4, "damage": 1} | shape)
    floors = [draw(fights.records[0], boss)[:, :480].sum() for fights in fought(boss).cut(9).steps()]
    assert floors[1] < floors[4] < floors[9]


def test_the_picture_has_north_up_and_each_seat_in_its_colour():
    boss = boss_of(DOOM, name="Two\nlines")
    picture = draw(fought(boss).cut(0).play().records[0], boss)
    assert (picture.shape, picture.dtype) == ((480, 720, 3), np.uint8)
    found = [np.argwhere((picture[:, :480] == ImageColor.getrgb(hue)).all(axis=-1)) for hue in SEAT_COLOURS]
    rows, columns = np.transpose([np.median(pixels, axis=0) for pixels in found])
    assert (rows > 300).all()
    assert (np.diff(columns) > 0).all()


def test_clocks_and_roles():
    assert [clock(ticks) for ticks in (0, 599, 6050)] == ["0:00", "0:59", "10:05"]
    assert [role_of(0.5, 0.5, 0), role_of(0, 0.5, 0.5), role_of(0.3, 0.4, 0.3)] == ["tank", "support", "dps"]


def test_importing_the_environment_loads_neither_the_painter_nor_the_viewer():
    code = "import sys, forgod_raid.raid_v0; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"PIL.ImageDraw", "forgod_raid.render.viewer"} & set(loaded)
