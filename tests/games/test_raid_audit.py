"""The audit, `compare` and `tune` on a small boss that is sound, and on edits of it that are not."""

import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import yaml

from forgod_cli.main import main
from forgod_core.workers import Caller
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.proof.examples import shown
from forgod_eval.audit.proof.findings import finding_on
from forgod_eval.audit.proof.probes import Probe
from forgod_eval.audit.proof.proving import Proof
from forgod_raid import Replay, load_boss
from forgod_raid.audit.checklist import checklist
from forgod_raid.audit.claims import all_claims
from forgod_raid.audit.measuring import novelty_gaps
from forgod_raid.audit.plugin import AUDIT
from forgod_raid.audit.population import Cast
from forgod_raid.audit.seating import Seating
from forgod_raid.audit.statics import STATIC

#: The Bellfounder in a fifth of its time.
SHORT = {
    "extends": "bellfounder",
    "duration": 130,
    "scale": {"health": 22},
    "signature": {"patterns": {"casting": {"every": 32}}},
    "burst": {"majors": {"hammer": {"every": 15}}},
    "enrage": {"interval": 15},
    "intent": {"attempts": 2},
    "phases": {"learn": {"new": {"slag": 10}}, "pressure": {"new": {"mould": 10}}, "twist": {"new": {"fever": 10}}},
}


def verdict(name, *settings):
    """The verdict on one claim, among the parties that the hunts would start from."""
    cast = Cast(load_boss(SHORT, settings), {}).paced(np.uint64(0))
    proof, ledger = Proof([[claim for claim in all_claims(cast) if claim.id == name]], 0.05), {}
    for games in (200, 800, 3000, 8000):
        proof.run(ledger, np.uint64(1), StageBudget(games, False, Caller()))
        if (found := proof.probes[0].settle(ledger)[0]) != "undecided":
            break
    return found


HARMLESS = "scale.damage=1"
EDITS = {
    "unbeatable/reference": ["scale.damage=300"],
    "dodge_only/dodging": ["burst.majors.hammer.pierce=false", "burst.majors.mould.fail.damage=1"],
    "tank_optional/tank": ["scale.damage=20"],
    "tank_optional/tank/phases": ["scale.damage=20"],
    "support_optional/support": [HARMLESS],
    "no_burst/burst": ["entities.adds.bell.fuse=25"],
    "free_revive/revive": [
        HARMLESS,
        "entities.adds.bell.hp=1",
        "phases.twist.vary.bell.hp=1",
        "burst.majors.mould.every=900",
        "phases.pressure.new.mould=900",
    ],
    "stall/enrage": ["enrage.damage=0", "enrage.density=0"],
    "idle_adds/bell": ["entities.adds.bell.fail.damage=1"],
    "vague_signature/signature": ["entities.adds.bell.fail.damage=1"],
    "safe_spot/place": [HARMLESS, "arena=8", "sustain.movement.slag.damage=0", "burst.majors.crack.damage=0"],
    "burn/dps": [HARMLESS],
    "attempts/average": ["intent.attempts=30"],
    "duration/long": ["duration=80"],
    "duration/short": ["duration=200"],
    "failure_causes/primary": ["intent.primary_failure=slag"],
    "phases/length": ["phases.final.below=3"],
    "escalation/interval/file": ["enrage.damage=0", "enrage.density=0", "enrage.speed=0"],
}
#: These claims are about phases, which need to last.
SOUND = dict.fromkeys(["phases/length", "tank_optional/tank/phases"], ("scale.health=60", "enrage.interval=60"))


@pytest.mark.parametrize("name", EDITS)
def test_a_claim_is_cleared_on_a_sound_boss_and_confirmed_on_an_edit_that_has_its_fault(name):
    assert (verdict(name, *SOUND.get(name, ())), verdict(name, *EDITS[name])) == ("cleared", "confirmed")


#: The steps by which an example opens before its moment.
RUN_UP = 10


def fight(name, settings):
    cast = Cast(load_boss(SHORT, settings), {}).paced(np.uint64(0))
    (claim,) = (each for each in all_claims(cast) if each.id == name)
    probe, ledger = Probe([claim], 0.05), {}
    games = [table.play(np.uint64(0), range(16)) for table in claim.tables]
    probe.record(ledger, probe.weigh(games, probe.scenes_wanted(ledger)))
    reading = finding_on(probe, (), ledger, "").readings[0]
    examples, *where = shown(claim, probe.settle(ledger)[1], reading, probe.evidence(ledger).examples)
    return Replay.load(*AUDIT.save_examples(SimpleNamespace(path=Path()), name, examples[:1], *where))


def ends(outcome):
    return lambda replay: replay.result.outcome == outcome and replay.moment == len(replay.actions) - RUN_UP


def clears(replay):
    return replay.result.outcome == "clear" and replay.moment < len(replay.actions) - RUN_UP


def one_falls(replay):
    return replay.cut(replay.moment + RUN_UP + 1).result.deaths > replay.cut(replay.moment).result.deaths


def a_phase_begins(replay):
    phases = [replay.cut(steps).play().records[0].phase for steps in (replay.moment, replay.moment + RUN_UP + 1)]
    return phases[0] < phases[1] or replay.moment == 0


SHOWS = {
    "unbeatable/reference": ends("wipe"),
    "attempts/average": ends("clear"),
    "duration/long": lambda replay: ends("clear")(replay) and replay.result.seconds > 96,
    "failure_causes/primary": lambda replay: ends("wipe")(replay) and "slag" not in replay.title,
    "tank_optional/tank": clears,
    "tank_optional/tank/phases": lambda replay: clears(replay) and replay.opening.phase and replay.moment == 0,
    "idle_adds/bell": lambda replay: clears(replay) and replay.opening.restriction.blind == ("bell",),
    "vague_signature/signature": clears,
    "stall/enrage": lambda replay: clears(replay) and replay.moment == 2 * SHORT["duration"] - RUN_UP,
    "free_revive/revive": lambda replay: one_falls(replay) and replay.play().summaries["was_rescued"][0],
    "phases/length": a_phase_begins,
}


@pytest.mark.parametrize("name", SHOWS)
def test_a_fight_shows_its_claim_and_opens_shortly_before_its_moment(name):
    assert SHOWS[name](fight(name, EDITS[name]))


def test_a_long_lull_opens_where_it_begins():
    replay = fight("novelty/clears", [HARMLESS, "scale.health=200", "enrage.interval=900", "duration=900"])
    assert replay.result.outcome == "clear"
    assert len(replay.actions) - replay.moment > 2 * 120


def test_every_claim_on_a_raid_has_a_scene_but_those_on_the_file():
    claims = all_claims(Cast(load_boss(SHORT), {}))
    assert [each.id for each in claims if bool(each.scenes) == (each.aspect == STATIC)] == []


def test_a_signature_that_asks_for_another_response_is_vague_however_it_plays():
    assert verdict("vague_signature/signature", "signature.solution.response=soak") == "confirmed"


def test_patterns_that_are_first_cast_together_or_look_alike_leave_the_gaps_that_they_should():
    twins = {name: {"every": 900, "target": "threat", "damage": 1} for name in ("one", "two")}
    edit = {"sustain": {"passive": twins | {"three": twins["one"] | {"cone": [1, 9]}}}}
    boss = load_boss(SHORT).overlaid(edit | {"phases": {"learn": {"new": {"one": 1, "three": 1, "two": 1.5}}}}, "test")
    played = Seating(Cast(boss, {})).reference.play(np.uint64(0), range(1))
    (gaps,) = novelty_gaps(played, boss.encounter)
    assert gaps[:2].tolist() == [1, 0] and 1.5 not in gaps.cumsum()
    assert gaps.sum() == pytest.approx(played.seconds[0])


def test_a_check_is_open_while_a_claim_of_its_kinds_is_untested():
    statuses = {check.id: check.status for check in checklist([], ["stall/enrage"])}
    assert [name for name, status in statuses.items() if status == "open"] == ["C7", "C9"]


def save(name, *settings):
    Path(name).write_text(load_boss(SHORT, settings).to_yaml())
    return name


def test_the_report_names_the_fault_its_keys_and_a_fight_and_keeps_the_designers_text_as_text(forgod):
    boss = save("boss.yaml", "entities.adds.bell.fail.damage=1", "name=<b>종</b>", "signature.why=<script>x</script>")
    found = forgod(
        "audit",
        "--env",
        "raid",
        "--rules",
        boss,
        "--games",
        16_000,
        "--focus",
        "idle_adds",
        "--steps",
        20_000,
        "--out",
        "audit",
    )
    (idle,) = (each for each in found["findings"] if each["id"] == "idle_adds/bell")
    assert idle["verdict"] == "confirmed" and found["checklist"][-1]["status"] == "fails"
    assert "entities.adds.bell.fail.damage" in found["keys"]["idle_adds/bell"]
    replay = Replay.load(Path("audit", idle["replays"][0]))
    assert (replay.opening.restriction.blind, replay.result.outcome) == (("bell",), "clear")
    assert found["learner_steps"] > 0 and [each["skill"] for each in found["skills"]] == ["novice", "average", "expert"]
    page = Path("audit/report.html").read_text()
    assert "&lt;b&gt;종" in page and "<b>종" not in page and "<script>x" not in page
    assert "종" in Path("audit/rules.yaml").read_text()
    assert forgod("simulate", "--env", "raid", "--rules", boss, "audit/agents/reference.yaml", "--games", 8)["clears"]


def test_an_unbeatable_boss_leaves_the_signs_untested_and_passes_no_gate_on_them(capsys):
    words = [
        "audit",
        "--env",
        "raid",
        "--rules",
        save("boss.yaml", "scale.damage=500"),
        "--games",
        "4000",
        "--steps",
        "1",
    ]
    assert main([*words, "--out", "audit", "--fail-on", "stall", "escalation"]) == 3
    found = json.loads(Path("audit/findings.json").read_text())
    assert found["findings"][0]["verdict"] == "confirmed" and found["findings"][0]["kind"] in (
        "unbeatable",
        "attempts",
    )
    assert "stall/enrage" in found["untested"] and "stall/enrage" in capsys.readouterr().err


def test_tune_scales_a_boss_that_is_too_hard_until_it_can_be_beaten(forgod):
    boss = save("boss.yaml", "scale.damage=200")
    tuning = forgod(
        "tune", "--env", "raid", "--rules", boss, "--fix", "unbeatable", "--games", 16_000, "--steps", 1, "--out", "t"
    )
    assert tuning["met"] and [each["key"] for each in tuning["change"]] == ["scale.damage"]
    assert yaml.safe_load(Path("t/tuned.yaml").read_text())["scale"]["damage"] < 200


def test_compare_shows_that_a_static_flaw_is_gone(forgod):
    a, b = save("a.yaml", "entity_type=swarm"), save("b.yaml")
    found = forgod("compare", "--env", "raid", a, b, "--adaptations", 3, "--games", 6000, "--steps", 1, "--out", "c")
    assert [each["kind"] for each in found["changes"] if each["status"] in ("gone", "new")] == ["entity_type"]
