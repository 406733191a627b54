"""The walks, run from top to bottom as their pages have them, and what the pages say comes of that."""

import io
import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from forgod_cli.main import main
from forgod_env.replay import Replay

DOCS = Path(__file__).parents[2] / "docs"
#: The one change to the pages: these commands get this budget in place of their `--minutes` or `--games`.
BUDGETS = {
    "audit": "--games 4000 --steps 1",
    "tune": "--games 20000 --steps 1",
    "compare": "--games 12000 --adaptations 3",
    "train": "--steps 1",
    "simulate": "--games 10",
    "ladder": "--games 1",
    "benchmark": "--episodes 2",
}


def cheaply(command):
    program, name, *rest = shlex.split(re.sub(r"--(minutes|games) \d+", "", command), comments=True)
    assert program == "forgod"
    return [name, *rest, *BUDGETS.get("simulate" if "--quick" in rest else name, "").split()]


@pytest.fixture
def walk(tmp_path, monkeypatch, capsys):
    """Gives what each command printed, in order, under the command's name.

    A block that begins with a file's name is added to that file. The lines after `p0> ` are typed when a command asks.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")

    def run(page):
        text, printed = (DOCS / page).read_text(), {}
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(re.findall(r"(?m)^p0> (.*\n)", text))))
        for language, block in re.findall(r"(?s)```(\w*)\n(.*?)```", text):
            if named := re.match(r"# (\w+\.\w+)\n", block):
                with Path(named[1]).open("a") as file:
                    file.write(block)
            elif language == "python":
                exec(block, {})
            elif language == "sh":
                for command in block.replace("\\\n", "").splitlines():
                    command, _, file = command.partition(" > ")
                    capsys.readouterr()
                    code, (out, err) = main(words := cheaply(command)), capsys.readouterr()
                    # A budget as small as this one can fail a gate, but cannot pass it.
                    expected = 1 if command.endswith("# Exits with 1.") else 3 if "--fail-on" in words else 0
                    assert code == expected, f"{command}\n{err}"
                    if file:
                        Path(file).write_text(out)
                    printed.setdefault(words[0], []).append(out)
            else:
                assert block.startswith("p0> "), f"nothing runs this block:\n{block}"
        assert sys.stdin.read() == ""
        return printed

    return run


def read(path):
    return json.loads(Path(path).read_text())


def finding(audit, name):
    return next(each for each in read(f"{audit}/findings.json")["findings"] if each["id"] == name)


def verdict_on_the_rush(audit):
    return finding(audit, "rush/field")["verdict"]


def test_the_designer_finds_a_rush_plays_it_and_cures_it(walk):
    printed = walk("designer.md")

    assert "10 angel endings" in printed["simulate"][0]
    assert re.search(r"angel ending .* 100.0%", printed["compare"][0])
    assert verdict_on_the_rush("runs/quick") == "confirmed"
    assert "walks to the castle" in printed["replay"][0].splitlines()[-3]

    mine = Replay.load("mine.yaml")
    assert (mine.agents[0], mine.play().winners, mine.play().round) == ("human", [0], 3)

    assert re.search("needs_faith: [123]", Path("runs/tuned/tuned.yaml").read_text())
    assert verdict_on_the_rush("runs/tuned/after") == verdict_on_the_rush("runs/ci") == "cleared"
    rushes = [each for each in read("runs/compared/comparison.json")["changes"] if each["id"].startswith("rush/")]
    # So few adaptations may fail to show the difference, and then a cured fault is unsettled.
    assert {each["status"] for each in rushes} - {"neither"} in ({"gone"}, {"unsettled"}, {"gone", "unsettled"})


def test_the_raids_designer_adds_what_the_template_lacks(walk):
    printed = walk("raid/designer.md")

    assert "My Boss" in Path("fight.html").read_text()
    assert re.search(r"wipes to crush +0.0%", printed["compare"][0])
    assert [finding(audit, "no_burst/burst")["effect"] > 0 for audit in ("runs/first", "runs/second")] == [True, False]
    assert read("runs/easier/tuning.json")["outcomes"][0]["id"] == "attempts/average"


def test_the_cults_designer_adds_a_weapon_and_blunts_it(walk):
    printed = walk("cult/designer.md")

    assert printed["audit"][0].startswith("Do the loops need each other?")
    assert finding("runs/first", "weapon/scythe/lead")["effect"] > 0.05
    assert re.search(r"damage: (6|9|12|16)\b", Path("runs/tuned/tuned.yaml").read_text())


def test_the_researcher_trains_an_agent_watches_it_rates_it_and_scores_it(walk):
    printed = walk("researcher.md")

    assert float(re.search(r"greedy:play +([\d.]+)%", printed["simulate"][0])[1]) < 25
    assert Path("runs/first/curve.png").exists()
    assert "played by runs/first" in printed["replay"][0]
    rated = re.findall(r"(?m)^ +\d (\S+) +[\d.]+ +-?[\d.]+ to", printed["ladder"][0])
    assert sorted(rated) == ["champion", "greedy:play", "pilgrim", "runs/first"]
    assert [method["name"] for method in read("runs/scores/benchmark.json")["methods"]] == ["runs/first", "generalist"]
    assert re.search(r"(?m)^IQM +-?\d\.\d\d\*? +-?\d\.\d\d\*$", printed["benchmark"][0])
    assert Path("runs/scores/benchmark.png").read_bytes().startswith(b"\x89PNG")
