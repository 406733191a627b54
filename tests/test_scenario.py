"""The scenario format and `forgod scenario`. The rules themselves are tested by the files in scenarios/."""

import json

import pytest
import yaml

from forgod_cli.main import main
from forgod_env import BadInputError
from forgod_env.scenario import load_scenario, run_scenario

TEXT = """\
title: First Strike corrupts the attacker
movement: 9
heroes:
  - {class: warrior, at: [0, -1], dice: {str: [2, 3]}, cards: [first_strike]}
  - {class: mage, at: [1, -1]}
  - {class: rogue}
sword: [3, 0]
deck: [prayer, growth]
play: [attack p1, card first_strike, assign str]
expect:
  heroes: {0: {demon: 1, corruption: 2, cards: [growth]}, 1: {hp: 15}}
"""
SCENARIO = yaml.safe_load(TEXT)


def with_hero(seat=0, **keys):
    return {"heroes": [hero | keys if n == seat else hero for n, hero in enumerate(SCENARIO["heroes"])]}


@pytest.fixture
def forgod_scenario(tmp_path, capsys):
    def run(*contents, flags=()):
        files = [tmp_path / f"{number}.yaml" for number in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            file.write_bytes(content if isinstance(content, bytes) else yaml.safe_dump(SCENARIO | content).encode())
        return main(["scenario", *map(str, files), *flags]), *capsys.readouterr()

    return run


def test_json_gives_the_result_in_the_files_own_terms(forgod_scenario):
    code, out, _ = forgod_scenario({}, flags=["--json"])
    result = json.loads(out)
    assert code == 0
    assert {key: result[key] for key in ("round", "order", "turn", "movement", "to_act", "ending", "winners")} == {
        **{"round": 1, "order": [0, 1, 2], "turn": 0, "movement": 9},
        **{"to_act": 0, "ending": None, "winners": []},
    }
    assert result["heroes"][0]["dice"] == {"str": [3, 2], "dex": [1, 1], "int": [1, 1]}
    assert result["heroes"][2]["at"] == [-1, 1]
    assert result["monsters"]["balrog"] == {"hp": 60}
    assert "power_strike" in result["legal"]


def test_the_json_result_is_itself_a_scenario(forgod_scenario):
    _, out, _ = forgod_scenario({"play": ["throw p1"], "expect": {}, "rules": "open_sword"}, flags=["--json"])
    assert forgod_scenario(out.encode(), flags=["--json"])[:2] == (0, out)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"expect": {"heroes": {1: {"hp": 14}}}}, "expect.heroes.1.hp: expected 14, found 15"),
        ({"expect": {"heroes": {4: {"hp": 14}}}}, "expect.heroes.4"),
        ({"expect": {"heroes": {0: {"cards": []}}}}, 'expected [], found ["growth"]'),
        ({"expect": {"heroes": {0: {"cooldowns": {"throw": 1}}}}}, "cooldowns.throw: expected 1, found 0"),
        ({"expect": {"to_act": None}}, "expect.to_act: expected null, found 0"),
        ({"expect": {"allows": ["step W"]}}, "'step W' is not legal"),
        ({"expect": {"forbids": ["end"]}}, "'end' is legal"),
        ({"play": ["attack p1", "attack p1"]}, "play, move 2: 'attack p1' is illegal"),
    ],
)
def test_a_difference_or_an_illegal_move_is_named_with_exit_1(forgod_scenario, change, message):
    code, _, err = forgod_scenario(change)
    assert code == 1
    assert "0.yaml" in err
    assert message in err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"heros": []}, "did you mean 'heroes'"),
        ({"expect": {"heroes": {0: {"demons": 1}}}}, "did you mean 'demon'"),
        ({"expect": {"forbids": ["atack p1"]}}, "did you mean 'attack p1'"),
        ({"heroes": SCENARIO["heroes"][:2]}, "heroes"),
        ({"rolls": [7]}, "rolls"),
        ({"rolls": [1] * 1025}, "1024"),
        ({"format": 2}, "format"),
        ({"rules": {"loot": {"order": "up"}}}, "ascending"),
        ({"round": 61}, "from 1 to 60"),
        ({"order": [0, 1, 1]}, "each of the seats"),
        ({"turn": 3}, "no seat 3"),
        ({"sword": [0, 0]}, "never lies on the temple"),
        ({"sword": "p0"}, "living, corrupt hero"),
        ({"sword": "yes"}, "a tile such as"),
        ({"deck": ["growth", "growth"]}, "2 growth, but the game has 1"),
        ({"monsters": {"harpy": {"hp": 21}}}, "at most 20"),
        ({"deeds": ["betrayal"]}, "no deed card"),
        ({"prompt": {"question": "cut"}}, "has no answer"),
        ({"prompt": {"question": "land", "hero": 2}}, "adjacent hero"),
        ({"prompt": {"question": "assign"}}, "prompt"),
        ({"loot": {"monster": "harpy"}}, "dead monsters"),
        ({"winners": [0]}, "winners"),
        (with_hero(at=[1, -1]), "p0 stands there"),
        (with_hero(at=[0, 8]), "is a lair"),
        (with_hero(at=[10, 0]), "not on the board"),
        (with_hero(hp=31), "maximum of 30"),
        (with_hero(hp=0), "off the board"),
        (with_hero(hp=0, at=None) | {"turn": 0}, "p0 is dead"),
        (with_hero(corruption=1), "corruption_on"),
        (with_hero(corruption=7, corruption_on="str"), "up to 6"),
        (with_hero(corruption_on="str"), "holy hero"),
        (with_hero(traded=[0]), "own seat"),
        (with_hero(cooldowns={"meteor": 1}), "no warrior's skill"),
        (with_hero(clone=[3, 0]), "only for a mage"),
        (with_hero(**{"class": None}), "needs a class"),
    ],
)
def test_a_malformed_file_or_an_impossible_position_is_explained_with_exit_2(forgod_scenario, change, message):
    code, _, err = forgod_scenario(change)
    assert code == 2
    assert "0.yaml" in err
    assert message in err


def test_every_file_is_played_and_the_worst_result_is_the_exit_code(forgod_scenario):
    code, out, err = forgod_scenario(b"heroes: [", {"play": ["loot"]}, {})
    assert (code, out) == (2, "1 of 3 scenarios passed\n")
    assert "0.yaml" in err
    assert "1.yaml" in err


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + TEXT.encode(),
        TEXT.replace("\n", "\r\n\r\n").encode(),
        TEXT.upper().encode(),
        TEXT.encode("utf-16"),
    ],
)
def test_a_file_gives_the_same_result_however_it_was_saved(forgod_scenario, content):
    assert forgod_scenario(content, flags=["--json"]) == forgod_scenario(TEXT.encode(), flags=["--json"])


TWO_TURNS = {"heroes": [{"class": "mage"}] * 3, "play": ["end", "end"]}


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({}, None),
        ({"rolls": [1, 2, 3, 4]}, None),
        ({"rolls": [1, 2, 3]}, "the 3 given ran out at move 2 (end)"),
        ({"rolls": [1, 2]}, "the 2 given ran out at move 2 (end)"),
        ({"rolls": [1, 2, 3], "play": ["end", "end", "loot"]}, "ran out at move 2"),
        ({"rolls": [1], "phase": "turn_due"}, "ran out before the first move"),
        ({"rolls": [1] * 9, "play": ["end"] * 3}, "ran out at move 3"),
        ({"rolls": [1] * 1024, "play": ["end"] * 260, "rules": {"max_rounds": 99}}, "ran out at move 258"),
        ({"rolls": [1, 2, 3, 4, 5, 6]}, "2 of the 6 left over, never rolled: [5, 6]"),
        ({"rolls": [1, 2, 3, 4, 5], "expect": {"rolls": [5]}}, None),
        ({"rolls": [1, 2, 3, 4], "play": ["loot", "end", "end"]}, None),
    ],
)
def test_rolls_that_run_out_or_are_left_over_get_a_warning(keys, warning):
    warnings = run_scenario(load_scenario(TWO_TURNS | keys)).warnings
    assert [warning in each for each in warnings] == ([True] if warning else [])


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_warning_goes_to_standard_error_and_the_scenario_still_passes(forgod_scenario, flags):
    code, out, err = forgod_scenario({"rolls": [3]}, flags=flags)
    assert code == 0
    assert "0.yaml: warning: rolls: 1 of the 1 left over" in err
    assert "warning" not in out


def test_an_empty_heading_means_its_default(forgod_scenario):
    code, out, _ = forgod_scenario({"play": None, "expect": None, "monsters": {"balrog": {}}}, flags=["--json"])
    assert (code, json.loads(out)["monsters"]["balrog"]) == (0, {"hp": 60})


def test_show_tells_what_happened(forgod_scenario):
    assert "p0 hits holy p1 for 5." in forgod_scenario({}, flags=["--show"])[1]


def test_a_scenarios_rules_apply_on_top_of_the_callers():
    scenario = load_scenario(SCENARIO | {"rules": {"max_rounds": 9}}, "guarded_castle")
    assert (scenario.ruleset.max_rounds, scenario.ruleset.castle.holy_entry_damage) == (9, 10)


def test_a_ruleset_file_is_found_beside_the_scenario(tmp_path):
    (tmp_path / "short.yaml").write_text("max_rounds: 5")
    (tmp_path / "start.yaml").write_text(TEXT + "rules: short.yaml")
    assert run_scenario(load_scenario(tmp_path / "start.yaml")).game.ruleset.max_rounds == 5


def test_a_missing_file_is_named():
    with pytest.raises(BadInputError, match=r"nowhere\.yaml"):
        load_scenario("nowhere.yaml")
