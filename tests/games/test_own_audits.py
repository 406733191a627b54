"""Audits of games whose faults are known."""

import json
import re
import shlex
from pathlib import Path

import pytest

from forgod_cli.main import main

PAGE = Path(__file__).parents[2] / "docs" / "own-game.md"


def verdicts(document, findings="findings"):
    return {finding["id"]: finding["verdict"] for finding in document[findings]}


def example(document, name):
    (finding,) = (each for each in document["findings"] if each["id"] == name)
    return Path("audit", finding["replays"][0]).read_text()


@pytest.fixture
def audit(forgod):
    def run(env, *options, steps=1_200_000):
        return forgod("audit", "--env", env, "--games", 60_000, "--steps", steps, "--out", "audit", *options)

    return run


def test_a_dominant_action_and_a_useless_one_are_confirmed_in_the_designers_words(audit):
    Path("names.yaml").write_text(
        "action_groups: {Dynamite: 3, giving up: 4, a throw: [0, 1, 2]}\nintent: {events: {blast: {max: 0.5}}}"
    )
    document = audit("toys:Throws", "--rules", "names.yaml")
    found = verdicts(document)
    faults = ["dominant/dynamite", "dead_content/giving_up", "event/blast"]
    assert [found[name] for name in faults] == ["confirmed"] * 3
    sound = ["seat/p0", "seat/p1", "dead_content/dynamite", "dominant/giving_up", "luck/skill", "stall/staller"]
    assert [found[name] for name in sound] == ["cleared"] * 6
    assert "Giving up is worth too little" in [finding["claim"] for finding in document["findings"]]
    dominant, useless, blast = (example(document, name) for name in faults)
    assert re.match(r"(p\d) takes dynamite, and does better .*\nThe moment: \1: .*\(dynamite\)", dominant)
    assert re.match(r"(p\d) takes giving up, and does no better .*\nThe moment: \1: .*\(giving up\)", useless)
    assert "(dynamite)" in blast


def test_a_player_who_can_keep_the_game_from_ending_is_found(audit):
    document = audit("toys:Filibuster", "--set", "intent.max_moves=8", "--focus", "stall")
    assert verdicts(document)["stall/staller"] == "confirmed"
    assert "The moment: Unfinished" in example(document, "stall/staller")


def test_the_second_player_wins_nim(audit):
    found = verdicts(document := audit("openspiel:nim(pile_sizes=1;2;3,is_misere=False)"))
    assert (found["seat/p0"], found["seat/p1"]) == ("cleared", "confirmed")
    assert example(document, "seat/p1").startswith("p1 wins.\nThe moment: Returns: p0 -1, p1 1")


def test_untrained_players_decide_no_seat_and_random_ones_show_a_fault_of_a_first_game(forgod):
    tictactoe = "pettingzoo.classic.tictactoe_v3:env"
    document = forgod("audit", "--env", tictactoe, "--games", 250_000, "--steps", 1, "--out", "a", "--focus", "seat")
    assert (verdicts(document)["seat/p0"], verdicts(document, "first_game")["seat/p0"]) == ("undecided", "confirmed")


def test_learners_that_never_find_a_reward_confirm_nothing(audit):
    document = audit("toys:Unrewarded")
    assert "confirmed" not in verdicts(document).values()
    assert "nothing to learn" in document["warnings"][0]


def test_the_walk_finds_the_first_runners_edge_and_a_handicap_that_evens_it(capsys):
    budgets = {
        "audit": "--games 120000 --steps 2000000",
        "tune": "--games 250000 --steps 900000",
        "compare": "--games 6000 --steps 1 --adaptations 3",
        "train": "--steps 30000",
    }
    for language, block in re.findall(r"(?s)```(\w+)\n(.*?)```", PAGE.read_text()):
        if language == "yaml":
            Path(block.split()[1]).write_text(block)
        for command in block.splitlines() if language == "sh" else ():
            _, name, *rest = shlex.split(re.sub(r"--minutes \d+", "", command))
            assert main([name, *rest, *budgets.get(name, "").split()]) == 0, capsys.readouterr().err
    before, after = (json.loads(Path(each, "findings.json").read_text()) for each in ("runs/sprint", "runs/even/after"))
    assert verdicts(before)["seat/p0"] == "confirmed"
    # The fresh audit trains too little here for a verdict, but its players show that the seats are even.
    assert max(finding["effect"] for finding in after["findings"] if finding["kind"] == "seat") < 1.25
    assert after["changes"] in ({"head_start": 1}, {"head_start": 2})
