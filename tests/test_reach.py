"""The warnings about places that cannot be reached, and the endings that they shut."""

import io
import random

import pytest

from forgod_cli.main import main
from forgod_core.files import parse_yaml
from forgod_env import Game
from forgod_env.reach import out_of_reach
from forgod_env.reach.tiles import Reach
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset, variant_names
from forgod_env.scenario import load_scenario
from worlds import lively_play, random_map

NO_SKILLS = "turn.skills=0"


def rules(top, *settings):
    """The two top rows are the test's. The rest is open ground round the temple."""
    rest = [". . . . . .", ". . W T M . .", ". . R . . .", ". . . . .", ". . . 7"]
    return load_ruleset({"board": {"map": "\n".join([*top.split("/"), *rest])}}, settings)


def said(*arguments):
    return " ".join(out_of_reach(rules(*arguments)))


WALLED = "C ^ . ./^ ^ . . ."


@pytest.mark.parametrize("name", variant_names())
def test_the_shipped_rules_have_everything_in_reach(name):
    assert out_of_reach(load_ruleset(name)) == []


def test_a_wall_of_mountains_stops_those_who_walk_but_not_a_throw():
    place, demon, angel = out_of_reach(rules(WALLED))
    assert place == "The castle cannot be reached on foot from any village."
    assert demon.startswith("That shuts the demon ending, unless")
    assert angel.startswith(
        "That leaves the angel ending to Slay the Balrog, and rules out Slay the Demon King, unless"
    )
    heroes = [{"class": "warrior", "at": [2, -3]}, {"class": "mage", "at": [3, -3]}, {"class": "mage"}]
    game = load_scenario({"heroes": heroes, "play": ["throw p1", "land -2 0"]}, rules(WALLED)).start()
    assert game.state.heroes[1].tile == game.rules[0].board.castle


def test_a_hero_may_come_down_from_a_mountain_on_its_far_side():
    settings = ["skills.throw.range=1", "skills.backstab.cost=99", "skills.burst.cost=99"]
    assert "unless" in said(WALLED, *settings)
    heroes = [{"class": "warrior", "at": [2, -3]}, {"class": "mage", "at": [3, -3]}, {"class": "mage"}]
    game = load_scenario({"heroes": heroes, "play": ["throw p1", "land -1 0", "end"]}, rules(WALLED, *settings)).start()
    assert game.state.heroes[1].tile == game.rules[0].board.castle


@pytest.mark.parametrize("arguments", [[WALLED, NO_SKILLS], ["C x x x/x x x x x", "skills.throw.range=1"]])
def test_with_no_other_means_the_ending_is_shut_outright(arguments):
    assert "The castle cannot be reached by any means. That shuts the demon ending: " in said(*arguments)
    assert "unless" not in said(*arguments)


@pytest.mark.parametrize("setting", ["cards.slay_balrog.copies=0", "cards.slay_demon_king.copies=2"])
def test_the_angel_ending_is_shut_only_with_both_its_cards(setting):
    assert ("shuts the angel ending" in said(WALLED, setting)) == ("balrog" in setting)


@pytest.mark.parametrize(("reach", "is_shut"), [(99, False), (1, True)])
def test_a_balrog_that_nobody_can_stand_beside_may_still_be_hit_from_afar(reach, is_shut):
    board = {"map": "7 ^ . C\n^ ^ . . .\n. . . . . .\n. . W T M . .\n. . R . . .\n. . . . .\n. . . ."}
    ruleset = load_ruleset({"board": board}, [f"skills.meteor.range={reach}", "skills.sword_wave.range=1"])
    place, *endings = out_of_reach(ruleset)
    assert place == "The Balrog's lair cannot be reached by any means."
    assert ["rules out Slay the Balrog" in ending for ending in endings] == [True] * is_shut


def test_a_step_that_costs_more_than_the_best_roll_is_a_wall():
    assert said("C . . ./. . . . .", "terrain.temple.cost=30") == ""
    words = said("C . . ./. . . . .", "terrain.temple.cost=31")
    assert "terrain.temple.cost is 31, and no hero ever has more than 30 movement." in words
    assert "the sword must be brought to the temple" in words
    assert "angel" not in words


def test_a_sword_that_may_be_hidden_out_of_reach_shuts_the_ending_in_those_games():
    pocket = ". ^ . C/^ ^ . . ."
    assert "1 tile cannot" in said(pocket)
    assert "shuts the demon ending in the 1 of every 32 games" in said(pocket)
    assert "ending" not in said(pocket, "sword.start=castle")


def test_a_walled_village_and_a_temple_in_the_way_are_named_and_shut_no_ending():
    board = {"map": "W ^ . .\n^ ^ . . .\n. . . . . .\n. . . M R . .\n^ ^ T ^ ^ ^\n^ . . . ^\n^ C . ^"}
    warrior, *others = out_of_reach(load_ruleset({"board": board}))
    assert warrior == "The temple and the castle cannot be reached on foot from the warrior village."
    assert ["only through the temple, which is barred to the corrupt" in each for each in others] == [True, True]


def test_no_hero_ever_stands_on_a_tile_that_is_called_out_of_reach():
    strong = {"dice": {"int": [6, 6]}, "max_hp": {2: 999}}
    walked_off = left_out = 0
    for seed in range(60):
        rng = random.Random(seed)
        banned = rng.sample(["charge", "throw", "backstab", "burst"], 3)
        ruleset = load_ruleset(
            {
                "board": {"map": random_map(rng).replace("s", "x").replace("f", "^")},
                "terrain": {rng.choice(["plain", "hill", "village"]): {"cost": 99}},
                "classes": dict.fromkeys(["warrior", "rogue", "mage"], strong),
                "skills": {skill: {"cost": 99} for skill in banned},
            }
        )
        reach = Reach(ruleset)
        reached = reach.by_any_means()
        games = lively_play(Game(6, ruleset, seed), seed, moves=400)
        stood = {int(hero.tile) for game in games for hero in game.state.heroes if hero.hp}
        assert stood <= reached
        walked_off += bool(stood.difference(*map(reach.on_foot, range(3))))
        left_out += bool(reach.walkable - reached)
    assert min(walked_off, left_out) >= 10


def test_the_warnings_leave_the_printed_ruleset_whole(tmp_path, capsys):
    (tmp_path / "walled.yaml").write_text(rules(WALLED).to_yaml())
    assert main(["rules", str(tmp_path / "walled.yaml")]) == 0
    out, err = capsys.readouterr()
    assert load_ruleset(parse_yaml(out, "printed")) == rules(WALLED)
    assert err.startswith("forgod: warning: The castle cannot be reached")


@pytest.mark.parametrize(
    "command",
    [
        "simulate random --players 3 --games 1 --set terrain.castle.cost=99",
        "scenario mages.yaml --set terrain.castle.cost=99",
        "play random --terminal --from walled.yaml",
    ],
)
def test_a_command_that_plays_such_rules_warns_too(tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    (tmp_path / "mages.yaml").write_text("heroes: [{class: mage}, {class: mage}, {class: mage}]")
    Replay.from_game(Game(3, rules(WALLED))).save("walled.yaml")
    assert main(command.split()) == 0
    assert "shuts the demon ending" in capsys.readouterr().err
