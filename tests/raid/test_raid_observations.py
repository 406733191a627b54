"""What each entry of an observation shows, and what none does."""

import numpy as np
import pytest
from pytest import approx

from forgod_core.compiling.records import copy_records
from forgod_raid import load_boss, raid_v0, unflatten
from forgod_raid.adapters.options import opening_of
from forgod_raid.agents import Bot, crew_of
from forgod_raid.engine.actions import MOVE_NAMES
from forgod_raid.fights import Fights, observations_of
from forgod_raid.loop.entries import choose_actions
from forgod_raid.sight.layout import PARTS, SIZE
from raiding import BOMB, DPS, HEALTH, MIXED, ONCE, SUPPORT, TANK, Scene, casting, lively_boss, small_boss

#: The metres and the damage that an entry shows as a half.
METRES, DAMAGE = 4, 500


def half_at(half, value):
    return value / (abs(value) + half)


def place(x, y):
    distance = np.hypot(x, y)
    return {"x": x / (distance + METRES), "y": y / (distance + METRES), "distance": half_at(METRES, distance)}


def shown(row):
    """The entries that are not zero."""
    return approx({name: value for name, value in row.items() if value}, abs=1e-6)


def by_move(scene, column, seat=0):
    return dict(zip(MOVE_NAMES, (row[column] for row in scene.seen(seat)["moves"]), strict=True))


def test_the_parts_cover_the_observation_and_no_two_columns_share_a_name():
    parts = unflatten(np.arange(2 * SIZE).reshape(2, SIZE))
    assert np.concatenate([part[1].ravel() for part in parts.values()]).tolist() == list(range(SIZE, 2 * SIZE))
    assert all(len(set(columns)) == len(columns) for _, columns in PARTS.values())


def test_the_fights_row_shows_its_phase_enrage_health_and_clock():
    boss = small_boss(later={"second": {"below": 50}}, enrage={"interval": 60})
    row = Scene(boss, [SUPPORT], [(5, -10)], phase=2).step(p0="rally").seen()["fight"][0]
    clock = {"phase": 1 / 7, "enrage": half_at(10, 5), "time": half_at(600, 300.5), "next_fuse": 1}
    assert shown(row) == clock | {"health": 0.5, "rally": 1, "arena": 0.4, "x": 0.25, "y": -0.5}


def test_the_next_fuse_is_nominal_whatever_the_jitter():
    boss = small_boss({"check": {"every": 26, "warn": 4, "spawn": "bomb"}}, adds={"bomb": BOMB})
    assert {Scene(boss, seed=seed).seen()["fight"][0]["next_fuse"] for seed in range(3)} == {0.5}


def test_a_players_own_row_shows_its_ratios_health_energy_and_seat():
    scene = Scene(party=[DPS, DPS, (0.2, 0.3, 0.5)])
    row = scene.put(scene.players[2], health=300).step(p2="heal p0").seen(2)["self"][0]
    ratios = {"tank": 0.2, "dps": 0.3, "support": 0.5}
    assert shown(row) == ratios | {"health": 0.25, "energy": 0.92, "recovering": 1, "seat_2": 1}


@pytest.mark.parametrize(
    ("use", "seconds"),
    {"dodge": 3, "taunt": 10, "rally": 60, "restore": 30, "burst boss_1": 30, "shield p0": 10, "cleanse p0": 5}.items(),
)
def test_each_cooldown_shows_the_share_that_is_left(use, seconds):
    row = Scene(party=[MIXED]).step(p0=use).seen()["self"][0]
    cooldowns = {name: value for name, value in row.items() if name.endswith("_cooldown")}
    assert shown(cooldowns) == {f"{use.split()[0]}_cooldown": 1 - 0.5 / seconds}


def test_an_allys_row_is_relative_to_the_observer():
    scene = Scene(party=[SUPPORT, (0.5, 0.3, 0.2)], at=[(2, 1), (5, 5)])
    row = scene.put(scene.players[1], health=600, energy=48).step(p0="shield p1").seen()["players"][1]
    body = {"up": 1, "health": 0.4, "missing_health": half_at(DAMAGE, 900), "shield": 0.5, "energy": 0.5}
    assert shown(row) == place(3, 4) | body | {"tank": 0.5, "dps": 0.3, "support": 0.2, "burst_ready": 1}


def test_all_see_who_is_down_who_revives_who_ails_and_who_is_about_to_be_hit():
    patterns = {"hex": {"target": "farthest", "debuff": {"dot": 9, "seconds": 9}}, "jab": {"warn": 2, "damage": 500}}
    boss = small_boss({name: each | {"every": ONCE} for name, each in patterns.items()}, new=dict.fromkeys(patterns, 0))
    scene = Scene(boss, at=[(2, 0), (5, 0), (6, 0)])
    seen = scene.put(scene.players[2], health=0).step(p1="revive p2").seen(1)
    columns = ("up", "reviving", "debuffs", "damage_awaiting")
    seats = [[seat for seat, row in enumerate(seen["players"]) if row[column]] for column in columns]
    assert (seats, seen["self"][0]["reviving"] > 0.5) == ([[0, 1, 3], [1], [3], [0]], True)


def test_an_enemys_row_shows_its_facing_target_and_role():
    seen = Scene(casting({"warn": 5}, delay=0.3), at=[(3, 4), (0, 9)]).set_health(HEALTH / 4).step().seen(0)
    health = {"health": 0.25, "health_left": half_at(2000, HEALTH / 4)}
    leader = {"facing_x": 0.6, "facing_y": 0.8, "targets_me": 1, "targets_0": 1, "just_turned": 0.8}
    assert shown(seen["enemies"][0]) == place(-3, -4) | health | leader | {"present": 1, "boss": 1, "warning": 1}
    assert seen["aims"][0] == seen["enemies"][0]


def test_a_bombs_row_shows_its_fuse_and_what_that_will_do():
    scene = Scene(casting({"target": "farthest", "spawn": "bomb"}, delay=0.5, adds={"bomb": BOMB})).step()
    seen = scene.seen()
    bomb = seen["enemies"][1]
    assert [bomb[key] for key in ("bomb", "fuse", "fail_damage", "targets_me", "targets_3")] == [1, 0.5, 0.375, 0, 1]
    assert seen["aims"][3] == seen["aims"][4] == bomb


def test_enemies_show_their_auras_and_guards():
    boss = casting({"circle": 16, "guard": 0.25}, bosses={"left": {"hp": 1}, "right": {"hp": 1}})
    rows = Scene(boss).step().seen()["enemies"][:2]
    assert [(row["aura"], row["guarded"]) for row in rows] == [(approx(0.8), 0), (0, 0.25)]


@pytest.mark.parametrize(
    ("keys", "entries"),
    [
        ({"circle": 4}, {"circle": 1, "avoid": 1, "size": 0.5, "depth": 0.5}),
        ({"circle": 4, "follow": True}, {"circle": 1, "spread": 1, "size": 0.5, "depth": 0.5, "follows_me": 1}),
        ({"ring": [4, 12]}, {"ring": 1, "avoid": 1, "size": 0.75, "inner": 0.5, "depth": -0.5}),
        (
            {"line": [12, 8]},
            {"line": 1, "avoid": 1, "size": 0.75, "inner": 0.5, "depth": 0.5, "y": -0.5, "distance": 0.5},
        ),
        (
            {"cone": [12, 180]},
            {"cone": 1, "avoid": 1, "size": 0.75, "angle": 0.5, "depth": 0.5, "y": -0.5, "distance": 0.5},
        ),
        ({"linger": 10, "pierce": True}, {"endure": 1, "lingers": 0.5, "pierce": 1, "follows_me": 1}),
        (
            {"circle": 4, "soak": 2, "fail": {"damage": 1500}},
            {"circle": 1, "soak": 1, "size": 0.5, "depth": 0.5, "soakers": 0.5, "fail_damage": 0.75},
        ),
    ],
    ids=["circle", "following", "ring", "line", "cone", "no shape", "soak"],
)
def test_a_hazards_row_shows_its_geometry_timing_damage_and_response(keys, entries):
    row = Scene(casting(keys | {"warn": 2.4, "damage": 500}), at=[(0, 4)]).step().seen()["hazards"][0]
    assert shown(row) == entries | {"present": 1, "way_y": 1, "lands": 0.5, "age": half_at(2, 0.4), "damage": 0.5}


def test_a_hazard_shows_that_it_follows_another():
    row = Scene(casting({"circle": 1, "follow": True, "warn": 2})).step().seen(1)["hazards"][0]
    assert (row["follows_me"], row["follows_other"]) == (0, 1)


def test_the_hazard_that_lands_first_comes_first_and_unused_rows_are_zeros():
    patterns = {"slow": {"warn": 9, "circle": 12}, "pool": {"linger": 9, "circle": 1}, "fast": {"warn": 2, "circle": 4}}
    boss = small_boss({name: each | {"every": ONCE} for name, each in patterns.items()}, new=dict.fromkeys(patterns, 0))
    parts = unflatten((scene := Scene(boss).step()).observations[0])
    assert [row["size"] for row in scene.seen()["hazards"][:3]] == approx([0.5, 0.75, 0.2])
    assert not any(rows.any() for rows in (parts["hazards"][3:], parts["enemies"][1:], parts["aims"][1:]))


@pytest.mark.parametrize("move", MOVE_NAMES)
def test_the_damage_that_awaits_a_move_is_what_that_move_then_takes(move):
    scene = Scene(casting({"line": [9, 3], "warn": 0.9, "damage": 500}), [TANK], [(4, 0)]).step()
    expected = by_move(scene, "damage_now")[move]
    assert expected == approx(half_at(DAMAGE, scene.step(p0=move).lost[0]))
    assert (expected == 0) == (move in ("n", "s"))


def test_damage_that_lands_after_the_step_awaits_later():
    scene = Scene(casting({"line": [9, 3], "warn": 3, "damage": 500}), at=[(4, 0)]).step()
    assert by_move(scene, "damage_later") == dict.fromkeys(MOVE_NAMES, 0.5) | {"n": 0, "s": 0}
    assert not any(by_move(scene, "damage_now").values())


def test_a_move_shows_what_a_following_shape_would_do_to_allies():
    scene = Scene(casting({"circle": 1.2, "follow": True, "warn": 3, "damage": 500}), at=[(2, 0), (5, 0)]).step()
    assert shown(by_move(scene, "damage_to_allies")) == {"e": 0.5}


def test_a_move_shows_how_near_it_comes_to_a_soak():
    scene = Scene(casting({"target": "self", "circle": 1, "warn": 3, "soak": 1, "fail": {}})).step()
    near = by_move(scene, "near_company", seat=1)
    assert (max(near, key=near.get), min(near, key=near.get)) == ("s", "n")


def test_every_boss_has_the_same_spaces():
    one, other = (raid_v0.parallel_env(boss) for boss in (small_boss(), lively_boss()))
    assert (one.observation_space("p0"), one.action_space("p0")) == (
        other.observation_space("p3"),
        other.action_space("p3"),
    )


@pytest.fixture(scope="module")
def positions():
    """Some hundred positions of fights among novices, who die and revive."""
    opening = opening_of(load_boss(lively_boss()), None)
    fights, found = Fights([opening], np.arange(8, dtype=np.uint64), [[Bot.of("novice")] * 4]), []
    for _ in range(30):
        fights.step(3)
        found.append(copy_records(fights.records).view(np.uint8))
    return np.concatenate(found).view(fights.records.dtype)


def scrambled(positions, *paths):
    changed, random = copy_records(positions), np.random.default_rng(0)
    for path in paths:
        values = changed
        for name in path.split("."):
            values = values[name]
        values[...] = random.integers(0, 2 if values.dtype == bool else 100, values.shape)
    return changed


def decisions(positions):
    actions = np.empty((len(positions), 4), np.int64)
    choose_actions(positions, crew_of([[Bot.of("expert")] * 4], np.zeros(len(positions), np.int64)), actions)
    return actions


HIDDEN = [
    *(f"schedule.{name}" for name in ("due", "nominal", "casts", "was_held", "births", "follow_up_count")),
    *(f"schedule.follow_ups.{name}" for name in ("pattern", "seat", "x")),
    *(f"enemies.{name}" for name in ("threat", "due", "returns", "kind", "is_major")),
    *(f"hazards.{name}" for name in ("pattern", "phase", "cause", "is_major")),
]


def test_no_timer_threat_name_or_future_draw_reaches_an_observation(positions):
    plain, changed = observations_of(positions), observations_of(scrambled(positions, *HIDDEN, "schedule.seed"))
    assert all(np.array_equal(one, other) for one, other in zip(plain, changed, strict=True))


def test_no_timer_threat_or_name_reaches_a_bot(positions):
    """The seed is left, since a bot's own lapses are drawn from it."""
    assert np.array_equal(decisions(positions), decisions(scrambled(positions, *HIDDEN)))


def test_a_bot_knows_an_enemys_speed_only_if_observations_hold_it(positions):
    changed = copy_records(positions)
    changed["enemies"]["speed"] = np.where(positions["enemies"]["speed"] > 0, 0, 9)
    is_hidden = np.array_equal(observations_of(positions)[0], observations_of(changed)[0])
    is_used = not np.array_equal(decisions(positions), decisions(changed))
    assert not (is_hidden and is_used)


def test_scrambling_what_is_shown_does_reach_observations_and_bots(positions):
    changed = scrambled(positions, "hazards.x")
    assert not np.array_equal(observations_of(positions)[0], observations_of(changed)[0])
    assert not np.array_equal(decisions(positions), decisions(changed))


@pytest.mark.parametrize(("part", "name"), [("schedule", "due"), ("enemies", "threat"), ("enemies", "due")])
def test_the_state_has_the_observations_and_what_they_hide(part, name):
    env = raid_v0.parallel_env(lively_boss())
    observations, _ = env.reset(seed=0)
    before = env.state()
    env.fights.records[part][name] = 77
    assert env.state_space.contains(after := env.state())
    assert np.array_equal(after[: 4 * SIZE], np.concatenate([each["observation"] for each in observations.values()]))
    assert not np.array_equal(before, after)
