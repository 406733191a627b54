"""Whom the learner plays."""

import numpy as np
import pytest

from forgod_agents import Bot
from forgod_env.engine.state import NONE
from forgod_train import Settings
from forgod_train.cast import Cast
from forgod_train.coach import Coach
from forgod_train.league import League

BOTS = Bot.named("rusher"), Bot.named("pilgrim")


def seat(league, count=4000):
    rng = np.random.default_rng(0)
    league.call_up(rng, 0)
    return league.seat(count, rng)


def lose_to(league, *members):
    """The learner loses all its games against these, and wins all the others."""
    seating = seat(league)
    wins = seating["learner"] & ~np.isin(seating["member"], members)[:, None]
    league.note(seating, wins.astype(float))


def test_games_are_seated_in_the_shares_that_the_settings_give():
    league = League(Settings(players=5, other_tables=0.3, alone=0.5, mirror=0.4, past=0.25), BOTS)
    league.admit("past", np.array([]))
    seating = seat(league)
    players, seats, members = seating["players"], seating["learner"].sum(axis=1), seating["member"]
    assert np.bincount(players)[3:] / len(players) == pytest.approx([0.1, 0.1, 0.7, 0.1], abs=0.03)
    assert [(seats == count).mean() for count in (1, players - 1, players)] == pytest.approx([0.5, 0.3, 0.2], abs=0.03)
    assert ((members == NONE) == (seats == players)).all()
    assert np.bincount(members[members != NONE]) / len(members) == pytest.approx([0.3, 0.3, 0.2], abs=0.03)
    alone = seating[(seats == 1) & (players == 5)]
    assert alone["learner"].mean(axis=0) == pytest.approx([0.2] * 5 + [0], abs=0.04)


def test_the_harder_opponent_is_drawn_more_often_and_the_easier_is_not_forgotten():
    league = League(Settings(focus=2), BOTS)
    lose_to(league, 1)
    assert league.standings()["pilgrim"] < 0.1 < 3 < league.standings()["rusher"]
    members = seat(league)["member"]
    assert 0 < (members == 0).sum() < (members == 1).sum() / 10


def test_a_full_league_drops_its_easiest_past_policy_and_spares_one_that_is_in_a_game():
    league = League(Settings(kept=2, past=1), BOTS)
    league.admit("easy", np.array([]))
    lose_to(league)
    league.admit("hard", np.array([]))
    league.admit("third", np.array([2]))
    assert league.members[2:] == ["easy", "third"]
    league.admit("fourth", np.array([2, 3]))
    assert league.members == [*BOTS, "fourth", "third"]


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
    coach = Coach(settings, Cast(BOTS))
    assert ["exploiter" in coach.update() for _ in range(4)] == [False, False, True, True]
    assert (coach.steps, coach.learner.num_timesteps, coach.exploiter) == (4 * update, 2 * update, None)
    (exploiter,) = coach.learner.league.members[len(BOTS) :]
    change = exploiter.weights["kind_score"] - coach.export("learner").weights["kind_score"]
    assert 0 < abs(change).max() < 0.1
