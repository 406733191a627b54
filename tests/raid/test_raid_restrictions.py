"""What an audit can take from a party."""

import numpy as np
import pytest
from pytest import approx

from forgod_raid.engine.events import Event
from raiding import BOMB, DPS, HEALTH, ONCE, POST, SUPPORT, TANK, Scene, casting, small_boss

TWINS = {"left": {"hp": HEALTH}, "right": {"hp": HEALTH}}
HARMLESS = {"dot": 0, "vulnerable": 1, "seconds": 20}


def differences(one, other):
    """The entries, as `part.column`, in which any seat's observations of two scenes differ."""
    if np.array_equal(one.observations, other.observations):
        return set()
    pairs = [(one.seen(seat), other.seen(seat)) for seat in range(4)]
    rows = [(part, *pair) for a, b in pairs for part in a for pair in zip(a[part], b[part], strict=True)]
    return {f"{part}.{column}" for part, a, b in rows for column in a if a[column] != b[column]}


def leaks(blow, others=None, blind="blow", seconds=3, **keys):
    """What a blind party sees differently when `blow` is cast at once, and when it is not cast at all."""
    cast, quiet = (Scene(casting(blow, others, delay=delay, **keys), blind=(blind,)) for delay in (0, ONCE))
    found = differences(cast, quiet)
    for _ in range(2 * seconds):
        found |= differences(cast.step(), quiet.step())
        assert np.array_equal(cast.masks, quiet.masks)
    return found


@pytest.mark.parametrize(
    "blow",
    [
        {"target": "all", "circle": 3, "linger": 9},
        {"arena": True, "debuff": HARMLESS},
        {"target": "point", "spawn": "bomb"},
        {"target": "point", "spawn": "mouse"},
        {"then": "after"},
    ],
    ids=["its shape", "its debuff", "its bomb", "its add's patterns", "its then"],
)
def test_a_party_blind_to_a_pattern_sees_nothing_of_what_it_brings(blow):
    mouse = POST | {"patterns": {"nip": {"every": 1, "circle": 2, "warn": 5, "damage": 10}}}
    others = {"after": {"circle": 2, "linger": 9}} if "then" in blow else {}
    assert leaks(blow, others, adds={"bomb": BOMB, "mouse": mouse}) == set()


def test_a_party_blind_to_a_pattern_sees_nothing_of_its_warning():
    assert leaks({"circle": 3, "warn": 5, "damage": 100, "soak": 2, "fail": {"damage": 100}}) == set()


def test_a_party_blind_to_a_pattern_does_not_see_its_aura():
    boss = casting({"circle": 8, "heal": 10})
    assert [Scene(boss, blind=blind).seen()["enemies"][0]["aura"] > 0 for blind in [(), ("blow",)]] == [True, False]


def test_a_party_can_be_blind_to_a_pattern_that_only_follows_another():
    assert leaks({"then": "after"}, {"after": {"circle": 2, "linger": 9}}, blind="after") == set()


def test_a_party_blind_to_an_add_can_neither_see_it_nor_aim_at_it():
    assert leaks({"target": "point", "spawn": "post"}, blind="post", adds={"post": POST}) == set()


def test_a_party_blind_to_a_bomb_does_not_see_its_fuse_coming():
    assert leaks({"target": "point", "spawn": "bomb"}, blind="bomb", adds={"bomb": BOMB}, seconds=10) == set()


def test_a_party_blind_to_one_pattern_sees_the_others():
    scene = Scene(casting({"circle": 3, "warn": 5}), blind=("idle",)).step()
    assert scene.seen()["hazards"][0]["present"]


def test_what_a_party_is_blind_to_still_hurts_it_and_can_still_be_hit():
    boss = casting({"target": "self", "circle": 3, "damage": 100, "spawn": "post"}, adds={"post": POST})
    scene = Scene(boss, blind=("blow",)).step().step(p0="burst boss_1")
    assert (scene.lost[0], scene.dealt) == (100, [1200, 1200])


def test_a_party_blind_to_warnings_sees_harm_only_once_it_has_landed():
    blow = {"circle": 3, "warn": 2, "linger": 5, "damage": 100}
    cast, quiet = (Scene(casting(blow, delay=delay), blind_warnings=True).wait(2) for delay in (0, ONCE))
    assert differences(cast, quiet) == set()
    assert cast.step().seen()["hazards"][0]["present"]


def test_a_party_without_blocks_cannot_block():
    scene = Scene(blocks=False)
    assert (scene.may(0, "block"), scene.may(0, "dodge")) == (False, True)


@pytest.mark.parametrize("ratios", [DPS, (0.5, 0.5, 0)])
@pytest.mark.parametrize("attack", ["strike boss_1", "shot boss_1"])
def test_a_party_that_spreads_its_burst_has_none_and_deals_it_over_30_seconds_of_other_attacks(attack, ratios):
    plain, spread = Scene(party=[ratios]), Scene(party=[ratios], spreads_burst=True)
    assert not spread.may(0, "burst boss_1")
    assert 30 * (spread.step(p0=attack).dealt[0] - plain.step(p0=attack).dealt[0]) == approx(1200 * ratios[1])


def test_a_damage_cap_holds_the_encounters_loss_to_that_much_a_second_so_far():
    scene = Scene(damage_cap=30).wait(10).step(p0="burst boss_1")
    assert scene.dealt == [300]
    assert scene.wait(0.5).step(p0="strike boss_1").dealt == [330]


def test_a_damage_cap_spares_neither_adds_nor_threat():
    scene = Scene(casting({"target": "self", "spawn": "post"}, adds={"post": POST}), damage_cap=2).step()
    assert scene.step(p0="burst boss_1").dealt == [1, 1200]
    assert scene.enemies[0].threat[0] > 1100


def test_a_silenced_boss_casts_nothing_and_the_other_goes_on():
    patterns = {f"{name}_jab": {"every": 2, "by": name, "damage": 1} for name in TWINS}
    plain, hushed = (Scene(small_boss(patterns, bosses=TWINS), silenced=names).wait(10) for names in [(), ("left",)])
    assert (hushed.casts("left_jab"), hushed.casts("right_jab")) == ([], plain.casts("right_jab"))


def test_an_accident_downs_the_player_with_the_most_dps_at_a_random_time_and_20_seconds_follow():
    moments = set()
    for seed in range(4):
        scene = Scene(small_boss(duration=40), [TANK, (0, 0.5, 0.5), DPS, SUPPORT], seed=seed, accident=True).wait(60)
        (fall,) = scene.events(Event.DOWN)
        assert (fall.who, scene.outcome, scene.fight.tick) == (2, "truncated", fall.tick + 200)
        moments.add(fall.tick)
    assert len(moments) > 2
    assert 0 < min(moments) < max(moments) < 400


def test_an_accident_in_a_phase_alone_falls_within_that_phase():
    boss = small_boss(later={"second": {"below": 10}}, duration=300)
    assert len(Scene(boss, phase=2, accident=True).wait(60).events(Event.DOWN)) == 1
