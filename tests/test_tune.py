"""The search for a change: its keys and its steps on made-up losses, and whole tunings, small and exact."""

import contextlib
import json
import math
import shutil
import time
from dataclasses import replace

import pytest

from forgod_agents import find_saved_agent
from forgod_cli.main import main
from forgod_core.games import find_game
from forgod_core.rules.overrides import changed_keys, flattened
from forgod_env import BadInputError
from forgod_env.names import Card, HeroClass, Monster, Side, Skill
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.budget import AuditBudget, Clock
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.document import Kind
from forgod_eval.audit.folder import AuditFolder
from forgod_eval.keys import Key, changed, read_change, write_change
from forgod_eval.sequential import Sums
from forgod_eval.tune.concluding import outcomes, ruleset_text
from forgod_eval.tune.document import Tuning
from forgod_eval.tune.journal import StepJournal
from forgod_eval.tune.running import tune
from forgod_eval.tune.scoring import Aim, outgrown, scores
from forgod_eval.tune.stepping import SearchRange, SearchStep
from forgod_plugin.audit.claims.kinds import all_claims
from forgod_plugin.audit.document import ForGodDocument
from forgod_plugin.tune.levers import levers
from forgod_plugin.tune.plugin import HINTS
from pages import files_that_name
from training import Travelling, small_updates

DEFAULT = load_ruleset()
#: No game can end in time, and the cure is plain.
RULES = {"max_rounds": 8, "intent": {"rounds": {"min": 2, "max": 30}, "max_unfinished": 0.5}}
LAX = {"rounds": {"min": 1, "share": 0}, "max_unfinished": 1, "max_idle": 1, "bad_sign": 1}
KEYS, FIX = ["max_rounds=6,12,50"], ["stall/field"]
BUDGET = AuditBudget(games=60_000, steps=8000)


@pytest.mark.parametrize(
    ("budget", "spare"), [(AuditBudget(minutes=6000), 0.6), (AuditBudget(minutes=700), 0), (BUDGET, 0)]
)
def test_the_minutes_that_a_search_leaves_are_spare(budget, spare):
    assert Clock(budget, None, time.monotonic() - 600 * 60).spare_until(0.7) == spare


@pytest.mark.parametrize(
    ("text", "values", "origin"),
    [
        ("truce.rounds=4..6", (0, 4, 5, 6), 0),
        (" Skills.Meteor.Cost = 7, 2 ", (2, 4, 7), 1),
        ("victory.demon_king_needs_card", (False, True), 1),
        ("loot.order=DESCENDING", ("ascending", "descending"), 0),
        ("deck.draw_every=2..4", (0, 4, 3, 2), 0),
        ("training.gain", (1, 2, 3, 4, 5), 0),
        ("classes.mage.dice.int=[2, 1],[2, 2]", ([1, 1], [2, 1], [2, 2]), 0),
    ],
)
def test_a_named_key_has_its_values_in_order_and_may_stay_as_it_is(text, values, origin):
    key = Key.named(DEFAULT, text, HINTS)
    assert (key.values, key.origin) == (values, origin)


def test_a_long_range_is_thinned_out_and_keeps_its_ends():
    values = Key.named(DEFAULT, "monsters.balrog.hp=1..999", HINTS).values
    assert (len(values), values[0], values[-1]) == (17, 1, 999)


def test_an_hp_table_is_scaled_as_a_whole():
    key = Key.named(DEFAULT, "classes.warrior.max_hp=50,200", HINTS)
    tables = [changed(DEFAULT, {key.path: value}).classes.warrior for value in key.values]
    assert [key.place_in(read_change(write_change({key.path: value}))) for value in key.values] == [0, 1, 2]
    assert [[table.max_hp_at(level) for level in (2, 12)] for table in tables] == [[15, 25], [30, 50], [60, 100]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("intent.min_ending=0", "never changes it"),
        ("INTENT", "never changes it"),
        ("board.map", "cannot draw a map"),
        ("truce.round", "did you mean 'truce.rounds'"),
        ("skills.meteor", "no single key"),
        ("truce.rounds=5..2", "the lower first"),
        ("truce.rounds=1..500", "from 0 to 99"),
        ("truce.rounds=", "must list"),
        ("truce.rounds=0", "no value but"),
        ("loot.order", "list its values"),
        ("classes.mage.max_hp=big", "percentages"),
    ],
)
def test_a_key_that_cannot_be_searched_is_refused(text, message):
    with pytest.raises(BadInputError, match=message):
        Key.named(DEFAULT, text, HINTS)


def test_every_lever_is_a_rule_with_values_to_try():
    words = [word for names in (Card, Skill, Monster, Side) for word in names.words()]
    subjects = {kind: [*words, "length", "dying", "train", "hand"] for kind in Kind} | {Kind.CLASS: HeroClass.words()}
    subjects[Kind.ENCOUNTER] = Monster.words()
    paths = {
        lever.path
        for kind in Kind
        for subject in subjects[kind]
        for lever in levers(load_ruleset(), kind, subject, "attrition", is_low=False)
    }
    assert len(paths) > 100
    assert paths <= {path for path in flattened(DEFAULT.to_dict()) if not path.startswith("intent")}
    assert all(len(Key.around(DEFAULT, path, HINTS).values) > 1 for path in sorted(paths)[::8])


def explore(loss_of, *texts, start=(), budget=1000):
    tried = []

    def judge(changes):
        changes = changes[: budget - len(tried)]
        tried.extend(changes)
        return [loss_of(change.get) for change in changes]

    keys = [Key.named(DEFAULT, text, HINTS) for text in texts]
    return SearchStep(
        [SearchRange(key, 0, len(key.values) - 1) for key in keys], dict(start), judge, 0, 4
    ).explore(), tried


THREE = "truce.rounds=0..9", "sword.min_distance=0..9", "deck.draw_every=0..9"


def test_of_the_changes_that_cure_a_fault_the_smallest_is_chosen():
    change, tried = explore(lambda value: max(0, 7 - value("truce.rounds", 0)) / 10, *THREE)
    assert change == {"truce.rounds": 7}
    assert len(tried) < 20


def test_a_cure_that_only_the_least_change_gives_is_found():
    assert explore(lambda value: float(value("truce.rounds") != 1), *THREE, budget=10)[0] == {"truce.rounds": 1}


def test_a_cure_that_needs_two_keys_at_once_is_found():
    def distance(value):
        return math.hypot(value("truce.rounds", 0) - 3, value("sword.min_distance", 0) - 7) / 10

    change, tried = explore(distance, *THREE)
    assert change.keys() == {"truce.rounds", "sword.min_distance"}
    assert distance(change.get) <= 0.1
    assert len(tried) < 40


def test_a_change_that_gains_too_little_is_not_made_and_other_keys_are_kept():
    start = {"turn.attacks": 2}
    assert explore(lambda value: 1 - value("truce.rounds", 0) / 1000, THREE[0], start=start)[0] == start


def test_a_step_whose_budget_ends_gives_the_best_so_far():
    change, tried = explore(lambda value: 1 - value("truce.rounds", 0) / 10, THREE[0], budget=4)
    assert (change, len(tried)) == ({"truce.rounds": 6}, 4)


def test_values_that_are_not_valid_together_are_never_chosen():
    def wants_both(value):
        total = value("truce.rounds", 0) + value("sword.min_distance", 0)
        return math.inf if total > 9 else 1 - total / 10

    assert sum(explore(wants_both, *THREE[:2])[0].values()) == 9


def stand(**shares):
    claims = {name: Claim(Kind.STALL, name, "", [Measure("", (), Sample, above=0.2)]) for name in shares}
    sums = {name: [Sums().plus([1] * round(5000 * p) + [0] * round(5000 * (1 - p)))] for name, p in shares.items()}
    return scores(claims, sums)


def loss(now, targets, before, **more):
    return Aim(dict.fromkeys(targets, 0), before, **more).loss(now)


def test_a_target_counts_until_an_audit_could_clear_it():
    assert [loss(stand(x=share), ["x"], {}) > 0 for share in (0.3, 0.19, 0.1)] == [True, True, False]


def test_a_target_that_can_no_longer_be_measured_is_not_cured():
    assert loss({}, ["x"], stand(x=0.3)) == loss(stand(x=0.3), ["x"], {}) > 0


def test_many_mild_faults_do_not_outweigh_the_cure_of_a_grave_one():
    before = stand(x=0.9, **dict.fromkeys("abcdef", 0.1))
    assert loss(stand(x=0.1, **dict.fromkeys("abcdef", 0.25)), ["x"], before) < loss(before, ["x"], before)


def test_players_who_never_met_a_card_can_be_asked_about_it(out):
    context = AuditFolder.open(out / "before").contexts()[0]
    context = replace(context, plan=context.plan.model_copy(update={"users": {}}))
    assert "dominant/growth" in [claim.id for claim in all_claims(context.under(DEFAULT))]


def test_another_fault_counts_only_if_it_has_grown():
    before = stand(old=0.4, new=0.1)
    losses = [
        loss(stand(old=old, new=new), [], before) for old, new in ((0.4, 0.1), (0.1, 0.1), (0.6, 0.1), (0.4, 0.3))
    ]
    assert [each > 0 for each in losses] == [False, False, True, True]
    assert loss(stand(unmeasured=0.6), [], before) == 0


def test_a_grave_fault_that_grows_weighs_more_than_a_mild_new_one():
    before = stand(old=0.7, new=0.1)
    assert loss(stand(old=0.9, new=0.1), [], before) > loss(stand(old=0.1, new=0.3), [], before)


def test_a_new_fault_that_is_milder_than_the_target_was_weighs_less_unless_it_is_guarded():
    before, now = stand(x=0.9, new=0.1), stand(x=0.1, new=0.3)
    severity, full = before["x"].fault, loss(now, ["x"], before)
    assert 0 < loss(now, ["x"], before, severity=severity) < full
    assert loss(now, ["x"], before, severity=severity, guarded=["new"]) == full
    assert loss(now, ["x"], before, severity=now["new"].fault / 2) == full


def test_a_side_effect_counts_only_beyond_the_severity_that_it_may_keep():
    aim = Aim({"x": stand(x=0.5)["x"].fault}, {})
    assert aim.loss(stand(x=0.6)) > aim.loss(stand(x=0.4)) == 0


def test_a_named_fault_is_cured_although_that_uncovers_graver_ones():
    before, now = stand(x=0.35, a=0.1, b=0.1), stand(x=0.1, a=0.5, b=0.5)
    assert loss(now, "x", before) > loss(before, "x", before)
    for targets in ("x", "xab"):  # Before they are known as side effects, and after.
        assert loss(now, targets, before, fix=["x"]) < loss(before, targets, before, fix=["x"])


def test_a_side_effect_is_a_fault_that_has_grown_past_the_target():
    before = stand(target=0.4, same=0.6, grown=0.5, mild=0.1, new=0.1)
    now = stand(target=0.1, same=0.62, grown=0.9, mild=0.3, new=0.6, unmeasured=0.6)
    assert outgrown(now, before, before["target"].fault) == ["grown", "new", "unmeasured"]


def test_a_side_effect_is_ranked_by_its_first_condition_as_in_an_audit():
    claims = {"x": Claim(Kind.STALL, "x", "", [Measure(label, (), Sample, above=0.2) for label in "ab"])}

    def outranks(*shares):
        sums = [Sums().plus([game < 5000 * share for game in range(5000)]) for share in shares]
        return outgrown(scores(claims, {"x": sums}), stand(x=0.1), stand(target=0.5)["target"].fault) == ["x"]

    assert [outranks(0.9, 0.3), outranks(0.3, 0.9), outranks(0.9, 0.1)] == [True, False, False]


def test_the_tuned_ruleset_of_a_variant_extends_it_and_holds_only_the_change(tmp_path):
    (tmp_path / "tuned.yaml").write_text(
        text := ruleset_text(find_game(), load_ruleset("open_sword"), {"truce.rounds": 3})
    )
    assert text.splitlines()[1:] == ["extends: open_sword", "truce: {rounds: 3}"]
    assert load_ruleset(tmp_path / "tuned.yaml") == load_ruleset("open_sword", ["truce.rounds=3"])


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    with small_updates():
        return tune(BUDGET, tmp_path_factory.mktemp("tune"), RULES, keys=KEYS, fix=FIX, workers=1)[1]


@pytest.fixture
def unpublished(monkeypatch):
    """It saves the seconds that it takes to write a finished audit's report again."""

    def publish(folder):
        return ForGodDocument.model_validate_json((folder.path / "findings.json").read_bytes())

    monkeypatch.setattr("forgod_eval.audit.running.publish", publish)


def read(folder):
    return Tuning.model_validate_json((folder / "tuning.json").read_bytes())


def test_it_cures_the_fault_and_changes_nothing_else(out):
    tuning, start, tuned = read(out), load_ruleset(RULES), load_ruleset(out / "tuned.yaml")
    assert changed_keys(start.to_dict(), tuned.to_dict()) == {"max_rounds": (8, 50)}
    assert tuning.change[0].words in (out / "tuned.yaml").read_text()
    target = tuning.outcomes[0]
    assert (target.id, target.before.verdict, target.after.verdict) == ("stall/field", "confirmed", "cleared")
    assert (tuning.met, tuning.judges) == (True, "learned")


def test_the_fresh_audit_is_of_the_tuned_rules_with_its_own_seed_and_hunts(out):
    before, after = (AuditFolder.open(out / name) for name in ("before", "after"))
    assert after.record.rules == load_ruleset(out / "tuned.yaml")
    assert after.record.seed != before.record.seed
    assert after.journal.complete


def test_a_side_effect_that_had_a_step_is_an_outcome_whatever_its_verdicts(out):
    audits = [
        ForGodDocument.model_validate_json((out / name / "findings.json").read_bytes()) for name in ("before", "after")
    ]
    steps = [
        StepJournal(targets=(*FIX, "seat/p0"), paths=(), wave=1),
        StepJournal(targets=("seat/p1",), paths=(), wave=1, trims=True),
    ]
    assert [each.id for each in outcomes(*audits, FIX, steps) if each.side_effect] == ["seat/p0"]
    assert not any(each.side_effect for each in outcomes(audits[0], None, FIX, steps))


def test_one_key_is_plotted_at_each_of_its_values(out):
    sweep = read(out).sweep
    assert (sweep.values, sweep.origin, sweep.chosen) == ((6, 8, 12, 50), 1, 3)
    assert sweep.curves[0].id == "stall/field"
    assert list(sweep.curves[0].effects) == sorted(sweep.curves[0].effects, reverse=True)


def test_the_first_audits_learners_train_on_under_the_change(out):
    learners = [find_saved_agent(str(path)) for path in sorted((out / "learners").iterdir())]
    first = [context.roster.policies["learner"] for context in AuditFolder.open(out / "before").contexts()]
    assert [learner.rules["max_rounds"] for learner in learners] == [50] * 3
    assert all(0 < new.steps - old.steps < BUDGET.steps / 3 for new, old in zip(learners, first, strict=True))


@pytest.mark.usefixtures("unpublished")
def test_a_search_that_is_stopped_and_whose_work_travels_ends_as_if_it_never_was(out, tmp_path):
    def stop(stage, _done):
        if stops and stage.startswith(stops[0]):
            stops.pop(0)
            raise KeyboardInterrupt

    def work(folder):
        learners = [path.read_bytes() for path in sorted((folder / "learners").iterdir())]
        return learners, json.loads((folder / "journal.json").read_text()) | {"seconds": 0}

    for name in ("before", "after"):
        shutil.copytree(out / name, tmp_path / name)
    shutil.copy(out / "tune.json", tmp_path)
    stops = ["Step", "Letting"]
    for _ in range(len(stops) + 1):
        with small_updates(), contextlib.suppress(KeyboardInterrupt):
            tune(BUDGET, tmp_path, RULES, keys=KEYS, fix=FIX, workers=Travelling(2), progress=stop)
    assert (stops, read(tmp_path)) == ([], read(out))
    assert work(tmp_path) == work(out)


@pytest.mark.usefixtures("unpublished")
def test_the_command_gives_the_same_document_and_refuses_another_tuning(out, tmp_path, capsys):
    (tmp_path / "rules.json").write_text(json.dumps(RULES))
    command = [
        "tune",
        "--rules",
        str(tmp_path / "rules.json"),
        "--out",
        str(out),
        "--games",
        "60000",
        "--steps",
        "8000",
    ]
    assert main([*command, "--key", *KEYS, "--fix", "STALL/field", "--json"]) == 0
    assert Tuning.model_validate_json(capsys.readouterr().out) == read(out)
    assert main([*command, "--key", *KEYS]) == 2
    assert "differs in fix" in capsys.readouterr().err


def test_no_file_of_a_tuning_tells_where_its_folder_is(out):
    assert files_that_name(out.parent, out) == []


def test_a_tuning_holds_the_audit_that_it_starts_from_and_knows_it_after_both_have_moved(out, tmp_path):
    def run(folder, audit):
        return tune(AuditBudget(games=1), tmp_path / folder, RULES, fix=["luck"], audit=tmp_path / audit, workers=1)[0]

    shutil.copytree(out / "before", tmp_path / "audit")
    first = run("audit/tuning", "audit")
    (tmp_path / "audit/tuning").rename(tmp_path / "moved")
    (tmp_path / "audit").rename(tmp_path / "renamed")
    assert run("moved", "renamed") == first
    assert files_that_name(tmp_path.parent, tmp_path / "moved") == []
    report = f"{first.audit_before}/report.html"
    assert (tmp_path / "moved" / report).read_bytes() == (out / report).read_bytes()

    journal = tmp_path / "renamed/journal.json"
    journal.write_text(json.dumps(json.loads(journal.read_text()) | {"seconds": 1}))
    with pytest.raises(BadInputError, match="differs in audit"):
        run("moved", "renamed")


def test_the_intent_is_not_met_just_because_the_audit_was_too_small_to_confirm_a_fault(tmp_path):
    tuning, _ = tune(AuditBudget(games=1), tmp_path, {"max_rounds": 8, "intent": LAX}, workers=1)
    assert (tuning.outcomes, tuning.met) == ((), False)
    assert tuning.open_claims > 200


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"fix": ["class/mag"]}, "did you mean 'class/mage'"),
        ({"fix": ["rush/agent"]}, "names no finding"),
        ({"keys": ["truce.rounds", "truce.rounds=1..2"]}, "given twice"),
        ({"players": 3}, "audit of other players"),
    ],
)
def test_a_mistake_is_named_before_anything_is_written(out, tmp_path, given, message):
    with pytest.raises(BadInputError, match=message):
        tune(BUDGET, tmp_path / "new", RULES, audit=out / "before", **given)
    assert not (tmp_path / "new").exists()
