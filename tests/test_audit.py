"""`forgod audit`: its verdicts, its files, and the folder that holds them."""

import html
import json
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import fields, replace
from types import SimpleNamespace

import numpy as np
import pytest
from filelock import FileLock

from forgod_agents.policy import Policy
from forgod_agents.teaching import Bonus, Taught
from forgod_cli.main import main
from forgod_env.engine.events import Event
from forgod_env.names import CARD_KINDS, Card, Side
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit import plan, running, rush, wording
from forgod_eval.audit.conduct import ROUTES, Conduct
from forgod_eval.audit.findings import Verdict, judge
from forgod_eval.audit.learning import Learning, Point
from forgod_eval.audit.plan import AuditBudget
from forgod_eval.audit.report import render
from forgod_eval.audit.results import POLICY, Lineup, Results, play
from forgod_eval.audit.running import audit
from forgod_eval.statistics import Share
from forgod_train import Settings

RULES = {"max_rounds": 25}
OPTIONS = ["--set", "max_rounds=25", "--seed", "7", "--workers", "1"]
EXACT = ["--steps", "1", "--games", "48"]
DEFAULT = load_ruleset()


def results(games, **columns):
    """Games that the lead agent lost to a demon ending in round 10, but for what `columns` say."""
    usual = {"shares": 0.0, "endings": Side.DEMON, "rounds": 10, "ended_it": False} | columns
    shapes = {"cards": (games, CARD_KINDS), "dealt": (games, CARD_KINDS)}
    names = [column.name for column in fields(Results)]
    return Results(**{name: np.broadcast_to(usual.get(name, 0), shapes.get(name, games)) for name in names})


def hands(*cards):
    return np.eye(CARD_KINDS, dtype=np.uint8)[list(cards)]


def verdict(wins, games, players=4):
    won = results(games, shares=np.arange(games) < wins)
    return judge("rush", "rusher", "pilgrim", rush.Rush.of(won, DEFAULT).wins, players, "").verdict


def small(**settings):
    return Settings(**{"ruleset": RULES, "games": 4, "rollout": 128, "widths": {"trunk": [8]}} | settings)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def findings_without_paths(folder):
    return (folder / "findings.json").read_text().replace(str(folder), "DIR")


def text_of(page):
    return " ".join(html.unescape(re.sub(r"<style.*?</style>|<[^>]*>", " ", page, flags=re.S)).split())


def stop_at(wanted):
    def progress(stage, _done):
        if stage == wanted:
            raise KeyboardInterrupt

    return progress


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    """The folder of a finished audit, with a name that a page and a shell must both take as text."""
    out = tmp_path_factory.mktemp("audit") / "<script>it's $HOME; & more"
    assert main(["audit", "--out", str(out), *EXACT, *OPTIONS]) == 0
    return out


@pytest.fixture(scope="module")
def evidence(done):
    return audit(Settings(ruleset=RULES, other_tables=0, seed=7), done, AuditBudget(steps=1, games=48), workers=1)


@pytest.fixture
def document(done):
    return json.loads((done / "findings.json").read_text())


# Verdicts


@pytest.mark.parametrize(
    ("wins", "games", "players", "expected"),
    [
        (400, 1000, 4, Verdict.CONFIRMED),
        (400, 1000, 3, Verdict.UNDECIDED),
        (2800, 10_000, 4, Verdict.CLEARED),  # Above the fair share, but under the threshold.
        (350, 1000, 4, Verdict.UNDECIDED),  # One test alone would confirm it.
        (280, 1000, 4, Verdict.UNDECIDED),  # One test alone would clear it.
        (29, 29, 4, Verdict.UNDECIDED),
        (0, 29, 4, Verdict.UNDECIDED),
        (30, 30, 4, Verdict.CONFIRMED),
    ],
)
def test_a_verdict_needs_the_whole_corrected_interval_on_one_side(wins, games, players, expected):
    assert verdict(wins, games, players) == expected


def test_at_most_one_audit_in_twenty_confirms_anything_when_every_effect_is_at_the_threshold():
    audits = np.random.default_rng(0).binomial(200, 1.25 / 4, (2000, rush.count_tests(DEFAULT)))
    confirming = [wins for wins in np.unique(audits) if verdict(wins, 200) == Verdict.CONFIRMED]
    assert 0 < np.isin(audits, confirming).any(axis=1).mean() <= 0.05


def test_games_in_which_the_rusher_struck_late_or_never_count_too():
    measured = rush.Rush.of(results(4, shares=[1, 0, 0, 0], first_holy_hit=[3, 1, 4, 0]), DEFAULT)
    assert (measured.wins.value, measured.wins.games, measured.struck_early.value) == (0.25, 4, 0.5)


def test_an_unfinished_game_is_longer_than_any_that_ended():
    assert results(3, rounds=[5, 9, 9], endings=[1, 0, -1]).median_round == 9
    assert results(3, rounds=[5, 9, 9], endings=[1, -1, -1]).median_round is None
    assert results(0).median_round is None


def test_a_game_counts_under_each_starting_card():
    dealt = hands(Card.BETRAYAL, Card.BETRAYAL, Card.PRAYER) + hands(Card.GROWTH, Card.BETRAYAL, Card.GROWTH)
    games = results(3, shares=[1, 0.5, 0], dealt=dealt)
    found = [(card, dealt.wins.value, dealt.wins.games) for card, dealt in rush.by_card(games, DEFAULT).items()]
    assert found == [(Card.BETRAYAL, 0.75, 2), (Card.GROWTH, 0.5, 2), (Card.PRAYER, 0, 1)]
    assert rush.without_card(Card.BETRAYAL, games, DEFAULT).wins.games == 1


def test_the_verdict_follows_the_rules_that_are_audited():
    def wins(rules):
        ruleset = load_ruleset(rules)
        measured = rush.Rush.of(play(Lineup("rusher", "pilgrim"), 400, ruleset, 4, 0, 1), ruleset)
        return judge("rush", "rusher", "pilgrim", measured.wins, 4, "", measured.doubt(4)).verdict

    assert wins({"sword": {"start": "castle"}, "cards": {"first_strike": {"copies": 60}}}) == "confirmed"
    assert wins({"max_rounds": 12}) == wins({"turn": {"attacks": 0, "skills": 0}}) == "undecided"


def staged_rush(evidence, games):
    return replace(evidence, matches=evidence.matches | {Lineup("rusher", "pilgrim"): games})


@pytest.mark.parametrize(
    ("wins", "finished", "struck", "expected", "said"),
    [
        (100, 1000, 1000, "cleared", "surely less than"),
        (100, 400, 500, "cleared", "The round limit stopped 60% of the games"),
        (100, 100, 1000, "undecided", "But it wins 100.0% of the 100 games that finished, so it is not cleared"),
        (100, 319, 1000, "undecided", "But it wins 31.3% of the 319 games that finished"),
        (0, 0, 1000, "undecided", "But no game finished"),
        (100, 1000, 400, "undecided", "But it hit a holy hero by round 3 in only 40% of its games"),
        (450, 450, 1000, "confirmed", "surely more than"),
    ],
)
def test_a_rush_that_was_not_played_out_is_never_cleared(evidence, wins, finished, struck, expected, said):
    game = np.arange(1000)
    endings = np.where(game < finished, Side.DEMON, -1)
    games = results(1000, shares=game < wins, endings=endings, first_holy_hit=game < struck, dealt=hands(Card.PRAYER))
    staged = staged_rush(evidence, games)
    assert staged.answer.verdict == staged.card_findings[Card.PRAYER].verdict == expected
    assert (staged.answer.doubt is not None) == (expected == "undecided")
    told = wording.explain(staged.answer, staged.rushes["pilgrim"], 4)
    assert said in told
    assert ("round limit" in told) == (finished < 1000)


@pytest.mark.parametrize(("wins", "fields"), [(55, {"pilgrim"}), (65, {"pilgrim", POLICY})])
def test_a_weak_policy_gets_figures_but_no_finding(evidence, wins, fields):
    games = results(100, shares=np.arange(100) < wins)
    document = replace(evidence, matches=evidence.matches | {Lineup(POLICY, "random"): games}).document()
    assert {finding["field"] for finding in document["findings"]} == fields
    assert ("rusher", POLICY) in {(match["lead"], match["field"]) for match in document["matches"]}


def test_the_verdict_box_says_when_the_rusher_turns_corrupt_and_repeats_nothing(evidence):
    games = results(5, first_corrupt=[2, 4, 9, 0, 0], endings=-1)
    staged = staged_rush(replace(evidence, matches=evidence.matches | {Lineup("pilgrim", "pilgrim"): games}), games)
    box = text_of(re.search(r"<section class=.verdict.*?</section>", render(staged), re.S)[0])
    assert "hunts monsters on the way" in box and "turned corrupt by round 9" in box
    assert box.count("never end") == 1


def test_the_report_of_a_warm_start_claims_no_self_play_or_shaping(done, document):
    page = text_of((done / "report.html").read_text())
    assert "by imitation alone, for 16,384 steps" in page
    assert "Shaping also paid" not in page
    assert (document["policy"]["imitation_steps"], document["policy"]["ppo_steps"]) == (16384, 0)


def test_against_itself_the_fair_share_is_of_the_games_that_ended(evidence):
    games = results(5, endings=[1, 1, -1, -1, -1])
    page = render(replace(evidence, matches=evidence.matches | {Lineup(POLICY, POLICY): games}))
    assert re.search(r'Itself.*?class="fair" style="left: (.*?)%', page, re.S)[1] == "10.0"


# Routes


def test_each_win_belongs_to_one_route():
    balrog = hands(*[Card.GROWTH] * 5, Card.SLAY_BALROG, Card.SLAY_DEMON_KING, Card.PRAYER, Card.PRAYER)
    games = results(
        9,
        shares=[1, 1, 1, 1, 0.5, 1, 1, 0.5, 0],
        endings=[1, 1, 1, 1, 1, 0, 0, 0, 1],
        ended_it=[True, True, True, True, False, True, True, False, True],
        first_holy_hit=[3, 4, 0, 1, 1, 1, 0, 0, 1],
        monsters_slain=[0, 0, 0, 1, 0, 1, 0, 0, 0],
        first_corrupt=[3, 5, 7, 1, 0, 0, 0, 0, 9],
        cards=balrog,
    )
    conduct = Conduct.of(games)
    assert {route.name: 7 * share for route, share in conduct.routes.items()} == pytest.approx(
        {
            "betrayal rush": 1,
            "slower sword run": 3,
            "demon points": 0.5,
            "Balrog hunt": 1,
            "castle assault": 1,
            "faith points": 0.5,
        }
    )
    assert (conduct.games, conduct.corrupt_round) == (8, 4)
    assert (conduct.turned_corrupt, conduct.demon_endings) == pytest.approx((4 / 7, 4.5 / 7))
    assert Conduct.of(results(5)) is None


def shaped(*events, weight=0.1):
    return Taught(shaping=tuple(Bonus(event=event, per="each", weight=weight) for event in events))


@pytest.mark.parametrize(
    ("taught", "expected"),
    [
        (Taught(), set()),
        (shaped(Event.TRAIN), set()),
        (shaped(Event.TAKE_SWORD, weight=-1), set()),
        (shaped(Event.TAKE_SWORD), {"betrayal rush", "slower sword run", "demon points"}),
        (shaped(Event.FAITH), {"Balrog hunt", "castle assault", "faith points"}),
        (shaped(Event.SLAY), {"Balrog hunt"}),
        (shaped(Event.CARD), {route.name for route in ROUTES}),
        (Taught(imitated=("rusher",)), {route.name for route in ROUTES}),
    ],
)
def test_a_route_is_taught_if_any_step_of_it_was(taught, expected):
    assert {route.name for route in ROUTES if route.lessons(taught)} == expected


@pytest.mark.parametrize(("taught", "label"), [(shaped(Event.TURN_CORRUPT), "taught"), (Taught(), "not taught")])
def test_a_taught_strategy_is_never_reported_as_discovered(evidence, taught, label):
    rushing = results(40, shares=1.0, ended_it=True, first_holy_hit=1)
    matches = {lineup: rushing if lineup.lead == POLICY else games for lineup, games in evidence.matches.items()}
    staged = replace(evidence, matches=matches, learning=evidence.learning.model_copy(update={"taught": taught}))
    (route,) = staged.document()["policy"]["routes"]
    assert (route["name"], route["taught"]) == ("betrayal rush", label == "taught")
    page = text_of(render(staged))
    assert f"Betrayal rush {label} It hit" in page
    assert ("it was taught, not discovered" in page) == (label == "taught")


def test_the_audit_records_what_its_own_run_was_taught(tmp_path):
    settings = small(shaping=shaped(Event.FAITH).shaping, imitation_steps=0, opponents=())
    found = audit(settings, tmp_path, AuditBudget(steps=1, games=1), workers=1)
    assert found.learning.taught == found.folder.read_learning().taught == shaped(Event.FAITH)


# The findings and the report


def test_findings_have_the_documented_keys_and_come_gravest_first(evidence):
    shares = (np.arange(900) % 10 < np.repeat([1, 9, 3], 300)).astype(float)
    dealt = hands(Card.PRAYER, Card.BETRAYAL, Card.GROWTH).repeat(300, axis=0)
    matches = evidence.matches | {
        Lineup("rusher", "pilgrim"): results(900, shares=shares, dealt=dealt, first_holy_hit=1),
        Lineup("rusher", POLICY): results(900, first_holy_hit=1),
        Lineup(POLICY, "random"): results(900, shares=1.0),
    }
    document = replace(evidence, matches=matches).document()
    assert (document["format"], document["seed"], load_ruleset(document["rules"])) == (1, 7, load_ruleset(RULES))
    assert [(found["subject"], found["field"], found["verdict"]) for found in document["findings"]] == [
        ("rusher", "pilgrim", "confirmed"),
        ("betrayal", "pilgrim", "confirmed"),
        ("growth", "pilgrim", "undecided"),
        ("rusher", "policy", "cleared"),
        ("prayer", "pilgrim", "cleared"),
    ]
    first = document["findings"][1]
    assert first["interval"][0] < first["effect"] == pytest.approx(3.6) and first["interval"][1] > 3.6
    assert (first["kind"], first["threshold"], first["games"], first["replays"]) == ("rush", 1.25, 300, [])


def test_every_reproduce_command_gives_its_figure_again(document, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = {}
    for command in {item["reproduce"] for item in document["findings"] + document["matches"]}:
        # A real shell splits the command, so that its quoting is tested too.
        words = subprocess.check_output(["sh", "-c", f"printf '%s\\n' {command}"], text=True).splitlines()
        assert words == shlex.split(command) and words[0] == "forgod"
        assert main([*words[1:], "--workers", "1", "--json"]) == 0
        printed[command] = json.loads(capsys.readouterr().out)
    assert any(finding["effect"] > 0 for finding in document["findings"])
    for finding in document["findings"]:
        again = printed[finding["reproduce"]]
        if finding["subject"] == "rusher":
            assert (again["agents"][0]["win_share"] * 4, again["games"]) == pytest.approx((finding["effect"], 48))
        else:
            wins = Share(**again[finding["subject"]])
            assert [wins.value * 4, wins.low * 4, wins.high * 4] == [finding["effect"], *finding["interval"]]
            assert wins.games == finding["games"]
    for match in document["matches"]:
        again = printed[match["reproduce"]]
        assert again["agents"][0]["win_share"] == pytest.approx(match["win_share"])
        assert again["unfinished"] == match["unfinished"]
    assert not list(tmp_path.iterdir())


def test_the_report_answers_first(done, evidence):
    answer = evidence.answer
    opening = text_of((done / "report.html").read_text())[:1000]
    assert re.search(r"Does an early betrayal rush win\? .* (Yes|No|Undecided), against pilgrims", opening)
    assert f"the rusher wins {answer.effect / 4:.1%} of 48 games" in opening


def test_rounding_never_turns_nearly_always_into_always(evidence):
    games = results(5000, first_holy_hit=np.arange(5000).clip(max=1))
    page = text_of(render(replace(evidence, matches=evidence.matches | {Lineup("rusher", "pilgrim"): games})))
    assert "by round 3 in >99.9% of its games" in page


def test_the_learning_curve_pools_updates_by_their_games():
    updates = [
        {"steps": 10, "games": 300, "angel": 0.0, "demon": 0.0, "rounds": 60.0},
        {"steps": 20, "games": 100, "angel": 1.0, "demon": 0.0, "rounds": 20.0},
        {"steps": 30, "games": 0, "angel": None, "demon": None, "rounds": None},
    ]
    run = SimpleNamespace(steps=30, seconds=1.0, taught=Taught(), curve=updates)
    assert Learning.of(run).curve == (Point(steps=20, angel=0.25, demon=0, rounds=50),)


def test_the_report_is_one_file_and_names_stay_text(done):
    page = (done / "report.html").read_text()
    assert page.count("<svg") >= 3
    assert not re.search(r"<(script|link|img|iframe)|@import|src=|href=\"[^#]|url\([^#]", page)
    assert done.name in html.unescape(page)


def test_the_command_ends_with_the_verdict_the_policys_wins_and_the_report(done, evidence, document, capsys):
    assert main(["audit", "--out", str(done), *EXACT, *OPTIONS]) == 0
    question, _, policy, weak, report = capsys.readouterr().out.splitlines()
    wins = evidence.policy_wins["random"]
    assert question.startswith("Does an early betrayal rush win? ")
    assert policy.endswith(
        f"random players the trained policy wins {wins.value:.1%} of 48 games ({wins.low:.1%} to {wins.high:.1%})."
    )
    assert weak == wording.WEAK_POLICY
    assert report == f"Report: {done / 'report.html'}"
    assert main(["audit", "--out", str(done), *EXACT, *OPTIONS, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == document


@pytest.mark.parametrize(
    ("players", "games", "rules", "said"),
    [
        (3, 36, {"max_rounds": 1}, "It won no game"),
        (6, 1, {}, "a verdict takes at least 30 games"),
        (5, 5, {"setup": {"cards": 0}}, "never dealt a starting card"),
        (4, 8, {"setup": {"cards": 99}}, "counts under each of them"),
        (4, 8, {"cards": {"betrayal": {"copies": 0}}}, "The deck has no Betrayal card"),
        (4, 8, {"cards": {card.word: {"copies": 9 * (card == Card.BETRAYAL)} for card in Card}}, "With it"),
        (4, 8, {"cards": {card.word: {"copies": 0} for card in Card}}, "never dealt a starting card"),
        (4, 8, {"turn": {"attacks": 0, "skills": 0}}, "struck in time in only 0%"),
    ],
)
def test_any_ruleset_gets_a_report(tmp_path, players, games, rules, said):
    audit(small(ruleset=RULES | rules, players=players), tmp_path, AuditBudget(steps=1, games=games), workers=1)
    page = text_of((tmp_path / "report.html").read_text())
    assert said in page
    assert not re.search(r"\b(nan|None|inf)\b", page)
    assert json.loads((tmp_path / "findings.json").read_text())["findings"]


# Budgets and folders


def test_an_exact_budget_gives_the_same_findings_however_it_is_stopped_and_shared_out(tmp_path):
    settings, budget, straight, stopped = small(), AuditBudget(steps=1500, games=20), tmp_path / "a", tmp_path / "b"
    audit(settings, straight, budget, workers=1)
    for stage in ("Playing rusher against pilgrim", "Training", "Playing policy against random"):
        with pytest.raises(KeyboardInterrupt):
            audit(settings, stopped, budget, workers=2, progress=stop_at(stage))
    assert not (stopped / "findings.json").exists()
    stages = set()
    audit(settings, stopped, budget, workers=2, progress=lambda stage, _done: stages.add(stage))
    assert stages == {f"Playing policy against {field}" for field in ("random", "pilgrim", "rusher")}
    assert findings_without_paths(straight) == findings_without_paths(stopped)
    assert (straight / "policy.safetensors").read_bytes() == (stopped / "policy.safetensors").read_bytes()


@pytest.mark.parametrize("stop", [None, "Playing policy against random"])
@pytest.mark.parametrize(("minutes", "seconds_a_game"), [(1, 0.01), (5, 0.002), (60, 1e-6)])
def test_minutes_cover_the_whole_audit(tmp_path, monkeypatch, minutes, seconds_a_game, stop):
    """On a made-up clock, which only start-up, games and training move."""
    clock = SimpleNamespace(now=5.0)
    real_train = running.train

    def slow_play(_lineup, games, *_rest):
        clock.now += games * seconds_a_game
        return results(games)

    def slow_train(settings, out, budget, _progress):
        clock.now += 60 * budget.minutes
        return replace(real_train(settings, out, replace(budget, minutes=None, steps=1)), seconds=60 * budget.minutes)

    for module in (plan, running):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(running, "play", slow_play)
    monkeypatch.setattr(running, "train", slow_train)
    monkeypatch.setattr(running, "render", lambda _evidence: "")
    budget, started = AuditBudget(minutes=minutes), 0
    if stop:
        with pytest.raises(KeyboardInterrupt):
            audit(small(), tmp_path, budget, workers=1, progress=stop_at(stop), started=0)
        started = clock.now
    found = audit(small(), tmp_path, budget, workers=1, started=started)
    assert clock.now == pytest.approx(60 * minutes, rel=0.2)
    assert found.learning.seconds > 0.6 * 60 * minutes
    assert all(len(games) % 4 == 0 for games in found.matches.values())


def test_a_long_compilation_leaves_half_of_the_minutes(monkeypatch):
    monkeypatch.setattr(plan, "time", SimpleNamespace(monotonic=lambda: 100))
    short, ample = plan.Clock(60, started=0), plan.Clock(300, started=0)
    short.end_start_up()
    ample.end_start_up()
    assert (short.left, ample.left) == (30 - plan.REPORT_SECONDS, 200 - plan.REPORT_SECONDS)


@pytest.mark.parametrize(
    ("change", "named"),
    [("--seed 8", "seed"), ("--players 3", "players"), ("--set max_rounds=26", "ruleset"), ("--games 49", "budget")],
)
def test_a_folder_with_another_audit_is_refused_untouched(done, capsys, change, named):
    before = contents(done)
    assert main(["audit", "--out", str(done), *EXACT, *OPTIONS, *change.split()]) == 2
    assert f"differs in {named};" in capsys.readouterr().err
    assert contents(done) == before


@pytest.mark.parametrize("name", ["report.html", "findings.json", "rules.yaml", "audit.json", "run/notes", "games"])
def test_somebody_elses_files_are_never_overwritten(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine: true")
    assert main(["audit", "--out", str(tmp_path), *EXACT]) == 2
    assert contents(tmp_path) == {tmp_path / name: b"mine: true"}


@pytest.mark.parametrize("name", ["rules.yaml", "learning.json", "games/rusher-vs-pilgrim.safetensors"])
def test_a_changed_piece_of_an_audit_is_named_and_kept(done, tmp_path, capsys, name):
    out = shutil.copytree(done, tmp_path / "copy")
    (out / name).write_text("max_rounds: 9")
    assert main(["audit", "--out", str(out), *EXACT, *OPTIONS]) == 2
    assert name in capsys.readouterr().err
    assert (out / name).read_text() == "max_rounds: 9"


def test_a_deleted_policy_is_restored_from_the_run_or_else_named(done, tmp_path, capsys):
    out = shutil.copytree(done, tmp_path / "copy")
    policy, command = out / "policy.safetensors", ["audit", "--out", str(out), *EXACT, *OPTIONS]
    policy.unlink()
    assert main(command) == 0
    assert policy.read_bytes() == (done / "policy.safetensors").read_bytes()
    replace(Policy.load(policy), steps=32768).save(out / "run" / policy.name)
    policy.unlink()
    assert main(command) == 2
    assert "policy.safetensors: is missing" in capsys.readouterr().err


def test_two_audits_cannot_share_a_folder(tmp_path, capsys):
    with FileLock(tmp_path / ".forgod-audit.lock"):
        assert main(["audit", "--out", str(tmp_path), *EXACT]) == 2
    assert "another audit is running" in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments",
    [
        "--minutes 0",
        "--minutes nan",
        "--minutes inf",
        "--minutes 1 --games 5",
        "--steps 5",
        "--games 5",
        "--steps 0 --games 5",
        "--steps 5 --games 200001",
        "--players 2",
        "--seed -1",
        "--workers 0",
        "--set max_round=3",
    ],
)
def test_bad_input_writes_nothing(tmp_path, capsys, arguments):
    assert main(["audit", "--out", str(tmp_path / "out"), *arguments.split()]) == 2
    assert capsys.readouterr().err.startswith("forgod: ")
    assert not list(tmp_path.iterdir())


def test_out_must_be_a_folder(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert main(["audit", "--out", str(tmp_path / "file"), *EXACT]) == 2
    assert "cannot be used as an audit's folder" in capsys.readouterr().err


def test_only_rush_needs_nothing_of_the_train_extra():
    script = (
        "import sys; from forgod_cli.main import main;"
        "code = main('audit --only-rush random --games 3 --workers 1'.split());"
        "sys.exit(code or sorted({'torch', 'matplotlib', 'jinja2'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "times the fair share" in result.stdout
