"""The planner. That it reads nothing hidden is tested in test_hidden.py, and its strength is a benchmark."""

import json
import pickle
from collections import Counter

import gymnasium
import numpy as np
import pytest

from forgod_agents import Bot, Planner, find_agent, find_saved_agent
from forgod_agents.lookup import quick_names
from forgod_agents.planner.halving import best_option
from forgod_agents.planner.plans import HABIT, Plan, candidates, presets
from forgod_agents.planner.rivals import likelihoods
from forgod_agents.planner.rollouts import Rollouts
from forgod_cli.main import main
from forgod_env import BadInputError, Game, IllegalMoveError
from forgod_env.scenario import load_scenario, snapshot
from forgod_eval.matches import play_match
from forgod_plugin.tables import SLOW_UNIT
from worlds import crowded_position, random_ruleset


def position(*heroes, **rest):
    return load_scenario({"heroes": [{"class": "mage"} | hero for hero in heroes], "sword": [9, -9]} | rest).position()


def noisy_trials(means, rng, spent):
    def trials(tried, count):
        spent.append(len(tried) * count)
        return means[tried, None] + rng.normal(0, 0.3, (len(tried), count))

    return trials


@pytest.mark.parametrize("options", [1, 2, 3, 13, 40])
@pytest.mark.parametrize("budget", [1, 2, 7, 32, 256])
def test_a_search_keeps_to_its_budget(options, budget):
    spent = []
    assert 0 <= best_option(options, budget, noisy_trials(np.zeros(options), np.random.default_rng(0), spent)) < options
    assert sum(spent) <= budget and all(spent)
    assert options == 1 or sum(spent) > budget // 2 - 1


def test_a_larger_budget_finds_the_best_option_more_often():
    rng, means = np.random.default_rng(0), np.where(np.arange(12) == 7, 0.15, 0)
    small, large = (
        np.mean([best_option(12, budget, noisy_trials(means, rng, [])) == 7 for _ in range(100)])
        for budget in (64, 1024)
    )
    assert small < 0.7 and large > 0.95


def test_the_first_option_is_kept_unless_another_is_clearly_better():
    def choice(lead):
        return best_option(2, 100, lambda tried, count: np.outer(0.5 + lead * tried, np.ones(count)))

    assert (choice(0.005), choice(0.05)) == (0, 1)


def test_it_finds_a_win_that_no_preset_would_take(monkeypatch):
    for name, bot in presets().items():
        monkeypatch.setitem(presets(), name, Bot(name, bot.strategy.changed({"stall": 1})))
    game = position({"at": [0, -8], "faith": 5, "cards": ["slay_demon_king"]}, {}, {}, movement=6)
    slay = game.action_of("card slay_demon_king")
    assert slay not in [bot.move(game) for bot in presets().values()]
    assert Planner().move(game) == slay


def test_it_does_not_end_a_game_that_a_rival_would_win():
    game = position({"at": [0, -8], "faith": 5, "cards": ["slay_demon_king"]}, {"faith": 11}, {}, movement=6)
    slay = game.action_of("card slay_demon_king")
    assert slay in [plan.move for plan in candidates(game)]
    rollouts = Rollouts(game, np.uint64(0), 8)
    assert rollouts.worths([Plan(slay, presets()[HABIT], game.round)], 8) == pytest.approx(-1 / 3)
    assert Planner().move(game) != slay


def test_plans_meet_the_same_luck_and_those_that_play_alike_count_as_one():
    game = crowded_position(3, 4)
    one, other = (Plan(move, presets()[HABIT], game.round) for move in game.legal_actions()[:2])
    rollouts = Rollouts(game, np.uint64(0), 64)
    assert rollouts.distinct([one, other, one._replace(until=0), other]) == [one, other]
    first, second = rollouts.worths([other, other], 32)
    assert first.tolist() == second.tolist() != rollouts.worths([other], 32)[0].tolist()
    assert np.ptp(first) > 0


def test_a_rival_is_seldom_taken_for_a_bot_of_the_other_side():
    game = position({}, {"faith": 3}, {"corruption": 1, "corruption_on": "dex"})
    unknown, faithful, corrupt = likelihoods(game, [presets()["pilgrim"], presets()["rusher"]])
    assert unknown.tolist() == [0.5, 0.5]
    assert faithful[0] == corrupt[1] > 0.8


def test_at_a_table_it_searches_once_a_turn(monkeypatch):
    searches, distinct = Counter(), Rollouts.distinct

    def noted(rollouts, plans):
        searches[rollouts._game.round] += rollouts._game.state.prompt.question == 0
        return distinct(rollouts, plans)

    monkeypatch.setattr(Rollouts, "distinct", noted)
    play_match(["planner:16", "random", "random"], 1, {"max_rounds": 10}, workers=1)
    assert len(searches) > 5 and max(searches.values()) == 1


def test_its_games_depend_on_the_seed_and_not_on_the_workers():
    def games(first, workers):
        played = play_match([first, "rusher", "rusher"], 2 * SLOW_UNIT, workers=workers).games
        return played.decisions.tolist(), played.shares.tolist()

    assert games("planner:48", 1) == games("planner:48", 3) != games(HABIT, 1)


@pytest.mark.parametrize("seed", range(8))
def test_its_moves_are_legal_under_any_rules(seed):
    ruleset, planner = random_ruleset(seed), Planner(8)
    for game in (Game(3 + seed % 4, ruleset, seed, classes="pick"), crowded_position(seed, 3 + seed % 4)):
        for move in range(20):
            if not game.over:
                before = snapshot(game) if game.round else None
                action = planner.move(game, seed=move)
                assert action in game.legal_actions()
                assert before is None or snapshot(game) == before
                game.play(action)


def test_it_is_an_opponent_in_gymnasium_and_survives_a_pickle():
    env = gymnasium.make("forgod_env:ForGod-v0", players=3, opponents="planner:8", rules={"max_rounds": 4}).unwrapped
    env.reset(seed=0)
    ends = []
    for twin in (pickle.loads(pickle.dumps(env)), env):
        while not twin.step(twin.action_masks().argmax())[3]:
            pass
        ends.append(snapshot(twin.game))
    assert ends[0] == ends[1]


def test_its_name_may_give_its_budget(capsys):
    assert find_agent("Planner") == Planner()
    assert find_agent("planner:512").simulations == find_saved_agent("PLANNER:512").simulations == 512
    assert "planner" not in quick_names()
    arguments = "ladder planner:4 random --games 1 --players 3 --set max_rounds=2 --json"
    assert main(arguments.split()) == 0
    assert json.loads(capsys.readouterr().out)["agents"][0]["name"] == "planner:4"


@pytest.mark.parametrize("budget", ["0", "-5", "1.5", "", "100001", "9" * 5000, "²"], ids=lambda text: text[:8])
def test_a_budget_is_a_whole_number_within_limits(budget):
    with pytest.raises(BadInputError, match="from 1 to 100000"):
        find_agent(f"planner:{budget}")


def test_a_game_that_is_over_has_no_move():
    game = position({"at": [0, -8], "faith": 5, "cards": ["slay_demon_king"]}, {}, {})
    game.play("card slay_demon_king")
    with pytest.raises(IllegalMoveError, match="over"):
        Planner().move(game)
