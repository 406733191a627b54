"""Whom the learner plays."""

from dataclasses import replace

import numpy as np
import pytest

from forgod_agents import OUTSIDE, Bot
from forgod_env.engine.bans import ban_words
from forgod_env.engine.state import NONE, Goal
from forgod_env.limits import MAX_PLAYERS
from forgod_env.names import Card, Monster
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.league import League
from forgod_plugin.train.learner import Learner
from forgod_plugin.train.trainer import Trainer
from forgod_train import Settings

BOTS = Bot.named("rusher"), Bot.named("pilgrim")
POLICY = Learner(Settings(games=1, widths={"trunk": [8]}), Cast(())).export("learner")


def new_league(**settings):
    return League(Settings(**settings), POLICY, Cast(BOTS))


def admit(league, name, *seated):
    league.admit(replace(POLICY, name=name), np.array(seated))


def seat(league, count=4000, ppo_steps=0):
    league.begin_update(POLICY.weights, ppo_steps)
    return league.seat(count, np.random.default_rng(0))


def lose_to(league, *members):
    """The learner loses all its games against these, and wins all the others."""
    seating = seat(league)
    wins = seating["learner"] & ~np.isin(seating["member"], members)[:, None]
    league.note(seating, wins.astype(float))


def test_games_are_seated_in_the_shares_that_the_settings_give():
    league = new_league(players=5, other_tables=0.3, alone=0.5, mirror=0.4, past=0.25)
    admit(league, "past")
    seating = seat(league)
    players, seats, members = seating["players"], seating["learner"].sum(axis=1), seating["member"]
    assert np.bincount(players)[3:] / len(players) == pytest.approx([0.1, 0.1, 0.7, 0.1], abs=0.03)
    assert [(seats == count).mean() for count in (1, players - 1, players)] == pytest.approx([0.5, 0.3, 0.2], abs=0.03)
    assert ((members == NONE) == (seats == players)).all()
    assert np.bincount(members[members != NONE]) / len(members) == pytest.approx([0.3, 0.3, 0.2], abs=0.03)
    alone = seating[(seats == 1) & (players == 5)]
    assert alone["learner"].mean(axis=0) == pytest.approx([0.2] * 5 + [0], abs=0.04)


def test_the_harder_opponent_is_drawn_more_often_and_the_easier_is_not_forgotten():
    league = new_league(focus=2)
    lose_to(league, 1)
    assert league.standings()["pilgrim"] < 0.1 < 3 < league.standings()["rusher"]
    members = seat(league)["member"]
    assert 0 < (members == 0).sum() < (members == 1).sum() / 10


def test_a_full_league_drops_its_easiest_past_policy_and_spares_one_that_is_in_a_game():
    league = new_league(kept=2, past=1)
    admit(league, "easy")
    lose_to(league)
    admit(league, "hard")
    admit(league, "third", 2)
    assert [member.name for member in league.members[2:]] == ["easy", "third"]
    admit(league, "fourth", 2, 3)
    assert [member.name for member in league.members] == ["rusher", "pilgrim", "fourth", "third"]


def test_a_members_seats_are_played_by_that_member_and_the_learner_has_its_latest_weights():
    league = new_league(past=0.5, goals=0.3)
    past, latest = ({name: array + shift for name, array in POLICY.weights.items()} for shift in (1, 2))
    league.admit(replace(POLICY, weights=past), np.array([]))
    seating = seat(league)
    league.begin_update(latest, 0)
    players = league.players(seating)
    assert ((players == OUTSIDE) == seating["learner"]).all()

    def page_of(member):
        (page,) = np.unique(players[(seating["member"] == member)[:, None] & ~seating["learner"]])
        return page

    assert (league.book.agents[page_of(0)], league.book.agents[page_of(1)]) == BOTS
    np.testing.assert_equal(league.book.weights_of(page_of(2)), POLICY.packing.pack(past))
    np.testing.assert_equal(league.book.weights_of(page_of(NONE)), POLICY.packing.pack(latest))


def test_late_starts_fade_to_nothing():
    league = new_league(late_starts=0.8, fade_steps=100)
    shares = [seat(league, ppo_steps=steps)["late"].mean() for steps in (0, 50, 100)]
    assert shares == [pytest.approx(0.8, abs=0.03), pytest.approx(0.4, abs=0.03), 0]


def test_no_seat_has_a_ban_or_a_goal_unless_the_settings_ask():
    seating = seat(new_league())
    assert not any(seating[name].any() for name in ("bans", "goal", "ally"))


def test_the_given_share_of_the_learners_seats_has_a_ban_and_any_content_may_be_banned():
    seating = seat(new_league(bans=0.3, alone=0.5))
    assert (seating["bans"][seating["learner"]] != 0).mean() == pytest.approx(0.3, abs=0.02)
    assert not seating["bans"][~seating["learner"]].any()
    banned = ban_words(int(np.bitwise_or.reduce(seating["bans"], axis=None)))
    assert set(ban_words(-1)) - set(banned) == {"heal"}  # Only a hunt goes without that.


def test_the_given_share_of_games_has_a_goal_and_there_the_learner_has_just_the_seats_with_it():
    seating = seat(new_league(goals=0.4, alone=0.5))
    games = seating[seating["goal"].any(axis=1)]
    assert len(games) / len(seating) == pytest.approx(0.4, abs=0.03)
    assert ((games["goal"] != Goal.WIN) == games["learner"]).all()
    assert not games["learner"][np.arange(MAX_PLAYERS) >= games["players"][:, None]].any()
    kinds = set(zip(games["goal"].max(axis=1).tolist(), games["learner"].sum(axis=1).tolist(), strict=True))
    alone = {(goal, 1) for goal in Goal if goal not in (Goal.WIN, Goal.KINGMAKER)}
    assert kinds == alone | {(Goal.ALLY, 2), (Goal.HUNT, 2)}


def test_an_ally_is_another_seat_and_two_allies_name_each_other():
    seating = seat(new_league(goals=1), 300)
    assert ((seating["ally"] != 0) == (seating["goal"] == Goal.ALLY)).all()
    assert (seating["ally"] < seating["players"][:, None]).all()
    pairs = seating[(seating["ally"] != 0).sum(axis=1) == 2]
    assert len(pairs) > 10
    for game in pairs:
        seats = np.flatnonzero(game["ally"])
        assert ((seats + game["ally"][seats]) % game["players"]).tolist() == seats[::-1].tolist()


def test_a_hunter_may_complete_no_card_and_hit_one_monster():
    seating = seat(new_league(goals=1), 2000)
    bans = [set(ban_words(bits)) for bits in seating["bans"][seating["goal"] == Goal.HUNT].tolist()]
    assert all(words >= set(Card.words()) for words in bans)
    assert {tuple(set(Monster.words()) - words) for words in bans} == {(word,) for word in Monster.words()}


def test_games_with_a_goal_do_not_count_in_the_record():
    league = new_league(goals=1)
    lose_to(league, 1)
    assert league.standings() == {"rusher": 1, "pilgrim": 1}


def test_an_exploiter_trains_while_the_learner_waits_and_then_joins_the_league():
    update = 8 * 24
    schedule = {"imitation_steps": 0, "exploiter_every": 2 * update, "exploiter_steps": 2 * update}
    settings = Settings(
        ruleset={"max_rounds": 3},
        games=8,
        rollout=24,
        widths={"trunk": [8]},
        shaping=[{"event": "step", "per": "each", "weight": 0.1}],
        **schedule,
    )
    trainer = Trainer(settings, Cast(BOTS))
    assert ["exploiter" in trainer.update() for _ in range(4)] == [False, False, True, True]
    assert (trainer.steps, trainer.learner.num_timesteps, trainer.exploiter) == (4 * update, 2 * update, None)
    (exploiter,) = trainer.learner.league.members[len(BOTS) :]
    change = exploiter.weights["kind_score"] - trainer.export("learner").weights["kind_score"]
    assert 0 < abs(change).max() < 0.1
