"""What users stored with a released forgod opens whole.

`released/COMMIT/` has one of each kind, as that commit wrote it in the folder `/elsewhere`. Only the reports are left
out, which forgod never reads. Never write these files again: add a folder for a release that has a new format.
"""

import hashlib
import json
import shutil
import tarfile
from pathlib import Path

import numpy as np
import pytest
import yaml

from forgod_agents import Bot, find_saved_agent
from forgod_cli.main import main
from forgod_env import Game
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import load_scenario, run_scenario, snapshot
from forgod_eval.matches import play_match

RELEASED = Path(__file__).parent / "released" / "58c1adf"
RULES = ["--rules", "ruleset.yaml"]
TUNING = ["--games", "60000", "--steps", "1", "--fix", "class/mage", "--key", "classes.mage.max_hp", "--out", "tuning"]


@pytest.fixture(autouse=True)
def beside_the_files(tmp_path, monkeypatch):
    for file in RELEASED.glob("*.yaml"):
        shutil.copy(file, tmp_path)
    monkeypatch.chdir(tmp_path)


def unpack(name):
    with tarfile.open(RELEASED / f"{name}.tar.xz") as archive:
        archive.extractall(filter="data")
    return Path(name)


def read(path):
    return json.loads(Path(path).read_text())


def leaves(data, path=()):
    if not isinstance(data, dict):
        return {path: data}
    return {key: leaf for name, value in data.items() for key, leaf in leaves(value, (*path, str(name))).items()}


def holds_all_of(data, file):
    return leaves(data).items() >= leaves(yaml.safe_load(Path(file).read_text())).items()


def verdicts(findings):
    return [(each["id"], each["verdict"], each["effect"], each["games"]) for each in findings]


def test_a_ruleset():
    assert holds_all_of(load_ruleset("ruleset.yaml").to_dict(), "ruleset.yaml")


def test_a_strategy():
    assert holds_all_of({"format": 1} | Bot.load("strategy.yaml").strategy.model_dump(mode="json"), "strategy.yaml")


def test_a_replay():
    game = Replay.load("replay.yaml").play()
    assert (len(game.actions), game.round, game.ending, game.winners) == (178, 14, "demon", [2])


def test_a_scenario():
    outcome = run_scenario(load_scenario("scenario.yaml"))
    assert outcome.failures == []
    assert snapshot(outcome.game) == snapshot(Replay.load("replay.yaml").cut(60).play())


def test_a_policy():
    policy, game = find_saved_agent(str(RELEASED / "policy.safetensors")), Game(seed=1)
    assert (policy.steps, policy.taught.imitated) == (384, ("generalist",))
    assert (policy.encoder.name, policy.taught.random_rules, policy.taught.roles) == ("tactics", False, False)
    chances = policy.probabilities(policy.encoder(game, game.to_act)[None], game.mask()[None])[0]
    np.testing.assert_allclose(chances[game.legal_actions()[:4]], [0.040543, 0.043076, 0.043067, 0.042264], rtol=1e-4)
    assert play_match([policy, "rusher", "pilgrim"], 2).summary()["games"] == 2


def test_a_training_run_goes_on():
    before = read(unpack("run") / "curve.json")["updates"]
    for steps in ("960", "1152"):  # The second reads the checkpoint that the first wrote.
        assert main(["train", "--config", "training.yaml", "--steps", steps, "--out", "run"]) == 0
    after = read("run/curve.json")["updates"]
    assert after[: len(before)] == before
    assert after[-1]["steps"] == find_saved_agent("run").steps == 1152
    assert find_saved_agent("run").encoder.name == "tactics"


def test_a_finished_audit_keeps_its_findings_and_plays_them_again(capsys):
    before = read(unpack("audit") / "findings.json")
    assert main(["audit", *RULES, "--games", "6000", "--steps", "1", "--focus", "class/mage", "--out", "audit"]) == 0
    assert verdicts(read("audit/findings.json")["findings"]) == verdicts(before["findings"])
    assert "among scripted players alone" in capsys.readouterr().out
    mages = next(each for each in before["findings"] if each["id"] == "class/mage")
    assert main([*mages["reproduce"].replace("/elsewhere/", "").split()[1:], "--json"]) == 0
    again = json.loads(capsys.readouterr().out)
    # Today's bots walk round a crowded village, which changes a few of the games.
    assert again["verdict"] == mages["verdict"] and again["effect"] == pytest.approx(mages["effect"], abs=0.03)


def test_an_audit_is_written_again_with_relative_paths(monkeypatch):
    monkeypatch.chdir(unpack("audit"))
    before = read("findings.json")
    assert main(before["command"].replace("/elsewhere/audit", ".").split()[1:]) == 0
    after = read("findings.json")
    assert (before["format"], after["format"]) == (1, 2)
    assert "elsewhere" not in json.dumps(after)
    old, new = ([path for each in document["findings"] for path in each["replays"]] for document in (before, after))
    assert new == [path.removeprefix("/elsewhere/audit/") for path in old]
    assert all(Path(path).exists() for path in new)


@pytest.mark.parametrize("moved", [False, True])
def test_a_tuning_starts_from_an_audit_and_goes_on_from_a_record_that_has_its_path(moved):
    """58c1adf named the audit by its absolute path, in the record and so in the default folder's name."""
    audit = unpack("audit").resolve()
    findings = read(audit / "findings.json")["findings"]
    record = read(unpack("tuning") / "tune.json") | {"audit": "/elsewhere/audit" if moved else str(audit)}
    record |= {"budget": {"minutes": None, "games": 1, "steps": 1}, "keys": [], "fix": ["luck"]}
    out = Path("runs", f"tune-{hashlib.sha256(json.dumps(record, separators=(',', ':')).encode()).hexdigest()[:8]}")
    out.mkdir(parents=True)
    (out / "tune.json").write_text(json.dumps(record))
    command = ["tune", *RULES, "--games", "1", "--fix", "luck", "--audit", "audit"]
    assert main([*command, "--out", str(out)] if moved else command) == 0
    assert verdicts(read(out / "before/findings.json")["findings"]) == verdicts(findings)
    assert (read(out / "tune.json")["format"], read(out / "tuning.json")["audit_before"]) == (2, "before")
    assert record["audit"] not in (out / "tune.json").read_text()


def test_an_unfinished_audit_goes_on():
    before = read(unpack("unfinished_audit") / "findings.json")
    assert main(["audit", *RULES, "--games", "6000", "--steps", "1", "--out", "unfinished_audit"]) == 0
    after = read("unfinished_audit/findings.json")
    assert (before["complete"], after["complete"]) == (False, True)
    assert len(before["hunts"]) == 4
    assert all(hunt | {"steps": 0, "standard_error": None} in after["hunts"] for hunt in before["hunts"])
    assert (after["judges"], len(after["populations"])) == ("learned", 3)


def test_an_audit_that_was_stopped_in_its_proof_goes_on_with_its_scripted_players():
    """It may have had its focus on the planner, which is now audited only as an agent of the user's."""
    folder = unpack("audit")
    journal = read(folder / "journal.json")
    del journal["proof"]["class/mage"]
    (folder / "journal.json").write_text(json.dumps(journal | {"complete": False}))
    budget = {"minutes": None, "games": 9000, "steps": 1}
    changes = {"budget": budget, "focus": ["class/mage", "rush/planner"]}
    (folder / "audit.json").write_text(json.dumps(read(folder / "audit.json") | changes))
    assert main(["audit", *RULES, "--out", "audit", "--focus", *changes["focus"]]) == 0
    after = read("audit/findings.json")
    assert (after["complete"], after["judges"], after["populations"]) == (True, "scripted", [])
    assert "class/mage" in [each["id"] for each in after["findings"]]


def test_a_comparison_keeps_its_changes():
    before = read(unpack("comparison") / "comparison.json")
    options = ["--games", "6000", "--adaptations", "3", "--out", "comparison"]
    assert main(["compare", "default", "ruleset.yaml", *options]) == 0
    old, new = (
        [(each["id"], each["status"], each["difference"]) for each in document["changes"]]
        for document in (before, read("comparison/comparison.json"))
    )
    assert new == old


def test_an_unfinished_comparison_goes_on_with_scripted_players():
    journal = unpack("comparison") / "journal.json"
    journal.write_text(
        json.dumps({"adapted": {key: each for key, each in read(journal)["adapted"].items() if key != "5"}})
    )
    assert (
        main(["compare", "default", "ruleset.yaml", "--games", "6000", "--adaptations", "3", "--out", "comparison"])
        == 0
    )
    assert [each["lessons"] for each in read(journal)["adapted"].values()] == [[]] * 6
    assert read("comparison/comparison.json")["judges"] == "scripted"


def test_an_unfinished_tuning_takes_its_step_again_with_scripted_players(monkeypatch):
    def stop(*_given, **_options):
        raise KeyboardInterrupt

    path = unpack("tuning") / "journal.json"
    journal = read(path)
    stage = journal["stages"][0] | {"change": None, "trials": journal["stages"][0]["trials"][:-1]}
    path.write_text(
        json.dumps(
            journal
            | {"searched": False, "games": 27_000, "stages": [stage], "review": journal["review"] | {"steps": 0}}
        )
    )
    monkeypatch.setattr("forgod_eval.tune.running._Work._write_ruleset", stop)
    assert main(["tune", *RULES, *TUNING]) == 130
    after = read(path)
    assert (after["searched"], after["review"]["steps"], after["review"]["trained"]) == (True, 1, False)
    kept = [{"change": trial["change"], "scores": trial["standings"]} for trial in stage["trials"]]
    assert after["stages"][0]["trials"][: len(kept)] == kept != after["stages"][0]["trials"]


def test_a_tuning_keeps_its_change():
    before = read(unpack("tuning") / "tuning.json")
    assert main(["tune", *RULES, *TUNING]) == 0
    after = read("tuning/tuning.json")
    assert after["judges"] == "scripted"
    assert [after[key] for key in ("text", "change", "met", "steps")] == [
        before[key] for key in ("text", "change", "met", "steps")
    ]
    assert [each["id"] for each in after["outcomes"]] == [each["id"] for each in before["outcomes"]]
