"""Bots that side with an ally or refuse to trade."""

import pytest

from forgod_agents import Bot, find_agent
from forgod_agents.bots.mind import FAR_BEHIND
from forgod_env import BadInputError
from forgod_env.engine.events import Event
from forgod_env.scenario import load_scenario, snapshot
from forgod_eval.matches import play_match

CORRUPT = {"corruption": 1, "corruption_on": "dex"}
BY_TEMPLE = [0, -1]


def bot(name, **changes):
    return Bot(name, find_agent(name).strategy.changed(changes))


def stage(*heroes, **table):
    """Seat 0 is to move. Seats that are not placed stand far from everything."""
    seats = [{"class": "warrior", "at": at} for at in ([-3, -2], [-6, 6], [-5, 6])]
    for seat, hero in zip(seats, heroes, strict=False):
        seat |= hero
    return load_scenario({"heroes": seats, "movement": 9, "sword": [6, 0], **table}).start()


def after_turn(player, game):
    """The position when seat 0 would end its turn. Pilgrims answer for the others."""
    while not game.over:
        move = (player if game.to_act == 0 else find_agent("pilgrim")).move(game)
        if "end" in game.legal() and move == game.action_of("end"):
            break
        game.play(move)
    return snapshot(game)


def sword_at_the_temple(*points):
    """Seat 0 can end the game in a step. `points` has each seat's demon points."""
    heroes = [{"demon": demon, **CORRUPT} for demon in points]
    heroes[0]["at"] = BY_TEMPLE
    return stage(*heroes, sword="p0")


@pytest.mark.parametrize(("ally", "winners"), [(0, []), (1, []), (2, [2]), (3, []), (5, [])])
def test_a_bot_ends_the_game_for_its_ally_and_for_no_other_rival(ally, winners):
    assert after_turn(bot("rusher", ally=ally), sword_at_the_temple(0, 0, 9))["winners"] == winners


@pytest.mark.parametrize(("behind", "winners"), [(FAR_BEHIND - 1, []), (FAR_BEHIND, [1])])
def test_a_kingmaker_sides_with_its_ally_only_when_far_behind(behind, winners):
    game = sword_at_the_temple(9 - behind, 9, 0)
    assert after_turn(bot("rusher", ally=1, kingmaker=True), game)["winners"] == winners


@pytest.mark.parametrize(("ally", "is_hit"), [(0, True), (1, False), (2, True)])
def test_a_bot_lets_its_ally_carry_the_sword(ally, is_hit):
    game = stage({}, {"at": [-2, -2], "hp": 2, "demon": 5, **CORRUPT}, sword="p1")
    assert (after_turn(bot("guardian", ally=ally), game)["heroes"][1]["hp"] == 0) == is_hit


@pytest.mark.parametrize(("ally", "is_given"), [(1, True), (2, False)])
def test_a_friendly_bot_hands_offerings_to_its_ally_alone(ally, is_given):
    game = stage({"offerings": {"circle": 2}}, {"at": [-2, -2], "cards": ["circle_offering"]})
    heroes = after_turn(bot("pilgrim", ally=ally, friendship=10), game)["heroes"]
    assert (heroes[1]["offerings"]["circle"] > 0) == is_given


def answer(player, terms):
    """To seat 0's offer, from seat 1, which needs its only circle. Seat 0 sits two seats after it."""
    needy = {"at": [-2, -2], "offerings": {"circle": 1}, "cards": ["circle_offering"]}
    game = stage({"offerings": {"circle": 1}}, needy, play=["trade p1", terms])
    return dict(zip(game.legal_actions(), game.legal(), strict=True))[player.move(game)]


@pytest.mark.parametrize(("ally", "reply"), [(0, "decline"), (1, "decline"), (2, "accept")])
def test_a_bot_gives_its_ally_whatever_it_asks_for(ally, reply):
    assert answer(bot("pilgrim", ally=ally), "give none for circle") == reply


@pytest.mark.parametrize("ally", [0, 2])
@pytest.mark.parametrize(("trades", "reply"), [(True, "accept"), (False, "decline")])
def test_a_bot_that_does_not_trade_refuses_even_a_gift(ally, trades, reply):
    assert answer(bot("pilgrim", ally=ally, trades=trades), "give circle for none") == reply


@pytest.mark.parametrize("trades", [True, False])
def test_a_bot_that_does_not_trade_makes_no_offer(trades):
    table = [bot("betrayer", trades=trades), "pilgrim", "pilgrim", "pilgrim"]
    tallies = play_match(table, 64, tally=True, workers=1).games.tallies
    assert tallies["counts"][:, 0, Event.TRADE].any() == trades


def test_a_devoted_ally_raises_its_partners_wins():
    def partners_wins(helper):
        return play_match([helper, "rusher", "rusher", "rusher"], 1024, workers=1).games.shares[:, 1].mean()

    assert partners_wins(bot("rusher", ally=1)) > partners_wins("rusher") + 0.03


@pytest.mark.parametrize("changes", [{"ally": -1}, {"ally": 6}, {"ally": 1.5}, {"kingmaker": 2}, {"trades": "no"}])
def test_an_impossible_alliance_is_refused(changes):
    with pytest.raises(BadInputError, match=next(iter(changes))):
        bot("rusher", **changes)
