"""Matches, their statistics, and `forgod simulate`."""

import json
import subprocess
import sys
from dataclasses import fields

import numpy as np
import pytest

from forgod_agents import find_table
from forgod_cli.main import main
from forgod_core.tables import Games
from forgod_env import BadInputError, Game, IllegalMoveError
from forgod_env.engine.events import Event
from forgod_env.names import Side
from forgod_env.observations import find_encoder
from forgod_eval.matches import play_match
from forgod_eval.statistics import share_interval
from forgod_plugin.tables import MATCH_UNIT


class Dicer:
    """Picks a legal move by the luck that it is given."""

    name = "dicer"
    encoder = find_encoder("vector")

    def decide(self, observations, masks, luck):
        return (masks.cumsum(axis=1) > (luck * masks.sum(axis=1))[:, None]).argmax(axis=1)


class Cheat(Dicer):
    def decide(self, observations, masks, luck):
        return masks.argmin(axis=1)


def table(*names, players=4):
    return find_table(names, players)


def same_games(one, other, rows=slice(None)):
    return all(np.array_equal(getattr(one, c.name)[rows], getattr(other, c.name)[rows]) for c in fields(Games))


def simulate(capsys, *arguments):
    assert main(["simulate", *arguments, "--workers", "1", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_each_agent_sits_in_each_seat_equally_often(players):
    games = play_match(table("random", players=players), 60 * players, {"max_rounds": 1}, workers=1).games
    for agent in range(players):
        assert np.bincount(games.seats[:, agent]).tolist() == [60] * players
    assert (np.sort(games.seats, axis=1) == np.arange(players)).all()


def test_results_follow_an_agent_from_seat_to_seat():
    games = play_match(table("random", "rusher", "random"), 200, tally=True, workers=1).games
    swords = (games.tallies["counts"][..., Event.TAKE_SWORD] > 0).mean(axis=0)
    assert swords[1] > 5 * swords[[0, 2, 3]].max()
    for seat in range(4):
        assert games.shares[games.seats[:, 1] == seat].mean(axis=0).argmax() == 1


def test_classes_and_starting_hands_are_those_of_the_game_with_that_seed():
    games = play_match(table("rusher", "pilgrim"), 8, {"setup": {"cards": 2}}, tally=True, workers=1).games
    for row, seed in enumerate(games.seeds.tolist()):
        heroes = Game(4, {"setup": {"cards": 2}}, seed).states[0]["heroes"][games.seats[row]]
        assert np.array_equal(games.classes[row], heroes["hero_class"])
        assert np.array_equal(games.tallies["dealt"][row], heroes["cards"])


def test_a_finished_game_shares_out_one_win_and_an_unfinished_one_none():
    games = play_match(table("rusher", "pilgrim"), 300, {"max_rounds": 20}, workers=1).games
    finished = np.isin(games.endings, list(Side))
    assert 0 < finished.sum() < 300
    assert games.shares.sum(axis=1) == pytest.approx(finished.astype(float))
    assert (games.rounds[~finished] == 20).all()


def test_the_number_of_workers_changes_nothing():
    agents, rules = [Dicer(), *table("rusher", "pilgrim", players=3)], {"max_rounds": 15}
    one, three = (play_match(agents, 2 * MATCH_UNIT + 9, rules, 5, tally=True, workers=n).games for n in (1, 3))
    assert same_games(one, three)


def test_a_longer_match_begins_with_the_games_of_a_shorter_one():
    short, long = (play_match(table("rusher", "pilgrim"), games, workers=1).games for games in (10, 30))
    assert same_games(short, long, slice(10))


def test_another_seed_deals_other_games():
    one, other = (play_match(table("random"), 50, {"max_rounds": 1}, seed, workers=1).games for seed in (0, 1))
    assert len({*one.seeds.tolist(), *other.seeds.tolist()}) == 100


def test_keeping_a_tally_changes_no_game():
    plain, tallied = (play_match(table("rusher", "pilgrim"), 40, tally=on, workers=1).games for on in (False, True))
    assert np.array_equal(plain.decisions, tallied.decisions)
    assert np.array_equal(plain.shares, tallied.shares)


def test_progress_adds_up_to_the_games():
    told = []
    play_match(table("random"), MATCH_UNIT + 3, {"max_rounds": 1}, workers=1, progress=told.append)
    assert told == [MATCH_UNIT, 3]


def test_an_agent_may_be_given_by_its_name():
    named, found = (play_match(agents, 4, {"max_rounds": 2}, workers=1) for agents in (["random"] * 4, table("random")))
    assert same_games(named.games, found.games)


@pytest.mark.parametrize(
    "seat", [lambda: find_table([], 4), lambda: play_match([], 1), lambda: play_match(["x"] * 4, 1)]
)
def test_a_table_needs_known_agents(seat):
    with pytest.raises(BadInputError):
        seat()


def test_identical_agents_fairly_share_only_the_games_that_finish():
    same, mixed = (
        play_match(table(lead, "rusher"), 40, {"max_rounds": 18}, workers=1).summary() for lead in ("rusher", "random")
    )
    assert 0 < same["unfinished"] < 40 and mixed["unfinished"]
    assert same["fair_share"] == pytest.approx(np.mean([agent["win_share"] for agent in same["agents"]]))
    assert mixed["fair_share"] == 0.25


def test_one_game_is_told_in_the_singular(capsys):
    assert main(["simulate", "random", "--players", "3", "--games", "1", "--set", "max_rounds=1"]) == 0
    assert "1 game: 0 angel endings" in capsys.readouterr().out


def test_an_illegal_move_stops_the_match():
    with pytest.raises(IllegalMoveError):
        play_match([Cheat(), *table("random", players=3)], 4, workers=1)


@pytest.mark.parametrize("games", [0, -1, 2.5, True, 10**9])
def test_the_number_of_games_is_checked(games):
    with pytest.raises(BadInputError, match="games"):
        play_match(table("random"), games)


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, games, expected):
    assert share_interval(wins / max(games, 1), games) == pytest.approx(expected, abs=1e-4)


def test_the_interval_covers_the_truth_as_often_as_it_claims():
    wins = np.random.default_rng(0).binomial(400, 0.25, 4000)
    covered = [low <= 0.25 <= high for low, high in (share_interval(won / 400, 400) for won in wins)]
    assert np.mean(covered) == pytest.approx(0.95, abs=0.015)


def test_simulate_prints_the_documented_keys(capsys):
    summary = simulate(capsys, "pilgrim", "rusher", "random", "--games", "30", "--seed", "3")
    games = play_match(table("pilgrim", "rusher", "random", players=3), 30, seed=3, workers=1).games
    assert summary["games"] == 30 == summary["unfinished"] + summary["endings"]["angel"] + summary["endings"]["demon"]
    assert summary["decisions"] == games.decisions.sum()
    assert summary["seconds"] > 0
    assert summary["rounds"] == {"mean": games.rounds.mean(), "median": np.median(games.rounds)}
    assert [agent["name"] for agent in summary["agents"]] == ["pilgrim", "rusher", "random"]
    assert [agent["win_share"] for agent in summary["agents"]] == games.shares.mean(axis=0).tolist()
    for agent in summary["agents"]:
        assert agent["interval"] == list(share_interval(agent["win_share"], 30))


def test_simulate_fills_the_table_with_the_last_agent_and_applies_settings(capsys):
    summary = simulate(capsys, "rusher", "random", "--players", "5", "--games", "10", "--set", "max_rounds=2")
    assert [agent["name"] for agent in summary["agents"]] == ["rusher", *["random"] * 4]
    assert (summary["unfinished"], summary["rounds"]["mean"]) == (10, 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rusher pilgrim", "3 to 6 players"),
        ("rusher", "1 agent was named; --players"),
        ("random " * 7, "3 to 6 players"),
        ("random " * 4 + "--players 3", "4 agents were named for 3 players"),
        ("pilgrm --players 4", "did you mean"),
        ("random --players 9", "players"),
        ("random --players 4 --games 0", "games"),
        ("random --players 4 --seed -1", "seed"),
        ("random --players 4 --workers 0", "workers"),
        ("random --players 4 --set max_round=3", "max_rounds"),
        ("random --players 4 --rules nowhere.yaml", "nowhere.yaml"),
    ],
)
def test_simulate_refuses_bad_input(capsys, arguments, message):
    assert main(["simulate", *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert printed.out == ""


def test_simulate_loads_nothing_of_the_train_extra():
    script = (
        "import sys; from forgod_cli.main import main;"
        "code = main('simulate rusher pilgrim random --games 3 --workers 1'.split());"
        "sys.exit(code or sorted({'torch', 'matplotlib', 'jinja2'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "rusher" in result.stdout
