"""Verdicts, and the sharing out of games, with dice in place of the game so that the truth is known."""

from dataclasses import dataclass
from operator import attrgetter

import numpy as np
import pytest
from false_alarms import Dice, false_alarms, simulated_claims

from forgod_core.workers import Threads
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.claims.claim import NO_MARGIN, Claim, Margin, Measure, Sample
from forgod_eval.audit.document import Doubt, Kind, Verdict
from forgod_eval.audit.proof.findings import finding_on, gravest_first
from forgod_eval.audit.proof.proving import Proof, Screening
from forgod_plugin.audit.claims.rulings import RULINGS, flips_of

SEED = np.uint64(0)


def coin(chance, table=None, **limits):
    return Measure("heads", (table or Dice(0),), lambda rolls: Sample(rolls[:, 0] < chance), **limits)


def claim(subject, *conditions, kind=Kind.DEAL, **more):
    return Claim(kind, subject, "It is so", conditions, **more)


def prove(*claims, games=20_000, ledger=None, retry_error=0, focus=()):
    proof = Proof([claims], 0.05, retry_error, focus, rulings=flips_of(load_ruleset()) if retry_error else ())
    ledger = {} if ledger is None else ledger
    proof.run(ledger, SEED, StageBudget(games, False, Threads(1)))
    return {probe.claim.subject: finding_on(probe, proof.retries[probe], ledger, "") for probe in proof.probes}


def test_effects_at_their_thresholds_are_seldom_confirmed_but_would_be_by_ordinary_intervals():
    alarms, ordinary = false_alarms(list(simulated_claims()), audits=20, games=48_000)
    assert alarms <= 1 < 10 < ordinary


@pytest.mark.parametrize(
    ("chance", "limits", "verdict"),
    [
        (0.4, {"above": 0.3}, "confirmed"),
        (0.3, {"above": 0.3}, "undecided"),
        (0.2, {"above": 0.3}, "cleared"),
        (0.2, {"below": 0.3}, "confirmed"),
        (0.4, {"below": 0.3}, "cleared"),
        (0.1, {"below": 0.2, "above": 0.4}, "confirmed"),
        (0.2, {"below": 0.2, "above": 0.4}, "undecided"),
        (0.3, {"below": 0.2, "above": 0.4}, "cleared"),
        (0.5, {"below": 0.2, "above": 0.4}, "confirmed"),
    ],
)
def test_a_verdict_needs_the_whole_interval_on_one_side(chance, limits, verdict):
    finding = prove(claim("coin", coin(chance, **limits)))["coin"]
    assert finding.verdict == verdict
    assert finding.interval[0] < chance < finding.interval[1]
    assert (finding.interval[0] < finding.threshold < finding.interval[1]) == (verdict == "undecided")


def test_too_little_evidence_clears_nothing():
    seldom = Measure("", (Dice(0),), lambda rolls: Sample(0, rolls[:, 0] < 0.02), above=0.3)
    never = Measure("", (Dice(0),), lambda rolls: Sample(0, rolls[:, 0] < 0), above=0.3)
    findings = prove(claim("seldom", seldom), claim("never", never), games=1)
    assert (findings["seldom"].verdict, findings["never"]) == ("undecided", None)


def test_a_claim_needs_all_its_conditions_or_the_one_that_suffices():
    true, open_, false = coin(0.5, above=0.3), coin(0.3, above=0.3), coin(0.1, above=0.3)
    findings = prove(
        claim("both", true, coin(0.6, above=0.3), context=[false]),
        claim("one open", true, open_),
        claim("one false", open_, false, true),
        claim("enough", open_, suffices=true),
    )
    assert [each.verdict for each in findings.values()] == ["confirmed", "undecided", "cleared", "confirmed"]
    assert [round(each.effect, 1) for each in findings.values()] == [0.5, 0.3, 0.1, 0.5]


def test_games_go_to_open_claims_and_to_the_size_of_confirmed_ones_and_hardly_to_cleared_ones():
    chances = {"open": 0.3, "true": 0.6, "false": 0.05}
    claims = [
        claim(name, coin(chance, Dice(number), above=0.3)) for number, (name, chance) in enumerate(chances.items())
    ]
    games = [finding.games for finding in prove(*claims, games=100_000).values()]
    assert games[0] > games[1] > 4 * games[2]
    assert 100_000 <= sum(games) <= 100_000 + Dice.unit


def test_a_claim_that_is_nearly_decided_goes_before_those_that_sit_at_their_thresholds():
    hopeless = [claim(f"even{number}", coin(0.3, Dice(number), above=0.3)) for number in range(1, 9)]
    found = prove(claim("near", coin(0.32, above=0.3)), *hopeless, games=60_000)
    assert found["near"].verdict == "confirmed"
    assert found["near"].games > 2 * np.mean([found[each.subject].games for each in hopeless])


def test_a_kind_with_many_claims_gets_less_for_each():
    crowd = [claim(f"deal{number}", coin(0.3, Dice(number), above=0.3)) for number in range(1, 9)]
    proof = Proof([[claim("alone", coin(0.3, above=0.3), kind=Kind.STALL), *crowd]], 0.05)
    assert [*proof.weights.values()] == pytest.approx([1, *[0.5] * 8])


def test_a_claim_in_focus_gets_more_games_until_it_is_decided():
    def games(chance):
        claims = [claim(name, coin(chance, Dice(number), above=0.3)) for number, name in enumerate("ab")]
        found = prove(*claims, games=100_000, focus=["deal/a"])
        return found["a"].games / found["b"].games

    assert games(0.3) > 5
    assert games(0.9) < 2


def test_claims_on_one_table_share_its_games():
    table = Dice(0)
    findings = prove(claim("a", coin(0.3, table, above=0.3)), claim("b", coin(0.9, table, above=0.3)), games=12_000)
    assert [finding.games for finding in findings.values()] == [12_000, 12_000]


def test_a_continued_proof_counts_no_game_twice():
    claims, ledger = [claim("coin", coin(0.3, above=0.3))], {}
    for games in (2400, 2400, 9600):
        continued = prove(*claims, games=games, ledger=ledger)
    assert continued == prove(*claims, games=9600)


@dataclass(frozen=True, eq=False)
class Loaded(Dice):
    """It rolls low, unless the switch is flipped."""

    switch: str = "sword.start"

    def play(self, seed, games):
        is_flipped = attrgetter(self.switch)(self.ruleset) != attrgetter(self.switch)(load_ruleset())
        return super().play(seed, games) / (1 if is_flipped else 3)


def test_a_confirmed_finding_says_whether_it_rests_on_a_ruling_and_on_which():
    findings = prove(
        claim("sturdy", coin(0.2, Loaded(0), above=0.3)),
        claim("fragile", coin(0.2, Loaded(1, switch="loot.order"), above=0.3)),
        claim("absent", coin(0.2, Dice(2), above=0.3)),
        retry_error=0.01,
        games=60_000,
    )
    assert [finding.rests_on for finding in findings.values()] == ["rulebook", "ruling", None]
    clearing = [retry.flipped for retry in findings["fragile"].retries if retry.verdict == Verdict.CLEARED]
    assert [len(flips) for flips in clearing] == [len(RULINGS), 1]
    assert clearing[1] == ("loot.order=descending",)


def test_each_ruling_is_flipped_from_what_the_ruleset_has():
    once = load_ruleset(None, flips_of(load_ruleset()))
    assert all(attrgetter(key)(once) != attrgetter(key)(load_ruleset()) for key in RULINGS)
    assert once.changed(flips_of(once)) == load_ruleset()


def test_findings_go_by_verdict_then_by_how_far_they_miss_and_how_much_their_kind_matters():
    findings = prove(
        claim("cleared", coin(0.1, above=0.3)),
        claim("open", coin(0.3, above=0.3)),
        claim("slight", coin(0.35, above=0.3)),
        claim("minor", coin(0.9, above=0.3), kind=Kind.ENCOUNTER),
        claim("gross", coin(0.9, above=0.3)),
    )
    ranked = [finding.subject for finding in gravest_first(list(findings.values()))]
    assert ranked == ["gross", "minor", "slight", "open", "cleared"]


def among(*populations, games=30_000, margin=NO_MARGIN, **limits):
    """Each population is its chance of heads, or its own measure."""
    measures = (each if isinstance(each, Measure) else coin(each, **limits) for each in populations)
    proof, ledger = Proof([[claim("coin", measure)] for measure in measures], 0.05, margin=margin), {}
    proof.run(ledger, SEED, StageBudget(games, False, Threads(1)))
    return finding_on(proof.probes[0], (), ledger, "")


@pytest.mark.parametrize("games", [6000, 60_000, 240_000])
@pytest.mark.parametrize(
    ("chances", "limits"),
    [
        ((0.6, 0.6, 0.24), {"above": 0.3}),
        ((0.05, 0.36, 0.05), {"above": 0.3}),
        ((0.26, 0.05, 0.05), {"below": 0.2}),
        ((0.1, 0.5, 0.5), {"below": 0.2, "above": 0.4}),
    ],
)
def test_no_number_of_games_decides_a_claim_on_which_populations_differ(chances, limits, games):
    finding = among(*chances, games=games, **limits)
    assert (finding.verdict, finding.doubt) == ("undecided", "populations differ")
    assert finding.readings[0].populations == pytest.approx(chances, abs=0.03)
    assert finding.interval[0] < min(finding.readings[0].populations)
    assert finding.interval[1] > max(finding.readings[0].populations)


@pytest.mark.parametrize(("chances", "verdict"), [((0.4, 0.9, 0.6), "confirmed"), ((0.01, 0.1, 0.25), "cleared")])
def test_populations_need_only_agree_on_the_side_of_the_threshold(chances, verdict):
    finding = among(*chances, above=0.3)
    assert (finding.verdict, finding.doubt) == (verdict, None)
    assert finding.interval == pytest.approx((min(chances), max(chances)), abs=0.025)


def test_equal_populations_near_the_threshold_only_lack_games():
    assert among(0.31, 0.31, 0.31, above=0.3, games=3000).doubt == Doubt.GAMES


def test_a_population_in_which_no_game_counts_holds_up_a_verdict_and_is_said_to_differ():
    never = Measure("", (Dice(1),), lambda rolls: Sample(1, rolls[:, 0] < 0), above=0.3)
    finding = among(0.9, never, 0.9, above=0.3)
    assert (finding.verdict, finding.doubt) == ("undecided", "populations differ")
    assert finding.readings[0].populations[1] is None


@pytest.mark.parametrize(
    ("chance", "margin", "verdict", "doubt"),
    [
        (0.4, 0, "confirmed", None),
        (0.4, 0.5, "undecided", "still learning"),
        (0.24, 0.5, "undecided", "still learning"),
        (0.15, 0.5, "undecided", "still learning"),
        (0.9, 0.5, "confirmed", None),
        (0.1, 0.5, "cleared", None),
    ],
)
def test_players_who_are_still_learning_decide_only_what_is_far_from_its_threshold(chance, margin, verdict, doubt):
    finding = among(*[chance] * 3, above=0.3, margin=Margin(margin))
    assert (finding.verdict, finding.doubt) == (verdict, doubt)
    assert (finding.interval[0] < 0.3 < finding.interval[1]) == (verdict == "undecided")


def test_a_figure_that_another_style_of_play_could_reverse_is_too_close_to_call():
    close, clear = (among(*[chance] * 3, above=0.3, games=300_000, margin=Margin(0, 0.04)) for chance in (0.315, 0.34))
    assert [(each.verdict, each.doubt) for each in (close, clear)] == [("undecided", Doubt.CLOSE), ("confirmed", None)]


@pytest.mark.parametrize(("chance", "learning", "doubt"), [(0.31, 0.2, Doubt.LEARNING), (0.212, 0.02, Doubt.CLOSE)])
def test_with_both_margins_training_is_blamed_only_if_it_could_decide_the_claim(chance, learning, doubt):
    assert among(*[chance] * 3, below=0.2, games=200_000, margin=Margin(learning, 0.04)).doubt == doubt


def deals_of(kind, chances, suspects=()):
    claims = [claim(str(number), coin(chance, Dice(number), above=0.3)) for number, chance in enumerate(chances)]
    proof, ledger = kind([claims], 1e-12), {}
    proof.suspects = suspects
    proof.run(ledger, SEED, StageBudget(90_000, False, Threads(1)))
    return [ledger[each.id].deals for each in claims]


def test_a_claim_that_other_players_confirm_gets_more_games():
    (usual, _), (suspected, _) = (deals_of(Proof, (0.3, 0.3), suspects=each) for each in ((), ["deal/0"]))
    assert suspected > 1.25 * usual


def test_a_screening_spends_on_what_looks_faulty_and_not_on_what_looks_sound():
    proved, screened = (deals_of(kind, (0.31, 0.285, 0.285, 0.285)) for kind in (Proof, Screening))
    assert screened[0] > 1.5 * proved[0]
    assert min(screened) > 0


def test_a_table_that_many_claims_share_is_not_starved_by_the_first_games_of_the_others():
    common = Dice(0)
    shared = [claim(f"shared{number}", coin(0.3, common, above=0.3)) for number in range(30)]
    own = [claim(f"own{number}", coin(0.3, Dice(number), above=0.3)) for number in range(1, 100)]
    proof, ledger = Screening([shared + own], 0.05), {}
    proof.run(ledger, SEED, StageBudget(30 * proof.probes[0].cost, False, Threads(1)))
    assert ledger["deal/shared0"].deals > proof.probes[0].unit


def test_a_claim_that_more_games_cannot_decide_leaves_them_to_others():
    def claims(chance):
        return [claim("split", coin(chance, above=0.3)), claim("open", coin(0.3, Dice(1), above=0.3))]

    proof, ledger = Proof(map(claims, (0.1, 0.6, 0.6)), 0.05), {}
    proof.run(ledger, SEED, StageBudget(100_000, False, Threads(1)))
    assert 2 * ledger["deal/split"].deals < ledger["deal/open"].deals


def test_only_the_claims_that_every_population_makes_are_tested():
    shared, own = claim("shared", coin(0.5, above=0.3)), claim("own", coin(0.5, above=0.3))
    assert [probe.key for probe in Proof([[own, shared], [shared]], 0.05).probes] == ["deal/shared"]
    with pytest.raises(ValueError, match="same measures for deal/shared"):
        Proof([[shared], [claim("shared", *shared.conditions, *own.conditions)]], 0.05)
