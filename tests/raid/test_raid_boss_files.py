"""Boss files and run files: what loads, what is refused, and what the static checks find."""

import json
import re
from copy import deepcopy

import numpy as np
import pytest
import yaml

from forgod_cli.main import main
from forgod_core.errors import BadInputError
from forgod_raid import Batch, load_boss, load_run
from forgod_raid.party import find_ratios
from forgod_raid.ruleset import EXAMPLES, load_ruleset
from forgod_raid.ruleset.checks import CHECKS
from raiding import BOMB, ONCE, POST, lively_boss, small_boss

GONE = object()
JAB, OIL, MALLET = "sustain.passive.jab", "sustain.movement.oil", "burst.majors.mallet"
TOY, MOUSE, WINDING = "entities.adds.toy", "entities.adds.mouse", "signature.patterns.winding"
MOTHS = {"moth": {"count": 3, "hp": 100}}


def edited(changes):
    """The lively boss, with the values at those dotted keys replaced or `GONE`."""
    data = lively_boss()
    for path, value in changes.items():
        *parents, key = path.split(".")
        entry = data
        for parent in parents:
            entry = entry.setdefault(parent, {})
        if value is GONE:
            del entry[key]
        else:
            entry[key] = deepcopy(value)
    return data


def written(path, data):
    """JSON is YAML too, and is quicker to write."""
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(data))
    return path


def refusal(rules, *settings, load=load_ruleset):
    with pytest.raises(BadInputError) as raised:
        load(rules, settings)
    return "\n".join(raised.value.args)


def fight_of(boss):
    """All that expert bots see in the first 20 s."""
    batch, seen = Batch(2, boss, threads=1), []
    for _ in range(40):
        batch.step(batch.actions_of("expert"))
        seen.append(batch.observations.copy())
    return np.array(seen)


def renamed(data, names):
    return json.loads(re.sub(r'"(\w+)"', lambda word: f'"{names.get(word[1], word[1])}"', json.dumps(data)))


#: The change, the key that is blamed if that is another, and words of the message.
MISTAKES = [
    ({"name": GONE}, None, "is missing; it must be text"),
    ({"colour": "red"}, None, "unknown key; the keys here are extends, format, name, id, stage"),
    ({"format": 2}, None, "is newer than this forgod"),
    ({"stage": 5}, None, "a whole number from 1 to 4"),
    ({"duration": 5}, None, "a number from 10 to 1800"),
    ({"arena": float("inf")}, None, "a number from 5 to 50"),
    ({"entity_type": "solo"}, None, "one of single, boss_adds, multi_boss, swarm"),
    ({"signature.solution.response": "hide"}, None, "one of soak, split, kill, cleanse, separate, face, spread, avoid"),
    ({"signature.patterns": {}}, None, "must have 1 to 32 patterns"),
    ({f"{JAB}.damge": 5}, None, "did you mean 'damage'"),
    ({f"{JAB}.damage": -1}, None, "a number from 0 to"),
    ({f"{JAB}.damage": "lots"}, None, "a number from 0 to"),
    ({f"{JAB}.damage": True}, None, "a number from 0 to"),
    ({f"{JAB}.every": 0}, None, "a number from 0.5 to 3600"),
    ({f"{JAB}.every": GONE}, None, "is missing; a pattern needs it unless"),
    ({f"{JAB}.count": 25}, None, "a whole number from 1 to 24"),
    (
        {f"{JAB}.target": "tank"},
        None,
        "one of threat, non_threat, random, nearest, farthest, all, self, point, reviver",
    ),
    ({f"{JAB}.pierce": 1}, None, "true or false"),
    ({f"{JAB}.cone": 4}, None, "a list of 2 items"),
    ({f"{JAB}.cone": [4, 361]}, f"{JAB}.cone.1", "a number from 1 to 360"),
    ({f"{JAB}.circle": 2}, JAB, "has the shapes circle and cone; it may have one"),
    ({f"{JAB}.soak": 5}, None, "a whole number from 1 to 4"),
    ({f"{JAB}.soak": 2}, f"{JAB}.fail", "is missing"),
    ({f"{JAB}.fail": {"damage": 1}}, f"{JAB}.soak", "is missing"),
    ({f"{JAB}.debuff": {"dot": 1}}, f"{JAB}.debuff.seconds", "is missing; it must be a number"),
    ({f"{JAB}.guard": 50}, None, "a number from 0 to 1"),
    ({f"{JAB}.by": "makr"}, None, "(did you mean 'maker'?); they are maker, toy, mouse"),
    ({f"{JAB}.spawn": "maker"}, None, "is not one of the adds; they are toy, mouse"),
    ({f"{JAB}.then": "nothing"}, None, "is not one of the patterns; they are winding, jab"),
    ({f"{JAB}.then": "jab"}, None, "which is a cycle"),
    ({"burst.majors.echo.then": "mallet"}, None, "which is a cycle"),
    ({f"{MOUSE}.patterns.nip.spawn": "mouse"}, None, "which is a cycle"),
    ({f"{MOUSE}.patterns.nip.by": "maker"}, None, "must be left out"),
    ({"burst.majors.echo.ring": [5, 2]}, None, "the inner radius and then a larger outer one"),
    *(({f"sustain.passive.rust.{key}": value}, None, "needs a shape") for key, value in [("split", True), ("heal", 1)]),
    ({"sustain.passive.toy": {"every": 1}}, TOY, "has the name of sustain.passive.toy"),
    ({"sustain.movement": {f"m{n}": {"every": 1} for n in range(24)}}, "sustain", "at most 32 patterns"),
    ({"revive.reaction.every": 5}, None, "must be left out"),
    ({"revive.risk": "none"}, None, "one of low, medium, high"),
    ({"enrage.interval": 0}, None, "a number from 1 to 3600"),
    ({"phases": {}}, None, "must have 1 to 8 phases"),
    ({"phases": {f"p{n}": {"below": 100 - n} for n in range(9)}}, None, "must have 1 to 8 phases, not 9"),
    ({"phases.early.below": 90}, None, "the first phase begins at full health"),
    ({"phases.late.below": 70}, None, "under the 70 of middle"),
    ({"phases.late.below": 0.25}, None, "a number from 1 to 100"),
    ({"phases.late.new": {"echo": 1}}, None, "is not one of the patterns that have `every`"),
    ({"phases.late.new.oil": 1}, None, "is new in early already"),
    ({"phases.late.vary": {"jabs": {}}}, None, "did you mean 'jab'"),
    ({"phases.late.vary.jab.damage": -1}, None, "a number from 0 to"),
    ({"phases.late.vary.jab.damge": 1}, None, "did you mean 'damage'"),
    ({"phases.late.vary.jab.then": "jab"}, None, "which is a cycle"),
    ({"phases.late.vary.jab.spawn": "toys"}, None, "did you mean 'toy'"),
    ({"phases.late.vary.echo.every": 5}, None, "not added or taken away"),
    ({"phases.late.vary.maker.hp": 5}, None, "cannot be varied"),
    ({"phases.late.vary.toy.role": "guard"}, None, "cannot be varied"),
    ({"entities.bosses": {}}, "entities", "must have bosses or a swarm"),
    ({"entities.bosses": {name: {"hp": 1} for name in "abcd"}}, None, "at most 3 bosses, not 4"),
    ({"entities.bosses.maker.hp": GONE}, None, "is missing"),
    ({"entities.pool": 100}, "entities.bosses.maker.hp", "must be left out"),
    ({"entities.swarm": MOTHS}, "entities.pool", "is missing"),
    ({"entities.swarm.moth": {"count": 15, "hp": 1}}, "entities", "the limit is 16 enemies"),
    ({"entities.adds": {f"a{n}": POST for n in range(12)}}, "entities", "1 to 12 kinds of enemy"),
    ({f"{MOUSE}.patterns": {f"n{n}": {"every": 1} for n in range(5)}}, None, "at most 4 patterns"),
    ({f"{TOY}.role": "tank"}, None, "one of bomb, chaser, healer, guard"),
    ({f"{TOY}.limit": 17}, None, "a whole number from 1 to 16"),
    ({f"{TOY}.fail": GONE}, None, "is missing"),
    ({f"{TOY}.fuse": GONE}, None, "is missing"),
    ({"roles.tank.patterns": ["jabb"]}, None, "did you mean 'jab'"),
    ({"intent.primary_failure": "windin"}, None, "did you mean 'winding'"),
    ({"demand.dps": 2}, "demand", "whole tenths that sum to 4"),
    ({"party": [[0.25, 0.75, 0]] * 4}, "party.0", "whole tenths that sum to 1"),
    ({"party": [[0, 1, 0]] * 3}, None, "a list of 4 items"),
]


@pytest.mark.parametrize(("changes", "key", "words"), MISTAKES, ids=[next(iter(each[0])) for each in MISTAKES])
def test_a_mistake_names_the_file_the_key_and_what_is_allowed(changes, key, words, tmp_path):
    path = tmp_path / "boss.yaml"
    path.write_text(json.dumps(edited(changes)).replace("Infinity", ".inf"))
    message = refusal(path)
    assert re.search(f"^{re.escape(f'{path}: {key or next(iter(changes))}: ')}.*{re.escape(words)}", message, re.M), (
        message
    )


def test_several_mistakes_are_reported_together():
    assert len(refusal(edited({"stage": 0, f"{JAB}.warn": -1, f"{TOY}.hp": 0})).splitlines()) == 3


def test_an_unknown_boss_is_refused_with_the_examples():
    assert "did you mean 'bellfounder'" in refusal("belfounder")


def flaws(changes):
    return {kind: [flaw.key for flaw in found] for kind, found in load_boss(edited(changes)).flaws.items() if found}


def test_a_sound_boss_passes_every_static_check():
    assert flaws({}) == {}


NO_MOUSE = {MOUSE: GONE, "sustain.passive.calling": GONE}
FLAWS = [
    ("entity_type", "entity_type", {"entity_type": "single"}),
    ("entity_type", "entity_type", {"entity_type": "single"} | NO_MOUSE),
    ("entity_type", "entity_type", {"entity_type": "swarm"}),
    ("entity_type", "entity_type", {"entities.bosses.twin": {"hp": 1}}),
    ("dps_check", "burst.dps_check", {"burst.dps_check": False}),
    ("dps_check", "burst.dps_check", {f"{WINDING}.spawn": "mouse"}),
    ("roles", "roles.tank.patterns", {"roles.tank": GONE}),
    ("roles", "roles.support.patterns", {"roles.support.patterns": ["rust"]}),
    ("phases", "phases", {"phases.middle": GONE}),
    ("variation", "phases.middle.vary", {"phases.late.vary": GONE}),
    ("variation", "phases.middle.vary", {"phases.late.vary": {"toy": {"fail": {"damage": 999}}, "jab": {"count": 2}}}),
    ("variation", "phases.middle.vary", {"phases.late.vary": GONE, "phases.early.vary.winding.count": 2}),
    ("pressure", "sustain.passive", {f"{JAB}.every": 16, "sustain.passive.whirr.damage": 0}),
    ("pressure", "burst.majors", {f"{MALLET}.damage": 599}),
    ("pressure", "burst.majors", {"phases.middle.new.mallet": 0}),
    ("pressure", "burst.majors", {"scale.damage": 50}),
    ("escalation", "enrage", {"enrage": GONE}),
    ("entities", MOUSE, {"sustain.passive.calling": GONE}),
    ("entities", f"{MOUSE}.role", {f"{MOUSE}.speed": 0}),
    *(("entities", f"{MOUSE}.role", {f"{MOUSE}.role": role}) for role in ("bomb", "healer", "guard")),
    ("vague_signature", WINDING, {"signature.solution.response": "avoid"}),
    ("vague_signature", WINDING, {f"{WINDING}.debuff": {"dot": 1, "seconds": 1}}),
    ("vague_signature", WINDING, {"phases.late.vary.winding": {"circle": 2, "split": True}}),
    ("vague_signature", "burst.majors.echo", {f"{WINDING}.then": "echo"}),
]


@pytest.mark.parametrize(("kind", "key", "changes"), FLAWS, ids=[each[0] for each in FLAWS])
def test_a_static_check_names_the_key_of_its_flaw(kind, key, changes):
    assert key in flaws(changes).get(kind, [])


def test_every_static_check_can_fail():
    assert {kind for kind, _, _ in FLAWS} == set(CHECKS)


@pytest.mark.parametrize(
    "changes",
    [
        {"entity_type": "multi_boss", "entities.bosses.twin": {"hp": 1}},
        {"entity_type": "swarm", "entities.swarm": MOTHS, "entities.pool": 900, "entities.bosses": GONE},
        {f"{JAB}.every": 15, "sustain.passive.whirr.damage": 0},
        {f"{MALLET}.damage": 600},
        {f"{MALLET}.damage": 0, f"{TOY}.fail.damage": 800},
        {"phases.late.vary": {"toy": {"fuse": 3}}},
        {"enrage": {"density": 0.01}},
        {f"{MOUSE}.role": "healer", f"{MOUSE}.patterns.nip.heal": 5},
        {f"{MOUSE}.role": "guard", f"{MOUSE}.patterns.nip.guard": 0.5},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_the_least_that_a_static_check_asks_is_enough(changes):
    assert flaws(changes) == {}


def test_a_single_boss_may_have_a_bomb_that_is_not_its_signature():
    boss = small_boss(majors={"check": {"every": ONCE, "spawn": "bomb"}}, adds={"bomb": BOMB})
    assert load_boss(boss).flaws["entity_type"] == []


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_passes_every_static_check_and_has_its_files_name(name):
    assert (load_boss(name).file.id, any(load_boss(name).flaws.values())) == (name, False)


def test_forgod_rules_prints_a_boss_that_loads_back_and_warns_of_its_flaws(tmp_path, capsys):
    path = written(tmp_path / "boss.yaml", edited({"enrage": GONE}))
    assert main(["rules", "--env", "raid", "--rules", str(path), "--set", "stage=2"]) == 0
    printed = capsys.readouterr()
    assert load_boss(yaml.safe_load(printed.out)) == load_boss(path, ["stage=2"])
    assert "enrage: adds no damage" in printed.err


def test_forgod_rules_refuses_a_bad_reference_with_exit_2(tmp_path, capsys):
    path = written(tmp_path / "boss.yaml", edited({f"{JAB}.then": "nothing"}))
    assert main(["rules", "--env", "raid", "--rules", str(path)]) == 2
    assert f"{path}: {JAB}.then: " in capsys.readouterr().err


@pytest.fixture
def base(tmp_path):
    return written(tmp_path / "base.yaml", lively_boss())


def test_extends_lays_keys_over_a_file_that_is_found_from_its_own_folder(base):
    child = {"extends": "../base.yaml", "sustain": {"passive": {"jab": {"damage": 7}}}}
    assert load_boss(written(base.parent / "more" / "child.yaml", child)) == load_boss(edited({f"{JAB}.damage": 7}))


def test_extends_takes_an_example():
    assert load_boss({"extends": "bellfounder", "stage": 4}) == load_boss("bellfounder", ["stage=4"])


def test_a_file_without_extends_stands_alone():
    assert "signature: is missing" in refusal({"stage": 2})


def test_a_mistake_is_blamed_on_the_file_that_holds_it(tmp_path):
    parent = written(tmp_path / "parent.yaml", edited({"stage": 9}))
    assert refusal(written(tmp_path / "child.yaml", {"extends": "parent.yaml"})).startswith(f"{parent}: stage: ")


def test_files_that_extend_each_other_are_refused(tmp_path):
    written(tmp_path / "a.yaml", {"extends": "b.yaml"})
    assert "form a cycle" in refusal(written(tmp_path / "b.yaml", {"extends": "a.yaml"}))


@pytest.mark.parametrize(
    ("settings", "changes"),
    [
        ([f"{JAB}.damage=7", "arena=30"], {f"{JAB}.damage": 7, "arena": 30}),
        ([f"{JAB}.circle=2"], {f"{JAB}.circle": 2, f"{JAB}.cone": GONE}),
        ([f"{JAB}.soak=2", f"{JAB}.fail.damage=5"], {f"{JAB}.soak": 2, f"{JAB}.fail.damage": 5}),
        (["phases.last={below: 5}"], {"phases.last.below": 5}),
        (["phases.late.vary.winding.count=3"], {"phases.late.vary.winding.count": 3}),
    ],
    ids=["numbers", "a shape replaces the old one", "keys that need each other", "a last phase", "a vary"],
)
def test_set_changes_keys(settings, changes):
    assert load_boss(lively_boss(), settings) == load_boss(edited(changes))


def test_a_circle_of_no_size_replaces_the_old_shape_too():
    assert load_boss(lively_boss(), [f"{JAB}.circle=0"]) == load_boss(edited({f"{JAB}.circle": 0, f"{JAB}.cone": GONE}))


def test_a_mistake_in_set_is_blamed_on_it():
    assert refusal(lively_boss(), f"{JAB}.warn=99").startswith(f"--set: {JAB}.warn: must be a number from 0 to 60")


@pytest.mark.parametrize(
    "keys",
    [
        [OIL, "phases.early.new.oil"],
        [MOUSE, "sustain.passive.calling"],
        ["phases.middle"],
        ["phases.late.vary.toy"],
        ["revive.reaction"],
        ["sustain.passive.rust.debuff"],
    ],
    ids=lambda keys: keys[0],
)
def test_false_removes_an_inherited_entry(keys):
    assert load_boss(lively_boss(), [f"{key}=false" for key in keys]) == load_boss(edited(dict.fromkeys(keys, GONE)))


def test_removing_what_is_still_referred_to_is_refused():
    assert "phases.early.new: 'oil' is not one of" in refusal(lively_boss(), f"{OIL}=false")


@pytest.mark.parametrize("shape", ["ring", "line"])
def test_a_pattern_that_is_named_as_a_shape_is_changed_like_any_other(shape):
    names = {"jab": shape}
    assert load_boss(renamed(lively_boss(), names), [f"sustain.passive.{shape}.damage=7"]) == load_boss(
        renamed(edited({f"{JAB}.damage": 7}), names)
    )


@pytest.mark.parametrize("rules", [lively_boss(party=[[0.5, 0.5, 0]] * 4), "gauntlet"], ids=["boss", "run"])
def test_a_ruleset_loads_back_from_its_dict_its_json_and_its_yaml(rules, tmp_path):
    ruleset = load_ruleset(rules)
    (tmp_path / "rules.yaml").write_text(ruleset.to_yaml())
    for source in (ruleset.to_dict(), written(tmp_path / "rules.json", ruleset.to_dict()), tmp_path / "rules.yaml"):
        back = load_ruleset(source)
        assert (back, hash(back)) == (ruleset, hash(ruleset))
        assert [boss.file for boss in back.bosses] == [boss.file for boss in ruleset.bosses]


@pytest.mark.parametrize("style", ["z{}", "종-{}"])
def test_renaming_every_name_changes_no_fight(style):
    boss = load_boss(lively_boss())
    names = sorted({*boss.encounter.listed, *boss.file.phases, boss.file.id} - {"reaction"})
    other = renamed(lively_boss(name="Another"), {name: style.format(99 - n) for n, name in enumerate(names)})
    assert load_boss(other) != boss
    assert np.array_equal(fight_of(other), fight_of(boss))


def test_phases_can_be_named_by_their_numbers():
    assert len(load_boss(renamed(lively_boss(), {"early": "1", "middle": "2", "late": "3"})).file.phases) == 3


TEXT = yaml.safe_dump(lively_boss(name="Glöckner"), sort_keys=False, allow_unicode=True)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        f"# A comment\n---\n{TEXT}\n\n".replace("\n", "  \n").encode(),
        re.sub(r"[a-z_]+(?=:)", lambda key: key[0].upper(), TEXT).encode(),
        re.sub(r"(?<=[:-] )[a-z_]+$", lambda word: word[0].title(), TEXT, flags=re.M).encode(),
        re.sub(r"(?<=[:-] )\d+$", r"\g<0>.0", TEXT, flags=re.M).encode(),
    ],
    ids=["BOM", "CRLF", "comments and blanks", "upper-case keys", "capitalised words", "whole numbers with a point"],
)
def test_a_file_loads_the_same_however_it_was_saved_or_typed(content, tmp_path):
    (tmp_path / "Boss.YML").write_bytes(content)
    assert load_boss(tmp_path / "Boss.YML") == load_boss(lively_boss(name="Glöckner"))


@pytest.mark.parametrize("content", [b"", b"- a list", b"name: [", b"\x00\xff\xfe", b"name: A\nName: B"], ids=repr)
def test_a_file_that_is_no_boss_is_refused_by_name(content, tmp_path):
    (tmp_path / "boss.yaml").write_bytes(content)
    assert refusal(tmp_path / "boss.yaml").startswith(str(tmp_path / "boss.yaml"))


@pytest.mark.parametrize(
    "demand", [(0.8, 2.4, 0.8), (0, 4, 0), (4, 0, 0), (1.5, 1, 1.5), (2.1, 0, 1.9), (0.1, 0.1, 3.8)]
)
def test_the_usual_party_has_the_totals_of_the_demand(demand):
    party = find_ratios(None, load_boss(small_boss(demand=dict(zip(("tank", "dps", "support"), demand, strict=True)))))
    assert np.sum([(each.tank, each.dps, each.support) for each in party], axis=0) == pytest.approx(demand)


def test_a_given_party_comes_before_the_files_and_that_before_its_demand():
    boss = load_boss(small_boss(party=[{"tank": 1}] * 4))
    assert (find_ratios(None, boss)[3].tank, find_ratios([(0, 1, 0)] * 4, boss)[3].dps) == (1, 1)


def run_of(*bosses, **keys):
    return {"name": "A run", "id": "run", "bosses": list(bosses)} | keys


def test_a_run_lists_files_examples_and_whole_bosses_in_order(base):
    run = load_run(written(base.parent / "run.yaml", run_of("base.yaml", "Bellfounder", small_boss())))
    assert run.bosses == (load_boss(base), load_boss("bellfounder"), load_boss(small_boss()))


def test_a_run_may_have_one_boss_twice():
    assert len(load_run(run_of(*[small_boss()] * 4)).bosses) == 4


@pytest.mark.parametrize("count", [0, 2, 5])
def test_a_run_has_three_or_four_bosses(count):
    assert f"bosses: a run has 3 or 4, not {count}" in refusal(run_of(*[small_boss()] * count))


@pytest.mark.parametrize(
    ("third", "words"), [("nowhere.yaml", "is neither a file nor a variant"), (small_boss(stage=9), "stage: must be")]
)
def test_a_mistake_in_a_run_names_the_file_and_the_boss(third, words, tmp_path):
    message = refusal(path := written(tmp_path / "run.yaml", run_of(small_boss(), small_boss(), third)))
    assert message.startswith(f"{path}: bosses.2: ")
    assert words in message


def test_set_reaches_a_runs_boss_by_its_id():
    run = load_ruleset(run_of(*(small_boss(id=name) for name in "abc")), ["bosses.b.arena=9"])
    assert [boss.file.arena for boss in run.bosses] == [20, 9, 20]


def test_a_boss_is_no_run():
    with pytest.raises(BadInputError, match="is a boss; a run file lists"):
        load_run(small_boss())


def test_a_run_is_no_boss_and_the_refusal_says_so():
    assert "run" in refusal(run_of(*[small_boss()] * 3, name="Three", id="three"), load=load_boss)


def test_the_default_run_has_four_stages_in_order():
    assert [boss.file.stage for boss in load_run().bosses] == [1, 2, 3, 4]
