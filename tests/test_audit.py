"""Whole audits, small and exact, of a game in which warriors fall at any blow."""

import contextlib
import json
import shlex
import shutil
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from forgod_agents import find_saved_agent
from forgod_agents.lookup import CHAMPIONS, champion
from forgod_cli.main import main
from forgod_core.workers import Threads
from forgod_env import BadInputError, Game
from forgod_env.engine.state import Goal
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit import running
from forgod_eval.audit.budget import AuditBudget, Clock, StageBudget
from forgod_eval.audit.document import Kind
from forgod_eval.audit.folder import AuditFolder
from forgod_eval.audit.gate import Gate
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.tune.searching import Search
from forgod_plugin.audit import stages
from forgod_plugin.audit.claims.naming import claim_ids
from forgod_plugin.audit.document import ForGodDocument
from forgod_plugin.audit.plugin import AUDIT
from forgod_plugin.audit.populations import learning
from forgod_plugin.audit.populations.hunters import HUNTERS
from forgod_plugin.audit.populations.learned import champions_alone
from pages import files_that_name, packed_replays
from training import UPDATE, Travelling, small_updates

RULES = {"classes": {"warrior": {"max_hp": {2: 1}}}, "max_rounds": 16}
BUDGET = AuditBudget(games=30_000, steps=24_000)
GAME = ["--set", "classes.warrior.max_hp={2: 1}", "--set", "max_rounds=16", "--games", "30000", "--steps", "24000"]
GAME += ["--focus", "CLASS/warrior"]
audit = partial(running.audit, focus=["class/warrior"])


@pytest.fixture(scope="module", autouse=True)
def _small_updates():
    with small_updates():
        yield


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audit") / "the <b>'s folder"
    audit(folder, BUDGET, RULES, workers=1)
    return folder


@pytest.fixture
def moved(out, tmp_path, monkeypatch):
    """The audit is somewhere else, and the user is in its folder."""
    out.rename(there := tmp_path / "moved")
    monkeypatch.chdir(there)
    yield there
    there.rename(out)


@pytest.fixture
def unpublished(out, monkeypatch):
    """It saves the seconds that a report takes. Another test shows that a finished audit's is the same again."""
    monkeypatch.setattr(running, "publish", lambda _folder: read(out))


def read(folder):
    return ForGodDocument.model_validate_json((folder / "findings.json").read_bytes())


def by_id(folder):
    return {finding.id: finding for finding in read(folder).findings}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_confirms_the_planted_faults_and_lists_the_gravest_first(out):
    document, findings = read(out), by_id(out)
    assert [findings[name].verdict for name in ("class/warrior", "stall/field")] == ["confirmed"] * 2
    assert findings["class/warrior"].claim == "Warriors win too little"
    verdicts = [finding.verdict for finding in document.findings]
    assert verdicts == sorted(verdicts, key=["confirmed", "undecided", "cleared"].index)
    assert {name.partition("/")[0] for name in (*findings, *document.untested)} == set(Kind) - {Kind.EVENT}
    assert (document.complete, document.stage, document.judges) == (True, "proof", "learned")


def test_three_populations_train_apart_and_each_has_a_figure_inside_every_interval(out):
    document = read(out)
    assert tuple(each.champion for each in document.populations) == CHAMPIONS
    for population, name in zip(document.populations, ("learner", "learner_2", "learner_3"), strict=True):
        learner, start = find_saved_agent(str(out / f"agents/{name}.safetensors")), champion(population.champion)
        assert learner.steps - start.steps == population.steps >= 2 * UPDATE
        assert 0 < np.abs(learner.weights["trunk_0_weight"] - start.weights["trunk_0_weight"]).max() < 0.01
    assert 0.9 * BUDGET.steps - 12 * UPDATE < sum(hunt.steps for hunt in document.hunts) <= BUDGET.steps
    assert document.margin > 0.25, "so few steps are no adaptation to other rules"
    for finding in document.findings:
        low, high = finding.interval
        assert len(finding.readings[0].populations) == 3
        assert all(low <= each <= high for each in finding.readings[0].populations if each is not None)
        assert (finding.doubt is not None) == (finding.verdict == "undecided")


def test_a_fault_that_only_scripted_players_confirm_is_one_of_a_first_game(moved, capsys):
    document = read(moved)
    weak = {
        each.id: each.verdict for each in document.findings if each.scripted and each.scripted.verdict == "confirmed"
    }
    first_game = {each.id for each in document.first_game}
    assert weak["stall/field"] == "confirmed"
    assert first_game & by_id(moved).keys() == {name for name in weak if weak[name] != "confirmed"} != set()
    fault = document.first_game[0]
    assert (fault.verdict, fault.readings[0].populations) == ("confirmed", ())
    assert not any("learner" in agent for agent in Replay.load(fault.replays[0]).agents)
    assert main([*shlex.split(fault.reproduce)[1:], "--json", "--workers", "1"]) == 0
    assert json.loads(capsys.readouterr().out)["readings"] == fault.model_dump(mode="json")["readings"]


def test_a_policy_that_is_told_a_goal_plays_as_if_it_were_shown_it():
    policy, game = champion(), Game(seed=3)

    def chances(player):
        return player.probabilities(player.encoder(game, game.to_act)[None], game.mask()[None])

    plain, told = chances(policy), chances(learning.told(policy, Goal.RUSH))
    game.state.heroes[game.to_act].goal = Goal.RUSH
    assert told == pytest.approx(chances(policy), abs=1e-4)
    assert told != pytest.approx(plain, abs=1e-4)


def test_a_learner_trains_at_a_higher_temperature_than_it_plays_at(monkeypatch):
    scores, update = [], learning.Learner.update

    def watched(learner):
        scores.append(learner.policy.arrays()["kind_score"])
        update(learner)

    monkeypatch.setattr(learning.Learner, "update", watched)
    roster, budget = champions_alone(load_ruleset(), 4)[0], StageBudget(0, False, Threads(1), UPDATE)
    trained = learning.counter(roster, champion(), np.uint64(0), budget)
    own = np.linalg.norm(champion().weights["kind_score"])
    assert np.linalg.norm(scores[0]) < 0.7 * own
    assert np.linalg.norm(trained.weights["kind_score"]) == pytest.approx(own, rel=0.1)


def test_the_section_on_the_betrayal_rush_has_games_to_watch_from_the_first_hit(out):
    rush, page = read(out).survey.betrayal_rush, (out / "report.html").read_text()
    assert "Watch a rush that" in page.partition('<section id="rush">')[2].partition("</section>")[0]
    for path in filter(None, (rush.won, rush.lost)):
        replay = Replay.load(out / path)
        seat, game = int(replay.title[1]), replay.at(replay.moment, record=True)
        assert game.round <= 3 and any((each.event.word, each.seat) == ("hit_holy", seat) for each in game.events)
        assert (seat in replay.play().winners) == (path == rush.won)


def test_a_verdict_agrees_with_its_interval(out):
    for finding in read(out).findings:
        low, high = finding.interval
        assert low <= finding.effect <= high
        assert (low <= finding.threshold <= high) == (finding.verdict == "undecided"), finding.id


def test_every_confirmed_finding_has_replays_that_play_back_and_is_in_the_report(out):
    page = (out / "report.html").read_text()
    for finding in (each for each in read(out).findings if each.verdict == "confirmed"):
        assert finding.replays, finding.id
        assert all(Replay.load(out / path).play().over for path in finding.replays)
        assert Path(finding.replays[0]).name in page
    assert "<b>'s" not in page


@pytest.mark.parametrize("kind", ["class", "farm", "dominant"])
def test_the_reproduce_command_gives_the_same_figures_in_a_moved_folder(kind, capsys, moved):
    finding = next(each for each in read(moved).findings if each.kind == kind and each.subject != "field")
    assert main([*shlex.split(finding.reproduce)[1:], "--json", "--workers", "1"]) == 0
    again = json.loads(capsys.readouterr().out)
    assert again["readings"] == finding.model_dump(mode="json")["readings"]


def test_the_first_problem_is_the_focus_and_its_commands_start_in_a_moved_folder(moved, monkeypatch, capsys):
    def search(self):
        raise BadInputError(f"searching for {' '.join(self.journal.review.faults)}")

    document = read(moved)
    confirmed = sorted(each.id for each in document.findings if each.verdict == "confirmed")
    assert sorted(name for problem in document.problems for name in problem.findings) == confirmed
    assert [each.status for each in document.contents if each.name == "Warrior"] == ["faulty"]
    first = document.problems[0]
    assert main([*shlex.split(first.compare)[1:], "--quick", "--games", "8", "--workers", "1"]) == 0
    assert "classes.warrior.max_hp" in capsys.readouterr().out
    monkeypatch.setattr(Search, "run", search)
    monkeypatch.setattr("forgod_eval.tune.running.publish", lambda _folder: document)
    main([*shlex.split(first.tune)[1:], "--workers", "1"])
    shutil.rmtree("tunings")
    assert "searching for class/warrior" in capsys.readouterr().err


def test_a_finding_can_be_checked_on_other_games_with_pandas(out, capsys, tmp_path):
    csv = tmp_path / "heroes.csv"
    command = ["reproduce", str(out), "CLASS/warrior", "--games", "480", "--json"]
    assert main([*command, "--seed", "7", "--csv", str(csv)]) == 0
    effect = json.loads(capsys.readouterr().out)["effect"]
    warriors = pd.read_csv(csv).query("`class` == 'warrior' and ending != 'unfinished'")
    assert 4 * warriors.win_share.mean() == pytest.approx(effect)
    assert main(command) == 0
    assert json.loads(capsys.readouterr().out)["effect"] != effect


@pytest.mark.parametrize(
    ("name", "message"),
    [("class/warior", "did you mean 'class/warrior'"), ("class/warrior --games 0", "games must be")],
)
def test_reproduce_names_a_mistake(out, name, message, capsys):
    assert main(["reproduce", str(out), "--games", "240", *name.split()]) == 2
    assert message in capsys.readouterr().err


def test_the_exported_games_are_those_of_the_game_statistics(out):
    games, heroes = pd.read_csv(out / "games.csv"), pd.read_csv(out / "heroes.csv")
    portrait = read(out).survey.portrait
    assert len(games) == len(heroes) / 4 == portrait.games
    assert (games.ending == "demon").sum() == sum(portrait.endings["demon"])
    assert heroes.groupby("game").win_share.sum().tolist() == pytest.approx(
        (1.0 * (games.ending != "unfinished")).tolist()
    )
    essence = next(flow for flow in portrait.flows if flow.resource == "essence")
    assert heroes.filter(like="essence_").sum(axis=1).mean() == pytest.approx(sum(essence.sources.values()))
    for flow in portrait.flows:
        assert sum(flow.sources.values()) == pytest.approx(sum(flow.sinks.values()) + flow.idle), flow.resource


def test_every_hunter_plays_and_can_be_named_as_an_agent(moved):
    players = {player.name: player for player in read(moved).survey.players}
    assert {player.origin for player in players.values()} == {"preset", "search", "ppo", "champion"}
    hunters = {f"{kind}{n}" for kind in ("learner", "exploiter", "explorer") for n in ("", "_2", "_3")}
    assert {hunt.hunter for hunt in read(moved).hunts} == hunters | {hunter.name for hunter in HUNTERS}
    assert sum(player.weight for player in players.values()) == pytest.approx(1)
    assert all(find_saved_agent(player.agent) for player in players.values())
    assert all(find_saved_agent(f"agents/{name}.safetensors").rules["max_rounds"] == 16 for name in hunters)
    assert all(group.words and Path(group.replay).exists() for group in players["learner"].groups)
    assert sum(group.share for group in players["learner"].groups) == pytest.approx(1)


def test_an_audit_that_is_stopped_in_each_stage_and_whose_work_travels_ends_as_if_it_never_was(out, tmp_path):
    """The stages of many units are stopped after the first. Only some stops publish, since that is slow."""
    stopped, reports, gates = [], [], []

    def stop_once(stage, done):
        if stage not in stopped and (done > 0 or not stage.startswith(("Hunting", "Learning", "Testing"))):
            stopped.append(stage)
            raise (
                KeyboardInterrupt if stage.startswith(("Taking", "Choosing", "Testing the claims on")) else TimeoutError
            )

    while not reports or not reports[-1].complete:
        (tmp_path / "report.html").unlink(missing_ok=True)
        with contextlib.suppress(TimeoutError):
            with contextlib.suppress(KeyboardInterrupt):
                audit(tmp_path, BUDGET, RULES, workers=Travelling(2), progress=stop_once)
            assert (tmp_path / "report.html").exists()
            reports.append(read(tmp_path))
            gates.append(Gate.of(tmp_path, ["rush"]))
    assert len(stopped) == 13
    assert [bool(report.findings) for report in reports] == [False, True, True, True]
    assert [report.first_game for report in reports if report.stage == "first look"] == [(), (), ()]
    assert not any(gate.passed for gate in gates[:-1])
    assert {gate.next_audit() for gate in gates[:-1]} == {gates[-1].folder.record}, "it is only to be continued"
    assert read(tmp_path) == read(out)


def test_by_the_clock_a_proof_that_was_stopped_gets_only_what_is_left_of_its_time(out, tmp_path, monkeypatch):
    def run(_proof, ledger, _seed, budget, _after_wave):
        given.append(budget.amount)
        folder.journal.seconds += budget.amount - 1
        raise KeyboardInterrupt

    def go_on():
        clock = Clock(AuditBudget(minutes=10_000), Threads(1), time.monotonic() - folder.journal.seconds)
        with pytest.raises(KeyboardInterrupt):
            stages.ForGodWork(folder, clock, lambda *_: None).run()

    folder, given = AuditFolder.open(shutil.copytree(out, tmp_path / "copy")), []
    folder.journal.complete = False
    monkeypatch.setattr(Proof, "run", run)
    go_on()
    folder.journal.seconds -= 1000
    go_on()
    folder.journal.seconds += 1000
    go_on()
    whole = 60 * 10_000
    assert given == pytest.approx([given[0], 1000, whole - given[0] - 1000], abs=200)
    assert given[0] == pytest.approx(whole * stages.SCRIPTED_PROOF / (stages.SCRIPTED_PROOF + stages.PROOF), 0.01)


def test_ctrl_c_leaves_a_report_of_the_first_look(tmp_path, capsys, monkeypatch):
    command = [Path(sys.executable).with_name("forgod"), "audit", "--out", tmp_path, "--workers", "1", "--minutes", "3"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "Hunting" in line)
        process.send_signal(signal.SIGINT)
        assert "The same command continues" in process.stderr.read()
    assert process.returncode == 130
    document = read(tmp_path)
    assert (document.complete, document.stage) == (False, "first look")
    monkeypatch.chdir(tmp_path)
    assert main([*shlex.split(document.findings[0].reproduce)[1:], "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["interval"] == list(document.findings[0].interval)


@pytest.mark.parametrize(
    ("kinds", "code", "said"),
    [
        ([], 0, ""),
        (["luck", "CLASS"], 1, "--fail-on: confirmed class/"),
        (["luck,any"], 1, "class/warrior"),
        (["lock"], 2, "did you mean 'luck'"),
        (["dominant"], 3, "--focus class/warrior dominant --fail-on dominant"),
        (["luck"], 3, "too little evidence on 1 claim: luck/skill"),
    ],
)
@pytest.mark.usefixtures("unpublished")
def test_fail_on_tells_a_confirmed_fault_from_too_little_evidence_and_plays_no_game(out, kinds, code, said, capsys):
    before = contents(out)
    assert main(["audit", "--out", str(out), *GAME, "--json", *(["--fail-on", *kinds] if kinds else [])]) == code
    printed = capsys.readouterr()
    assert said in printed.err
    assert code == 2 or ForGodDocument.model_validate_json(printed.out) == read(out)
    assert contents(out) == before


@pytest.mark.usefixtures("unpublished")
def test_the_command_that_fail_on_advises_starts_a_larger_audit_of_the_same_game(out, tmp_path, capsys, monkeypatch):
    def stop(_work):
        raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    shutil.copytree(out, "my audit")
    assert main(["audit", "--out", "my audit", *GAME, "--fail-on", "luck"]) == 3
    advice = shlex.split(capsys.readouterr().err.splitlines()[-1])
    monkeypatch.setattr(stages.ForGodWork, "run", stop)
    assert main(advice[1:]) == 130
    old, new = (AuditFolder.open(Path(folder)).record for folder in ("my audit", advice[advice.index("--out") + 1]))
    assert new.differences(old) == ["budget", "focus"]
    assert (new.budget.games > old.budget.games, new.budget.steps) == (True, AUDIT.enough_steps)


def test_a_kind_that_the_rules_have_no_claim_of_is_refused_before_any_game(tmp_path, capsys):
    assert main(["audit", "--out", str(tmp_path / "a"), "--set", "setup.cards=0", "--fail-on", "deal"]) == 2
    assert "the kind 'deal'" in capsys.readouterr().err
    assert not (tmp_path / "a").exists()


def test_a_survey_of_few_games_cannot_show_that_the_field_has_converged(out):
    field = read(out).field
    assert field.interval[0] <= field.residual < field.interval[1]
    assert not field.converged


def test_no_file_of_an_audit_tells_where_its_folder_is(out):
    assert files_that_name(out.parent, out) == []


def test_the_commands_in_the_report_work_in_a_moved_audit(moved):
    before = contents(moved)
    assert main(shlex.split(read(moved).command)[1:]) == 0
    assert contents(moved) == before
    commands = [json.loads(data)["command"] for data in packed_replays(before[moved / "report.html"])]
    assert commands
    assert all(Path(shlex.split(command)[-1]).exists() for command in commands)


@pytest.mark.parametrize(
    ("other", "key"),
    [
        ({"rules": None}, "rules"),
        ({"players": 3}, "players"),
        ({"seed": 1}, "seed"),
        ({"focus": ["rush"]}, "focus"),
        ({"budget": AuditBudget(minutes=1)}, "budget"),
    ],
)
def test_a_folder_that_holds_another_audit_is_refused_and_left_alone(out, other, key):
    before = contents(out)
    with pytest.raises(BadInputError, match=f"differs in {key};"):
        audit(out, **{"budget": BUDGET, "rules": RULES} | other)
    assert contents(out) == before


def test_a_focus_may_be_any_claim_and_a_mistyped_one_is_refused(out, tmp_path):
    assert {*by_id(out), *read(out).untested} <= set(claim_ids(load_ruleset(RULES), 4))
    with pytest.raises(BadInputError, match="did you mean 'dominant/meteor'"):
        audit(tmp_path / "new", BUDGET, focus=["dominant/metor"])
    assert not (tmp_path / "new").exists()


def test_a_users_own_files_are_not_overwritten(tmp_path):
    (tmp_path / "rules.yaml").write_text("max_rounds: 9")
    with pytest.raises(BadInputError, match=r"holds rules\.yaml"):
        audit(tmp_path, BUDGET)
    assert contents(tmp_path) == {tmp_path / "rules.yaml": b"max_rounds: 9"}


def test_no_name_in_a_journal_leads_a_replay_out_of_the_folder(out, tmp_path):
    copy = shutil.copytree(out, tmp_path / "copy")
    journal = json.loads((copy / "journal.json").read_text())
    next(each for each in journal["learned"]["summary"]["survey"]["players"] if each["groups"])["name"] = "../../a"
    (copy / "journal.json").write_text(json.dumps(journal))
    audit(copy, BUDGET, RULES)
    assert list(tmp_path.iterdir()) == [copy]


def test_a_damaged_journal_is_named(out, tmp_path):
    copy = shutil.copytree(out, tmp_path / "copy")
    (copy / "journal.json").write_bytes((out / "journal.json").read_bytes()[:-9])
    with pytest.raises(BadInputError, match=r"journal\.json: is damaged"):
        audit(copy, BUDGET, RULES)


@pytest.mark.parametrize(
    "given", [{}, {"minutes": 0}, {"minutes": float("nan")}, {"games": 0}, {"minutes": 1, "games": 9}]
)
def test_a_budget_that_makes_no_sense_is_refused(given):
    with pytest.raises(BadInputError):
        AuditBudget(**given)


def test_a_longer_audit_hunts_for_more_rounds():
    assert [AuditBudget(minutes=minutes).rounds for minutes in (0.1, 1, 5, 10, 60)] == [1, 1, 3, 4, 7]
    assert [AuditBudget(minutes=minutes).learned_rounds for minutes in (0.1, 10, 20, 60)] == [2, 2, 3, 5]
