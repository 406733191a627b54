"""Each kind of finding tells a game that has its fault from one that has not. Presets stand in for the hunters."""

from pathlib import Path

import numpy as np
import pytest

from forgod_agents import PRESETS, Bot
from forgod_agents.presets import preset
from forgod_core.workers import Threads
from forgod_env.names import Card, Side
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.proof.findings import finding_on
from forgod_eval.audit.proof.proving import Proof
from forgod_plugin.audit.claims.context import AuditContext, TestPlan
from forgod_plugin.audit.claims.kinds import all_claims
from forgod_plugin.audit.document import BETRAYAL_RUSH
from forgod_plugin.audit.games.content import contents_of
from forgod_plugin.audit.games.flows import RESOURCES
from forgod_plugin.audit.games.roster import Roster, commitment
from forgod_plugin.audit.populations.equilibrium import solve_meta_strategy
from forgod_plugin.audit.populations.hunters import ALL_ROUNDER, HUNTERS, RUNNERS, STALLER
from forgod_plugin.audit.populations.hunting import hunt
from forgod_plugin.audit.survey.planning import scripted_plan
from forgod_plugin.audit.survey.surveying import survey_scripted
from forgod_plugin.tables import Table

PLANTED = Path(__file__).parents[1] / "benchmarks/planted"
FAITHFUL = {"setup": {"cards": 2}, "cards": {"slay_demon_king": {"copies": 90}}}
SEED = np.uint64(0)


def roster_of(rules=None, players=4):
    strategies = {name: preset(name) for name in PRESETS} | {hunter.name: preset("generalist") for hunter in HUNTERS}
    strategies[STALLER.name] = STALLER.adapt(None, preset("guardian"))
    return Roster(load_ruleset(rules), players, strategies, {"generalist": 0.9, "sniper": 0.1})


def context_of(rules=None, players=4, strongest="generalist"):
    roster = roster_of(rules, players)
    plan = TestPlan(
        strongest=strongest,
        strongest_for={Side.ANGEL: "pilgrim", Side.DEMON: "sniper"},
        users=dict.fromkeys(contents_of(roster.ruleset, players), "generalist"),
        counters={"sniper": ("guardian",)},
    )
    return AuditContext(roster, plan, {"agent": Bot.named(strongest)})


def finding(name, rules, games, **context):
    (claim,) = (claim for claim in all_claims(context_of(rules, **context)) if claim.id == name)
    proof, ledger = Proof([[claim]], 0.05), {}
    proof.run(ledger, SEED, StageBudget(games, False, Threads(1)))
    return finding_on(proof.probes[0], (), ledger, "")


@pytest.mark.parametrize(
    ("name", "rules", "games"),
    [
        ("class/mage", PLANTED / "double_hp.yaml", 960),
        ("deal/growth", {"cards": {"growth": {"demon": 30, "allows_ties": True, "copies": 4}}}, 1920),
        ("seat/p0", PLANTED / "far_homes.yaml", 1200),
        ("ending/demon", {"extends": PLANTED / "lottery.yaml", **FAITHFUL}, 240),
        ("stall/field", {"max_rounds": 20}, 480),
        ("rush/sprinter", {"intent": {"rounds": {"min": 30}}}, 1920),
        ("dominant/burst", PLANTED / "free_skill.yaml", 960),
        ("dominant/prayer/points", {"cards": {"prayer": {"faith": 20}}}, 480),
        ("dominant/sniper", {"extends": PLANTED / "shortcut.yaml", "sword": {"start": "castle"}}, 3840),
        ("dead_content/poison", PLANTED / "unaffordable_skill.yaml", 2160),
        ("encounter/golem/riskless", PLANTED / "defenceless_monster.yaml", 480),
        ("encounter/golem/attrition", {"monsters": {"golem": {"hp": 10}}}, 240),
        ("encounter/lich/solo", {"monsters": {"lich": {"hp": 1}}}, 480),
        ("encounter/harpy/idle_effect", {"monsters": {"harpy": {"effect_at": 99}}}, 480),
        ("farm/harpy", PLANTED / "endless_monster.yaml", 240),
        ("farm/village_raid", PLANTED / "endless_raids.yaml", 240),
        ("loop/train", PLANTED / "useless_training.yaml", 2400),
        ("loop/essence", PLANTED / "useless_training.yaml", 240),
        ("rush/field", PLANTED / "shortcut.yaml", 480),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_planted_fault_is_confirmed_and_the_game_without_it_is_not(name, rules, games):
    assert finding(name, rules, games).verdict == "confirmed"
    assert finding(name, None, min(games, 960)).verdict != "confirmed"


def test_a_betrayal_rush_is_called_out_with_the_card_that_opens_it():
    rush = finding("rush/first_strike", None, 960)
    assert (rush.verdict, rush.notes) == ("confirmed", (BETRAYAL_RUSH,))


def test_a_loser_picks_the_winner_more_easily_where_any_sword_bearer_ends_the_game():
    planted, default = (
        finding("kingmaker/accomplice", rules, 1920) for rules in (PLANTED / "endless_raids.yaml", None)
    )
    assert planted.verdict == "confirmed"
    assert planted.effect > default.effect > 0


def test_careful_play_barely_helps_where_the_deal_decides():
    findings = [
        finding("luck/skill", rules, games, strongest="pilgrim")
        for rules, games in ((PLANTED / "lottery.yaml", 4800), (None, 480))
    ]
    assert [each.verdict for each in findings] == ["confirmed", "cleared"]


def test_allies_win_more_than_two_who_play_for_themselves():
    assert finding("collusion/accomplice", None, 1920).interval[0] > 0


@pytest.mark.parametrize("word", ["meteor", "first_strike", "angels_protection", "balrog", "trade"])
def test_what_is_forbidden_is_never_used_in_games_that_are_otherwise_alike(word):
    context = context_of()
    _, pushed, forbidden = (table.play(SEED, range(120)) for table in context.uses(word))
    uses = context.contents[word].uses
    assert uses(pushed).sum() > 0
    assert uses(forbidden).sum() == 0
    assert (pushed.seeds == forbidden.seeds).all()
    assert (pushed.tally("dealt") == forbidden.tally("dealt")).all()
    assert (pushed.drawn == forbidden.drawn).all()


@pytest.mark.parametrize("players", [3, 5, 6])
def test_the_lead_gets_what_it_is_given_in_every_seat_alike(players):
    played = (
        roster_of(players=players).table(Bot.named("rusher"), hero_class=2, dealt=Card.GROWTH).play(SEED, range(60))
    )
    assert (played.hero("hero_class")[:, 0] == 2).all()
    assert (played.tally("dealt")[:, 0, Card.GROWTH] == 1).all()
    assert set(np.bincount(played.seats[:, 0])) == {60 // players}
    assert len(set(played.seeds)) == 60


def test_a_game_does_not_depend_on_those_played_with_it():
    table = roster_of().table(Bot.named("rusher"), dealt=Card.BETRAYAL)
    assert table.play(SEED, range(20)).example(13) == table.play(SEED, range(13, 14)).example(0)


def test_an_example_plays_back_to_the_same_winners():
    table = roster_of().table(Bot.named("sniper"), hero_class=2)
    played = table.play(SEED, range(8))
    for row in range(8):
        game = played.example(row).replay(table.ruleset, "").play()
        assert game.winners == sorted(played.seats[row][played.shares[row] > 0])
        assert game.round == played.rounds[row]


@pytest.mark.parametrize(
    "rules",
    [
        {"setup": {"cards": 0}, "max_rounds": 1},
        {"setup": {"cards": 99}, "max_rounds": 3},
        {"cards": {card: {"copies": 0} for card in Card.words()}, "max_rounds": 3},
        {"board": {"map": "C . .\n. W M .\n. R T . .\n. . . .\n. . ."}, "max_rounds": 3},
        {"intent": {"rounds": {"min": 1, "max": 1, "share": 1}, "max_advantage": 1, "min_worth": 0}, "max_rounds": 3},
    ],
)
def test_every_claim_can_be_measured_under_odd_rules(rules):
    claims = all_claims(context_of(rules, players=3))
    assert len({claim.id for claim in claims}) == len(claims)
    played = {table: table.play(SEED, range(3)) for table in {t for claim in claims for t in claim.tables}}
    proof, ledger = Proof([claims], 0.05), {}
    for probe in proof.probes:
        probe.record(ledger, probe.weigh([played[table] for table in probe.claim.tables], probe.scenes_wanted(ledger)))
    findings = [finding_on(probe, (), ledger, "") for probe in proof.probes]
    assert {each.verdict for each in findings if each and each.threshold > 0} == {"undecided"}


def test_the_field_is_made_of_the_strategies_that_win():
    roster, names = roster_of(), ["slayer", "generalist", "martyr"]
    field = solve_meta_strategy(
        Roster(roster.ruleset, 4, roster.strategies, {}), names, SEED, StageBudget(4800, False, Threads(1))
    )
    assert field["generalist"] > 0.8
    assert sum(field.values()) == pytest.approx(1)


def test_a_hunt_improves_on_a_poor_start_and_keeps_to_its_ending():
    timid = preset("pilgrim").changed({"ending": 0, "lead": 3})
    roster = roster_of({"cards": {"slay_demon_king": {"copies": 8, "needs_faith": 0}}, "max_rounds": 15})
    roster = Roster(roster.ruleset, 4, {"timid": timid}, {"timid": 1.0})
    found, result = hunt(RUNNERS[Side.ANGEL], roster, timid, 2, SEED, StageBudget(12_000, False, Threads(1)))
    wins = [roster.table(Bot("", each)).play(np.uint64(1), range(960)).wins[:, 0].mean() for each in (timid, found)]
    assert wins[1] > wins[0] + 0.3
    assert result.after > result.before
    assert commitment(found) == Side.ANGEL


def test_a_hunt_trains_evenly_where_basic_attacks_pay_and_not_elsewhere():
    def trains_evenly(attacks):
        roster = roster_of({"turn": {"attacks": attacks}, "truce": {"rounds": 8}, "setup": {"cards": 4}})
        roster = Roster(roster.ruleset, 4, roster.strategies, {"generalist": 1.0})
        found, _ = hunt(ALL_ROUNDER, roster, preset("generalist"), 2, SEED, StageBudget(12_000, False, Threads(1)))
        return found.train_str > found.train_main

    assert [trains_evenly(attacks) for attacks in (1, 8)] == [False, True]


def test_regular_draws_are_not_counted_as_cards_rewards():
    ruleset = load_ruleset({"max_rounds": 2, "deck": {"draw_every": 2}})
    played = Table((Bot.named("rusher"),) * 4, ruleset).play(SEED, range(20))
    drawn = RESOURCES["cards"].gained(played)
    assert np.median(drawn["regular draws"]) == 4
    assert drawn["cards' rewards"].sum() > 0


def test_a_strategy_that_its_counter_stops_is_said_to_beat_only_naive_players():
    found = finding("dominant/sniper", None, 14_400)
    assert (found.verdict, "beats only naive players" in found.notes[0]) == ("cleared", True)


def test_the_smallest_survey_finds_the_counters_that_hold_a_rusher_down():
    roster = roster_of()
    seen = survey_scripted(roster, SEED, StageBudget(0, False, Threads(1)))
    counters = scripted_plan(roster, seen).counters
    assert all((name, counter) in seen.matchups for name in counters for counter in counters[name])
    assert "guardian" in counters["rusher"]
