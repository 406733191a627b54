"""The audit, `compare` and `tune` on a small game with numbers of its own, and on edits of it."""

import json
import shlex
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import yaml

from forgod_core.workers import Caller
from forgod_cult.agents import Steward
from forgod_cult.audit import charts
from forgod_cult.audit.adapting import _fitter, _try
from forgod_cult.audit.claims import all_claims, claim_ids
from forgod_cult.audit.document import answers
from forgod_cult.audit.hunters import REFERENCE, hunters
from forgod_cult.audit.hunting import challenge, hunt
from forgod_cult.audit.levers import HINTS, levers
from forgod_cult.audit.seating import Player, Seating
from forgod_cult.audit.survey import Flow
from forgod_cult.bots.tactics import Tactics
from forgod_cult.replay import Replay
from forgod_cult.ruleset import Ruleset, load_rules
from forgod_cult.tables import CultTable
from forgod_eval.audit.budget import AuditBudget, StageBudget
from forgod_eval.audit.claims.claim import Claim
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.audit.running import audit
from forgod_eval.keys import Key
from forgod_eval.levers import Fault

BENCHMARKS = Path(__file__).parents[2] / "benchmarks" / "cult"
#: Sermons buy the one upgrade, without which no boss falls.
SMALL = yaml.safe_load("""
clock: {days: 12, ticks_a_day: 12, home_action: 1, room: 3, going_home: 2, frozen_while_away: false, max_decisions: 999}
start: {followers: 3, beds: 9, stock: {food: 60, wood: 60, devotion: 1, faith: 70, hygiene: 70}}
cooking: {cost: {wood: 2}, meals_a_follower: 2}
hunger: {consequences: true, fatal_after: 3}
hygiene: {consequences: true, decay: 0, low: 40, sickness_chance: 20, sickness_days: 3}
faith: {consequences: true, decay: 0, unfed: 0, dissenter: 0, bedless: 0, death: 0,
        low: 30, restored: 50, leaves_after: 3}
crusade: {hp: 20, fervor: 6, floors: 2, width: 3, doors: 2, sight: 2, press_on_heals: true}
defeat: {haul: 50, faith: 0, ticks: 12}
combat: {dodge_beats: 2, dodge_recovery: 4, curse_beats: 1, fervor_a_kill: 1}
jobs: {pray: {effects: [{add: {devotion: 4}}]}}
regions: {marsh: {}}
deeds: {sermon: {cooldown: 1, tags: [sermon], effects: [{add: {zeal: 10}}]}}
rituals: {}
doctrines:
  war: {pair: way, cost: {devotion: 1}, effects: [{boost: {gold: 1}}]}
  peace: {pair: way, cost: {devotion: 1}, effects: [{boost: {gold: 1}}]}
buildings: {}
techs: {}
upgrades: {edge: {cost: {zeal: 10}, effects: [{boost: {damage: 900}}]}}
weapons: {sword: {beats: 3, damage: 14}, axe: {beats: 3, damage: 14}}
curses: {}
tarot: {}
enemies: {rat: {hp: 5, damage: 1, windup: [2, 6]}}
bosses:
  one: {region: marsh, hp: 400, blows: [4], windup: [3, 5]}
  two: {region: marsh, hp: 400, blows: [4], windup: [3, 5]}
  three: {region: marsh, hp: 400, blows: [4], windup: [3, 5]}
rooms: {nest: {kind: combat, enemies: [rat], effects: [{add: {gold: 5}}]}}
""")
STRONG_AXE, WEAK_AXE = "weapons.sword.damage=1", "weapons.axe.damage=1"
USELESS_EDGE = ["upgrades.edge.effects=[]", "weapons.sword.damage=140", "weapons.axe.damage=140"]
CRUEL_EDGE = "upgrades.edge.tags=[cruel]"
MASSACRE = "deeds.purge={tags: [cruel], effects: [{kill: 3}]}"
PROUD_WAR = ["upgrades.edge.needs=[war]", "doctrines.war.effects=[{when: dawn, add: {faith: 30}}]"]
HEX = "curses.hex={cost: {fervor: 1}, target: enemy, effects: [{damage: 400}]}"
FEEBLE = Tactics(zeal=0, damage=0)
#: For a claim of each sort: the edits under which it is confirmed, and those under which it is cleared.
EDITS = {
    "loop/crusading": (
        ["buildings.hall={cost: {wood: 5}, limit: 9, effects: [{boost: {damage: 50}}]}"],
        ["buildings.hall={cost: {gold: 1}, limit: 9, effects: [{boost: {damage: 50}}]}", "upgrades.edge.effects=[]"],
    ),
    "loop/preaching": (USELESS_EDGE, []),
    "pressure/never_home": (["hunger.consequences=false"], ["hunger.fatal_after=1", "cooking.meals_a_follower=1"]),
    "pressure/frozen": (["clock.frozen_while_away=true"], ["hunger.fatal_after=1", "cooking.meals_a_follower=1"]),
    "need/hunger": (["hunger.consequences=false"], ["start.stock.food=0", "hunger.fatal_after=1"]),
    "idle/gold/file": ([], ["upgrades.edge.cost.gold=1"]),
    "idle/zeal/unspent": (["deeds.sermon.effects=[{add: {zeal: 100}}]"], ["deeds.sermon.cooldown=99"]),
    "farm/gold": (["rooms.nest.effects=[{add: {gold: 5000}}]"], []),
    "weapon/axe/lead": ([STRONG_AXE], []),
    "weapon/axe/niche": (["weapons.axe.damage=7", "enemies.rat.hp=130"], [STRONG_AXE]),
    "combat/striking": (["crusade.hp=999"], [HEX, "upgrades.edge.effects=[]"]),
    "doctrine/war/lead": (PROUD_WAR, []),
    "doctrine/war/gain": ([], PROUD_WAR),
    "doctrine/way/alike": ([], PROUD_WAR),
    "moral/ban": ([], [CRUEL_EDGE, "intent.max_temptation=0.99"]),
    "moral/always": ([], [MASSACRE]),
    "dead_content/edge": (USELESS_EDGE, []),
    "dead_content/hex": ([HEX, "curses.hex.cost.fervor=99"], [HEX, "upgrades.edge.effects=[]"]),
    "pace/early_wins": ([], ["intent.early_day=2"]),
    "pace/first_boss": (["upgrades.edge.effects=[]"], []),
    "dominant/rush": ([], ["buildings.hall={effects: [{boost: {damage: 900}}]}", "upgrades.edge.effects=[]"]),
    "dominant/reroll/axe": ([STRONG_AXE], [WEAK_AXE]),
}


def small(*settings):
    usual = load_rules().to_dict()
    return Ruleset.of(usual | SMALL, "small").changed(settings)


def verdict(name, settings, searched=10**9):
    """The verdict on one claim, if the hunts had played so many games and all kept the same careful tactics."""
    ruleset, ledger = small(*settings), {}
    player = Player(
        tactics=Tactics(fast=0, grit=0, absence=30), games=searched, harm={"rooms.nest": 1, "bosses.one": 1}
    )
    seating = Seating(ruleset, dict.fromkeys(hunters(ruleset), player))
    proof = Proof([[claim for claim in all_claims(seating) if claim.id == name]], 0.05)
    for games in (400, 2000, 12_000):
        proof.run(ledger, np.uint64(1), StageBudget(games, False, Caller()))
        if (found := proof.probes[0].settle(ledger)[0]) != "undecided":
            break
    return found


@pytest.mark.parametrize("name", EDITS)
def test_a_claim_is_confirmed_of_rules_with_its_fault_and_cleared_of_others(name):
    assert [verdict(name, settings) for settings in EDITS[name]] == ["confirmed", "cleared"]


def test_a_short_search_gives_no_verdict_that_a_longer_one_might_overturn():
    assert verdict("doctrine/war/gain", [], searched=0) == "undecided"


def test_a_player_who_does_worse_with_a_need_off_is_no_proof_that_the_need_hardly_matters():
    ruleset, ledger = load_rules(), {}
    lost = Player(tactics=FEEBLE, games=200)
    claims = all_claims(Seating(ruleset, {"no_faith": lost}))
    gain = next(claim for claim in claims if claim.id == "need/faith").conditions[0]
    proof = Proof([[Claim("need", "faith", "", [gain])]], 0.05)
    proof.run(ledger, np.uint64(1), StageBudget(3000, False, Caller()))
    assert proof.probes[0].settle(ledger)[0] == "undecided"


def test_a_harmless_need_is_confirmed_though_the_reference_still_spends_time_on_it():
    wasteful = ["deeds.mop={effects: [{add: {hygiene: 4}}]}", "hygiene.decay=9", "hygiene.sickness_chance=0"]
    assert verdict("need/hygiene", wasteful, searched=0) == "confirmed"


def test_a_hunt_leaves_tactics_that_fail_and_keeps_those_that_nothing_beats():
    def found(tactics, *settings):
        hunter = hunters(small(*settings))[REFERENCE]
        return hunt(hunter, tactics, Player(tactics=tactics), [], np.uint64(0), StageBudget(6000, False, Caller()))[0]

    assert found(FEEBLE).lead > 0.5
    assert found(Tactics(), "weapons.sword.damage=1", WEAK_AXE, "upgrades.edge.effects=[]").tactics == Tactics()


@pytest.mark.parametrize(
    ("name", "restricted", "usual", "judge"),
    [
        pytest.param("rush", FEEBLE, Tactics(), "champion", id="it copes where the steward does not"),
        pytest.param("rush", FEEBLE, FEEBLE, "champion", id="it is the stronger on both sides"),
        pytest.param("rush", Tactics(), FEEBLE, "steward", id="it is no stronger under the restriction"),
        pytest.param("no_preaching", FEEBLE, FEEBLE, "steward", id="it is strong only without the restriction"),
    ],
)
def test_the_strongest_under_a_restriction_judges_it(monkeypatch, name, restricted, usual, judge):
    monkeypatch.setattr("forgod_cult.audit.seating.find_agent", lambda kind: Steward(kind, Tactics()))
    every = hunters(small())
    sides = [(every[name], Player(tactics=restricted)), (every[every[name].parent], Player(tactics=usual))]
    assert challenge(sides, ["champion"], np.uint64(0), StageBudget(400, False, Caller()))[0].kind == judge


def test_a_player_who_trails_a_little_without_a_restriction_judges_it_if_it_leads_by_more_under_it(monkeypatch):
    slow, every = Steward("champion", Tactics(looting=2, loot_rooms=1)), hunters(small())
    monkeypatch.setattr("forgod_cult.audit.seating.find_agent", lambda _kind: slow)
    usual = [CultTable((each,), small()).play(np.uint64(0), range(20)) for each in (slow, Steward(tactics=Tactics()))]
    assert usual[0].values.mean() < usual[1].values.mean()
    sides = [(every["rush"], Player(tactics=FEEBLE)), (every[REFERENCE], Player(tactics=Tactics()))]
    assert challenge(sides, ["champion"], np.uint64(0), StageBudget(400, False, Caller()))[0].kind == "champion"


def test_a_tuning_tries_a_change_with_the_shipped_steward_if_the_audits_players_are_lost_under_it():
    def tried(tactics):
        return _fitter(Seating(small(), {REFERENCE: Player(tactics=tactics)}), np.uint64(0)).player(REFERENCE).tactics

    assert tried(FEEBLE) == Player().tactics
    assert tried(blind := Player().tactics.changed({"blind": 0.1})) == blind


def test_a_trial_spends_most_of_its_games_on_its_target():
    seating, lead = Seating(small(), {}), "weapon/axe/lead"
    common = {name for name in claim_ids(small()) if name.startswith(("idle/", "pace/"))}
    alone, among = (
        _try(seating, {lead, *others}, np.uint64(0), False, StageBudget(6000, False, Caller()))
        for others in ((), common)
    )
    assert "pace/combat" in among
    assert 0 < among[lead].gauges[0].standard_error < 1.25 * alone[lead].gauges[0].standard_error


def test_one_kind_of_player_plays_every_side_of_a_measure():
    rivals = dict.fromkeys(
        [REFERENCE, "kind", "no_hunger", "frozen", "weapon.axe", "doctrines.war"], Player(kind="champion")
    )
    judged = set()
    for claim in all_claims(Seating(small(), rivals)):
        for measure in claim.conditions:
            (is_steward,) = {isinstance(table.places[0], Steward) for table in measure.tables}
            assert is_steward != ("champion" in measure.label)
            judged |= set() if is_steward else {claim.id}
    assert judged == {"moral/ban", "need/hunger", "pressure/frozen"}


def test_a_new_entry_of_each_list_has_its_claims():
    new = {
        "buildings.idol={}": "dead_content/idol",
        "rituals.vigil={}": "dead_content/vigil",
        "upgrades.claw={}": "dead_content/claw",
        "tarot.moon={}": "dead_content/moon",
        HEX: "dead_content/hex",
        "weapons.pike={beats: 4, damage: 9}": "weapon/pike/lead",
        "doctrines.day={pair: hour}": "doctrine/day/gain",
        "doctrines.night={pair: hour}": "doctrine/hour/alike",
    }
    assert set(new.values()) <= set(claim_ids(small(*new))) - set(claim_ids(small()))


def test_every_claim_on_the_default_rules_has_keys_to_turn():
    ruleset = load_rules()
    for claim in all_claims(Seating(ruleset, {})):
        fault = Fault(claim.kind, claim.subject, claim.aspect, is_low=True)
        assert levers(ruleset, fault), claim.id


def test_a_key_that_was_edited_is_the_first_to_turn():
    ruleset = load_rules(None, ["hygiene.sickness_days=1", "hygiene.sickness_chance=0"])
    first = {lever.path for lever in levers(ruleset, Fault("need", "hygiene", None, True)) if not lever.is_broad}
    assert first == {"hygiene.sickness_days", "hygiene.sickness_chance"}


def test_effects_are_searched_as_a_whole_from_the_weakest_to_the_strongest():
    key = Key.around(small("upgrades.claw={effects: [{boost: {harm: -20}}]}"), "upgrades.claw.effects", HINTS)
    harms = [effects[0]["boost"]["harm"] for effects in key.values]
    assert (harms[0], harms[key.origin], harms[-1]) == (-1, -20, -80)
    assert harms == sorted(harms, reverse=True)


@pytest.mark.parametrize(
    ("verdicts", "untested", "answer"),
    [
        (["cleared", "cleared"], ["need/faith"], "yes"),
        (["cleared"], ["loop/rituals"], "open"),
        (["undecided", "cleared"], [], "open"),
        (["confirmed", "undecided"], [], "no"),
    ],
)
def test_the_loops_need_each_other_only_if_every_claim_on_them_is_cleared(verdicts, untested, answer):
    findings = [SimpleNamespace(id=f"loop/{n}", kind="loop", verdict=each) for n, each in enumerate(verdicts)]
    assert next(answers(findings, untested)).answer == answer


def test_the_diagram_shares_each_resource_between_the_loops():
    flow = Flow(income={"rooms": 3, "jobs": 1}, spending={"upgrades": 1, "buildings": 2})
    drawn = charts.diagram({"gold": flow, "zeal": Flow(income={}, spending={})})
    shares = {each.end: each.width / charts.BAND for each in (*drawn.sources.ribbons, *drawn.sinks.ribbons)}
    assert shares == {"crusades": 0.75, "home": 0.25, "the crusader": 0.25, "the cult": 0.5, "never spent": 0.25}


def test_the_benchmarks_rulesets_load_and_differ_from_the_default():
    assert len({load_rules(), *map(load_rules, BENCHMARKS.glob("*/*.yaml"))}) == 25


@pytest.fixture
def rules():
    """The options for the small game with an axe that outdoes the sword. Its file empties the default's slots."""
    usual, own = load_rules().to_dict(), small(STRONG_AXE).to_dict()
    lists = {name: dict.fromkeys(usual[name]) for name in SMALL if name in load_rules().catalogue.selectors}
    lists |= {name: dict.fromkeys(usual[name]) for name in ("enemies", "bosses", "rooms")}
    Path("small.yaml").write_text(json.dumps(own | {name: lists[name] | own[name] for name in lists}))
    return "--env", "cult", "--rules", "small.yaml"


def test_an_audit_answers_draws_and_shows_its_findings_and_a_tuning_cures_one(forgod, rules, monkeypatch):
    budget = "--games", 20_000, "--steps", 1
    found = forgod("audit", *rules, *budget, "--out", "audit", "--focus", "weapon/axe/lead")
    lead = next(each for each in found["findings"] if each["id"] == "weapon/axe/lead")
    assert lead["verdict"] == "confirmed"
    assert "always dealt the axe" in Replay.load(Path("audit", lead["replays"][0])).title
    assert [each["kind"] for each in found["answers"]] == ["loop", "pressure", "moral"]
    assert found["flows"]["gold"]["income"].keys() == {"rooms"}
    assert [day["bosses"] for day in found["days"]][-1] == Replay.load(
        Path("audit", found["example"])
    ).play().state.bosses_slain
    page = Path("audit/report.html").read_text()
    assert (
        page.index("Do the loops need each other?") < page.index("The axe is too strong") < page.index('class="ribbon')
    )
    assert forgod("simulate", "audit/agents/reference.yaml", *rules, "--games", 8)["agents"]

    tuned = forgod(
        "tune", *rules, *budget, "--audit", "audit", "--fix", lead["id"], "--key", "weapons.sword.damage=2,14"
    )
    assert [(each["key"], each["new"]) for each in tuned["change"]] == [("weapons.sword.damage", 14)]

    monkeypatch.chdir("audit")
    assert forgod(*shlex.split(lead["reproduce"])[1:])["effect"] == pytest.approx(lead["effect"])


def test_a_comparison_finds_that_a_weapon_has_lost_its_lead(forgod, rules):
    budget = "--games", 24_000, "--adaptations", 3, "--workers", 1
    found = forgod("compare", "small.yaml", "small.yaml", "--set", "weapons.sword.damage=14", "--env", "cult", *budget)
    lead = next(each for each in found["changes"] if each["id"] == "weapon/axe/lead")
    assert (found["judges"], lead["trend"]) == ("scripted", "better")


def test_an_audit_refuses_agents_and_a_tuning_refuses_to_move_the_value(refusal, rules):
    assert "takes no --agent" in refusal("audit", *rules, "--agent", "random", "--out", "audit")
    assert "never changes it" in refusal("tune", *rules, "--key", "value.bosses")


def test_an_audit_of_two_rounds_that_is_stopped_and_continued_ends_as_one_that_never_stopped(monkeypatch, rules):
    monkeypatch.setattr("forgod_cult.audit.folder._THOROUGH", 0)
    run = partial(
        audit, budget=AuditBudget(games=24_000, steps=1), rules=load_rules("small.yaml", ["clock.days=4"]), env="cult"
    )

    def stop(stage, done):
        if "restriction, round 2" in stage and done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(Path("stopped"), workers=1, progress=stop)
    assert not json.loads(Path("stopped/findings.json").read_text())["complete"]
    assert run(Path("stopped"), workers=1) == run(Path("whole"), workers=2)
