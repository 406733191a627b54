"""`forgod compare --quick`, and the figures that it shares with `simulate`."""

import json

import numpy as np
import pytest

from forgod_cli.main import main
from forgod_env.names import Card, HeroClass
from forgod_env.ruleset import load_ruleset
from forgod_eval.compare.quick import compare_quickly
from forgod_eval.matches import play_match

BOTS = ["rusher", "pilgrim", "generalist"]


def rows(found, topic):
    return {row.name: row for row in found.figures[topic]}


@pytest.mark.parametrize("classes", [None, "rotate"])
def test_a_match_gives_its_wins_by_seat_class_starting_card_and_ending(classes):
    rules = {"setup": {"cards": 2}, "intent": {"rounds": {"min": 20}}}
    match = play_match(BOTS, 90, rules, classes=classes, tally=True, workers=1)
    games, summary = match.games, match.summary()
    chosen = {
        "seats": {f"p{seat}": games.seats == seat for seat in range(3)},
        "classes": {each.word: games.classes == each for each in HeroClass},
        "starting_cards": {card.word: games.tallies["dealt"][..., card] > 0 for card in Card},
    }
    for topic, players in chosen.items():
        expected = {name: games.shares[each].mean() for name, each in players.items() if each.any()}
        assert {each["name"]: each["win_share"] for each in summary[topic]} == pytest.approx(expected)
    for side, count in summary["endings"].items():
        assert sum(agent["endings"][side] for agent in summary["agents"]) == pytest.approx(count)
    assert 0 < summary["early"] == (games.rounds < 20).sum() < 90


def test_the_same_rules_meet_the_same_games():
    found = compare_quickly(None, None, 3, agents=BOTS, games=60, workers=1)
    every = [row for topic in found.figures.values() for row in topic]
    assert len(every) > 20
    assert all(row.a == row.b and not row.margin for row in every)


def test_each_side_has_the_figures_of_its_own_match_by_the_intent_of_a():
    b = {"truce": {"rounds": 14}, "cards": {"growth": {"copies": 0}}, "intent": {"rounds": {"min": 30}}}
    found = compare_quickly(None, b, 3, seed=5, agents=BOTS, games=120, workers=1)
    summary = play_match(BOTS, 120, b, seed=5, workers=1).summary()
    assert [row.b for row in found.figures["seats"]] == [seat["win_share"] for seat in summary["seats"]]
    assert rows(found, "course")["ends early"].b < summary["early"] / 120
    growth = rows(found, "starting_cards")["growth"]
    assert (growth.a is None, growth.b) == (False, None)


def test_an_entry_that_is_added_or_removed_is_one_change():
    b = {"weapons": {"scythe": {"beats": 2, "damage": 26}, "axe": None, "sword": {"beats": 4}}}
    found = compare_quickly(None, b, env="cult", agents=["random"], games=1, workers=1)
    assert set(found.edits) == {
        "weapons.scythe is added.",
        "weapons.axe is removed.",
        "weapons.sword.beats is 4 instead of 3.",
    }


def test_a_map_is_only_said_to_differ():
    b = {"board": {"map": load_ruleset().board.map.replace("f", ".", 1)}}
    assert compare_quickly(None, b, 3, agents=BOTS, games=3, workers=1).edits == ("board.map is different.",)


def test_a_cause_of_wipes_that_only_b_has_stands_with_the_others():
    a, b = ({"extends": name, "scale": {"damage": 300}} for name in ("bellfounder", "kiln_warden"))
    course = compare_quickly(a, b, env="raid", games=4, workers=1).figures["course"]
    places = [place for place, row in enumerate(course) if row.name.startswith("wipes to")]
    assert any(course[place].a == 0 for place in places)
    assert places == list(range(1, len(places) + 1))


def test_a_margin_is_as_wide_as_the_differences_spread_over_seeds():
    runs = [
        compare_quickly(None, {"truce": {"rounds": 8}}, 3, seed, agents=["rusher"], games=36, workers=1)
        for seed in range(30)
    ]
    rounds = [rows(found, "course")["rounds"] for found in runs]
    spread = np.std([row.b - row.a for row in rounds], ddof=1)
    assert np.mean([row.margin for row in rounds]) == pytest.approx(1.96 * spread, rel=0.35)


def test_the_command_gives_figures_and_no_verdicts(capsys):
    command = ["compare", "default", "default", "--set", "truce.rounds=8", "--quick", "--games", "12", "--workers", "1"]
    assert main(command) == 0
    said = capsys.readouterr().out
    assert all(part in said for part in ("truce.rounds is 8", "champion_3", "Wins of classes", "no verdicts"))
    assert main([*command, "--json"]) == 0
    assert list(json.loads(capsys.readouterr().out)["figures"]) == [
        "course",
        "agents",
        "seats",
        "classes",
        "starting_cards",
    ]


@pytest.mark.parametrize(("more", "said"), [("--quick --steps 2", "no --steps"), ("--agent rusher", "needs --quick")])
def test_options_of_the_other_kind_of_comparison_are_refused(capsys, more, said):
    assert main(["compare", "default", "mended", *more.split()]) == 2
    assert said in capsys.readouterr().err
