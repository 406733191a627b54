"""What ratios give a player, and what each ability does."""

from math import sqrt

import pytest
from pytest import approx

from forgod_core.errors import IllegalMoveError
from forgod_raid import ACTION_NAMES
from forgod_raid.engine.events import Event
from forgod_raid.names import NONE, Aim
from raiding import BOMB, DPS, MIXED, ONCE, POST, SUPPORT, TANK, Scene, casting, small_boss, with_posts

EVERYONE = {"arena": True, "damage": 100}
AILMENT = {"arena": True, "debuff": {"dot": 10, "seconds": 60}}
HALF = (0, 0.5, 0.5)


def with_a_body(party=(SUPPORT,), boss=None, **options):
    """p1 is down, a metre from p0 and from p2."""
    scene = Scene(boss, party, [(5, 0), (6, 0), (7, 0)], **options)
    return scene.put(scene.players[1], health=0)


@pytest.mark.parametrize(("ratios", "health", "taken"), [(DPS, 1000, 100), ((0.5, 0.5, 0), 1500, 80), (TANK, 2000, 60)])
def test_tank_adds_health_and_takes_less_damage(ratios, health, taken):
    scene = Scene(casting(EVERYONE), [ratios])
    assert scene.players[0].health == health
    assert scene.step().lost[0] == taken


def test_health_never_regenerates():
    assert Scene(casting(EVERYONE)).wait(30).lost == [100] * 4


def test_energy_is_100_and_regains_4_a_second():
    scene = Scene()
    scene.put(scene.players[1], energy=10).wait(5)
    assert [player.energy for player in scene.players] == [100, 30, 100, 100]


@pytest.mark.parametrize(
    ("move", "way"),
    {
        "stay": (0, 0),
        "e": (1, 0),
        "ne": (1, 1),
        "n": (0, 1),
        "nw": (-1, 1),
        "w": (-1, 0),
        "sw": (-1, -1),
        "s": (0, -1),
        "se": (1, -1),
    }.items(),
)
def test_a_player_walks_4_metres_a_second_in_any_of_eight_directions(move, way):
    size = sqrt(way[0] ** 2 + way[1] ** 2) or 1
    assert Scene(at=[(0, 0)]).wait(1, p0=move).place(0) == approx((4 * way[0] / size, 4 * way[1] / size))


def test_the_round_wall_stops_a_player():
    assert Scene(at=[(13, 13)]).wait(2, p0="ne").place(0) == approx((20 / sqrt(2),) * 2)


def test_nothing_collides():
    assert Scene(at=[(-2, 0), (-1, 0)]).wait(1, p0="e").place(0) == approx((2, 0))


def test_a_player_moves_as_it_attacks_from_where_it_stood():
    scene = Scene().step(p0="e, strike boss_1")
    assert (scene.place(0), scene.dealt) == (approx((4, 0)), [100])


def test_abilities_share_a_recovery_of_one_second():
    scene = Scene(party=[MIXED]).step(p0="strike boss_1")
    assert [name for name in ACTION_NAMES[:37] if scene.may(0, name)] == ["stay, nothing", "stay, dodge", "stay, block"]
    assert scene.step().may(0, "heal p0")


@pytest.mark.parametrize("defence", ["dodge", "block"])
def test_dodge_and_block_interrupt_the_recovery_but_restart_it(defence):
    scene = Scene().step(p0="strike boss_1").step(p0=defence)
    assert not scene.may(0, "strike boss_1")
    assert scene.step().may(0, "strike boss_1")


COSTS = {
    "dodge": (0, 3),
    "block": (0, 0),
    "taunt": (0, 10),
    "rally": (20, 60),
    "strike boss_1": (0, 1),
    "shot boss_1": (0, 1),
    "burst boss_1": (40, 30),
    "heal p0": (10, 1),
    "shield p0": (15, 10),
    "cleanse p0": (10, 5),
}


@pytest.mark.parametrize(("use", "cost"), [(use, cost) for use, (cost, _) in COSTS.items()])
def test_an_ability_needs_its_energy_and_takes_it(use, cost):
    scene = Scene(party=[MIXED])
    assert scene.put(scene.players[0], energy=max(0, cost - 0.5)).may(0, use) == (cost == 0)
    assert scene.put(scene.players[0], energy=cost).step(p0=use).players[0].energy == 2


@pytest.mark.parametrize(
    ("use", "seconds"), [*((use, wait) for use, (_, wait) in COSTS.items() if wait), ("restore", 30)]
)
def test_an_ability_returns_when_its_cooldown_ends(use, seconds):
    scene = Scene(party=[MIXED]).step(p0=use).wait(seconds - 1)
    assert not scene.may(0, use)
    assert scene.step().may(0, use)


@pytest.mark.parametrize(
    ("use", "without", "least"),
    [
        ("taunt", (0.2, 0.8, 0), (0.3, 0.7, 0)),
        ("cleanse p0", (0, 0.8, 0.2), (0, 0.7, 0.3)),
        ("burst boss_1", TANK, (0.9, 0.1, 0)),
        *((use, DPS, (0, 0.9, 0.1)) for use in ("rally", "restore", "heal p0", "shield p0")),
    ],
)
def test_an_ability_needs_enough_of_its_role(use, without, least):
    scene = Scene(party=[without, least])
    assert (scene.may(0, use), scene.may(1, use)) == (False, True)


def test_a_dodge_goes_4_metres_along_the_move():
    scene = Scene().step(p0="e, dodge", p1="dodge")
    assert (scene.place(0), scene.place(1)) == (approx((6, 0)), (0, 5))


@pytest.mark.parametrize(("lands", "lost"), [(0.1, 0), (0.5, 0), (0.6, 100)])
def test_a_dodge_is_invulnerable_for_half_a_second(lands, lost):
    assert Scene(casting(EVERYONE, delay=lands)).step(p0="dodge").step().lost == [lost, 100, 100, 100]


def test_a_dodge_escapes_every_effect_of_a_blow():
    scene = Scene(casting(AILMENT | {"knockback": 3, "drain": 50})).step(p0="dodge")
    assert (scene.place(0), scene.players[0].energy, scene.players[0].debuff_count) == ((2, 0), 100, 0)


def test_a_dodge_is_invulnerable_to_damage_over_time_too():
    scene = Scene(casting(AILMENT)).step()
    before = scene.lost[0]
    assert scene.step(p0="dodge").lost[0] == before


@pytest.mark.parametrize(("ratios", "lost"), [(DPS, 70), ((0.5, 0.5, 0), 80 * 0.55), (TANK, 60 * 0.4)])
def test_a_block_takes_30_percent_off_and_30_more_for_a_whole_tank(ratios, lost):
    assert Scene(casting(EVERYONE | {"pierce": True}), [ratios]).step(p0="block").lost[0] == approx(lost)


def test_a_block_lasts_one_step_and_can_be_held():
    assert Scene(casting(EVERYONE, delay=0.6)).step(p0="block", p1="block").step(p1="block").lost[:2] == [100, 70]


def test_a_block_halves_speed():
    assert Scene().step(p0="e, block").place(0) == approx((3, 0))


def test_a_taunt_gives_120_percent_of_the_top_threat():
    scene = Scene(party=[DPS, TANK]).step(p0="burst boss_1").step(p1="taunt")
    threat = scene.enemies[0].threat
    assert (threat[1] / threat[0], scene.enemies[0].leader) == (approx(1.2), 1)


def test_a_taunt_takes_every_enemy_within_10_metres_even_if_nobody_has_threat():
    scene = with_posts((10, 0), (0, 9), (-10.1, 0), party=[TANK], at=[(0, 0), (9, 0), (0, 8), (-9, 0)]).step(p0="taunt")
    assert [post.leader for post in scene.living("post")] == [0, 0, 3]


@pytest.mark.parametrize(("ratios", "damage"), [(SUPPORT, 115), (HALF, 107.5)])
def test_a_rally_adds_15_percent_for_a_whole_support_to_the_partys_damage(ratios, damage):
    assert Scene(party=[DPS, ratios]).step(p0="strike boss_1", p1="rally").dealt == [damage]


@pytest.mark.parametrize(("seconds", "damage"), [(9.5, 115), (10, 100)])
def test_a_rally_lasts_10_seconds(seconds, damage):
    assert Scene(party=[DPS, SUPPORT]).step(p1="rally").wait(seconds - 0.5).step(p0="strike boss_1").dealt == [damage]


def test_rallies_do_not_add_up():
    assert Scene(party=[DPS, SUPPORT, HALF]).step(p0="strike boss_1", p1="rally", p2="rally").dealt == [115]


def test_a_weak_rally_does_not_prolong_a_strong_one():
    scene = Scene(party=[DPS, SUPPORT, (0, 0.9, 0.1)]).step(p1="rally").wait(8).step(p2="rally").wait(5)
    assert scene.step(p0="strike boss_1").dealt[0] <= 101.5


def test_a_restore_gives_40_energy_for_a_whole_support_to_all_who_stand_however_far():
    scene = Scene(party=[HALF], at=[(19, 0), (-19, 0)])
    for player, energy in zip(scene.players, (0, 10, 95, 0), strict=True):
        player.energy = energy
    scene.put(scene.players[3], health=0).step(p0="restore")
    assert [player.energy for player in scene.players] == [22, 32, 100, 0]


@pytest.mark.parametrize(("ratios", "power"), [(DPS, 1), (HALF, 0.7), (TANK, 0.4)])
@pytest.mark.parametrize(("attack", "damage"), [("strike", 100), ("shot", 70)])
def test_strike_and_shot_go_by_power(attack, damage, ratios, power):
    assert Scene(party=[ratios]).step(p0=f"{attack} boss_1").dealt == [approx(damage * power)]


@pytest.mark.parametrize(("ratios", "damage"), [(DPS, 1200), (HALF, 600)])
def test_burst_goes_by_dps_alone(ratios, damage):
    assert Scene(party=[ratios]).step(p0="burst boss_1").dealt == [damage]


def test_a_strike_hits_all_in_a_3_metre_cone():
    scene = with_posts((1, 0), (3, 0), (2, 1.9), (3.1, 0), (1.9, 2), (-2, 0)).step(p0="strike nearest")
    assert scene.dealt[1:] == [100, 100, 100, 0, 0, 0]


def test_a_shot_hits_only_the_first_enemy_on_its_line_whichever_it_is_aimed_at():
    scene = with_posts((0, 12), (0.4, 6), (0.6, 3), (0, -1)).step(p0="shot boss_1")
    assert scene.dealt == [0, 0, 70, 0, 0]


@pytest.mark.parametrize(("distance", "damage"), [(15, 70), (15.1, 0)])
def test_a_shot_reaches_15_metres(distance, damage):
    assert Scene(at=[(distance, 0)]).step(p0="shot boss_1").dealt == [damage]


def test_a_burst_hits_all_within_3_metres_of_its_aim():
    assert with_posts((10, 0), (13, 0), (10, 3.1)).step(p0="burst nearest").dealt == [0, 1200, 1200, 0]


@pytest.mark.parametrize(("distance", "damage"), [(18, 1200), (18.1, 0)])
def test_a_burst_at_a_farther_aim_falls_at_15_metres(distance, damage):
    assert Scene(at=[(distance, 0)]).step(p0="burst boss_1").dealt == [damage]


def test_a_heal_gives_400_for_a_whole_support_within_4_metres_of_the_ally():
    scene = Scene(casting({"arena": True, "damage": 500}), [HALF], [(0, 0), (10, 0), (14, 0), (10, 4.1)]).step()
    assert scene.step(p0="heal p1").lost == [500, 300, 300, 500]


def test_a_heal_stops_at_full_health_and_raises_nobody():
    scene = with_a_body()
    assert scene.put(scene.players[2], health=900).step(p0="heal p2").lost[:3] == [0, 1000, 0]


@pytest.mark.parametrize("aid", ["heal", "shield", "cleanse"])
def test_aids_reach_standing_allies_within_15_metres(aid):
    scene = Scene(party=[SUPPORT], at=[(0, 0), (15, 0), (15.1, 0), (1, 0)])
    scene.put(scene.players[3], health=0)
    assert [scene.may(0, f"{aid} p{seat}") for seat in range(4)] == [True, True, False, False]


def test_a_shield_absorbs_500_for_a_whole_support_after_armour():
    scene = Scene(casting({"arena": True, "damage": 600}), [HALF, TANK, DPS, SUPPORT])
    assert scene.step(p0="shield p1", p3="shield p2").lost == [600, 110, 100, 600]


@pytest.mark.parametrize(("lands", "lost"), [(6, 0), (6.1, 100)])
def test_a_shield_lasts_6_seconds(lands, lost):
    assert Scene(casting(EVERYONE, delay=lands), [SUPPORT]).step(p0="shield p1").wait(7).lost[1] == lost


@pytest.mark.parametrize("party", [(SUPPORT, HALF), (HALF, SUPPORT)])
def test_of_two_shields_the_larger_stays(party):
    assert Scene(party=party).step(p0="shield p2", p1="shield p2").players[2].shield == 500


def test_a_cleanse_removes_all_the_debuffs_of_one_ally():
    scene = Scene(casting(AILMENT | {"linger": 1}), [SUPPORT]).wait(1.5).step(p0="cleanse p1")
    assert [player.debuff_count for player in scene.players] == [2, 0, 2, 2]


@pytest.mark.parametrize(("ratios", "seconds"), [(DPS, 10), ((0, 0.9, 0.1), 9.5), (HALF, 7.5), (SUPPORT, 5)])
def test_a_revive_takes_10_seconds_less_5_for_a_whole_support_and_gives_40_percent(ratios, seconds):
    scene = with_a_body([ratios, TANK]).wait(seconds - 0.5, p0="revive p1")
    assert scene.players[1].health == 0
    assert scene.step(p0="revive p1").players[1].health == 800


def test_a_revive_costs_30_energy_once():
    scene = with_a_body()
    assert not scene.put(scene.players[0], energy=29).may(0, "revive p1")
    assert scene.put(scene.players[0], energy=30).wait(5, p0="revive p1").players[0].energy == 20


def test_a_revive_needs_a_downed_ally_within_2_metres():
    scene = with_a_body()
    assert not scene.may(0, "revive p2")
    assert scene.put(scene.players[0], x=4).may(0, "revive p1")
    assert not scene.put(scene.players[0], x=3.9).may(0, "revive p1")


def test_a_revive_is_cast_standing_still():
    assert not with_a_body().may(0, "e, revive p1")


@pytest.mark.parametrize("other", ["nothing", "n", "block", "dodge", "shot boss_1"])
def test_any_other_action_breaks_a_revive(other):
    scene = with_a_body().wait(4.5, p0="revive p1").step(p0=other).step()
    scene.put(scene.players[0], x=5, y=0).wait(4.5, p0="revive p1")
    assert scene.players[1].health == 0
    assert scene.step(p0="revive p1").players[1].health > 0


def test_damage_does_not_break_a_revive():
    assert with_a_body(boss=casting(EVERYONE, delay=2)).wait(5, p0="revive p1").lost[:2] == [100, 600]


@pytest.mark.parametrize("blow", [{"knockback": 5}, {"damage": 5000}])
def test_a_revive_ends_when_its_caster_is_thrown_out_of_reach_or_downed(blow):
    scene = with_a_body(boss=casting(blow | {"target": "nearest"}, delay=2)).wait(2, p0="revive p1")
    assert (scene.players[0].patient, scene.may(0, "revive p1")) == (NONE, False)


def test_two_revivers_are_no_faster_than_one_and_raise_once():
    scene = with_a_body([SUPPORT, DPS, SUPPORT]).wait(5, p0="revive p1", p2="revive p1")
    assert [each.tick for each in scene.events(Event.REVIVED)] == [50]


def test_a_downed_player_can_only_do_nothing():
    assert with_a_body().masks[1].nonzero()[0].tolist() == [0]


def test_going_down_ends_debuffs_and_threat():
    scene = Scene(casting({"target": "threat", "damage": 600, "linger": 1, "debuff": {"dot": 1, "seconds": 60}}))
    scene.step(p0="burst boss_1").wait(1)
    assert (scene.players[0].health, scene.players[0].debuff_count, scene.enemies[0].threat[0]) == (0, 0, 0)


def test_there_are_333_actions_of_9_moves_and_37_uses():
    uses = [name.removeprefix("stay, ").split()[0] for name in ACTION_NAMES[:37]]
    unaimed, attacks = ["nothing", "dodge", "block", "taunt", "rally", "restore"], ["strike", "shot", "burst"]
    aids = ["heal", "shield", "cleanse", "revive"]
    assert uses == unaimed + [use for use in attacks for _ in range(5)] + [use for use in aids for _ in range(4)]
    assert len(set(ACTION_NAMES)) == 333


def test_only_aims_that_point_at_a_living_enemy_are_legal():
    scene = Scene(small_boss(bosses={"left": {"hp": 50}, "right": {"hp": 500}}), at=[(-6, 0)])
    assert [scene.may(0, f"shot {aim}") for aim in Aim.words()] == [True, True, False, False, False]
    scene.step(p0="strike boss_1").step()
    assert [scene.may(0, f"shot {aim}") for aim in Aim.words()] == [False, True, False, False, False]


def test_the_nearest_add_is_each_players_own():
    scene = with_posts((5, 0), (-5, 0), at=[(1, 0), (-1, 0)])
    assert [scene.players[seat].aims[Aim.NEAREST] for seat in (0, 1)] == [1, 2]


def test_the_urgent_add_has_the_least_fuse():
    patterns = {name: {"every": ONCE, "target": "point", "spawn": name[:-1]} for name in ("posts", "slows", "fasts")}
    adds = {"post": POST | {"hp": 1}, "slow": BOMB, "fast": BOMB | {"hp": 900, "fuse": 5}}
    scene = Scene(small_boss(patterns, new=dict.fromkeys(patterns, 0), adds=adds)).step()
    assert scene.enemies[scene.players[0].aims[Aim.URGENT]].health == 900


def test_with_no_fuse_the_urgent_add_has_the_least_health():
    scene = with_posts((5, 0), (9, 9), (-5, 0))
    assert scene.put(scene.enemies[2], health=10).players[0].aims[Aim.URGENT] == 2


@pytest.mark.parametrize(
    ("use", "reason"),
    [("taunt", "its ratios give it no taunt"), ("shot boss_2", "no such enemy"), ("revive p1", "out of reach")],
)
def test_an_illegal_action_is_refused_with_its_reason(use, reason):
    with pytest.raises(IllegalMoveError, match=f"p0: .*{reason}"):
        Scene().step(p0=use)


def test_a_wasted_attack_is_paid_for_and_does_nothing():
    scene = Scene(waste=1).step(p0="burst boss_1")
    assert (scene.dealt, scene.players[0].energy) == ([0], 62)


def test_the_share_of_attacks_that_is_wasted_is_the_players_own():
    scene = Scene(waste=0.25)
    for _ in range(100):
        scene.step(**{f"p{seat}": "shot boss_1" for seat in range(4)}).step()
    assert len(scene.events(Event.WASTE)) / 400 == approx(0.25, abs=0.07)
