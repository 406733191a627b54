"""`forgod audit --agent`: one small audit of a strategy file, a policy file and a function."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

from forgod_agents import find_saved_agent
from forgod_agents.lookup import champion
from forgod_cli.main import main
from forgod_core.workers import Threads
from forgod_env import BadInputError
from forgod_env.replay import Replay
from forgod_eval.audit.budget import AuditBudget, StageBudget
from forgod_eval.audit.folder import AuditFolder
from forgod_eval.audit.running import audit
from forgod_plugin.audit.populations.learning import counter
from pages import files_that_name, section, text
from training import UPDATE, small_updates

BOT = "=it's <b>.yaml"
NAMES = [BOT, "first.safetensors", "audited:passive"]
GAME = "--set max_rounds=20 --set intent.rounds.min=20 --players 3 --games 10000 --steps 1 --focus rush/agent"
MODULE = """
import threading
fails, threads = True, set()

def passive(game, seed):
    threads.add(threading.current_thread())
    if fails and game.round > 2:
        raise KeyError("too late")
    return "end" if "end" in game.legal() else game.legal()[0]
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """The function fails once the game's own findings are made. Its user mends it, and goes on."""
    home = tmp_path_factory.mktemp("agents")
    (home / BOT).write_text("extends: rusher")
    (home / "audited.py").write_text(MODULE)
    champion("champion_v0").save(home / NAMES[1])
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(home)
        patch.setattr(sys, "path", sys.path.copy())
        command = ["audit", "--out", "out", *GAME.split(), "--agent", str(home / BOT), str(home / NAMES[1]), NAMES[2]]
        assert main(command) == 2
        shutil.copy("out/findings.json", "failed.json")
        sys.modules["audited"].fails = False
        assert main(command) == 0
        patch.chdir("out")
        yield home
    del sys.modules["audited"]


def read(path="findings.json"):
    return json.loads(Path(path).read_text())


def test_each_agent_has_its_name_and_its_routes_with_the_commonest_first(home):
    agents = read()["agents"]
    assert [agent["name"] for agent in agents] == NAMES
    for agent in agents[:2]:
        shares = [route["share"] for route in agent["routes"]]
        assert (shares, sum(shares)) == (sorted(shares, reverse=True), pytest.approx(1))
        for route in agent["routes"]:
            replay = Replay.load(route["replay"])
            game = replay.play()
            assert route["words"].startswith(f"wins by the {game.ending} ending")
            assert replay.agents.index(agent["subject"]) in game.winners
    assert all("demon ending" in route["words"] for route in agents[0]["routes"])
    assert len(agents[0]["routes"] + agents[1]["routes"]) > 2


def test_an_agent_that_never_wins_has_no_routes_and_is_not_said_to_dominate(home):
    document = read()
    tested = [*(finding["id"] for finding in document["findings"]), *document["untested"]]
    assert (document["agents"][2]["routes"], document["agents"][2]["wins"]["effect"]) == ([], 0)
    assert {name for name in tested if name.endswith("/agent_3")} == {"rush/agent_3", "stall/agent_3"}
    assert {name for name in tested if name.endswith("/agent")} == {"rush/agent", "stall/agent", "dominant/agent"}


def test_the_rivals_go_by_their_wins_against_the_agent_and_each_can_be_named(home):
    rivals = read()["agents"][0]["rivals"]
    wins = [rival["wins"]["effect"] for rival in rivals]
    assert wins == sorted(wins, reverse=True)
    assert all(find_saved_agent(rival["agent"]) for rival in rivals)
    assert "agents/agent_counter.safetensors" in [rival["agent"] for rival in rivals]


@pytest.mark.parametrize("name", ["random", "champion_v0"])
def test_a_counter_is_the_learner_trained_against_a_bot_or_a_policy_of_any_encoder(home, name):
    roster, budget = AuditFolder.open(Path()).populations[0].roster(), StageBudget(1, False, Threads(1), UPDATE)
    with small_updates():
        trained = counter(roster, find_saved_agent(name), np.uint64(0), budget)
    assert (trained.steps, name in trained.taught.opponents) == (roster.policies["learner"].steps + UPDATE, True)


def test_an_agent_that_fails_costs_no_finding_on_the_game(home):
    failed, whole = read(home / "failed.json"), read()
    assert (failed["complete"], failed["stage"], whole["complete"]) == (False, "proof", True)
    assert [agent["wins"]["games"] > 0 for agent in failed["agents"]] == [True, True, False]
    before, after = ({each["id"]: each["effect"] for each in document["findings"]} for document in (failed, whole))
    assert {}.items() < before.items() < after.items()


def test_a_users_function_is_called_in_one_thread(home):
    assert len(sys.modules["audited"].threads) == 1


def test_a_finding_on_an_agent_is_reproduced_by_its_command_with_the_folders_copies(home, capsys, tmp_path):
    finding = next(each for each in read()["findings"] if each["subject"] == "agent")
    words = shlex.split(finding["reproduce"])[1:]
    assert main([*words, "--json", "--csv", str(tmp_path / "heroes.csv")]) == 0
    assert json.loads(capsys.readouterr().out)["readings"] == finding["readings"]
    assert "it's" not in (tmp_path / "heroes.csv").read_text()
    for agents in ([], ["--agent", "pilgrim", *words[-3::2]]):
        assert main([*words[: words.index("--agent")], *agents]) == 2
        assert "give the agents that it audited" in capsys.readouterr().err


def test_the_audits_own_command_takes_the_copies_for_the_agents_and_refuses_others(home, capsys):
    before = read()
    words = shlex.split(before["command"])[1:]
    assert main(words) == 0
    assert read() == before
    assert f"{BOT} wins " in capsys.readouterr().out
    assert main([word.replace("agents/agent.yaml", "pilgrim") for word in words]) == 2
    assert "differs in agents" in capsys.readouterr().err


def test_a_name_in_the_record_runs_no_code_and_forges_no_line(home, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(home / "out", tmp_path / "copy"))
    Path("planted.py").write_text("open('ran', 'w')")
    record = read("audit.json")
    record["agents"][0]["name"], record["agents"][2]["name"] = "a\nFORGED", "planted:play"
    Path("audit.json").write_text(json.dumps(record))
    assert main(["reproduce", ".", "seat/p0", "--games", "1"]) == 0
    assert main(["reproduce", ".", "rush/agent_3", "--games", "1"]) == 2
    assert "a\\nFORGED" in capsys.readouterr().err
    assert not Path("ran").exists()


def test_an_agents_name_is_text_in_the_page_and_its_folder_is_in_no_file(home):
    page = Path("report.html").read_text()
    assert BOT in text(section(page, "agents"))
    assert "s <b>.yaml" not in page
    assert files_that_name(home.parent, home / "out") == []


@pytest.mark.parametrize(
    ("agents", "message"),
    [
        (["rusher"] * 9, "at most 8"),
        ("rusher", "a list"),
        (print, "a list"),
        (["rushr"], "did you mean 'rusher'"),
        ([lambda game, seed: "fly"], "illegal move"),
    ],
)
def test_agents_that_cannot_be_audited_are_refused_before_anything_is_written(tmp_path, agents, message):
    with pytest.raises(BadInputError, match=message):
        audit(tmp_path / "out", AuditBudget(games=1), agents=agents)
    assert not (tmp_path / "out").exists()
