import re
from pathlib import Path

import pytest

from forgod_eval.tune import report
from forgod_eval.tune.document import ClaimOutcome, ClaimResult, Curve, Edit, StepTaken, Sweep, Tuning
from forgod_eval.tune.report import charts, render
from pages import HOSTILE, first_screen, outer_links, reading, section, text


def summary(document):
    return report.summary(document, Path("runs/mine"))


either = pytest.mark.parametrize(
    "say", [summary, lambda document: first_screen(render(document))], ids=["text", "page"]
)


def result(effect, verdict, **changes):
    return ClaimResult(verdict=verdict, reading=reading(effect, verdict, **changes), gravity=0.1)


HIGH, LOW = result(1.6, "confirmed"), result(0.5, "confirmed")
NEAR, FAIR = result(1.24, "undecided"), result(1.0, "cleared")
STEP = StepTaken(targets=("class/mage",), keys=("skills.meteor.cost",), trials=9, change={"skills.meteor.cost": 6})
UNCHANGED = {"change": (), "audit_after": None}


def outcome(subject, before, after, *, targeted=False):
    claim = f"The {subject} is broken"
    return ClaimOutcome(id=f"class/{subject}", kind="class", claim=claim, targeted=targeted, before=before, after=after)


def target(after, subject="mage"):
    return outcome(subject, HIGH, after, targeted=True)


def tuning(*outcomes, **others):
    plain = {
        "seed": 0,
        "players": 4,
        "judges": "learned",
        "ruleset": "tuned.yaml",
        "audit_before": "before",
        "audit_after": "after",
        "text": "extends: default\nskills:\n  meteor: {cost: 6}\n",
        "change": (Edit(key="skills.meteor.cost", old=4, new=6, words="Meteor costs 6 INT instead of 4."),),
        "met": all(each.after == FAIR for each in outcomes if each.targeted),
        "graver": (),
        "steps": (STEP,),
        "sweep": None,
    }
    return Tuning(outcomes=outcomes, **plain | others)


def sweep(values, effects=None, origin=0, chosen=1, name="class/mage"):
    effects = effects or [1.6 - 0.05 * place for place in range(len(values))]
    errors = tuple(effect and 0.02 for effect in effects)
    limits = {"unit": "fair shares", "above": 1.25, "below": 0.8}
    curve = Curve(id=name, label=name, targeted=True, effects=tuple(effects), standard_errors=errors, **limits)
    return Sweep(key=name, values=tuple(values), origin=origin, chosen=chosen, curves=(curve,))


def subjects(html):
    return re.findall(r"The (\w+) is broken", html)


@either
def test_the_first_screen_tells_the_change_and_its_target_before_and_after(say):
    said = say(tuning(target(FAIR)))
    assert "The change clears its target" in said
    assert "Meteor costs 6 INT instead of 4." in said
    assert "1.60 times the fair share (1.55 to 1.65) before, 1.00 times the fair share (0.95 to 1.05) after" in said


@either
@pytest.mark.parametrize("after", [NEAR, HIGH, None])
def test_only_cleared_is_a_success(say, after):
    assert "The change is not shown to work" in say(tuning(target(after)))
    assert "The change clears 1 of 2 targets" in say(tuning(target(after), target(FAIR, "rogue")))


@either
def test_a_graver_fault_is_in_the_headline_and_named(say):
    said = say(tuning(target(FAIR), outcome("rogue", FAIR, HIGH), outcome("monk", FAIR, HIGH), graver=("class/rogue",)))
    assert "clears its target, but at a price" in said
    assert set(subjects(said)) == {"mage", "rogue"}


@either
def test_a_side_effect_that_the_search_took_on_is_named_with_its_result(say):
    undone = outcome("rogue", NEAR, FAIR).model_copy(update={"side_effect": True})
    said = say(tuning(target(FAIR), undone, outcome("monk", HIGH, FAIR)))
    assert subjects(said) == ["mage", "rogue"]
    assert re.search("side effect of the cure.*rogue.*1.24 .* before, 1.00 .* after", said, re.DOTALL)


@either
def test_many_cleared_targets_do_not_crowd_out_one_that_is_not(say):
    said = say(tuning(*(target(FAIR, f"hero{n}") for n in range(9)), target(HIGH)))
    assert subjects(said) == ["hero0", "hero1", "hero2", "hero3", "mage"]


@either
@pytest.mark.parametrize("judges", ["learned", "scripted"])
def test_a_search_among_scripted_players_is_warned_of(say, judges):
    assert ("scripted players alone" in say(tuning(target(FAIR), judges=judges))) == (judges == "scripted")


def test_figures_of_different_measures_are_each_named():
    said = summary(tuning(target(result(1.0, "cleared", label="its wins in a crowd"))))
    assert re.search("Before, a mage's wins: 1.60 .*; after, its wins in a crowd: 1.00", said)


def test_the_other_findings_are_sorted_by_what_the_fresh_audit_says():
    pairs = {
        "new": (None, HIGH),
        "risen": (NEAR, HIGH),
        "old": (HIGH, HIGH),
        "hazy": (HIGH, NEAR),
        "lost": (HIGH, None),
        "cured": (HIGH, FAIR),
    }
    page = render(tuning(target(FAIR), *(outcome(name, *pair) for name, pair in pairs.items())))
    found = [subjects(section(page, name)) for name in ("targets", "new", "remaining", "unsettled", "gone")]
    assert found == [["mage"], ["new", "risen"], ["old"], ["hazy", "lost"], ["cured"]]
    assert "1 cleared 0 not cleared 2 newly confirmed 1 remaining 2 unsettled" in first_screen(page)
    assert outer_links(page) == ["before/report.html", "after/report.html", "tuning.json"]


@pytest.mark.parametrize("before", [HIGH, NEAR, FAIR])
def test_a_target_that_was_no_confirmed_fault_says_so(before):
    assert ("did not confirm" in render(tuning(outcome("mage", before, FAIR, targeted=True)))) == (before != HIGH)


def test_a_fault_that_became_its_opposite_is_pointed_out():
    assert "went too far" in render(tuning(target(LOW)))


@either
@pytest.mark.parametrize(
    ("outcomes", "steps", "verdict", "reason"),
    [
        ((), (), "Nothing to change", "confirmed no fault"),
        ((outcome("rogue", HIGH, None),), (), "Nothing to change", "that you asked to fix"),
        ((target(None),), (STEP,), "No change found that helps", "No change that was tried"),
        ((target(None),), (), "No change found that helps", "no trials"),
    ],
)
def test_a_tuning_with_no_change_says_why(say, outcomes, steps, verdict, reason):
    said = say(tuning(*outcomes, steps=steps, **UNCHANGED))
    assert verdict in said
    assert reason in said
    assert "fresh audit" not in said.lower()


def test_with_no_change_the_faults_of_the_first_audit_remain():
    page = render(tuning(target(None), outcome("rogue", HIGH, None), **UNCHANGED))
    assert subjects(section(page, "remaining")) == ["rogue"]
    assert "untested" not in text(page)


@either
def test_an_audit_that_settles_too_little_is_no_reason_to_change_nothing(say):
    said = say(tuning(met=False, open_claims=220, steps=(), **UNCHANGED))
    assert "Nothing to change" not in said
    assert all(part in said for part in ("Too little evidence", "a larger budget", "220 claims undecided or untested"))


def test_the_ruleset_is_given_as_text_and_by_its_path_from_where_the_reader_is():
    document = tuning(target(FAIR))
    assert document.text in render(document)
    assert ">tuned.yaml<" in render(document)
    assert f"Ruleset: {Path('runs/mine/tuned.yaml')}" in summary(document)


def test_the_steps_are_told_as_no_proof():
    steps = STEP, STEP.model_copy(update={"targets": ()})
    said = text(section(render(tuning(steps=steps)), "steps"))
    assert "no proof" in said
    assert "9 trials of skills.meteor.cost, aimed at class/mage. The change after it: skills.meteor.cost=6" in said
    assert "to cut the change back. It changed nothing." in said


def test_a_chart_puts_a_fault_past_its_threshold_and_leaves_a_gap_where_there_is_no_evidence():
    tried = sweep([2, 3, 4, 5], [1.6, 1.0, None, 0.5])
    chart = charts.chart(tried, tried.curves[0])
    (high, fair, low), ((_, above), (below, _)) = chart.points, chart.faults
    assert high.top < high.y < high.bottom < above < fair.y < below < low.top
    assert chart.joins == [(high, fair)]


def test_a_chart_marks_the_old_and_the_chosen_value():
    page = section(render(tuning(sweep=sweep([2, 3, 4, 5], origin=2, chosen=0))), "sweep")
    dots = re.findall(r'cx="([\d.]+)%', page)
    assert re.findall(r'class="(old|chosen)" x1="([\d.]+)%', page) == [("old", dots[2]), ("chosen", dots[0])]
    assert "The old value is 4, and the search chose 2." in text(page)


@pytest.mark.parametrize(
    ("values", "labels", "legend"),
    [
        ([0, 12, 8], ["0", "12", "8"], []),
        ([False, True], ["false", "true"], []),
        (["hidden", "castle"], ["hidden", "castle"], []),
        ([{"2": 10, "8": 15}, {"2": 20, "8": 30}], ["10", "20"], ["10/15", "20/30"]),
        ([{"2": 1, "8": 15}, {"2": 1, "8": 30}], ["a", "b"], ["1/15", "1/30"]),
        ([[1, 2, 3, 4, 5, n] for n in range(4)], list("abcd"), [f"[1, 2, 3, 4, 5, {n}]" for n in range(4)]),
    ],
)
def test_values_of_any_kind_are_named_under_a_chart_or_in_its_legend(values, labels, legend):
    page = section(render(tuning(sweep=sweep(values))), "sweep")
    assert re.findall(r'y="100%" dy="\d+">([^<]*)', page) == labels
    assert re.findall(r"</b> is <code>([^<]*)", page) == legend


def test_text_from_the_document_stays_text():
    page = render(
        tuning(
            target(result(1.0, "cleared", label=HOSTILE), HOSTILE),
            outcome(HOSTILE, HIGH, HIGH),
            ruleset=f"/{HOSTILE}/tuned.yaml",
            audit_before=f"/{HOSTILE}",
            text=HOSTILE,
            change=(Edit(key=HOSTILE, old=1, new=2, words=HOSTILE),),
            graver=(f"class/{HOSTILE}",),
            steps=(StepTaken(targets=(HOSTILE,), keys=(HOSTILE,), trials=1, change={HOSTILE: HOSTILE}),),
            sweep=sweep([HOSTILE, "b"], name=HOSTILE),
        )
    )
    assert "</script>" not in page
    assert HOSTILE in first_screen(page)
