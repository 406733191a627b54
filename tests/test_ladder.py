"""Ratings, paired differences and `forgod ladder`."""

import json

import numpy as np
import pytest

from forgod_agents import BOTS
from forgod_cli.main import main
from forgod_env import BadInputError
from forgod_eval.ladder import pairings, play_ladder
from forgod_eval.matches import play_match
from forgod_eval.ratings import Pairing, rate
from forgod_eval.statistics import paired_difference


def invented(ratings, games, rng, players=4, shared=0.5):
    """Games of the documented model, by the Gumbel-max trick. That share of the deals has one luck in all pairings."""
    deals, alike, shares = rng.gumbel(size=(games, players)), rng.random((games, 1)) < shared, {}
    for pairing in pairings(len(ratings)):
        strengths = 2 ** (np.array(ratings)[[pairing.alone, *[pairing.table] * (players - 1)]] / 2)
        luck = np.where(alike, deals, rng.gumbel(size=deals.shape))
        shares[pairing] = np.eye(players)[(np.log(strengths) + luck).argmax(axis=1)]
    return shares


def table_of(ratings):
    return np.array([[rating.value, rating.low, rating.high] for rating in ratings])


def ladder(capsys, arguments):
    assert main(["ladder", *arguments.split(), "--workers", "1"]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_ratings_recover_known_strengths(players):
    truth = [18, 24, 25, 27, 31]
    found = rate(invented(truth, 20_000, np.random.default_rng(0), players), 5)
    assert table_of(found)[:, 0] == pytest.approx(truth, abs=0.15)


def test_ratings_have_the_greatest_likelihood_as_the_page_states_it():
    rng = np.random.default_rng(0)
    results = np.array([[1, 0, 0, 0], [0, 0, 1, 0], [0.5, 0.5, 0, 0], [0, 0.5, 0, 0.5], [0, 0, 0, 0]])
    shares = {pairing: rng.choice(results, 12, p=rng.dirichlet([1] * 5)) for pairing in pairings(3)}

    def likelihood(ratings):
        total, strengths = 0, 2 ** (ratings / 2)
        for (alone, table), rows in shares.items():
            p = strengths[alone] / (strengths[alone] + 3 * strengths[table])
            for y, weight in [*((row[0] if row.any() else 1 / 4, 1) for row in rows), (1 / 4, 1 / 2)]:
                total += weight * (y * np.log(p) + (1 - y) * np.log(1 - p))
        return total

    best = table_of(rate(shares, 3))[:, 0]
    assert best.mean() == pytest.approx(25)
    assert all(likelihood(best + nudge) < likelihood(best) for nudge in 1e-3 * np.r_[np.eye(3), -np.eye(3)])


def test_ratings_depend_on_the_order_neither_of_the_agents_nor_of_the_games():
    rng = np.random.default_rng(1)
    shares, order, rows = invented([22, 24, 25, 29], 60, rng), [2, 0, 3, 1], rng.permutation(60)
    shuffled = {pairing: shares[order[pairing.alone], order[pairing.table]][rows] for pairing in pairings(4)}
    assert table_of(rate(shuffled, 4)) == pytest.approx(table_of(rate(shares, 4))[order], abs=1e-5)


@pytest.mark.parametrize(("games", "shared"), [(12, 0.5), (200, 0), (200, 1)])
def test_a_ratings_interval_covers_the_truth_as_often_as_it_claims_however_much_the_deal_decides(games, shared):
    rng, truth = np.random.default_rng(2), np.array([22, 24, 26, 28])
    ladders = np.array([table_of(rate(invented(truth, games, rng, shared=shared), 4)) for _ in range(300)])
    assert ((ladders[..., 1] <= truth) & (truth <= ladders[..., 2])).mean() == pytest.approx(0.95, abs=0.025)


def test_agents_that_each_win_every_game_against_the_next_get_finite_ratings_in_that_order():
    shares = {pairing: np.eye(4)[[int(pairing.alone > pairing.table)] * 50_000] for pairing in pairings(6)}
    found = table_of(rate(shares, 6))
    assert np.isfinite(found).all() and (np.diff(found[:, 0]) < -10).all()


@pytest.mark.parametrize("players", [3, 6])
def test_a_few_games_that_all_end_alike_give_finite_ratings_that_are_not_sure(players):
    def ratings(games):
        first, second = (np.eye(players)[[winner] * games] for winner in (0, 1))
        return rate({Pairing(0, 1): first, Pairing(1, 0): second}, 2)

    (best, worst), (surer, _) = ratings(1), ratings(100)
    assert worst.value < 25 < best.value < 50 and best.low < worst.high
    assert 25 < surer.low < surer.value < surer.high


def test_games_that_nobody_wins_tell_no_agent_from_another():
    assert table_of(rate(dict.fromkeys(pairings(3), np.zeros((9, 4))), 3))[:, 0] == pytest.approx(25)


def test_copies_of_an_agent_get_the_same_rating_and_a_weak_one_is_surely_below_them():
    one, weak, other = play_ladder(["rusher", "random", "rusher"], 24, workers=1).summary()["agents"]
    assert one["rating"] == pytest.approx(other["rating"])
    assert weak["interval"][1] < one["interval"][0] < one["rating"] < one["interval"][1]


def test_a_pairing_is_the_match_that_simulate_plays_with_rotated_classes(capsys):
    options = "--games 18 --players 3 --seed 5 --rules open_sword --set max_rounds=20 --json"
    pairing = json.loads(ladder(capsys, f"pilgrim random rusher {options}"))["pairings"][4]
    assert (pairing["alone"], pairing["table"], pairing["indices"]) == ("rusher", "pilgrim", [2, 0])
    assert main(["simulate", "rusher", "pilgrim", "--rotate-classes", *options.split()]) == 0
    match = json.loads(capsys.readouterr().out)
    assert 0 < pairing["win_share"] == match["agents"][0]["win_share"]
    assert (pairing["interval"], pairing["unfinished"]) == (match["agents"][0]["interval"], match["unfinished"])


def test_the_number_of_workers_changes_no_ladder():
    one, three = (play_ladder(["rusher", "pilgrim"], 300, rules={"max_rounds": 20}, workers=n) for n in (1, 3))
    assert one.summary() == three.summary()


def test_with_no_agent_named_the_ladder_has_every_bot(capsys):
    summary = json.loads(ladder(capsys, "--games 1 --set max_rounds=1 --json"))
    assert {*BOTS} <= {agent["name"] for agent in summary["agents"]}


def test_the_table_ranks_the_agents_and_marks_who_surely_beats_whom(capsys):
    lines = [line.split() for line in ladder(capsys, "random rusher --games 24").splitlines()]
    assert [line[:2] for line in lines[1:3]] == [["1", "rusher"], ["2", "random"]]
    (_, _, itself, beats), (_, _, loses, _) = lines[6:8]
    assert (itself, beats[-1], loses) == (".", "+", "0-")


def test_ten_agents_fit_80_columns(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / (name := "a_strategy_with_a_name_that_is_rather_long.yaml")).write_text("{}")
    text = ladder(capsys, f"{name} {'random ' * 9} --games 1 --set max_rounds=1")
    assert name in text
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rusher", "2 agents or more"),
        ("rusher pilgrm", "did you mean"),
        ("--players 2", "players"),
        ("--games 0", "games"),
        ("--seed -1", "seed"),
        ("--workers 0", "workers"),
    ],
)
def test_ladder_refuses_bad_input(capsys, arguments, message):
    assert main(["ladder", *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert printed.out == ""


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_rotation_gives_each_agent_each_class_in_each_seat_equally_often(players):
    games = play_match(["random"] * players, 30 * 3 * players, {"max_rounds": 1}, classes="rotate", workers=1).games
    for agent in range(players):
        assert np.bincount(3 * games.seats[:, agent] + games.classes[:, agent]).tolist() == [30] * 3 * players
    assert len(np.unique(games.classes[:, :3], axis=0)) == 3**3


def test_the_paired_interval_is_agresti_and_mins():
    one, other = np.repeat([[1, 1, 0, 0], [1, 0, 1, 0]], [53, 16, 8, 9], axis=1)
    centre, margin = 8 / 88, 1.95996 * np.sqrt(25 - 8**2 / 88) / 88
    found = paired_difference(one, other)
    assert (found.value, found.low, found.high) == pytest.approx((8 / 86, centre - margin, centre + margin), abs=1e-5)


def test_the_paired_interval_covers_the_truth_as_often_as_it_claims():
    rng = np.random.default_rng(0)
    deals = rng.random((2000, 200))
    others = np.where(rng.random(deals.shape) < 0.7, deals, rng.random(deals.shape))
    found = [paired_difference(one < 0.35, other < 0.25) for one, other in zip(deals, others, strict=True)]
    assert np.mean([gap.low <= 0.1 <= gap.high for gap in found]) == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize("sizes", [(3, 4), (0, 0)])
def test_a_paired_difference_needs_the_same_deals(sizes):
    with pytest.raises(BadInputError):
        paired_difference(*map(np.zeros, sizes))
