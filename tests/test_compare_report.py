import re

import pytest

from forgod_core.rules.overrides import flattened
from forgod_env.ruleset import load_ruleset
from forgod_eval.compare.document import Change, Comparison, SideResult
from forgod_eval.compare.report import render, summary
from forgod_plugin.changes import in_words
from pages import HOSTILE, first_screen, outer_links, reading, section, text

either = pytest.mark.parametrize(
    "say", [summary, lambda document: first_screen(render(document))], ids=["text", "page"]
)


def side(effect, verdict, **changes):
    values = (effect - 0.06, effect, effect + 0.06)
    return SideResult(verdict=verdict, reading=reading(effect, verdict, **changes), values=values)


HIGH, LOW, NEAR, FAIR = side(1.6, "confirmed"), side(0.5, "confirmed"), side(1.24, "undecided"), side(1.0, "cleared")


def change(subject, status, a, b, trend=None):
    difference = b.reading.effect - a.reading.effect if a and b else None
    reach = 0.1 if trend else 0.5
    return Change(
        id=f"class/{subject}",
        kind="class",
        subject=subject,
        aspect=None,
        claim=f"The {subject} is broken",
        status=status,
        a=a,
        b=b,
        difference=difference,
        interval=a and b and (difference - reach, difference + reach),
        trend=trend,
    )


GONE, NEW = change("mage", "gone", HIGH, FAIR, "better"), change("rogue", "new", FAIR, HIGH, "worse")
STAYED, UNSETTLED = change("warrior", "stayed", HIGH, HIGH), change("monk", "unsettled", HIGH, NEAR)
QUIET, DRIFTING = change("bard", "neither", FAIR, FAIR), change("druid", "neither", FAIR, NEAR, "worse")


def comparison(*changes, **others):
    plain = {
        "seed": 0,
        "players": 4,
        "names": ("default", "mine.yaml"),
        "adaptations": 3,
        "judges": "learned",
        "differs": any(each.trend or each.status in ("new", "gone") for each in changes),
        "enough_evidence": True,
        "tests": 40,
        "error": 0.05,
        "other_intent": False,
        "untested": (),
        "keys": {"skills.meteor.cost": (4, 5)},
        "rules": ({}, {}),
    }
    edits = [in_words(key, *values) for key, values in (plain | others)["keys"].items()]
    return Comparison(changes=changes, edits=edits, **plain | others)


@either
def test_the_first_screen_tells_the_change_and_what_became_of_the_findings(say):
    said = say(comparison(NEW, GONE, STAYED, change("knight", "stayed", HIGH, HIGH), UNSETTLED, QUIET))
    assert "1 new finding, 1 finding gone" in said
    assert "Meteor costs 5 INT instead of 4." in said
    assert re.search("1 new,? 1 gone,? 2 stayed,? 1 unsettled", said)
    assert "1.60 in A, 1.00 in B" in said
    assert "\N{MINUS SIGN}0.60 fair shares (\N{MINUS SIGN}0.70 to \N{MINUS SIGN}0.50)" in said


@either
@pytest.mark.parametrize("judges", ["learned", "scripted"])
def test_the_first_screen_tells_whose_games_they_were(say, judges):
    assert re.findall("(learned|scripted) players", say(comparison(GONE, judges=judges)).lower()) == [judges]


@either
def test_no_difference_shown_is_said_to_be_no_proof_of_none(say):
    said = say(comparison(STAYED, UNSETTLED, keys={}))
    assert all(part in said for part in ("No difference shown", "no proof", "the same rules"))


@either
def test_too_little_evidence_is_not_told_as_no_difference(say):
    said = say(comparison(STAYED, enough_evidence=False))
    assert "Too little evidence to compare" in said
    assert "no difference" not in said.lower()
    assert "a larger budget, and at least 5" in say(comparison(GONE, enough_evidence=False))
    assert "a larger budget." in say(comparison(GONE, enough_evidence=False, adaptations=5))


@either
def test_a_trend_alone_is_a_difference_but_no_fix(say):
    said = say(comparison(STAYED, DRIFTING))
    assert "1 measure worse" in said
    assert "finding gone" not in said


@either
def test_many_new_findings_do_not_crowd_out_one_that_is_gone(say):
    said = say(comparison(*(change(f"hero{n}", "new", FAIR, HIGH, "worse") for n in range(9)), GONE))
    assert re.findall(r"The (\w+) is broken", said) == ["hero0", "hero1", "hero2", "hero3", "hero4", "mage"]


@either
def test_what_got_worse_or_went_untested_comes_before_what_got_better(say):
    said = say(comparison(GONE, DRIFTING, untested=("farm/harpy", "farm/lich", "loop/train")))
    assert "1 measure worse, 3 claims untested, 1 finding gone" in said
    assert said.index("druid") < said.index("3 claims went untested") < said.index("The mage")
    assert "farm/harpy, farm/lich, loop/train" in said
    assert "farming (6), loops (1)" in say(comparison(GONE, untested=("loop/train", *(f"farm/{n}" for n in range(6)))))


@either
def test_a_claim_reads_as_a_fact_only_if_b_confirms_it(say):
    assert re.findall(r"“The (\w+)", say(comparison(NEW, GONE, DRIFTING))) == ["druid", "mage"]


@either
@pytest.mark.parametrize("other_intent", [False, True])
def test_b_is_said_to_be_held_to_the_intent_of_a_only_if_it_has_its_own(say, other_intent):
    assert ("held to A's" in say(comparison(GONE, other_intent=other_intent))) == other_intent


@either
def test_a_long_list_of_changes_is_cut_short(say):
    assert "2 more changes" in say(comparison(keys={f"key{n}": (0, 1) for n in range(7)}))


def test_a_claim_confirmed_on_neither_side_is_folded_away_unless_it_moved():
    shown, folded = section(render(comparison(QUIET, DRIFTING)), "neither").split('<details class="fold">')
    assert [set(re.findall(r"The (\w+) is", part)) for part in (shown, folded)] == [{"druid"}, {"bard"}]


def test_each_adaptation_is_a_dot_on_an_axis_that_both_sides_share():
    a, b = re.findall(r'<svg class="gauge dots".*?</svg>', render(comparison(GONE)), re.S)
    limits = [[float(x) for x in re.findall(r'class="limit" x1="([\d.]+)%', plot)] for plot in (a, b)]
    before, after = ([float(x) for x in re.findall(r'cx="([\d.]+)%', plot)] for plot in (a, b))
    assert limits[0] == limits[1]
    assert len(set(before)) == len(set(after)) == 3
    assert limits[0][0] < min(after) < max(after) < limits[0][1] < min(before)


def test_a_measure_that_has_another_name_in_b_is_given_both():
    document = comparison(change("mage", "gone", HIGH, side(1.0, "cleared", label="sniper's wins"), "better"))
    assert "A mage's wins (in B, sniper's wins): 1.60 in A" in summary(document)


def test_a_difference_of_shares_is_in_percentage_points():
    a, b = (side(effect, "confirmed", unit="share", above=None, below=0.2) for effect in (0.02, 0.14))
    assert "+12.0 percentage points (+2.0 to +22.0)" in summary(comparison(change("mage", "stayed", a, b, "better")))


@pytest.mark.parametrize(("b", "swung"), [(LOW, True), (HIGH, False)])
def test_a_fault_that_became_its_opposite_is_pointed_out(b, swung):
    assert ("swung" in render(comparison(change("mage", "stayed", HIGH, b)))) == swung


@pytest.mark.parametrize(("status", "a", "b"), [("gone", HIGH, None), ("new", None, HIGH)])
def test_a_subject_that_one_side_lacks_has_no_difference(status, a, b):
    document = comparison(change("mage", status, a, b))
    said = text(section(render(document), status))
    assert f"{'B' if a else 'A'} These rules do not have" in said
    assert "shown" not in said.partition("broken")[2]
    assert f"absent in {'B' if a else 'A'}" in summary(document)


def test_the_page_needs_nothing_else_and_its_links_lead_somewhere():
    page = render(comparison(NEW, GONE, STAYED, UNSETTLED, QUIET, DRIFTING, untested=("farm/dying",)))
    assert outer_links(page) == ["comparison.json"]
    assert "farm/dying" in page


def test_text_from_the_document_stays_text():
    named = side(1.6, "confirmed", label=HOSTILE)
    changes = change(HOSTILE, "new", FAIR, named, "worse"), change(HOSTILE, "neither", named, named)
    page = render(comparison(*changes, names=(HOSTILE, HOSTILE), keys={HOSTILE: (HOSTILE, 1)}, untested=(HOSTILE,)))
    assert "</script>" not in page
    assert f"A is {HOSTILE} and" in first_screen(page)


@pytest.mark.parametrize(
    ("path", "old", "new", "said"),
    [
        ("revival.cards", 1, 2, "A hero who revives draws 2 cards instead of 1."),
        ("revival.rounds", 3, 1, "A dead hero revives after 1 round instead of 3."),
        ("cards.first_strike.copies", 2, 1, "The deck has 1 First Strike card instead of 2."),
        ("monsters.lich.offerings.circle", 3, 4, "The Lich drops 4 circle offerings instead of 3."),
        ("truce.rounds", 0, 1, "No hero can harm another until round 1 is over."),
        ("truce.rounds", 4, 0, "There is no truce, instead of one of 4 rounds."),
        ("deck.draw_every", 4, 1, "Living heroes draw a card every round, instead of every 4 rounds."),
        ("deck.draw_every", 4, 0, "Living heroes no longer draw a card every 4 rounds."),
        ("classes.mage.max_hp", {2: 20}, {2: 25}, "Mages have 25 HP, instead of 20."),
        (
            "classes.mage.max_hp",
            {2: 20, 8: 30},
            {2: 20, 5: 30},
            "Mages have 20 HP (30 from level 5), instead of 20 HP (30 from level 8).",
        ),
        ("turn.move_after_acting", False, True, "turn.move_after_acting is true instead of false."),
    ],
)
def test_a_changed_key_is_told_in_plain_words(path, old, new, said):
    assert in_words(path, old, new) == said


def test_every_number_of_a_ruleset_is_told_with_its_new_value():
    numbers = {path: old for path, old in flattened(load_ruleset().to_dict()).items() if type(old) is int}
    assert [path for path, old in numbers.items() if "777" not in in_words(path, old, 777)] == []
