"""Comparisons: their intervals on made-up adaptations, and whole ones, small and exact."""

import contextlib
import json
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import ttest_ind

from forgod_cli.main import main
from forgod_core.games import find_game
from forgod_core.stopping import OutOfTimeError, time_limit
from forgod_env import BadInputError
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.budget import AuditBudget, Clock
from forgod_eval.audit.claims.claim import Claim, Margin, Measure, Sample
from forgod_eval.audit.document import Kind
from forgod_eval.compare.differences import Estimates, SideEvidence, change, welch, would_show
from forgod_eval.compare.document import Comparison
from forgod_eval.compare.outlook import outlook
from forgod_eval.compare.running import compare
from forgod_eval.sequential import Sums
from pages import files_that_name
from training import UPDATE, Travelling, small_updates

CLAIM = Claim(Kind.STALL, "field", "Too many games never end", [Measure("a share", (), Sample, above=0.2)])
SHORT = {"max_rounds": 6, "intent": {"max_unfinished": 0.6}}
LONGER = {"max_rounds": 50, "intent": {"max_unfinished": 0.01}}
BUDGET = AuditBudget(games=60_000, steps=1)


def record(*shares, games=2000):
    sums = [[Sums().plus(np.arange(games) < share * games)] for share in shares]
    return SideEvidence([CLAIM] * len(shares), sums) if shares else None


def test_the_interval_is_welchs():
    a, b = [0.1, 0.3, 0.2, 0.25], [0.5, 0.9, 0.4, 0.7]
    difference, interval = welch(Estimates(a, [0] * 4), Estimates(b, [0] * 4), 0.01)
    assert interval == pytest.approx(tuple(ttest_ind(b, a, equal_var=False).confidence_interval(0.99)))
    assert difference == pytest.approx(0.4125)


def test_adaptations_that_disagree_show_no_difference_however_many_games_they_play():
    found = change(record(0.22, 0.5, 0.3, games=200_000), record(0.1, 0.3, 0.05, games=200_000), 0.01)
    assert (found.a.verdict, found.b.verdict, found.b.reading.doubt) == ("confirmed", "undecided", "populations differ")
    assert (found.status, found.trend) == ("unsettled", None)


def test_a_side_whose_players_are_still_learning_confirms_nothing_near_its_threshold():
    sides = (replace(record(0.3, 0.3, 0.3), margin=Margin(margin)).side(0, 0.01) for margin in (0, 0.5))
    assert [(side.verdict, side.reading.doubt) for side in sides] == [
        ("confirmed", None),
        ("undecided", "still learning"),
    ]


def test_adaptations_that_happen_to_agree_are_no_surer_than_their_games():
    assert change(record(0.3, 0.3, 0.3, games=100), record(0.31, 0.31, 0.31, games=100), 0.05).trend is None


def test_a_few_games_or_adaptations_that_disagree_would_not_show_a_gross_difference():
    sides = [record(0.3, 0.3, 0.3), record(0.3, 0.3, 0.3, games=10), record(0.1, 0.5, 0.3)]
    assert [would_show(change(side, side, 0.01)) for side in sides] == [True, False, False]


def test_equal_rulesets_seldom_differ_though_their_adaptations_do():
    rng = np.random.default_rng(0)
    pairs = rng.normal(0.3, 0.05, (400, 2, 6)).clip(0)
    false = sum(change(record(*a, games=500), record(*b, games=500), 0.1).trend is not None for a, b in pairs)
    assert 15 < false < 55


HIGH, HIGHER, LOW, LOWER, NEAR = ((share, share + 0.005, share - 0.005) for share in (0.4, 0.7, 0.1, 0.02, 0.2))


@pytest.mark.parametrize(
    ("a", "b", "status", "trend"),
    [
        (HIGH, LOW, "gone", "better"),
        (LOW, HIGH, "new", "worse"),
        (HIGH, HIGH, "stayed", None),
        (HIGHER, HIGH, "stayed", "better"),
        (HIGH, NEAR, "unsettled", "better"),
        (LOWER, LOW, "neither", "worse"),
        (HIGH, (), "gone", None),
        ((), HIGH, "new", None),
        ((), LOW, "neither", None),
    ],
)
def test_a_finding_is_gone_only_if_it_is_cleared_and_shown_to_be_better(a, b, status, trend):
    found = change(record(*a), record(*b), 0.01)
    assert (found.status, found.trend) == (status, trend)


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return compare(SHORT, LONGER, BUDGET, tmp_path_factory.mktemp("compare"), adaptations=5, workers=1)[1]


def read(folder):
    return Comparison.model_validate_json((folder / "comparison.json").read_bytes())


def test_a_cured_fault_is_gone_by_the_intent_of_the_first_ruleset(out):
    comparison = read(out)
    found = next(each for each in comparison.changes if each.id == "stall/field")
    assert (found.status, found.b.reading.above, len(found.b.values)) == ("gone", 0.6, 5)
    assert found.interval[0] < found.difference < found.interval[1] < 0
    assert (comparison.differs, comparison.other_intent, comparison.keys) == (True, True, {"max_rounds": (6, 50)})
    assert (comparison.judges, comparison.margins) == ("learned", (0.5, 0.5))


def test_the_command_continues_it_and_refuses_another(out, tmp_path, capsys):
    for name, rules in {"a": SHORT, "b": LONGER | {"max_rounds": 9}}.items():
        (tmp_path / name).write_text(json.dumps(rules))
    command = ["compare", str(tmp_path / "a"), str(tmp_path / "b"), "--out", str(out), "--json"]
    command += ["--games", "60000", "--steps", "1"]
    changes = read(out).changes
    assert main([*command, "--adaptations", "5", "--set", "max_rounds=50"]) == 0
    assert Comparison.model_validate_json(capsys.readouterr().out).changes == changes
    assert main([*command, "--adaptations", "5"]) == 2
    assert "differs in b;" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("a", "b", "names"),
    [("old.json", "v2/new.json", ("old.json", "new.json")), ("v1/a.json", "v2/a.json", ("v1/a.json", "v2/a.json"))],
)
def test_the_results_name_the_rulesets_without_the_users_folders(out, tmp_path, a, b, names):
    for name, rules in {a: SHORT, b: LONGER}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(json.dumps(rules))
    options = ["--out", str(out), "--games", "60000", "--steps", "1", "--adaptations", "5"]
    assert main(["compare", str(tmp_path / a), str(tmp_path / b), *options]) == 0
    assert read(out).names == names
    assert files_that_name(tmp_path.parent, out) == []


def test_a_ruleset_does_not_differ_from_itself_whatever_the_stops(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stops = [2 / 6]

    def stop(_stage, done):
        if stops and done == stops[0]:
            stops.pop()
            raise KeyboardInterrupt

    given = {"max_rounds": 12}, {"max_rounds": 12}, AuditBudget(games=36_000, steps=16 * UPDATE)
    with small_updates(), contextlib.suppress(KeyboardInterrupt):
        compare(*given, adaptations=3, workers=Travelling(2), progress=stop)
    (journal,) = tmp_path.glob("runs/compare-*/journal.json")
    first = json.loads(journal.read_text())["adapted"]
    assert len(first) == 2
    kept, again = first.items()
    journal.write_text(json.dumps({"adapted": dict([kept])}))
    with small_updates():
        comparison, _ = compare(*given, adaptations=3, workers=1)
    adapted = json.loads(journal.read_text())["adapted"]
    assert all(each in adapted.items() for each in (kept, again)), "one is kept, and one is the same on another worker"
    assert {lesson["steps"] for each in adapted.values() for lesson in each["lessons"]} == {UPDATE}
    assert not comparison.differs
    assert not comparison.enough_evidence, "most claims got no games"
    assert any(each.difference for each in comparison.changes), "the sides adapted from different seeds"


@pytest.mark.parametrize(("name", "amount"), [("games", 100_000), ("minutes", 2)])
def test_the_budget_that_is_advised_at_the_start_shows_what_it_promises(name, amount):
    def said(amount):
        return outlook(find_game(None), load_ruleset(), 4, AuditBudget(**{name: amount}), 6, 2)

    assert "too few to settle most" in said(amount)
    advised = re.search(rf"To show 10 points takes about --{name} (\d+)\.$", said(amount))
    assert "shows a difference of 10 percentage points" in said(int(advised[1]))


def test_one_that_is_out_of_time_says_what_is_kept(out, tmp_path, monkeypatch):
    folder, told = shutil.copytree(out, tmp_path / "copy"), []
    journal = json.loads((folder / "journal.json").read_text())
    del journal["adapted"]["9"]
    (folder / "journal.json").write_text(json.dumps(journal))
    monkeypatch.setattr(Clock, "limit", lambda _clock: time_limit(1, 1e6))
    with pytest.raises(OutOfTimeError):
        compare(SHORT, LONGER, BUDGET, folder, adaptations=5, workers=1, tell=told.append)
    assert told == ["9 of the 10 adaptations are kept, and the same command continues from them."]


def test_too_few_adaptations_are_refused(tmp_path):
    with pytest.raises(BadInputError, match="adaptations must be"):
        compare(None, None, BUDGET, tmp_path, adaptations=2)


def test_a_folder_in_which_another_command_has_only_begun_is_refused(tmp_path):
    (tmp_path / "tune.json").write_text("{}")
    with pytest.raises(BadInputError, match=r"holds tune\.json"):
        compare(None, None, BUDGET, tmp_path)
