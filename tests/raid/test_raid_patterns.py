"""The vocabulary of patterns: timing, targets, shapes, rules and effects."""

from math import hypot

import numpy as np
import pytest
from pytest import approx

from forgod_raid.engine.events import Event
from forgod_raid.names import Response
from raiding import BOMB, DPS, HEALTH, ONCE, POST, SUPPORT, TANK, Scene, casting, small_boss

TWINS = {"left": {"hp": HEALTH}, "right": {"hp": HEALTH}}
#: p0 and p1 are a metre apart, and the others are far from them.
PAIR = [(5, 0), (6, 0), (-10, 0), (0, -12)]


def struck(blow, at, **keys):
    """The seats that a blow hurts."""
    return [seat for seat, lost in enumerate(Scene(casting(blow | {"damage": 100}, **keys), at=at).step().lost) if lost]


def marked(scene):
    return [hazard.seat for hazard in scene.hazards]


def test_every_varies_by_up_to_15_percent_either_way():
    gaps = np.diff([0, *Scene(small_boss({"beat": {"every": 4}})).wait(400).casts("beat")]).round(1)
    assert 3.4 <= gaps.min() <= 3.5
    assert 4.5 <= gaps.max() <= 4.6
    assert gaps.mean() == approx(4, abs=0.12)


def test_timing_goes_by_the_seed_and_not_by_what_players_do():
    def beats(seed, **actions):
        return Scene(small_boss({"beat": {"every": 4}}), seed=seed).wait(30, **actions).casts("beat")

    assert beats(1) == beats(1, p0="n, block") != beats(2)


def test_a_blow_lands_when_its_warning_ends():
    scene = Scene(casting({"circle": 1, "warn": 1.7, "damage": 100}, delay=1)).wait(5)
    assert (scene.casts("blow"), scene.hits(0), scene.hazards) == ([1], [2.7], [])


@pytest.mark.parametrize("shape", [{"circle": 2}, {"cone": [20, 30]}, {"line": [20, 2]}])
@pytest.mark.parametrize(("follow", "lost"), [(False, 0), (True, 100)])
def test_only_a_following_shape_tracks_its_target(shape, follow, lost):
    blow = shape | {"target": "nearest", "warn": 2, "follow": follow, "damage": 100}
    assert Scene(casting(blow)).step().wait(2, p0="n").lost[0] == lost


def test_a_shape_stops_following_once_it_has_landed():
    blow = {"circle": 1, "warn": 0.4, "follow": True, "linger": 5, "damage": 100}
    assert Scene(casting(blow)).step().wait(3, p0="e").hits(0) == [0.5]


def test_what_lingers_hits_each_second_and_then_goes():
    scene = Scene(casting({"circle": 1, "linger": 3, "damage": 100}, delay=1)).wait(8)
    assert (scene.hits(0), scene.hazards) == ([1, 2, 3, 4], [])


def test_what_lingers_hits_whoever_walks_in():
    scene = Scene(casting({"circle": 1.5, "linger": 3, "damage": 100}), at=[(2, 0), (6, 0)]).wait(1, p1="w").step()
    assert scene.hits(1) == [1.1]


def test_what_lingers_spawns_and_leads_on_only_once():
    blow = {"circle": 1, "linger": 3, "spawn": "post", "then": "after"}
    scene = Scene(casting(blow, {"after": {}}, adds={"post": POST})).wait(5)
    assert (len(scene.living("post")), len(scene.casts("after"))) == (1, 1)


@pytest.mark.parametrize(("by", "seats"), [({}, [0]), ({"by": "left"}, [0]), ({"by": "right"}, [1])])
def test_by_names_the_caster_which_is_otherwise_the_first_boss(by, seats):
    assert struck(by | {"target": "self", "circle": 3}, [(-8, 1), (8, 1)], bosses=TWINS) == seats


def test_a_dead_boss_casts_no_more_but_what_it_began_lands_and_the_next_boss_takes_the_unnamed():
    patterns = {"own": {"every": 2, "by": "left", "arena": True, "warn": 1, "damage": 10}, "any": {"every": 2}}
    scene = Scene(small_boss(patterns, new={"own": 0}, bosses=TWINS | {"left": {"hp": 1}}), at=[(-7, 0)])
    scene.step().step(p0="strike boss_1").wait(6)
    assert (scene.casts("own"), scene.hits(0)) == ([0.1], [1.1])
    assert [each.who for each in scene.events(Event.CAST)][1:] == [1] * len(scene.casts("any")) != []


def test_the_reaction_fires_at_the_reviver_as_each_revive_begins():
    scene = Scene(small_boss(reaction={"target": "reviver", "damage": 100}), at=[(1, 0), (9, 0), (10, 0), (11, 0)])
    scene.put(scene.players[2], health=0).wait(2, p1="revive p2").step().wait(2, p1="revive p2", p3="revive p2")
    assert (scene.casts("reaction"), scene.lost) == ([0.1, 2.6, 2.6], [0, 200, 1000, 100])


def test_a_timed_pattern_at_the_reviver_finds_a_target_only_during_a_revive():
    scene = Scene(small_boss({"jab": {"every": 1, "target": "reviver", "damage": 1}}), at=PAIR)
    assert scene.put(scene.players[0], health=0).wait(3).casts("jab") == []
    assert [lost > 0 for lost in scene.wait(3, p1="revive p0").lost[1:]] == [True, False, False]


def test_the_signature_and_majors_queue_in_the_order_that_they_fell_due_with_two_seconds_between():
    slow = {"every": ONCE, "warn": 3}
    boss = small_boss(signature={"sign": slow}, majors={"a": slow, "b": slow}, new={"b": 1, "sign": 3, "a": 2})
    scene = Scene(boss).wait(12)
    assert [scene.casts(name) for name in ("b", "a", "sign")] == [[1], [6], [11]]


def test_passive_patterns_and_the_reaction_do_not_queue():
    slow = {"every": ONCE, "warn": 5}
    scene = Scene(small_boss({"hum": slow}, majors={"big": slow}, new={"big": 0, "hum": 1}, reaction={}), at=PAIR)
    scene.put(scene.players[0], health=0).wait(2)
    assert scene.casts("hum") == [1]
    scene = Scene(small_boss(majors={"big": slow}, new={"big": 0}, reaction={"warn": 1}), at=PAIR)
    assert scene.put(scene.players[0], health=0).step().step(p1="revive p0").casts("reaction") == [0.6]


@pytest.mark.parametrize(
    ("first", "second"),
    [({"then": "after"}, 6.1), ({"spawn": "bomb"}, 13.9), ({"spawn": "post"}, 4), ({"circle": 1, "linger": 9}, 4)],
    ids=["its then", "its fuse", "not an add with no fuse", "not what lingers"],
)
def test_a_major_holds_the_queue_until_all_that_it_threatens_is_over(first, second):
    majors = {"a": first | {"every": ONCE, "warn": 1}, "after": {"warn": 2}, "b": {"every": ONCE}}
    majors = {name: each for name, each in majors.items() if name != "after" or "then" in first}
    boss = small_boss(majors=majors, new={"a": 1, "b": 1.5}, adds={"bomb": BOMB, "post": POST})
    assert Scene(boss).wait(15).casts("b") == [second]


def test_a_major_that_a_passive_pattern_leads_to_queues_too():
    majors = {"a": {"every": ONCE, "warn": 5}, "b": {"warn": 5}}
    scene = Scene(small_boss({"hum": {"every": ONCE, "then": "b"}}, majors=majors, new={"a": 0, "hum": 1})).wait(12)
    assert scene.casts("b")[0] > 5


@pytest.mark.parametrize(
    ("target", "count", "seats"),
    [
        ("threat", 1, [2]),
        ("threat", 2, [2, 1]),
        ("nearest", 1, [0]),
        ("nearest", 3, [0, 1, 2]),
        ("farthest", 1, [3]),
        ("farthest", 2, [3, 2]),
        ("farthest", 9, [3, 2, 1, 0]),
    ],
)
def test_a_target_picks_the_players_that_fit_it_best(target, count, seats):
    scene = Scene(casting({"target": target, "count": count, "warn": 2})).step(p1="shot boss_1", p2="burst boss_1")
    assert marked(scene) == seats


@pytest.mark.parametrize(("target", "seats"), [("random", {0, 1, 2}), ("non_threat", {1, 2})])
def test_chance_picks_evenly_among_the_standing_players_that_fit(target, seats):
    scene = Scene(small_boss({"jab": {"every": 0.5, "target": target, "damage": 1}}))
    lost = scene.put(scene.players[3], health=0).wait(100).lost[:3]
    assert lost == approx([sum(lost) / len(seats) * (seat in seats) for seat in range(3)], rel=0.3)


@pytest.mark.parametrize(("target", "seats"), [("random", [0, 1, 2, 3]), ("non_threat", [1, 2, 3])])
def test_count_never_picks_a_player_twice(target, seats):
    assert sorted(marked(Scene(casting({"target": target, "count": 6, "warn": 2})).step())) == seats


def test_non_threat_takes_the_leader_when_nobody_else_stands():
    scene = Scene(casting({"target": "non_threat", "warn": 2}))
    for seat in (1, 2, 3):
        scene.put(scene.players[seat], health=0)
    assert marked(scene.step()) == [0]


def test_all_puts_a_shape_on_each_standing_player_and_they_overlap():
    scene = Scene(casting({"target": "all", "circle": 2, "damage": 100}), at=[*PAIR[:3], (-10, 1)])
    assert scene.put(scene.players[3], health=0).step().lost[:3] == [200, 200, 100]


def test_self_centres_a_shape_on_the_caster():
    assert struck({"target": "self", "circle": 5}, [(2, 0), (0, 5), (5.1, 0)]) == [0, 1]


def test_point_picks_that_many_random_places_in_the_arena():
    def places(seed):
        scene = Scene(casting({"target": "point", "count": 24, "circle": 1, "warn": 2}), seed=seed).step()
        return {(hazard.x, hazard.y) for hazard in scene.hazards}

    assert len(places(1) | places(2)) == 48
    assert 12 < max(hypot(*place) for place in places(1)) <= 20


@pytest.mark.parametrize(("blow", "seat"), [({"circle": 1}, 0), ({"arena": True}, -1), ({"circle": 1, "heal": 1}, -1)])
def test_with_no_target_a_blow_is_at_the_leader_and_an_aura_at_the_caster(blow, seat):
    assert marked(Scene(casting(blow | {"warn": 2})).step()) == [seat]


@pytest.mark.parametrize(
    ("shape", "others", "seats"),
    [
        ({}, [(5, 0), (5.1, 0), (6, 0)], [0]),
        ({"circle": 3}, [(8, 0), (8.1, 0), (7.2, 2.2)], [0, 1]),
        ({"ring": [2, 4]}, [(7, 0), (9, 0), (9.1, 0)], [1, 2]),
        ({"cone": [8, 90]}, [(5, 4.9), (4.9, 5), (8.1, 0)], [0, 1]),
        ({"cone": [8, 90]}, [(8, 0), (-6, 0), (5, -4.9)], [0, 1, 3]),
        ({"cone": [8, 270]}, [(-4.9, 5), (-5, 4.9), (0, -7)], [0, 1, 3]),
        ({"cone": [8, 360]}, [(-7, 0), (-8.1, 0), (0, -7)], [0, 1, 3]),
        ({"line": [10, 4]}, [(10, 2), (9, -2.1), (10.1, 0)], [0, 1]),
        ({"line": [10, 4]}, [(-6, 0), (6, -2), (0, 6)], [0, 2]),
        ({"arena": True}, [(-20, 0), (0, 20), (20, 0)], [0, 1, 2, 3]),
    ],
    ids=str,
)
def test_a_shape_hits_those_inside_it_and_on_its_edge(shape, others, seats):
    assert struck(shape | {"target": "nearest"}, [(5, 0), *others]) == seats


def test_a_cone_misses_a_target_beyond_its_reach():
    assert struck({"target": "farthest", "cone": [4, 90]}, [(0, -3), (1, 1), (1, 1), (0, -9)]) == [0]


def test_a_blow_with_no_shape_finds_its_target_wherever_that_runs():
    assert Scene(casting({"warn": 2, "damage": 100})).step().wait(2, p0="e").lost == [100, 0, 0, 0]


@pytest.mark.parametrize(("pierce", "lost"), [(False, 0), (True, 100)])
def test_pierce_ignores_a_dodge(pierce, lost):
    assert Scene(casting({"damage": 100, "pierce": pierce})).step(p0="dodge").lost[0] == lost


def test_a_split_shares_its_damage_among_those_inside_before_armour():
    assert Scene(casting({"circle": 2, "split": True, "damage": 600}), [DPS, TANK], PAIR).step().lost == [
        300,
        180,
        0,
        0,
    ]


def test_the_downed_and_the_dodging_take_no_share_of_a_split():
    scene = Scene(casting({"arena": True, "split": True, "damage": 600}))
    assert scene.put(scene.players[3], health=0).step(p2="dodge").lost[:3] == [300, 300, 0]


@pytest.mark.parametrize(("soak", "lost"), [(1, [10, 10, 0, 0]), (2, [10, 10, 0, 0]), (3, [310, 310, 300, 300])])
def test_a_soak_needs_that_many_inside_or_its_fail_hits_everyone(soak, lost):
    blow = {"circle": 2, "soak": soak, "damage": 10, "fail": {"damage": 300}}
    assert Scene(casting(blow), at=PAIR).step().lost == lost


def test_a_dodging_player_does_not_soak_and_the_fail_pierces_its_dodge():
    blow = {"circle": 2, "soak": 2, "fail": {"damage": 300}}
    assert Scene(casting(blow), at=PAIR).step(p1="dodge", p2="block").lost == [300, 300, 210, 300]


def test_a_fail_has_the_effects_of_a_blow_and_heals_the_boss():
    fail = {"drain": 50, "knockback": 1, "heal": 200, "debuff": {"slow": 0.5, "seconds": 5}}
    scene = Scene(casting({"target": "self", "circle": 1, "soak": 1, "fail": fail})).set_health(HEALTH - 500).step()
    assert (scene.place(0), scene.players[0].energy, scene.players[0].debuff_count) == ((3, 0), 52, 1)
    assert scene.dealt == [300]


@pytest.mark.parametrize(
    ("blow", "places"),
    [
        ({"arena": True}, [(8, 0), (9, 0)]),
        ({"cone": [9, 90]}, [(8, 0), (9, 0)]),
        ({"target": "farthest", "circle": 15}, [(5 + 15 / 13, 36 / 13), (6 + 3 / 5**0.5, 6 / 5**0.5)]),
        ({}, [(8, 0), (6, 0)]),
    ],
    ids=str,
)
def test_a_knockback_throws_players_away_from_the_shapes_centre_or_else_the_caster(blow, places):
    scene = Scene(casting(blow | {"knockback": 3}), at=PAIR).step()
    assert [scene.place(0), scene.place(1)] == [approx(place) for place in places]


def test_the_wall_stops_a_knockback():
    assert Scene(casting({"knockback": 100})).step().place(0) == approx((20, 0))


def test_drain_takes_energy_down_to_zero():
    scene = Scene(casting({"arena": True, "drain": 60}))
    scene.put(scene.players[1], energy=10).step()
    assert [scene.players[seat].energy for seat in (0, 1)] == [42, 2]


@pytest.mark.parametrize(("follow", "y"), [(False, -11), (True, -13)])
def test_a_leap_takes_the_caster_to_its_mark_as_it_lands(follow, y):
    scene = Scene(casting({"target": "farthest", "circle": 1, "warn": 1.4, "follow": follow, "leap": True}))
    assert scene.step().step(p3="s").enemies[0].y == 0
    assert scene.step().enemies[0].y == approx(y)


def test_a_threat_reset_clears_the_casters_threat_and_it_turns_to_the_nearest():
    scene = Scene(casting({"by": "left", "threat_reset": True}, delay=1, bosses=TWINS), at=[(0, 0), (-8, 1)])
    scene.step(p0="burst boss_1", p1="burst boss_2")
    assert scene.enemies[0].leader == 0
    assert (scene.step().enemies[0].leader, scene.enemies[0].threat.any()) == (1, False)
    assert scene.enemies[1].threat.any()


def test_a_spawn_brings_an_add_at_each_mark_as_it_lands():
    scene = Scene(casting({"target": "farthest", "count": 2, "warn": 1, "spawn": "post"}, adds={"post": POST}))
    assert scene.wait(1).living("post") == []
    assert [(post.x, post.y, post.health) for post in scene.step().living("post")] == [(0, -11, 5000), (-8, 0, 5000)]


def test_then_casts_another_pattern_where_the_first_landed():
    after = {"after": {"ring": [1, 5], "warn": 1, "damage": 100}}
    scene = Scene(casting({"target": "farthest", "circle": 1, "warn": 1, "then": "after"}, after))
    scene.step().step(p3="e").wait(2)
    assert (scene.casts("after"), scene.lost) == ([1.2], [0, 0, 0, 100])


def test_a_then_with_a_target_of_its_own_aims_again():
    after = {"after": {"target": "nearest", "damage": 100}}
    assert Scene(casting({"target": "farthest", "then": "after"}, after)).step().lost == [100, 0, 0, 0]


def test_each_mark_of_a_count_has_its_own_then():
    scene = Scene(casting({"target": "farthest", "count": 2, "then": "after"}, {"after": {"damage": 100}}))
    assert scene.step().lost == [0, 0, 100, 100]


def wounded_twins(blow, **keys):
    scene = Scene(casting(blow | {"by": "left", "target": "self"}, bosses=TWINS, **keys), at=[(-7, 0), (7, 0)])
    return scene.step(p0="burst boss_1", p1="burst boss_2")


@pytest.mark.parametrize(
    ("radius", "heal", "lacking"), [(16, 500, [1200, 700]), (15.9, 500, [1200, 1200]), (16, 5000, [1200, 0])]
)
def test_heal_mends_the_other_enemies_inside_up_to_full_health(radius, heal, lacking):
    scene = wounded_twins({"circle": radius, "heal": heal})
    assert (scene.dealt, scene.fight.health) == (lacking, 2 * HEALTH - sum(lacking))


@pytest.mark.parametrize(("radius", "lacking"), [(16, [1300, 1225]), (15.9, [1300, 1300])])
def test_guard_cuts_the_damage_to_the_other_enemies_inside(radius, lacking):
    scene = wounded_twins({"circle": radius, "guard": 0.75}).step()
    assert scene.step(p0="strike boss_1", p1="strike boss_2").dealt == lacking


def test_a_guard_that_is_not_renewed_ends_after_its_patterns_period():
    scene = wounded_twins({"circle": 16, "guard": 1, "every": 3})
    scene.put(scene.enemies[1], x=19).put(scene.players[1], x=18)
    assert scene.wait(2).step(p1="strike boss_2").dealt[1] == 1200
    assert scene.step().step(p1="strike boss_2").dealt[1] == 1300


def test_a_dot_does_its_damage_each_second_after_armour():
    scene = Scene(casting({"arena": True, "debuff": {"dot": 40, "seconds": 20}}), [DPS, TANK]).wait(1)
    before = scene.lost
    assert np.subtract(scene.wait(5).lost, before)[:2] == approx([200, 120])


@pytest.mark.parametrize("lands", [0.1, 0.5])
def test_a_dot_does_its_damage_times_its_seconds_in_all(lands):
    assert Scene(casting({"debuff": {"dot": 40, "seconds": 2}}, delay=lands)).wait(5).lost[0] == 80


def stacked(debuff, stacks, others=None, new=None):
    """p0 has that many stacks, from half a second on."""
    patterns = {f"hex_{number}": {"every": ONCE, "debuff": {"seconds": 5} | debuff} for number in range(stacks)}
    return Scene(small_boss(patterns | (others or {}), new=dict.fromkeys(patterns, 0) | (new or {})), [SUPPORT]).step()


def test_dots_stack():
    scene = stacked({"dot": 10}, 3)
    before = scene.lost[0]
    assert scene.wait(1).lost[0] - before == 30


@pytest.mark.parametrize(("stacks", "metres"), [(1, 3), (2, 2.25)])
def test_slows_multiply(stacks, metres):
    assert stacked({"slow": 0.25}, stacks).wait(1, p0="e").place(0) == approx((2 + metres, 0))


def test_a_slow_does_not_shorten_a_dodge():
    assert stacked({"slow": 1}, 1).step(p0="e, dodge").place(0) == approx((6, 0))


@pytest.mark.parametrize(("stacks", "lands", "lost"), [(1, 2, 150), (2, 2, 200), (2, 6, 100)])
def test_vulnerabilities_add_up_while_they_last(stacks, lands, lost):
    scene = stacked({"vulnerable": 0.5}, stacks, {"blow": {"every": ONCE, "damage": 100}}, {"blow": lands})
    assert scene.wait(6).lost[0] == lost


def test_a_player_has_eight_debuffs_at_most():
    assert stacked({"dot": 1}, 10).players[0].debuff_count == 8


@pytest.mark.parametrize(
    ("blow", "response"),
    [
        ({"circle": 2, "soak": 2, "fail": {"damage": 1}}, "soak"),
        ({"circle": 2, "split": True, "follow": True}, "split"),
        ({"circle": 2, "spawn": "post"}, "kill"),
        ({"circle": 2, "debuff": {"seconds": 1}}, "cleanse"),
        ({"circle": 2, "heal": 1}, "separate"),
        ({"circle": 2, "guard": 0.5}, "separate"),
        ({"cone": [5, 90], "follow": True}, "face"),
        ({"line": [5, 2], "follow": True}, "face"),
        ({"circle": 2, "follow": True}, "spread"),
        *(
            ({shape: size}, "avoid")
            for shape, size in [("circle", 2), ("ring", [1, 2]), ("cone", [5, 9]), ("line", [5, 2])]
        ),
        ({"arena": True}, "endure"),
        ({}, "endure"),
    ],
    ids=str,
)
def test_a_patterns_response_follows_from_its_keys(blow, response):
    row = Scene(casting(blow | {"warn": 2}, adds={"post": POST})).step().seen()["hazards"][0]
    assert [word for word in Response.words() if row[word]] == [response]


def test_scale_multiplies_all_damage_and_the_encounters_health():
    blow = {"circle": 1, "damage": 10, "soak": 2, "fail": {"damage": 100}}
    scene = Scene(casting(blow, scale={"damage": 200, "health": 50})).step()
    assert (scene.lost, scene.fight.max_health, scene.enemies[0].health) == ([220, 200, 200, 200], 50_000, 50_000)
