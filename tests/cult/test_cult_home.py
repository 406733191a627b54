"""The clock, the needs, and what the leader does at home."""

import pytest

from cults import CALM, RICH, flock, legal, play, staged, stock, wait_days
from forgod_core.errors import IllegalMoveError
from forgod_cult.names import Achievement, Outcome

NO_TALENT = {"followers": {"talent": 0}}


def aged(age):
    return {"followers": {"youngest": age, "oldest": age}}


def deed(*effects, **keys):
    return {"deeds": {"trial": {"effects": list(effects), **keys}}}


def test_a_dawn_comes_every_twelve_ticks_with_work_meals_filth_and_doubt():
    farm = {"jobs": {"farm": {"effects": [{"add": {"food": 4}}]}}}
    game = play(staged(NO_TALENT, farm), "cook", *["wait"] * 10)
    assert (game.state.day, stock(game, "meals"), stock(game, "food"), stock(game, "wood")) == (1, 6, 24, 18)
    game.step("wait")
    goods = ("food", "devotion", "inspiration", "meals", "hygiene", "faith")
    assert [stock(game, good) for good in goods] == [28, 4, 1, 3, 64, 62]


def test_a_talent_adds_half_and_no_fraction_is_lost():
    game = staged(CALM)
    game.state.cult.followers["talent"] = game.state.cult.followers["job"]
    wait_days(game, 2)
    assert (stock(game, "devotion"), stock(game, "inspiration")) == (12, 3)


def test_three_missed_meals_kill_and_an_empty_cult_has_collapsed():
    game = wait_days(staged(), 2)
    assert (flock(game, "hunger"), stock(game, "faith")) == ([2, 2, 2], 70 - 2 * 14)
    assert wait_days(game).outcome == Outcome.DESERTED
    assert not wait_days(staged({"collapse": {"enabled": False}}), 5).is_over


def test_the_hungriest_eat_first():
    assert flock(wait_days(staged(meals=1)), "hunger") == [0, 1, 1]
    game = staged(meals=1)
    game.state.cult.followers[2].hunger = 1
    assert flock(wait_days(game), "hunger") == [1, 1, 0]


def test_filth_sickens_the_sick_do_no_work_and_a_cure_heals():
    game = wait_days(staged(CALM, {"hygiene": {"sickness_chance": 100}}, deed({"cure": 2}), hygiene=39))
    made = stock(game, "devotion")
    assert flock(game, "sickness") == [3, 3, 3]
    wait_days(play(game, "deed clean"))
    assert (stock(game, "devotion"), stock(game, "hygiene")) == (made, 89)
    assert flock(play(game, "deed trial"), "sickness") == [0, 0, 2]


def test_the_least_loyal_dissent_first_and_three_in_the_majority_revolt():
    game = staged(CALM, faith=29)
    game.state.cult.followers[0].loyalty = 2
    assert flock(wait_days(game), "dissent") == [0, 1, 0]
    assert wait_days(game, 2).outcome == Outcome.REVOLT


def test_a_dissenter_leaves_after_three_days_unless_faith_reaches_fifty():
    game = wait_days(staged(CALM, {"start": {"followers": 9, "beds": 9}}, faith=29, bones=500))
    assert flock(play(game.copy(), "ritual rally"), "dissent") == [0] * 9
    assert [wait_days(game).state.cult.population for _ in range(3)] == [9, 9, 8]


@pytest.mark.parametrize(("need", "number"), [("hunger", "hunger"), ("hygiene", "sickness"), ("faith", "dissent")])
def test_a_needs_consequences_can_be_switched_off(need, number):
    for is_on in (True, False):
        game = staged({"hygiene": {"sickness_chance": 100}}, {need: {"consequences": is_on}}, faith=0, hygiene=0)
        assert any(flock(wait_days(game), number)) == is_on


def test_eight_fed_dawns_in_a_bed_add_loyalty_and_the_bedless_cost_faith():
    game = wait_days(staged(CALM, {"start": {"beds": 2}}), 8)
    assert (flock(game, "loyalty"), stock(game, "faith")) == ([2, 2, 1], 62)


def test_elders_retire_at_44_and_die_at_50():
    game = wait_days(staged(CALM, aged(43)))
    assert flock(game, "job") == [-1] * 3
    assert wait_days(game, 5).state.cult.population == 3
    assert (wait_days(game).state.cult.population, stock(game, "faith")) == (0, 55)


def test_a_sermon_turns_loyalty_into_zeal_once_a_day():
    game = staged(CALM)
    assert game.step("deed sermon") == 1
    assert (stock(game, "zeal"), stock(game, "faith")) == (3, 76)
    with pytest.raises(IllegalMoveError, match="not legal now"):
        game.step("deed sermon")
    assert wait_days(game).step("deed sermon") == 0


def test_a_prompt_takes_no_time_and_cannot_be_cancelled():
    game = play(staged(**RICH), "build shrine", "assign")
    assert all(name.startswith("follower") for name in legal(game))
    assert len(legal(game)) == 2
    game.step(game.legal_actions()[0])
    assert (legal(game), game.state.tick) == (["job pray"], 1)
    assert (flock(play(game, "job pray"), "job").count(1), game.state.tick) == (2, 2)


def test_an_entry_has_needs_a_limit_and_a_rival():
    game = staged({"buildings": {"hut": {"limit": 1}}}, **RICH)
    assert "build hut" not in legal(game)
    play(game, "research carpentry", "build hut", "declare honour", "upgrade hide")
    assert (game.state.beds, game.state.max_hp) == (5, 24)
    assert not {"build hut", "research carpentry", "declare cull"} & set(legal(game))


def test_boosts_add_up_and_last_their_days():
    effects = {"boost": {"work": 100}, "days": 3}, {"add": {"age": 3}}
    game = staged(CALM, NO_TALENT, aged(20), deed(*effects, target="adult"))
    prayer = flock(game, "job").index(1)
    play(game, *["deed trial", f"follower {prayer + 1}"] * 2)
    assert flock(game, "age")[prayer] == 26
    assert [stock(wait_days(game), "devotion") for _ in range(4)] == [12, 24, 36, 40]


def test_income_and_decay_can_be_boosted():
    game = staged(deed({"boost": {"zeal": 100, "faith": -50}, "days": 1}), meals=9)
    wait_days(play(game, "deed trial", "deed sermon"))
    assert (stock(game, "zeal"), stock(game, "faith")) == (6, 72)


def test_the_latest_dead_is_revived_at_25_with_its_loyalty():
    rite = {
        "rituals": {"rite": {"target": "follower", "effects": [{"add": {"zeal": 7}, "per": "loyalty"}, {"kill": 1}]}}
    }
    game = staged(rite, deed({"revive": 1}))
    game.state.cult.followers[2].loyalty = 4
    assert "deed trial" not in legal(game)
    play(game, "ritual rite", "follower 1", "ritual rite", "follower 3", "deed trial")
    assert (flock(game, "loyalty"), flock(game, "age")[0], stock(game, "zeal")) == ([4, 1], 25, 35)
    assert Achievement.RESURRECTION in game.achievements


def test_recruits_stop_at_24_and_an_effect_can_reach_them_all():
    game = staged(deed({"recruit": 24}, {"add": {"loyalty": 9}}, {"add": {"gold": 2}, "per": "follower"}))
    assert (flock(play(game, "deed trial"), "loyalty"), stock(game, "gold")) == ([5] * 24, 48)


def test_a_cure_or_a_kill_that_targets_all_followers_reaches_them_all():
    game = staged(deed({"cure": 1}, target="all_followers"))
    game.state.cult.followers["sickness"] = 3
    assert flock(play(game, "deed trial"), "sickness") == [0, 0, 0]
    assert play(staged(deed({"kill": 1}, target="all_followers")), "deed trial").outcome == Outcome.DESERTED


def test_a_doctrine_acts_at_dawn_for_each_elder():
    assert stock(wait_days(play(staged(CALM, aged(45), devotion=30), "declare honour")), "faith") == 73


def test_one_roll_decides_a_whole_line():
    game = play(staged(CALM, deed({"add": {"gold": 1, "stone": 1}, "chance": 30})), *["deed trial"] * 200)
    assert 35 < stock(game, "gold") == stock(game, "stone") < 85


def test_the_last_day_loses_and_the_guard_truncates():
    game = wait_days(staged(CALM, {"clock": {"days": 2}}), 5)
    assert (game.outcome, game.state.tick) == (Outcome.OUT_OF_TIME, 24)
    assert wait_days(staged({"clock": {"max_decisions": 5}})).outcome == Outcome.TRUNCATED


def test_a_ban_masks_and_what_is_forced_leaves_no_choice():
    game = staged({"restriction": {"bans": ["cook", "regions", "tag:cruel", "deeds.clean"]}})
    assert legal(game) == ["wait", "deed sermon"]
    assert legal(staged({"restriction": {"forced": ["tag:cruel"]}})) == ["deed overwork"]
