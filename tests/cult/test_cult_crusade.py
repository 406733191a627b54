"""Maps, fights, cards and the way home."""

import pytest

from cults import CALM, advance, arena, haul, legal, play, staged, stock, wait_days
from forgod_cult import load_rules
from forgod_cult.names import Achievement, Outcome, Phase

EASY = {"bosses": {name: {"hp": 1, "effects": []} for name in load_rules().file.bosses}, "crusade": {"floors": 1}}


def fight(*enemies, **keys):
    return play(staged(CALM, arena(*enemies, **keys)), "depart marsh", "door 1")


def enemy_hp(game):
    enemies = game.state.crusade.enemies
    return enemies["hp"][enemies["alive"]].tolist()


def second_room(room):
    rooms = {"rooms": {"pit": {"weight": 1}, "next": room | {"weight": 10_000}}}
    game = staged(CALM, arena((1, 0, 9), effects=[{"add": {"gold": 10}}]), rooms, gold=99)
    return advance(advance(play(game, "depart marsh")))


def test_a_strike_lands_before_the_blows_of_its_last_beat():
    assert play(fight((14, 5, 3)), "strike 1").state.crusade.hp == 20
    assert play(fight((14, 5, 2)), "strike 1").state.crusade.hp == 15
    assert play(fight((15, 5, 3)), "strike 1").state.crusade.hp == 15


def test_a_dodge_avoids_two_beats_and_is_ready_four_later():
    game = play(fight((99, 1, 1), weapon="dagger"), "dodge")
    assert game.state.crusade.hp == 20
    assert "dodge" not in legal(play(game, "strike 1"))
    assert "dodge" in legal(play(game, "strike 1"))


def test_a_curse_takes_a_beat_and_fervor_and_a_kill_restores_one():
    game = play(fight((20, 1, 9), (99, 1, 9)), "curse 1")
    assert (game.state.crusade.fervor, game.state.crusade.enemies[1].countdown) == (4, 8)
    assert Achievement.CURSE_KILL in game.achievements
    assert "curse 2" not in legal(play(game, "curse 2"))


def test_an_area_curse_hits_every_enemy():
    left = 99 - load_rules().file.curses["wildfire"].effects[0].damage
    assert enemy_hp(play(fight((99, 1, 9), (99, 1, 9), curse="wildfire"), "curse 1")) == [left, left]


def carded(*effects):
    rules = {"tarot": {"trial": {"effects": list(effects)}}, "restriction": {"card": "trial"}}
    return play(staged(CALM, arena((20, 4, 3), (20, 0, 9)), rules), "depart marsh", "door 1")


def test_cards_boost_damage_and_harm():
    game = play(carded({"boost": {"damage": -50, "harm": 50}}), "strike 1")
    assert (enemy_hp(game), game.state.crusade.hp) == ([13, 20], 14)


def test_effects_never_trigger_effects():
    game = carded({"when": "room", "damage": 2}, {"when": "strike", "damage": 4}, {"when": "kill", "add": {"gold": 1}})
    assert enemy_hp(game) == [18, 18]
    assert (enemy_hp(play(game, "strike 1")), haul(game, "gold")) == ([18], 0)
    assert haul(play(game, "curse 2"), "gold") == 1


def test_cards_are_never_duplicates_and_are_lost_at_home_where_the_haul_arrives():
    game = play(fight((1, 0, 9), effects=[{"draw": 32}, {"recruit": 2}, {"add": {"zeal": 10}}]), "strike 1")
    assert (game.state.crusade.cards, game.state.owned.max(), stock(game, "zeal")) == (12, 1, 0)
    game.step("go_home")
    assert (game.state.tick, game.state.owned.sum(), game.state.cult.population) == (5, 0, 5)
    assert stock(game, "zeal") == 10


def test_death_costs_half_the_haul_ten_faith_and_a_day():
    game = play(fight((1, 10, 1), effects=[{"add": {"gold": 9}}], weapon="dagger"), "strike 1", "door 1", "strike 1")
    assert (game.phase, game.state.tick, stock(game, "gold"), stock(game, "faith")) == (Phase.HOME, 18, 5, 60)


def test_a_shop_sells_each_option_once_for_the_hauls_gold():
    options = {name: {"cost": {"gold": n}, "effects": [{"add": {"food": n}}]} for name, n in (("a", 2), ("b", 11))}
    game = second_room({"kind": "shop", "options": options})
    assert legal(game) == ["decline", "option 1"]
    assert (legal(play(game, "option 1")), haul(game, "gold"), haul(game, "food")) == (["decline"], 8, 2)


def test_an_event_allows_one_option_and_never_the_last_hp():
    game = second_room({"kind": "event", "options": {"a": {"cost": {"hp": 19}}, "b": {"cost": {"hp": 20}}}})
    assert legal(game) == ["decline", "option 1"]
    assert (play(game, "option 1").phase, game.state.crusade.hp) == (Phase.DOORS, 1)


def test_a_map_has_five_floors_with_two_doors_out_of_each_room_and_then_the_boss():
    game, doors = play(staged(CALM, arena((1, 0, 9)), EASY, {"crusade": {"floors": 5}}), "depart marsh"), []
    while game.phase == Phase.DOORS:
        doors.append(len(legal(game)) - 1)
        advance(game)
    assert (doors, game.state.tick, legal(game)) == ([3, 2, 2, 2, 2, 1], 18, ["go_home", "press_on"])


def test_three_bosses_open_a_harder_region_and_the_twelfth_wins():
    game = play(staged(CALM, arena((10, 1, 1)), EASY), "depart marsh")
    for _ in range(3):
        assert advance(advance(game)).state.crusade.hp < 20
        assert play(game, "press_on").state.crusade.hp == 20
    assert enemy_hp(play(game.copy(), "door 1")) == [15]
    again = advance(advance(play(game.copy(), "go_home", "depart marsh")))
    assert (again.state.bosses_slain, again.ruleset.catalogue[again.state.crusade.room].name) == (3, "reed_king")
    while not advance(advance(game)).is_over:
        game.step("press_on")
    assert (game.outcome, game.value) == (Outcome.WON, pytest.approx(0.75 + 0.25 * 0.9))


@pytest.mark.parametrize(("is_frozen", "faith"), [(False, 56), (True, 70)])
def test_the_cults_days_pass_while_the_leader_is_away(is_frozen, faith):
    game = play(staged(arena((1, 0, 9)), {"clock": {"frozen_while_away": is_frozen}}), "depart marsh")
    for _ in range(4):
        advance(game)
    assert (stock(game, "faith"), game.state.seen.stock[9]) == (faith, 70)


@pytest.mark.parametrize("is_frozen", [False, True])
def test_a_frozen_cults_cooldowns_stand_still(is_frozen):
    game = staged(CALM, arena((1, 0, 9)), {"clock": {"frozen_while_away": is_frozen, "room": 12}})
    play(advance(play(game, "deed sermon", "depart marsh")), "go_home")
    assert ("deed sermon" in legal(game)) != is_frozen
    assert "deed sermon" in legal(play(game, *["wait"] * 11))


def test_a_frozen_cult_loses_the_ticks_of_a_crusade_between_two_dawns():
    game = staged(arena((1, 0, 9)), {"clock": {"frozen_while_away": True}})
    play(advance(play(game, "depart marsh")), "go_home", *["wait"] * 11)
    assert (game.state.day, game.dawns) == (2, 0)
    assert play(game, "wait").dawns == 1


def test_a_chance_is_rolled_anew_after_a_frozen_cults_dawn_in_the_same_day():
    lots = {"deeds": {"lots": {"effects": [{"add": {"gold": 1}, "chance": 50}]}}}

    def gains(seed):
        game = staged(CALM, lots, arena((1, 0, 9)), {"clock": {"frozen_while_away": True}}, seed=seed)
        play(advance(play(game, "depart marsh")), "go_home", *["wait"] * 11, "deed lots")
        first = stock(game, "gold")
        assert (game.state.day, game.dawns) == (2, 1)
        return first, stock(play(game, "deed lots"), "gold") - first

    assert {gains(seed) for seed in range(24)} == {(0, 0), (0, 1), (1, 0), (1, 1)}


def test_turning_back_before_the_first_room_is_tallied_as_no_absence():
    game = play(staged(arena((1, 0, 9))), "depart marsh", "go_home", "depart marsh")
    tally = play(advance(game), "go_home").state.tally
    assert (game.state.tick, tally.crusades, tally.ticks_away) == (7, 1, 5)


def test_restrictions_send_the_leader_home_and_keep_it_there():
    game = staged(CALM, arena((1, 0, 9)), {"restriction": {"leave_after": 2, "stay_home": 1}})
    assert legal(advance(advance(play(game, "depart marsh")))) == ["go_home"]
    assert "depart marsh" not in legal(wait_days(play(game, "go_home")))
    assert "depart marsh" in legal(wait_days(game))
    assert legal(play(staged(arena((1, 0, 9)), {"restriction": {"reroll_for": "axe"}}), "depart marsh")) == ["go_home"]


def test_paired_seeds_meet_the_same_crusade_whatever_was_done_at_home():
    one, other = (play(staged(seed=4), *home, "depart marsh", "door 2") for home in ([], ["cook", "deed sermon"]))
    for key in ("weapon", "curse", "kinds", "exits", "enemies"):
        assert one.state.crusade[key].tolist() == other.state.crusade[key].tolist()
