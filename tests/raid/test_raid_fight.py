"""Threat, adds, swarms, limits, phases, enrage, rewards and endings."""

from math import hypot

import numpy as np
import pytest
from pytest import approx

from forgod_raid.engine.events import Event
from raiding import BOMB, DPS, HEALTH, ONCE, POST, SUPPORT, TANK, Scene, casting, small_boss, with_posts

RUNNER = {"dummy": {"hp": HEALTH, "speed": 5}}
TWINS = {"left": {"hp": 100}, "right": {"hp": 300}}
MOTHS = {"moth": {"count": 3, "hp": 150, "respawn": 4}}
THIRDS = {"second": {"below": 60}, "third": {"below": 25}}
#: What a step leaves of threat.
KEPT = 0.5 ** (0.5 / 20)


def with_adds(add, count=1, **keys):
    """The adds come at 0.1 s, where p3 and then p2 stand."""
    return Scene(casting({"target": "farthest", "count": count, "spawn": "add"}, adds={"add": add}, **keys)).step()


def with_moths(boss):
    """p0 can strike the first moth, and no other."""
    scene = Scene(boss, at=[(0, 0)])
    for moth, x in zip(scene.living("moth"), (1, -9, -15), strict=False):
        scene.put(moth, x=x, y=0)
    return scene


def test_a_step_is_five_ticks_of_a_tenth_of_a_second():
    scene = Scene().step()
    assert (scene.fight.tick, scene.seconds) == (5, 0.5)


@pytest.mark.parametrize(("ratios", "threat"), [(DPS, 100), ((0.5, 0.5, 0), 70 * 3.5), (TANK, 40 * 6)])
def test_threat_is_damage_times_one_and_five_times_tank(ratios, threat):
    assert Scene(party=[ratios]).step(p0="strike boss_1").enemies[0].threat[0] == approx(threat * KEPT)


def test_each_enemy_keeps_its_own_threat():
    scene = with_posts((1, 0), (-9, 0)).step(p0="strike nearest")
    assert [enemy.threat[0] > 0 for enemy in scene.enemies[:3]] == [False, True, False]


def test_half_of_the_health_that_a_heal_gives_is_threat_to_every_enemy():
    scene = Scene(small_boss(bosses=TWINS), [SUPPORT])
    scene.put(scene.players[1], health=700).step(p0="heal p1")
    assert [enemy.threat[0] for enemy in scene.enemies[:2]] == approx([150 * KEPT] * 2)


def test_threat_halves_every_20_seconds():
    assert Scene().step(p0="burst boss_1").wait(39.5).enemies[0].threat[0] == approx(300)


@pytest.mark.parametrize(("threat", "leader"), [(1099, 0), (1101, 1)])
def test_an_enemy_switches_at_110_percent_of_the_leaders_threat(threat, leader):
    scene = Scene().step(p0="burst boss_1")
    assert scene.put(scene.enemies[0], threat=[1000, threat, 0, 0]).step().enemies[0].leader == leader


def test_while_nobody_has_threat_the_nearest_leads():
    assert Scene(at=[(9, 0), (0, 9), (3, 0)]).step().enemies[0].leader == 2


def test_when_the_leader_falls_the_next_in_threat_leads():
    scene = Scene(casting({"target": "threat", "damage": 5000})).step(p0="burst boss_1", p3="shot boss_1")
    assert (scene.players[0].health, scene.enemies[0].leader) == (0, 3)


def test_an_enemy_chases_and_faces_its_leader_and_stops_2_metres_short():
    scene = Scene(small_boss(bosses=RUNNER)).step(p2="shot boss_1")
    boss = scene.enemies[0]
    assert (boss.x, boss.y, boss.dx, boss.dy) == approx((-2.5, 0, -1, 0))
    assert scene.wait(3).enemies[0].x == approx(-6)


def test_an_enemy_stands_still_while_it_warns():
    scene = Scene(casting({"circle": 1, "warn": 1.5}, delay=0.5, bosses=RUNNER)).step(p3="shot boss_1")
    assert scene.wait(1.5).enemies[0].y == approx(-2.5)
    assert scene.step().enemies[0].y == approx(-5)


def test_an_enemy_faces_along_the_cone_that_it_warns_of():
    scene = Scene(casting({"target": "farthest", "cone": [5, 90], "warn": 2})).wait(1)
    assert (scene.enemies[0].dx, scene.enemies[0].dy) == (0, -1)
    assert (scene.wait(2).enemies[0].dx, scene.enemies[0].dy) == (1, 0)


def test_a_fuse_that_ends_hits_everyone_through_a_dodge_and_takes_its_add():
    scene = with_adds(BOMB).wait(9.5)
    assert scene.lost == [0] * 4
    assert (scene.step(p0="dodge").lost, scene.hits(0), scene.living("add")) == ([300] * 4, [10.1], [])


def test_an_add_that_is_killed_at_the_last_moment_never_fails():
    scene = with_adds(BOMB).wait(9.5).step(p3="strike urgent").wait(2)
    assert (scene.lost, scene.living("add")) == ([0] * 4, [])


def test_each_bomb_fails_for_itself():
    assert with_adds(BOMB, 2).wait(10).lost == [600] * 4


def test_an_adds_health_is_not_the_encounters():
    scene = with_adds(POST).step(p3="burst nearest")
    assert (scene.dealt, scene.fight.health, scene.score()) == ([0, 1200], HEALTH, 0)


def test_an_add_chases_at_its_own_speed():
    scene = with_adds(POST | {"speed": 2})
    scene.put(scene.enemies[1], x=2, y=-11, threat=[100, 0, 0, 0]).wait(1)
    assert (scene.enemies[1].x, scene.enemies[1].y) == approx((2, -9))


def test_each_add_casts_its_own_patterns_from_where_it_is():
    nip = {"every": 4, "target": "self", "circle": 1, "damage": 10}
    scene = with_adds(POST | {"patterns": {"nip": nip}}, 2).wait(5)
    assert scene.lost == [0, 0, 10, 10]
    assert all(3.5 <= second <= 4.7 for second in scene.casts("nip"))


def test_a_healer_mends_the_boss_until_it_is_killed():
    mending = {"every": 2, "arena": True, "heal": 100}
    scene = with_adds({"role": "healer", "hp": 50, "patterns": {"mending": mending}}).set_health(HEALTH - 1000).wait(2)
    assert scene.step(p3="strike nearest").wait(10).dealt == [900]


def test_a_spawn_past_an_adds_limit_brings_nothing():
    scene = with_adds(BOMB | {"limit": 2}, 3)
    assert (len(scene.living("add")), len(scene.wait(12).events(Event.SPAWN)), scene.events(Event.HELD)) == (2, 3, [])


def test_a_spawn_past_16_enemies_waits_and_is_reported():
    scene = Scene(casting({"target": "point", "count": 16, "spawn": "post"}, adds={"post": POST})).wait(3)
    assert (len(scene.living("post")), scene.casts("blow", Event.HELD)) == (15, [0.1])
    scene.put(scene.enemies[1], health=0).step()
    assert (len(scene.living("post")), len(scene.events(Event.SPAWN)), scene.hazards) == (15, 17, [])


@pytest.mark.parametrize("is_then", [False, True])
def test_a_cast_past_24_hazards_waits_and_is_reported_once(is_then):
    patterns = {"crowd": {"every": ONCE, "target": "point", "count": 22, "warn": 5}, "late": {"target": "all"}}
    patterns |= {"lead": {"every": ONCE, "then": "late"}} if is_then else {"late": {"every": ONCE, "target": "all"}}
    scene = Scene(small_boss(patterns, new={"crowd": 0, "lead" if is_then else "late": 1})).wait(7)
    assert (scene.casts("late"), len(scene.casts("late", Event.HELD))) == ([5.2], 1)


def test_a_swarms_members_share_one_pool_and_overkill_is_lost():
    scene = with_moths(small_boss(swarm=MOTHS, pool=1000))
    assert (len(scene.living("moth")), scene.step(p0="strike nearest").fight.health) == (3, 900)
    assert (len(scene.step().step(p0="strike nearest").living("moth")), scene.fight.health) == (2, 850)


def test_a_swarms_member_respawns_whole():
    scene = with_moths(small_boss(swarm=MOTHS, pool=1000)).step(p0="burst nearest").wait(3.5)
    assert len(scene.living("moth")) == 2
    assert ([moth.health for moth in scene.step().living("moth")], scene.fight.health) == ([150] * 3, 850)


def test_an_empty_pool_is_a_clear_though_members_live():
    assert with_moths(small_boss(swarm=MOTHS, pool=100)).step(p0="strike nearest").outcome == "clear"


def test_a_heal_that_lands_after_the_pool_is_empty_does_not_undo_the_clear():
    boss = casting({"arena": True, "soak": 4, "fail": {"heal": 50}}, swarm=MOTHS, pool=100)
    assert with_moths(boss).step(p0="strike nearest", p1="dodge").outcome == "clear"


def test_members_take_turns_at_random_to_cast_a_swarms_patterns():
    scene = Scene(small_boss({"hum": {"every": 1}}, swarm=MOTHS, pool=1000)).wait(30)
    assert {each.who for each in scene.events(Event.CAST)} == {0, 1, 2}


def test_bosses_can_share_a_pool():
    scene = Scene(small_boss(bosses={"left": {}, "right": {}}, pool=1000), at=[(-7, 0)]).step(p0="strike boss_1")
    assert (scene.dealt, scene.fight.health) == ([100, 100], 900)


def test_a_phase_begins_below_its_share_of_health():
    scene = Scene(small_boss(later=THIRDS)).set_health(60_100).step(p0="strike boss_1").step()
    assert scene.fight.phase == 0
    assert scene.step(p0="strike boss_1").fight.phase == 1


def test_phases_go_by_the_health_of_all_bosses_together():
    scene = Scene(small_boss(bosses=TWINS, later=THIRDS), at=[(-7, 0), (7, 0)]).step(p0="strike boss_1")
    assert (scene.fight.phase, scene.step(p1="strike boss_2").fight.phase) == (0, 1)


def test_healing_never_brings_a_phase_back():
    assert Scene(small_boss(later=THIRDS)).set_health(50_000).step().set_health(HEALTH).step().fight.phase == 1


def test_a_new_pattern_waits_for_its_phase_and_its_delay_and_then_stays():
    later = THIRDS | {"second": {"below": 60, "new": {"fresh": 3}}}
    scene = Scene(small_boss({"fresh": {"every": 2}, "always": {"every": 2}}, later=later)).wait(10)
    scene.set_health(50_000).wait(4).set_health(100).wait(4)
    assert scene.casts("fresh")[0] == 13
    assert min(scene.casts("always")) < 3 < 15 < min(scene.casts("fresh")[-1], scene.casts("always")[-1])


def test_a_phase_that_is_skipped_still_brings_its_patterns():
    later = THIRDS | {"second": {"below": 60, "new": {"fresh": 1}}}
    scene = Scene(small_boss({"fresh": {"every": ONCE}}, later=later)).set_health(100).wait(2)
    assert (scene.fight.phase, scene.casts("fresh")) == (2, [1])


def test_an_adds_own_pattern_can_be_new():
    add, later = POST | {"patterns": {"nip": {"every": 1}}}, {"second": {"below": 60, "new": {"nip": 2}}}
    assert with_adds(add, later=later).wait(4.5).set_health(100).wait(3).casts("nip")[0] == 7


def test_what_a_phase_varies_lasts():
    later = {
        "second": {"below": 60, "vary": {"jab": {"damage": 20}}},
        "third": {"below": 25, "vary": {"jab": {"count": 2}}},
    }
    scene = Scene(small_boss({"jab": {"every": 2, "target": "nearest", "damage": 10}}, later=later)).wait(2.5)
    assert scene.lost == [10, 0, 0, 0]
    assert scene.set_health(100).wait(2.5).lost == [30, 20, 0, 0]


def test_a_varied_shape_takes_the_place_of_the_old_one():
    later = {"second": {"below": 60, "vary": {"blow": {"ring": [3, 6]}}}}
    scene = Scene(casting({"target": "self", "circle": 3, "damage": 10}, delay=1, later=later))
    assert scene.set_health(100).wait(1).lost == [0, 10, 0, 0]


def test_a_warning_lands_as_it_was_shown_though_the_phase_changes():
    later = {"second": {"below": 60, "vary": {"blow": {"damage": 500, "circle": 30}}}}
    scene = Scene(casting({"circle": 1, "warn": 2, "damage": 10}, later=later)).step()
    assert scene.set_health(100).wait(2).lost == [10, 0, 0, 0]


def test_a_varied_speed_holds_at_once_and_a_varied_hp_for_the_next_add():
    later = {"second": {"below": 60, "vary": {"add": {"hp": 7, "speed": 3}}, "new": {"more": 0}}}
    patterns = {name: {"every": ONCE, "target": "point", "spawn": "add"} for name in ("some", "more")}
    scene = Scene(small_boss(patterns, new={"some": 0}, adds={"add": POST}, later=later)).step().set_health(100).step()
    assert [(add.health, add.speed) for add in scene.living("add")] == [(5000, 3), (7, 3)]


@pytest.mark.parametrize(("lands", "lost"), [(9.9, 100), (10.1, 150), (30.1, 250)])
def test_enrage_adds_damage_each_interval(lands, lost):
    boss = casting({"damage": 100}, delay=lands, enrage={"interval": 10, "damage": 0.5})
    assert Scene(boss).wait(31).lost[0] == lost


def test_enrage_adds_to_dots_and_failures_too():
    def lost(damage):
        blow = {"circle": 1, "soak": 2, "fail": {"damage": 10}, "debuff": {"dot": 5, "seconds": 2}, "spawn": "bomb"}
        boss = casting(blow, delay=21, adds={"bomb": BOMB}, enrage={"interval": 20, "damage": damage})
        return np.array(Scene(boss).wait(35).lost)

    assert lost(1) == approx(2 * lost(0))


def test_enrage_speed_shortens_warnings():
    boss = casting({"warn": 4, "damage": 1}, delay=21, enrage={"interval": 10, "speed": 0.5})
    assert Scene(boss).wait(25).hits(0) == [23]


def test_enrage_density_shortens_every():
    scene = Scene(small_boss({"beat": {"every": 4}}, enrage={"interval": 50, "density": 1})).wait(100)
    casts = np.array(scene.casts("beat"))
    assert [np.diff(part).mean() for part in (casts[casts < 50], casts[casts > 50])] == approx([4, 2], rel=0.1)


def test_the_reward_is_the_net_share_of_health_removed():
    scene = Scene(casting({"arena": True, "soak": 4, "fail": {"heal": 1000}}, delay=1)).step(p0="burst boss_1")
    assert scene.score() == approx(0.012)
    assert scene.step(p1="dodge").score() == approx(0.002)


def test_a_death_costs_what_a_revival_gives_back():
    scene = Scene(casting({"target": "nearest", "damage": 5000}), [DPS, SUPPORT], [(5, 0), (6, 0)]).step()
    assert scene.score() == approx(-0.05)
    assert scene.wait(5, p1="revive p0").score() == approx(0)


def test_a_clear_gives_one_more_and_that_is_all_of_a_sparse_reward():
    scene = Scene(small_boss(bosses={"dummy": {"hp": 150}})).step(p0="strike boss_1")
    assert scene.score(is_sparse=True) == 0
    scene.step(p1="burst boss_1")
    assert (scene.outcome, scene.score(), scene.score(is_sparse=True)) == ("clear", approx(2), 1)


def test_a_clear_needs_every_boss_dead_and_no_add():
    boss = casting({"target": "point", "spawn": "post"}, bosses=TWINS, adds={"post": POST})
    scene = Scene(boss, at=[(-7, 0), (7, 0)]).step(p0="burst boss_1")
    assert (scene.outcome, scene.step(p1="burst boss_2").outcome) == ("under_way", "clear")


@pytest.mark.parametrize(("count", "outcome"), [(3, "under_way"), (4, "wipe")])
def test_a_wipe_is_all_four_down(count, outcome):
    assert Scene(casting({"target": "nearest", "count": count, "damage": 5000})).step().outcome == outcome


@pytest.mark.parametrize(("warn", "outcome"), [(0.5, "wipe"), (0.6, "clear")])
def test_a_wipe_wins_a_tie(warn, outcome):
    scene = Scene(casting({"arena": True, "warn": warn, "damage": 5000})).set_health(1).step()
    assert scene.step(p0="strike boss_1").outcome == outcome


def test_a_fight_is_cut_off_at_three_times_its_duration_as_a_loss():
    scene = Scene(small_boss(duration=10)).wait(29.5)
    assert (scene.outcome, scene.step().outcome, scene.score()) == ("under_way", "truncated", 0)


def test_a_phase_alone_starts_with_a_whole_party_at_its_share_of_health_and_its_nominal_clock():
    scene = Scene(small_boss(later=THIRDS, duration=100, enrage={"interval": 15}), phase=2)
    assert (scene.fight.phase, scene.seconds, scene.fight.enrage, scene.lost) == (1, 40, 2, [0] * 4)
    assert (scene.fight.health, scene.enemies[0].health, scene.score()) == (60_000, 60_000, 0)


def test_a_phase_alone_is_cleared_where_the_next_would_begin():
    scene = Scene(small_boss(later=THIRDS), phase=2).set_health(25_150).step(p0="strike boss_1")
    assert (scene.outcome, scene.step(p1="shot boss_1").outcome, scene.fight.phase) == ("under_way", "clear", 1)


def test_a_phase_alone_is_cut_off_at_three_times_its_share_of_the_duration():
    scene = Scene(small_boss(later=THIRDS, duration=20), phase=3).wait(20)
    assert (scene.outcome, scene.seconds) == ("truncated", 15 + 15)


def test_a_phase_alone_has_its_own_patterns_and_those_before_it():
    later = {"second": {"below": 60, "new": {"b": 1}}, "third": {"below": 25, "new": {"c": 0}}}
    boss = small_boss({name: {"every": 4} for name in "abc"}, new={"a": 500}, later=later, duration=100)
    scene = Scene(boss, phase=2).wait(4.5)
    assert (scene.casts("a"), scene.casts("b")[0], scene.casts("c")) == ([approx(44, abs=0.6)], 41, [])


def test_everyone_starts_inside_even_the_smallest_arena():
    scene = Scene(small_boss(bosses={name: {"hp": 1} for name in "abc"}, arena=5), at=[])
    places = {(each.x, each.y) for each in (*scene.players, *scene.enemies[:3])}
    assert len(places) == 7
    assert max(hypot(*place) for place in places) < 5


def test_a_deaths_cause_is_the_pattern_that_most_hurt_the_player_in_its_last_10_seconds():
    blows = {"old": (600, 1), "heavy": (300, 12), "last": (200, 15)}
    patterns = {name: {"every": ONCE, "arena": True, "damage": damage} for name, (damage, _) in blows.items()}
    scene = Scene(small_boss(patterns, new={name: second for name, (_, second) in blows.items()})).wait(16)
    assert scene.boss.encounter.patterns[scene.fights.summaries[0].wipe_cause] == "heavy"


def test_what_an_add_does_is_put_down_to_the_pattern_that_brought_it():
    scene = with_adds(BOMB | {"fail": {"damage": 5000}}).wait(10)
    assert scene.boss.encounter.patterns[scene.fights.summaries[0].wipe_cause] == "blow"


def test_a_wipe_takes_the_cause_of_the_first_death_that_was_never_revived():
    aims = {"undone": {"target": "nearest"}, "lasting": {"target": "farthest"}, "final": {"arena": True}}
    patterns = {name: aim | {"every": ONCE, "damage": 5000} for name, aim in aims.items()}
    scene = Scene(small_boss(patterns, new={"undone": 0, "lasting": 2, "final": 20}), [DPS, SUPPORT], [(5, 0), (6, 0)])
    scene.step().wait(5, p1="revive p0").wait(15)
    assert scene.boss.encounter.patterns[scene.fights.summaries[0].wipe_cause] == "lasting"
