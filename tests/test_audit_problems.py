"""From findings to problems: their causes, their remedies, and the status of each thing in the game."""

from functools import partial

import pytest

from forgod_core.games import find_game
from forgod_eval.audit.plugin import audit_plugin
from forgod_eval.audit.problems.diagnosis import Content
from forgod_eval.audit.problems.grouping import grouped
from forgod_eval.audit.problems.remedies import Remedies
from forgod_eval.audit.problems.statuses import statuses
from forgod_eval.keys import is_allowed
from test_report import READING, changed, finding

HIGH = changed(READING, effect=1.6, interval=(1.5, 1.7))


def found(name, verdict="confirmed", reading=HIGH, **changes):
    kind, subject, *aspect = name.split("/")
    return finding(f"{kind}/{subject}", verdict, reading, id=name, aspect=next(iter(aspect), None), **changes)


def groups(findings, focus=(), env=None, rules=None):
    game = find_game(env)
    return grouped(findings, partial(audit_plugin(game).diagnosis.cause, game.load_rules(rules)), focus)


def remedy(*findings, rules=None):
    game, (group,) = find_game(), groups(findings, rules=rules)
    return Remedies(game.load_rules(rules), game.plugin("tune"), game.load_rules(None)).of(group)


def test_findings_with_one_cause_are_one_problem():
    names = """deal/first_strike deal/slay_balrog rush/first_strike rush/village_raid dominant/slay_balrog ending/length
        rush/field dominant/meteor dominant/poison dominant/balrog loop/hand loop/offerings encounter/troll/attrition
        encounter/troll/any_class encounter/lich/riskless encounter/lich/free_death encounter/hydra/free_death"""
    problems = groups([*map(found, names.split()), found("seat/p0", "undecided")])
    assert {each.title: len(each.findings) for each in problems} == {
        "Games are won too early: First Strike, Village Raid": 5,
        "Cards are worth too much: Slay the Balrog": 3,
        "Skills are worth too much: Meteor, Poison": 2,
        "Hands stall: too few cards are ever completed": 2,
        "Monsters ask too little of a hero: Troll, Lich": 3,
        "Dying to a monster is as quick as retreating: Lich, Hydra": 2,
    }


@pytest.mark.parametrize(("reading", "count"), [(HIGH, 1), (READING, 2)])
def test_a_strong_skill_is_part_of_its_class_s_problem_only_if_that_class_is_too_strong(reading, count):
    assert len(groups([found("dominant/meteor"), found("class/mage", reading=reading)])) == count


def test_a_boss_that_is_too_easy_explains_all_the_parties_that_pass():
    passing = [found(name) for name in ("tank_optional/tank", "no_burst/burst", "stall/enrage")]
    assert [each.title for each in groups([*passing, found("attempts/average")], env="raid")] == [
        "The boss is too easy"
    ]
    assert len(groups(passing, env="raid")) == 3


def test_the_problem_of_a_finding_in_the_focus_comes_first():
    findings = [found(name) for name in ("rush/field", "loop/hand", "loop/cards")]
    assert [each.findings[0].id for each in groups(findings, ["loop/cards"])] == ["loop/hand", "rush/field"]


@pytest.mark.parametrize(
    ("bases", "basis"),
    [
        (["ruling", "ruling"], "ruling"),
        (["rulebook", "ruling"], "partly ruling"),
        (["undecided", "rulebook"], "rulebook"),
        (["undecided", None], "undecided"),
    ],
)
def test_a_problem_rests_on_a_ruling_as_far_as_its_findings_do(bases, basis):
    (group,) = groups([found(name, rests_on=own) for name, own in zip(["loop/hand", "loop/cards"], bases, strict=True)])
    assert group.rests_on == basis


def test_a_first_guess_moves_each_culprit_s_likeliest_key_and_leaves_those_of_its_effects():
    assert remedy(found("rush/first_strike"), found("deal/first_strike")).guess == {"truce.rounds": 3}
    assert list(remedy(found("dominant/meteor"), found("dominant/poison")).guess) == [
        "skills.meteor.cost",
        "skills.poison.cost",
    ]


def test_a_key_that_the_designer_changed_is_the_first_suspect():
    rules = {"skills": {"meteor": {"cooldown": 1}}}
    usual = find_game().load_rules(None).skills.meteor.cooldown
    assert remedy(found("dominant/meteor"), rules=rules).guess == {"skills.meteor.cooldown": usual}


def test_a_guess_for_a_fraction_is_one_of_the_values_that_the_game_lists():
    game, (group,) = find_game("raid"), groups([found("stall/enrage")], env="raid")
    guess = Remedies(game.load_rules(None), game.plugin("tune"), None).of(group).guess
    assert guess["enrage.damage"] in game.plugin("tune").hints.values["enrage.damage"]


def test_every_finding_of_for_god_has_a_guess_that_the_ruleset_allows():
    game = find_game()
    rules = game.load_rules(None)
    one_of_each = {
        (name.split("/")[0], *name.split("/")[2:]): name for name in audit_plugin(game).claim_ids(rules, 4, 0)
    }
    guesses = {name: remedy(found(name)).guess for name in one_of_each.values()}
    assert [name for name, guess in guesses.items() if not (guess and is_allowed(rules, guess))] == ["luck/skill"]


@pytest.mark.parametrize(
    ("verdicts", "effect", "status"),
    [
        (["confirmed", "cleared"], 1.6, "faulty"),
        (["undecided", "cleared"], 1.6, "suspect"),
        (["undecided", "cleared"], 1.0, "undecided"),
        (["cleared", "cleared"], 1.0, "cleared"),
        (["cleared"], 1.0, "undecided"),
        ([], 1.0, "untested"),
    ],
)
def test_a_thing_has_the_status_of_its_gravest_finding_and_is_cleared_only_by_all(verdicts, effect, status):
    names, reading = ["deal/growth", "farm/growth"], changed(READING, effect=effect)
    findings = [found(name, verdict, reading) for name, verdict in zip(names, verdicts, strict=False)]
    assert [each.status for each in statuses([Content("card", "Growth", names)], findings)] == [status]
